"""Points and boxes, in map pixels with y down."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple, Self


class Point(NamedTuple):
    x: float
    y: float

    def toward(self, other: tuple[float, float], share: float) -> "Point":
        return Point(self.x + (other[0] - self.x) * share, self.y + (other[1] - self.y) * share)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[tuple[float, float]]) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, x: float, y: float, width: float, height: float) -> Self:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)

    @property
    def outline(self) -> "Polyline":
        return Polyline(self.corners, closed=True)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Equal parts, side by side."""
        pitch = (self.width + gap) / count
        lefts = (self.left + pitch * place for place in range(count))
        return [Box(left, self.top, left + pitch - gap, self.bottom) for left in lefts]

    def holds(self, x: float, y: float) -> bool:
        """Its edges count as inside."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only touch do not overlap."""
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def shared_with(self, other: "Box") -> "Box":
        """The common part; its width or height is negative if there is none."""
        left, top, right, bottom = other
        return Box(max(self.left, left), max(self.top, top), min(self.right, right), min(self.bottom, bottom))

    def nearest(self, x: float, y: float) -> Point:
        return Point(clamp(x, self.left, self.right), clamp(y, self.top, self.bottom))


class Polyline(NamedTuple):
    """A line drawn in Tiled. A closed one is a polygon."""

    points: tuple[Point, ...]
    closed: bool

    @property
    def sides(self) -> list[tuple[Point, Point]]:
        points = (*self.points, self.points[0]) if self.closed else self.points
        return list(itertools.pairwise(points))


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def sign(value: float, dead_zone: float = 0) -> int:
    if value > dead_zone:
        return 1
    return -1 if value < -dead_zone else 0


def merged(cells: Iterable[Box]) -> tuple[Box, ...]:
    """Joins cells into runs, and equal runs into blocks, so that a wall has few seams."""
    runs: list[Box] = []
    for cell in sorted(set(cells), key=lambda box: (box.top, box.bottom, box.left)):
        last = runs[-1] if runs else None
        if last and last.top == cell.top and last.bottom == cell.bottom and last.right >= cell.left:
            runs[-1] = Box(last.left, last.top, max(last.right, cell.right), last.bottom)
        else:
            runs.append(cell)
    tops: dict[tuple[float, float, float], float] = {}  # Of each block, by its left, right and bottom.
    for left, top, right, bottom in runs:
        top = tops.pop((left, right, top), top)
        tops[left, right, bottom] = min(top, tops.get((left, right, bottom), top))
    return tuple(sorted(Box(left, top, right, bottom) for (left, right, bottom), top in tops.items()))
