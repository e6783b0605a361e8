"""One round of any game: a deterministic simulation fed one input a seat on each tick."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from arcadegames.engine.inputs import Input
from arcadegames.engine.level import Level

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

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


class Round(ABC, Generic[L]):
    def __init__(self, level: L, seed: int, seconds: float) -> None:
        self.level = level
        self.seed = seed
        self.tick = 0
        self.last_tick = ticks(seconds)
        self.finished = False
        self.winner: int | None = None
        self.scores = [0] * level.seats
        self.history: list[tuple[Input, ...]] = []

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        """Advances one tick, with one input for each seat. A finished round stays as it is."""
        if len(inputs) != len(self.scores):
            raise ValueError(f"{self.level.game} takes {len(self.scores)} input(s) a tick, not {len(inputs)}")
        if self.finished:
            return []
        self.history.append(tuple(inputs))
        self.tick += 1
        events = self._advance(inputs)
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

    @property
    def lives_lost(self) -> int | None:
        """For a game that is survived, not won: how much of the player's allowance is gone."""
        return None

    @abstractmethod
    def _advance(self, inputs: Sequence[Input]) -> list[Event]: ...

    @abstractmethod
    def _settled(self) -> bool:
        """Whether play itself has ended the round."""

    def _winner(self) -> int | None:
        best = max(self.scores)
        return self.scores.index(best) + 1 if self.scores.count(best) == 1 else None
