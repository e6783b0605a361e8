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
from arcadegames.modes.medals import Prize, feat, prize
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
    """It is set up, begun, and then told of each round's end, at which it moves on and is stored."""

    name: ClassVar[str]
    """In saves, and for `--mode`."""
    fewest_players: ClassVar[int] = 1

    def __init__(self, collection: Collection, progress: Progress) -> None:
        self.collection, self.progress = collection, progress
        self.players: Sequence[Player] = ()

    @property
    @abstractmethod
    def subject(self) -> str:
        """What its choices and its state are stored under."""

    @property
    @abstractmethod
    def next_round(self) -> RoundPlan:
        """The next round."""

    @property
    def is_over(self) -> bool:
        return False

    @property
    def is_under_way(self) -> bool:
        """Starting over would lose something."""
        return False

    @property
    def has_people(self) -> bool:
        """Bots on their own leave no trace."""
        return not all(player.bot for player in self.players)

    def begin(self) -> None:
        """Starts afresh, in place of any sitting of this mode that was left."""
        if self.has_people and (left := self.left()):
            left._give_up()
        self._restore({})
        self.progress.remember(self.subject, self._choices())
        self._keep()

    def finish(self, round_: Round[Level], speed: int = FULL_SPEED) -> Prize:
        """The fixture's round was played to its end, at a game speed that fell to `speed`."""
        plan = self.next_round
        players, won = [self.players[number] for number in plan.seated], self._award(plan, round_)
        if round_.winner:
            winner = players[round_.winner - 1]
            rivals = (
                each.name for each in players if each.name != winner.name and not (each.bot and winner.bot)
            )
            self.progress.add_win(winner.name, list(dict.fromkeys(rivals)))
        self._count(plan, round_, speed)
        self._keep()
        return won

    def left(self) -> Self | None:
        """The sitting of this mode that was left unfinished, ready to go on."""
        state = self.progress.left(self.subject, self.name)
        players = [Player.stored_as(entry) for entry in read_each(state, "players", dict)]
        devices = [player.device for player in players]
        left = copy.copy(self)
        left.players = [
            replace(player, device=None) if devices.count(player.device) > 1 else player for player in players
        ]
        if not (self.fewest_players <= len(players) <= SEATS and left.can_begin):
            return None
        left._choose(state)
        left._restore(state)
        return left if left.is_under_way else None

    @property
    @abstractmethod
    def can_begin(self) -> bool:
        """There are levels that these players can play."""

    @abstractmethod
    def _choices(self) -> Document:
        """What was chosen before it began."""

    @abstractmethod
    def _choose(self, choices: Document) -> None: ...

    @abstractmethod
    def _state(self) -> Document:
        """How far it has come."""

    @abstractmethod
    def _restore(self, state: Document) -> None:
        """An empty state is the start."""

    @abstractmethod
    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None: ...

    def _award(self, plan: RoundPlan, round_: Round[Level]) -> Prize:
        """Adds the round to its level's record."""
        game, name = plan.game, self.collection.name_of(plan.level)
        players = [self.players[number] for number in plan.seated]
        before, now = self.progress.best(game.name, name), feat(round_, game.story(round_), players)
        self.progress.improve(game.name, name, now)
        return prize(before, now)

    def _give_up(self) -> None:  # noqa: B027 (most modes have nothing to record)
        """It will never be finished."""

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
        """If the level has too few seats, bots stand down before people."""
        first = sorted(range(len(self.players)), key=lambda number: bool(self.players[number].bot))
        seated = sorted(first[: self.level.max_seats])
        return RoundPlan(self.game, self.level, seated, [self._help(number) for number in seated])

    @property
    def can_begin(self) -> bool:
        return len(self.players) >= max(self.game.level.seats, self.fewest_players)

    def is_open(self, index: int) -> bool:
        return True

    def rewind(self) -> None:
        """Back on its start screen, it stands where `begin` would start it."""

    def _help(self, number: int) -> int:
        return self.players[number].help

    def _choices(self) -> Document:
        return {"mode": self.name, "level": self.names[self.index]}

    def _choose(self, choices: Document) -> None:
        name = choices.get("level")
        self.index = self.names.index(name) if isinstance(name, str) and name in self.names else 0
