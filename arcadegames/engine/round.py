"""One round of any game: a deterministic simulation fed one input a seat on each tick."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from arcadegames.engine.inputs import Input, as_inputs
from arcadegames.engine.level import Level

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
MOST_HELP = 3

L = TypeVar("L", bound=Level, covariant=True)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


@dataclass(frozen=True)
class Event:
    """Something that happened on a tick. The rules report it; views give it a picture and a sound."""


@dataclass(frozen=True)
class Result:
    """How a round stands. `winner` counts from 1, and is None for a tie, a loss or an open round."""

    game: str
    ticks: int
    finished: bool
    scores: tuple[int, ...]
    winner: int | None


@dataclass(frozen=True)
class Metric:
    """A figure that only some games have. `name` is its field in JSON, and `label` is for people."""

    name: str
    label: str
    is_difficulty: bool = False
    """`playtest` draws its curve over the levels."""


@dataclass(frozen=True)
class Setup:
    """All that decides a round, besides its level and its inputs."""

    seed: int
    seats: int
    handicaps: tuple[int, ...] = ()
    """Each seat's steps of help, up to `MOST_HELP`; empty if nobody has any. A game says what a step is."""

    def help_for(self, seat: int) -> int:
        return self.handicaps[seat] if self.handicaps else 0


class Round(ABC, Generic[L]):
    def __init__(self, level: L, setup: Setup, seconds: float) -> None:
        self.level, self.setup = level, setup
        self.seed, self.seats = setup.seed, setup.seats
        self.tick = 0
        self.last_tick = ticks(seconds)
        self.finished = False
        self.winner: int | None = None
        self.scores = [0] * self.seats
        self.history: list[tuple[Input, ...]] = []
        self.log: list[tuple[int, Event]] = []
        """Every event so far, with its tick."""

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        """Advances one tick, with one input for each seat. A refused step, or a late one, changes nothing."""
        if len(inputs) != self.seats:
            raise ValueError(f"{self.level.game} takes {self.seats} input(s) a tick, not {len(inputs)}")
        held = as_inputs(inputs)
        if self.finished:
            return []
        self.history.append(held)
        self.tick += 1
        events = self._advance(held)
        if events:
            self.log += [(self.tick, event) for event in events]
        if self._settled() or self.tick >= self.last_tick:
            self.finished = True
            self.winner = self._winner()
        return events

    @property
    def result(self) -> Result:
        return Result(self.level.game, self.tick, self.finished, tuple(self.scores), self.winner)

    @property
    def seconds_left(self) -> float:
        return (self.last_tick - self.tick) * TICK

    @property
    def timed_out(self) -> bool:
        """The clock ended a round that play should have settled."""
        return self.finished and not self._settled()

    def metrics(self) -> Mapping[Metric, float]:
        """The game's own figures for a finished round, which `playtest` averages."""
        return {}

    @abstractmethod
    def _advance(self, inputs: Sequence[Input]) -> list[Event]: ...

    @abstractmethod
    def _settled(self) -> bool:
        """Whether play itself has ended the round."""

    def _winner(self) -> int | None:
        best = max(self.scores)
        return self.scores.index(best) + 1 if self.scores.count(best) == 1 else None
