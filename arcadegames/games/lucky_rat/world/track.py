"""The places where a rat can stand, and sets of them."""

import math
from array import array
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block

RAT_WIDTH, RAT_HEIGHT = 56, 32
DROPPING_RADIUS = 6
ROUNDING = 1e-9

Run = tuple[int, int]
"""Places side by side, as a start and a stop like a range's."""
Edges = Sequence[int]
"""A set of places, as the start and the stop of each of its runs, in order. So a place is in the set if
`bisect_right(edges, place)` is odd."""


class Track(NamedTuple):
    """The places are numbered from 0 at the left to `last`, and a rat runs one in a tick."""

    left: float
    """The x of place 0."""
    y: float
    """Of a rat's centre."""
    step: float
    """The px from one place to the next."""
    start: int
    last: int

    @property
    def places(self) -> range:
        return range(self.last + 1)

    @property
    def ground(self) -> float:
        return self.y + RAT_HEIGHT / 2

    @property
    def head_height(self) -> float:
        """The y from which a falling dropping can touch a rat."""
        return self.y - RAT_HEIGHT / 2 - DROPPING_RADIUS

    def x(self, place: float) -> float:
        return self.left + place * self.step

    def point(self, place: float) -> Point:
        return Point(self.x(place), self.y)

    def rat_box(self, place: float) -> Box:
        x = self.x(place)
        return Box(x - RAT_WIDTH / 2, self.y - RAT_HEIGHT / 2, x + RAT_WIDTH / 2, self.y + RAT_HEIGHT / 2)

    def between(self, left: float, right: float) -> Run:
        """The places whose x is strictly inside this span."""
        start = math.floor((left - self.left) / self.step + ROUNDING) + 1
        stop = math.ceil((right - self.left) / self.step - ROUNDING)
        return start if start > 0 else 0, stop if stop <= self.last else self.last + 1

    def outside(self, edges: Edges) -> Edges:
        """The places that are not in this set."""
        return joined(runs_of([0, *edges, self.last + 1]))

    def touching(self, box: Box) -> Run:
        """The places in which a rat overlaps this box."""
        if box.top >= self.ground or box.bottom <= self.y - RAT_HEIGHT / 2:
            return 0, 0
        return self.between(box.left - RAT_WIDTH / 2, box.right + RAT_WIDTH / 2)


def track_of(level: "Block") -> Track:
    """A level's track. The street's ends are rounded inward to whole steps from the rat's spot."""
    (x, y), step = level.rat.at, level.rat.speed * TICK
    to_left, to_right = (
        max(0, math.floor((room - RAT_WIDTH / 2) / step + ROUNDING))
        for room in (x - level.street.left, level.street.right - x)
    )
    return Track(x - to_left * step, y, step, start=to_left, last=to_left + to_right)


def joined(runs: Iterable[Run]) -> Edges:
    """The set of the places that are in any of these runs."""
    edges: list[int] = []
    for start, stop in sorted(runs):
        if start >= stop:
            continue
        if not edges or start > edges[-1]:
            edges += start, stop
        elif stop > edges[-1]:
            edges[-1] = stop
    return array("i", edges)  # A large level has millions of edges, which would be large as a list.


def runs_of(edges: Edges) -> Iterable[Run]:
    return zip(edges[::2], edges[1::2], strict=True)
