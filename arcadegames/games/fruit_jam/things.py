"""What is thrown, and what can happen to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import pymunk

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import Event

TOP_SPIN = 7


class Kind(Enum):
    APPLE = 10, 18, 0
    PEAR = 15, 20, 0
    BOTTLE = 25, 11, 18

    def __init__(self, points: int, radius: int, half_length: int) -> None:
        self.points, self.radius, self.half_length = points, radius, half_length


LARGEST_REACH = max(kind.radius + kind.half_length for kind in Kind)
MOST_POINTS = max(kind.points for kind in Kind)


class Throw(NamedTuple):
    kind: Kind
    spin: float
    """Radians a second, forward."""


def deal(seed: int) -> Iterator[Throw]:
    """What a seat is handed, in order. Both seats get the same."""
    draws, kinds = Chance(seed, "throws"), list(Kind)
    while True:
        yield Throw(draws.pick(kinds), draws.between(-TOP_SPIN, TOP_SPIN))


@dataclass(slots=True, eq=False)
class Thing:
    """Something thrown. Its motion is copied out of pymunk once a tick."""

    kind: Kind
    seat: int
    born: int
    body: pymunk.Body
    shape: pymunk.Shape
    at: Point
    was: Point
    vx: float
    vy: float
    gust: float
    """The one that it was thrown in."""
    touched_at: int | None = None
    still_for: int = 0


@dataclass(frozen=True)
class Bounced(Event):
    thing: Thing
    jolt: float


@dataclass(frozen=True)
class Smashed(Event):
    things: tuple[Thing, Thing]


@dataclass(frozen=True)
class Caught(Event):
    thing: Thing
    basket: int


@dataclass(frozen=True)
class Vanished(Event):
    thing: Thing
