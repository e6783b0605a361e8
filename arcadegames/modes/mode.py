"""What every mode has in common."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple, Self

from arcadegames.engine.round import Round
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.limits import SEATS
from arcadegames.modes.collection import Collection
from arcadegames.modes.documents import Document, read_each
from arcadegames.modes.medals import Prize, best_in_round, prize
from arcadegames.modes.players import Player
from arcadegames.modes.progress import FULL_SPEED, Progress


class RoundPlan(NamedTuple):
    """A round that is to be played."""

    game: AnyGame
    level: Level
    seated: Sequence[int]
    """Which of the mode's players has each seat."""
    handicaps: Sequence[int]

    def start(self, seed: int) -> Round[Level]:
        round_: Round[Level] = self.game.start(self.level, seed, len(self.seated), self.handicaps)
        return round_


class Mode(ABC):
    """A way to play a series of rounds. After each round it counts the result, moves on and stores itself."""

    name: ClassVar[str]
    """Its name in saves, and for `--mode`."""
    fewest_players: ClassVar[int] = 1

    def __init__(self, collection: Collection, progress: Progress) -> None:
        self.collection, self.progress = collection, progress
        self.players: Sequence[Player] = ()

    @property
    @abstractmethod
    def subject(self) -> str:
        """The name under which its choices and its state are stored."""

    @property
    @abstractmethod
    def next_round(self) -> RoundPlan:
        """The level and the players of the round that comes next."""

    @property
    def is_over(self) -> bool:
        return False

    @property
    def is_under_way(self) -> bool:
        """Whether starting over would lose something."""
        return False

    @property
    def has_people(self) -> bool:
        """Whether any player is a person. Nothing is stored of a game between bots."""
        return not all(player.bot for player in self.players)

    def begin(self) -> None:
        """Starts afresh, in place of any game of this mode that was left unfinished."""
        if self.has_people and (unfinished := self.unfinished()):
            unfinished._end()
        self._restore({})
        self.progress.remember(self.subject, self._choices())
        self._keep()

    def finish(self, round_: Round[Level], speed: int = FULL_SPEED) -> Prize:
        """Counts the round that `next_round` planned. `speed` is the lowest game speed used in it."""
        plan = self.next_round
        players = [self.players[number] for number in plan.seated]
        won = self._award(plan, round_)
        if round_.winner:
            winner = players[round_.winner - 1]
            rivals = (
                each.name for each in players if each.name != winner.name and not (each.bot and winner.bot)
            )
            self.progress.add_win(winner.name, list(dict.fromkeys(rivals)))
        self._count(plan, round_, speed)
        self._keep()
        return won

    def unfinished(self) -> Self | None:
        """The game of this mode that was left unfinished, ready to go on."""
        state = self.progress.left(self.subject, self.name)
        players = [Player.stored_as(entry) for entry in read_each(state, "players", dict)]
        devices = [player.device for player in players]
        unfinished = copy.copy(self)
        unfinished.players = [
            replace(player, device=None) if devices.count(player.device) > 1 else player for player in players
        ]
        if not (self.fewest_players <= len(players) <= SEATS and unfinished.can_begin):
            return None
        unfinished._choose(state)
        unfinished._restore(state)
        return unfinished if unfinished.is_under_way else None

    @property
    @abstractmethod
    def can_begin(self) -> bool:
        """Whether there are levels that these players can play."""

    @abstractmethod
    def _choices(self) -> Document:
        """The options that were chosen on the start screen, for storing."""

    @abstractmethod
    def _choose(self, choices: Document) -> None:
        """Takes up stored options."""

    @abstractmethod
    def _state(self) -> Document:
        """How far the game has come, for storing."""

    @abstractmethod
    def _restore(self, state: Document) -> None:
        """Takes up a stored state. An empty one is the start."""

    @abstractmethod
    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        """Adds a round's result to the state, and moves on."""

    def _award(self, plan: RoundPlan, round_: Round[Level]) -> Prize:
        """Adds the round to its level's record."""
        game, name = plan.game, self.collection.name_of(plan.level)
        players = [self.players[number] for number in plan.seated]
        before, now = self.progress.best(game.name, name), best_in_round(round_, game.story(round_), players)
        self.progress.improve(game.name, name, now)
        return prize(before, now)

    def _end(self) -> None:  # noqa: B027 (most modes have nothing to record)
        """Records what the game achieved, when it is over or a new one replaces it."""

    def _keep(self) -> None:
        if self.has_people:
            state = {
                "players": [each.to_store() for each in self.players],
                **self._choices(),
                **self._state(),
            }
            self.progress.keep(self.subject, self.name, state if self.is_under_way else {})


class GameMode(Mode):
    """A mode of one game. It opens with the choices that were last played."""

    def __init__(self, game: AnyGame, collection: Collection, progress: Progress) -> None:
        super().__init__(collection, progress)
        self.game, self.levels = game, collection.levels(game)
        self.names = [collection.name_of(level) for level in self.levels]
        self.index = 0
        self._choose(progress.choices(game.name))

    @property
    def subject(self) -> str:
        return self.game.name

    @property
    def level(self) -> Level:
        return self.levels[self.index]

    @property
    def next_round(self) -> RoundPlan:
        return self._plan_on(self.level)

    @property
    def can_begin(self) -> bool:
        return len(self.players) >= max(self.game.level.seats, self.fewest_players)

    @property
    def is_out_of_date(self) -> bool:
        """Whether time has passed since `rewind`, so that a start screen should call it again."""
        return False

    def is_open(self, index: int) -> bool:
        return True

    def rewind(self) -> None:
        """Goes back to where `begin` would start, for the start screen to show."""

    def _plan_on(self, level: Level) -> RoundPlan:
        """If the level has too few seats, bots stand down before people."""
        people_first = sorted(range(len(self.players)), key=lambda number: bool(self.players[number].bot))
        seated = sorted(people_first[: level.max_seats])
        return RoundPlan(self.game, level, seated, [self._help(number) for number in seated])

    def _help(self, number: int) -> int:
        return self.players[number].help

    def _choices(self) -> Document:
        return {"mode": self.name, "level": self.names[self.index]}

    def _choose(self, choices: Document) -> None:
        name = choices.get("level")
        self.index = self.names.index(name) if isinstance(name, str) and name in self.names else 0
