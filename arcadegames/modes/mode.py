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
from arcadegames.modes.documents import Document, read_each, read_part
from arcadegames.modes.medals import Prize, best_in_round, prize
from arcadegames.modes.players import Player
from arcadegames.modes.progress import FULL_SPEED, Best, Progress
from arcadegames.modes.trails import LeftRound, last_digest, trails_of


class RoundPlan(NamedTuple):
    """A round that is to be played."""

    game: AnyGame
    level: Level
    seated: Sequence[int]
    """The number of the player in each seat."""
    players: Sequence[Player]
    """The player in each seat, with the help that they get in this round."""

    @property
    def handicaps(self) -> list[int]:
        return [player.help for player in self.players]

    def start(self, seed: int) -> Round[Level]:
        round_: Round[Level] = self.game.start(self.level, seed, len(self.seated), self.handicaps)
        return round_


class Mode(ABC):
    """A way to play a series of rounds. After each round it counts the result, moves on and stores itself."""

    name: ClassVar[str]
    """Its name in saves, and for `--mode`."""
    fewest_players: ClassVar[int] = 1
    is_kept: ClassVar[bool] = True
    """Whether a game that is left can be continued."""

    def __init__(self, collection: Collection, progress: Progress) -> None:
        self.collection, self.progress = collection, progress
        self.players: Sequence[Player] = ()
        self.left_round: LeftRound | None = None

    @property
    @abstractmethod
    def subject(self) -> str:
        """The name under which its choices and its state are stored."""

    @property
    def slot(self) -> str:
        """The name under which an unfinished game is stored."""
        return self.name

    @property
    @abstractmethod
    def next_round(self) -> RoundPlan:
        """The level and the players of the round that comes next."""

    @property
    def is_over(self) -> bool:
        return False

    @property
    def is_under_way(self) -> bool:
        """Whether starting over would lose the rounds that have been played."""
        return False

    @property
    def can_continue(self) -> bool:
        return not self.is_over and (self.is_under_way or self.left_round is not None)

    @property
    def has_people(self) -> bool:
        """Whether any player is a person. Nothing is stored of a game between bots."""
        return not all(player.bot for player in self.players)

    def begin(self) -> None:
        """Starts afresh, in place of any game of this mode that was left unfinished."""
        if self.has_people and (unfinished := self.unfinished()):
            unfinished._end()
        self._restore({})
        self._remember()
        self.forget_round()

    def leave_round(self, round_: Round[Level], speed: int) -> None:
        """Stores the round that is being played, so that it can be continued from this tick."""
        if self.is_kept and round_.tick and not round_.finished:
            name = self.collection.name_of(round_.level)
            self.left_round = LeftRound(name, round_.seed, trails_of(round_), speed, last_digest(round_))
            self._keep()

    def forget_round(self) -> None:
        self.left_round = None
        self._keep()

    def round_to_resume(self) -> LeftRound | None:
        """The round that was left, unless its level has since been changed or has gone."""
        left, plan = self.left_round, self.next_round
        if (
            left
            and left.level == self.collection.name_of(plan.level)
            and left.comes_back_in(plan.start(left.seed))
        ):
            return left
        return None

    def finish(self, round_: Round[Level], speed: int = FULL_SPEED) -> Prize:
        """Counts the round that `next_round` planned. `speed` is the lowest game speed used in it."""
        plan = self.next_round
        won = self._award(plan, round_)
        if round_.winner:
            winner = plan.players[round_.winner - 1]
            rivals = (
                each.name
                for each in plan.players
                if each.name != winner.name and not (each.bot and winner.bot)
            )
            self.progress.add_win(winner.name, list(dict.fromkeys(rivals)))
        self._count(plan, round_, speed)
        self.forget_round()
        return won

    def unfinished(self) -> Self | None:
        """The game of this mode that was left unfinished, ready to go on."""
        state = self.progress.left(self.subject, self.slot)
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
        unfinished.left_round = LeftRound.stored_as(read_part(state, "round"))
        return unfinished if unfinished.can_continue else None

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
        before, now = (
            self.progress.best(game.name, name),
            best_in_round(round_, game.story(round_), plan.players),
        )
        self.progress.improve(game.name, name, now)
        return prize(before, now)

    def _end(self) -> None:  # noqa: B027 (most modes have nothing to record)
        """Records what the game achieved, when it is over or a new one replaces it."""

    def _remember(self) -> None:
        self.progress.remember(self.subject, self._choices())

    def _keep(self) -> None:
        if self.has_people:
            state = {
                "players": [each.to_store() for each in self.players],
                **self._choices(),
                **self._state(),
            }
            if self.left_round:
                state["round"] = self.left_round._asdict()
            self.progress.keep(self.subject, self.slot, state if self.can_continue else {})


class GameMode(Mode):
    """A mode of one game. It opens with the choices that were last played."""

    def __init__(self, game: AnyGame, collection: Collection, progress: Progress) -> None:
        super().__init__(collection, progress)
        self.game = game
        self.levels = self._levels()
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
        return self.plan_on(self.level)

    @property
    def can_begin(self) -> bool:
        return len(self.players) >= self.fewest_seats

    @property
    def fewest_seats(self) -> int:
        """Bots make the players up to this number."""
        return max(self.game.level.seats, self.fewest_players)

    def best_on(self, index: int) -> Best:
        return self.progress.best(self.levels[index].game, self.names[index])

    def pick(self, index: int) -> None:
        """Chooses the level to begin with."""
        self.index = index

    @property
    def is_out_of_date(self) -> bool:
        """Whether time has passed since `rewind`, so that a start screen should call it again."""
        return False

    def is_open(self, index: int) -> bool:
        return True

    def rewind(self) -> None:
        """Goes back to where `begin` would start, for the start screen to show."""

    def plan_on(self, level: Level) -> RoundPlan:
        """If the level has too few seats, bots stand down before people."""
        people_first = sorted(range(len(self.players)), key=lambda number: bool(self.players[number].bot))
        seated = sorted(people_first[: level.max_seats])
        players = [replace(self.players[number], help=self._help(number)) for number in seated]
        return RoundPlan(self.collection.game_of(level), level, seated, players)

    def _levels(self) -> list[Level]:
        return self.collection.levels(self.game)

    def _remember(self) -> None:
        self.progress.remember(self.game.name, self._choices())

    def _help(self, number: int) -> int:
        return self.players[number].help

    def _choices(self) -> Document:
        return {"mode": self.name, "level": self.names[self.index]}

    def _choose(self, choices: Document) -> None:
        name = choices.get("level")
        self.index = self.names.index(name) if isinstance(name, str) and name in self.names else 0
