"""What is thrown: an item in the hand, and a projectile once it has left."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import pymunk

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point

TOP_SPIN = 7


class Kind(Enum):
    APPLE = 10, 18, 0
    PEAR = 15, 20, 0
    BOTTLE = 25, 11, 18

    def __init__(self, points: int, radius: int, half_length: int) -> None:
        self.points, self.radius, self.half_length = points, radius, half_length


REACH = max(kind.radius + kind.half_length for kind in Kind)
"""No part of a projectile is further than this from its centre."""
BEST_CATCH = max(kind.points for kind in Kind)


class Item(NamedTuple):
    kind: Kind
    spin: float
    """How it will turn once thrown, in radians a second, forward."""


def deal(seed: int) -> Iterator[Item]:
    """The items that a seat is handed, in order. Every seat gets the same."""
    draws, kinds = Chance(seed, "throws"), list(Kind)
    while True:
        yield Item(draws.pick(kinds), draws.between(-TOP_SPIN, TOP_SPIN))


@dataclass(slots=True, eq=False)
class Projectile:
    """A thrown item. Its place and velocity are copied out of pymunk once a tick."""

    kind: Kind
    seat: int
    side: int
    """The side that it was thrown from."""
    thrown_at: int
    body: pymunk.Body
    shape: pymunk.Shape
    at: Point
    was: Point
    """Its place a tick ago."""
    vx: float
    vy: float
    gust: float
    """The gust that it was thrown in, which it feels for its whole flight."""
    touched_at: int | None = None
    """The tick on which it first touched anything."""
    resting_ticks: int = 0

    @property
    def last_move(self) -> Box:
        """The box that it has passed through on this tick."""
        (x1, y1), (x2, y2), radius = self.was, self.at, self.kind.radius
        left, right = (x1, x2) if x1 < x2 else (x2, x1)
        top, bottom = (y1, y2) if y1 < y2 else (y2, y1)
        return Box(left - radius, top - radius, right + radius, bottom + radius)

    def put(self, at: Point, vx: float, vy: float) -> None:
        """Moves it at once, through whatever lies between."""
        self.at, self.vx, self.vy = at, vx, vy
        self.body.position, self.body.velocity = at, (vx, vy)
