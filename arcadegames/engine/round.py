"""One round of any game: a deterministic simulation fed one input a seat on each tick."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input, as_input

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
HANDICAP_STEPS = 3


class Playable(Protocol):
    """All that the engine needs to know of a level."""

    @property
    def game(self) -> str: ...


L = TypeVar("L", bound=Playable, covariant=True)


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
    phrase: str = ""
    """For a difficulty: how the workbench says it, as in "a normal bot loses {} slices"."""


class Outcome(NamedTuple):
    """A player has scored, or has been hit. A heat map is made of these."""

    at: Point
    is_hit: bool


@dataclass(frozen=True)
class Setup:
    """All that decides a round, besides its level and its inputs."""

    seed: int
    seats: int
    handicaps: tuple[int, ...] = ()
    """Each seat's steps of help, or empty if nobody has any. Each game says what a step gives."""

    def help_for(self, seat: int) -> int:
        return self.handicaps[seat] if self.handicaps else 0


class Actor(ABC):
    """A piece in play. It holds whatever changes about the piece during one round."""

    @abstractmethod
    def act(self) -> Iterable[Event]:
        """Does the piece's part of a tick. Each game's rules say when in the tick that is."""


class Round(ABC, Generic[L]):
    """A game's rules. A round owns all that can change, and its level never changes."""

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
        self.digests: list[str] = []
        """One for each whole second so far, and one for the end."""

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        """Advances one tick, with one input for each seat. A refused step, or a late one, changes nothing."""
        if len(inputs) != self.seats:
            raise ValueError(f"{self.level.game} takes {self.seats} input(s) a tick, not {len(inputs)}")
        held = tuple(map(as_input, inputs))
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
        if self.finished or self.tick % TICKS_PER_SECOND == 0:
            self.digests.append(self._digest())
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
    def leader(self) -> int | None:
        """The seat that alone has the highest score."""
        best = max(self.scores)
        return self.scores.index(best) if self.scores.count(best) == 1 else None

    def rank(self, seat: int) -> tuple[int, ...]:
        """How well a seat has done, for comparing with the others. The higher is the better."""
        return (self.scores[seat],)

    @property
    def is_idle(self) -> bool:
        """No player has anything to go for or to dodge on this tick."""
        return False

    def bodies(self) -> Iterable[Box]:
        """The hit boxes of the players, and of whatever else moves that they must watch."""
        return ()

    def things_to_watch(self) -> list[list[Point]]:
        """Where players must be able to see, in groups. A foreground may hide only a little of each."""
        return [[body.centre for body in self.bodies()]]

    def outcome_of(self, event: Event) -> Outcome | None:
        """Asked about an event of the tick that has just been played."""
        return None

    def metrics(self) -> Mapping[Metric, float]:
        """The game's own figures for a finished round, which `playtest` averages."""
        return {}

    @abstractmethod
    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        """Plays one tick, and returns what happened on it."""

    @abstractmethod
    def _positions(self) -> Iterable[Sequence[float]]:
        """A row of numbers for each thing that moves. Replays store their digest, so rows never change."""

    def _digest(self) -> str:
        """A short hash of the scores and positions, to a hundredth of a pixel.

        That leaves room for another system's sines. The offset keeps the many values that end in a half
        away from the point where rounding turns.
        """
        rows = [[round(100 * value + 0.123) for value in row] for row in (self.scores, *self._positions())]
        return hashlib.sha256(repr(rows).encode()).hexdigest()[:6]

    @abstractmethod
    def _settled(self) -> bool:
        """Whether play itself has ended the round."""

    def _winner(self) -> int | None:
        return None if self.leader is None else self.leader + 1
