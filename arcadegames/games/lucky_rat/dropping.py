"""One dropping's flight, worked out by formula and never tick by tick."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, TICKS_PER_SECOND

DROPPING_RADIUS = 6
NEVER = 10**7


@dataclass(slots=True, eq=False)
class Dropping:
    """In the air from tick `born` to tick `gone`, and low enough to hit the rat from tick `low`."""

    pigeon: int
    born: int
    x: float
    y: float
    vx: float
    vy: float
    acceleration: float
    low: int = NEVER
    gone: int = NEVER

    def place(self, tick: float) -> Point:
        age = (tick - self.born) * TICK
        return Point(self.x + self.vx * age, self.y + (self.vy + self.acceleration * age / 2) * age)

    def falls_to(self, y: float) -> int:
        """The first tick on which it is this far down."""
        if self.y >= y:
            return self.born
        speeds = self.vy + math.sqrt(self.vy**2 + 2 * self.acceleration * (y - self.y))
        return self._after(2 * (y - self.y) / speeds) if speeds > 1e-6 else NEVER

    def meets(self, box: Box, follows_lobs: bool) -> int:
        """The first tick on which it is in the box, or has passed through it."""
        for first, last in self._level_with(box, follows_lobs):
            if not box.left <= (x := self.place(first).x) <= box.right:
                closing = (box.left - x) * self.vx > 0
                first = self.leaves(box.right, box.left) if closing else NEVER
            if first <= last:
                return first
        return NEVER

    def _level_with(self, box: Box, follows_lobs: bool) -> Iterator[tuple[int, int]]:
        """The spans of ticks in which it is as high as the box: two, if it rises past it and falls back."""
        if not (follows_lobs and self.vy < 0 and self.y >= box.top):
            if self.y < box.bottom:
                yield self.falls_to(box.top), self.falls_to(box.bottom)
            return
        within = self._above(box.bottom)
        if within is None:
            return
        if over := self._above(box.top):
            yield within[0], over[0]
            yield over[1], within[1]
        else:
            yield within

    def _above(self, y: float) -> tuple[int, int] | None:
        """For one that is lobbed: the ticks on which it rises past this height, and falls past it."""
        square = self.vy**2 + 2 * self.acceleration * (y - self.y)
        if square < 0:
            return None
        speeds = math.sqrt(square) - self.vy
        rises = self._after(max(0, 2 * (self.y - y) / speeds))
        return rises, self._after(speeds / self.acceleration) if self.acceleration else NEVER

    def leaves(self, left: float, right: float) -> int:
        return self._after(((right if self.vx > 0 else left) - self.x) / self.vx) if self.vx else NEVER

    def _after(self, seconds: float) -> int:
        return min(self.born + math.ceil(seconds * TICKS_PER_SECOND), NEVER)
