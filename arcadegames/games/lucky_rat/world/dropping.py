"""One dropping's flight, worked out by formula and never tick by tick."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, TICKS_PER_SECOND, ticks
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, RAT_HEIGHT, RAT_WIDTH, Run, Track

NEVER = 10**7
"""A tick that no round reaches."""
WARNING_TICKS = ticks(1)
"""How long before an announced drop its marks appear."""
SHADOW_TICKS = ticks(1.2)
"""How long before any other dropping lands its shadow does."""


class Strip(NamedTuple):
    """A stretch of street that droppings sweep at the rat's height, from tick `low` to tick `gone`."""

    left: float
    right: float
    low: int
    gone: int


@dataclass(slots=True, eq=False)
class Dropping:
    """It is in the air from tick `born` to tick `gone`, and low enough to hit a rat from tick `low`."""

    dropper: int
    """The number of the piece that dropped it."""
    born: int
    x: float
    y: float
    vx: float
    vy: float
    acceleration: float
    first_seen: int = 0
    """The tick on which it appears, or on which its mark does."""
    is_announced: bool = False
    pilot: int | None = None
    """The seat of the fallen rat that dropped it, if one did."""
    low: int = NEVER
    gone: int = NEVER
    shelter: int | None = None
    """The number of the shelter that stops it, if one does."""
    tears_shelter: bool = False

    @property
    def is_threat(self) -> bool:
        """Whether it gets down to the rat's height."""
        return self.low <= self.gone

    @property
    def strip(self) -> Strip:
        left, right = sorted((self.place(self.low).x, self.place(self.gone).x))
        return Strip(left - DROPPING_RADIUS, right + DROPPING_RADIUS, self.low, self.gone)

    def unstopped(self) -> "Dropping":
        """A copy as it was let go, before anything was known of its fall."""
        return replace(self, low=NEVER, gone=NEVER, shelter=None, tears_shelter=False)

    def place(self, tick: float) -> Point:
        age = (tick - self.born) * TICK
        return Point(self.x + self.vx * age, self.y + (self.vy + self.acceleration * age / 2) * age)

    def places_hit(self, tick: int, track: Track) -> Run:
        """Where it hits a rat. Below the ground it still does, so a fast one cannot skip past the rat."""
        age = (tick - self.born) * TICK  # This is `place`, written out because it runs millions of times.
        x = self.x + self.vx * age
        above = track.y - RAT_HEIGHT / 2 - (self.y + (self.vy + self.acceleration * age / 2) * age)
        if above >= DROPPING_RADIUS:
            return 0, 0
        reach = RAT_WIDTH / 2 + (math.sqrt(DROPPING_RADIUS**2 - above**2) if above > 0 else DROPPING_RADIUS)
        return track.between(x - reach, x + reach)

    def falls_to(self, y: float) -> int:
        """The first tick on which it is this far down."""
        if self.y >= y:
            return self.born
        speed_there = math.sqrt(self.vy**2 + 2 * self.acceleration * (y - self.y))
        speed_sum = self.vy + speed_there
        return self._tick_after(2 * (y - self.y) / speed_sum) if speed_sum > 1e-6 else NEVER

    def drifts_to(self, if_leftward: float, if_rightward: float) -> int:
        """The tick on which it reaches whichever of these two x it is heading for."""
        if not self.vx:
            return NEVER
        return self._tick_after(((if_rightward if self.vx > 0 else if_leftward) - self.x) / self.vx)

    def meets(self, box: Box, follows_lobs: bool, since: int = 0) -> int:
        """The first tick, from `since` on, on which it enters the box or passes through it.

        Unless `follows_lobs`, one that is thrown upward meets nothing above its start.
        """
        for first, last in self._ticks_level_with(box, follows_lobs):
            x = self.place(first).x
            if not box.left <= x <= box.right:
                is_closing = (box.left - x) * self.vx > 0
                first = self.drifts_to(box.right, box.left) if is_closing else NEVER
            if since <= first <= last:
                return first
        return NEVER

    def _ticks_level_with(self, box: Box, follows_lobs: bool) -> Iterator[tuple[int, int]]:
        """The spans of ticks in which it is as high as the box: two, if it rises past it and falls back."""
        if not (follows_lobs and self.vy < 0 and self.y >= box.top):
            if self.y < box.bottom:
                yield self.falls_to(box.top), self.falls_to(box.bottom)
            return
        over_bottom = self._ticks_above(box.bottom)
        if over_bottom is None:
            return
        if over_top := self._ticks_above(box.top):
            yield over_bottom[0], over_top[0]
            yield over_top[1], over_bottom[1]
        else:
            yield over_bottom

    def _ticks_above(self, y: float) -> tuple[int, int] | None:
        """When a lob rises past this height and when it falls past it; None if it never gets so high."""
        speed_squared = self.vy**2 + 2 * self.acceleration * (y - self.y)
        if speed_squared < 0:
            return None
        speed_sum = math.sqrt(speed_squared) - self.vy
        rises = self._tick_after(max(0, 2 * (self.y - y) / speed_sum))
        falls = self._tick_after(speed_sum / self.acceleration) if self.acceleration else NEVER
        return rises, falls

    def _tick_after(self, seconds: float) -> int:
        return min(self.born + math.ceil(seconds * TICKS_PER_SECOND), NEVER)
