"""The places where a rat can stand, and those that are hit on each tick. Rules and solver share both."""

import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.dropping import DROPPING_RADIUS, Dropping
from arcadegames.games.lucky_rat.pieces import RAT_HEIGHT, RAT_WIDTH
from arcadegames.games.lucky_rat.sky import Sky

Edges = Sequence[int]
"""A set of places, as the start and the stop of each of its runs, in order. So a place is in the set if
`bisect_right(edges, place)` is odd."""
ROUNDING = 1e-9


class Track(NamedTuple):
    """The places are numbered from 0 at the left to `last`, and a rat runs one in a tick."""

    left: float
    step: float
    start: int
    last: int

    def x(self, place: float) -> float:
        return self.left + place * self.step

    def between(self, left: float, right: float) -> tuple[int, int]:
        """The start and the stop of the run of places strictly inside this span."""
        first = math.floor((left - self.left) / self.step + ROUNDING) + 1
        stop = math.ceil((right - self.left) / self.step - ROUNDING)
        return first if first > 0 else 0, stop if stop <= self.last else self.last + 1


def joined(runs: Iterable[tuple[int, int]]) -> Edges:
    edges: list[int] = []
    for start, stop in sorted(runs):
        if start >= stop:
            continue
        if not edges or start > edges[-1]:
            edges += start, stop
        elif stop > edges[-1]:
            edges[-1] = stop
    return array("i", edges)  # A large level has millions.


def runs_of(edges: Edges) -> Iterable[tuple[int, int]]:
    return zip(edges[::2], edges[1::2], strict=True)


def places_hit(dropping: Dropping, tick: int, rat_y: float, track: Track) -> tuple[int, int]:
    """On its last tick a dropping counts as on the ground, so however fast it is, it cannot skip the rat."""
    age = (tick - dropping.born) * TICK  # `Dropping.place`, written out since this is the hottest loop.
    x = dropping.x + dropping.vx * age
    above = rat_y - RAT_HEIGHT / 2 - (dropping.y + (dropping.vy + dropping.acceleration * age / 2) * age)
    if above >= DROPPING_RADIUS:
        return 0, 0
    half = RAT_WIDTH / 2 + (math.sqrt(DROPPING_RADIUS**2 - above**2) if above > 0 else DROPPING_RADIUS)
    return track.between(x - half, x + half)


def danger(sky: Sky, track: Track, last_tick: int) -> Iterator[tuple[int, Edges]]:
    """The places that are hit, for each tick that has any, in order."""
    waiting, rat_y = sky.threats[::-1], sky.rat_y
    low: list[Dropping] = []
    for tick in range(1, last_tick + 1):
        while waiting and waiting[-1].low <= tick:
            low.append(waiting.pop())
        if low:
            if edges := joined([places_hit(each, tick, rat_y, track) for each in low]):
                yield tick, edges
            low = [each for each in low if each.gone > tick]
