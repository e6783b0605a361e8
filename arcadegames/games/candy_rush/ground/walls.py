"""Finds the walls near a place, however many there are and however they overlap."""

from collections.abc import Iterator
from functools import cached_property

BLOCK = 80
MARGIN = 36
"""A square knows the walls this near to it: as far as a body can step, and then slide round a corner."""
FEW = 48
"""This many walls are quicker to go through than to sort out."""
LARGEST_TRIED = 8
"""How many of a crowd's walls are tested for hiding the others."""

Edges = tuple[float, float, float, float]
"""A `Box` as a plain tuple, which unpacks several times as fast."""


class Square:
    """A node of a quadtree that is built as it is asked. The smallest are blocks."""

    def __init__(self, left: int, top: int, side: int, outer_walls: list[Edges]) -> None:
        self.left, self.top, self.side, self._outer_walls = left, top, side, outer_walls
        self.edges = left, top, left + side, top + side

    @classmethod
    def over(cls, width: float, height: float, walls: list[Edges]) -> "Square":
        side = BLOCK
        while side <= max(width, height):
            side *= 2
        return cls(0, 0, side, walls)

    @cached_property
    def walls(self) -> list[Edges]:
        left, top, side = self.left - MARGIN, self.top - MARGIN, self.side + 2 * MARGIN
        right, bottom = left + side, top + side
        near = [
            w for w in self._outer_walls if w[0] <= right and left <= w[2] and w[1] <= bottom and top <= w[3]
        ]
        return near if len(near) <= FEW else _simplified(near, (left - 1, top - 1, right + 1, bottom + 1))

    @cached_property
    def quarters(self) -> list["Square"]:
        half = self.side // 2
        return [Square(self.left + x, self.top + y, half, self.walls) for y in (0, half) for x in (0, half)]

    def block(self, x: float, y: float) -> "Square":
        square = self
        while square.side > BLOCK:
            half = square.side // 2
            square = square.quarters[(x >= square.left + half) + 2 * (y >= square.top + half)]
        return square

    def is_touched(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether a wall overlaps this box in or near the square."""
        if len(self.walls) <= FEW or self.side == BLOCK:
            for a, b, c, d in self.walls:  # noqa: SIM110 (`any` takes three times as long)
                if a < right and left < c and b < bottom and top < d:
                    return True
            return False
        for quarter in self.quarters:
            a, b, c, d = quarter.edges
            if (
                a <= right
                and left <= c
                and b <= bottom
                and top <= d
                and quarter.is_touched(left, top, right, bottom)
            ):
                return True
        return False

    def crowds(self) -> Iterator[tuple[int, "Square"]]:
        """Each block in which more than a few walls show, with how many."""
        if len(self.walls) <= FEW:
            return
        if self.side > BLOCK:
            for quarter in self.quarters:
                yield from quarter.crowds()
        else:
            yield len(overlapping(self.walls, self.edges)), self


def overlapping(walls: list[Edges], box: Edges) -> list[Edges]:
    left, top, right, bottom = box
    return [
        wall for wall in walls if wall[0] < right and left < wall[2] and wall[1] < bottom and top < wall[3]
    ]


def _simplified(walls: list[Edges], window: Edges) -> list[Edges]:
    """Fewer walls that cover the same part of the window."""
    left, top, right, bottom = window
    inside = sum(left <= a and top <= b and c <= right and d <= bottom for a, b, c, d in walls)
    if inside > len(walls) / 2 and right - left > 2 * BLOCK:
        return walls  # They are small, so the quarters will share them out.
    walls = [(max(a, left), max(b, top), min(c, right), min(d, bottom)) for a, b, c, d in walls]
    for _ in range(2):  # Down, then across.
        walls = [(b, a, d, c) for a, b, c, d in _stacked(walls)]
    walls.sort(key=lambda wall: (wall[2] - wall[0]) * (wall[3] - wall[1]))
    largest: list[Edges] = []
    while walls and len(largest) < LARGEST_TRIED:
        a, b, c, d = walls.pop()
        largest.append((a, b, c, d))
        walls = [wall for wall in walls if wall[0] < a or wall[1] < b or wall[2] > c or wall[3] > d]
    return largest + walls[::-1]


def _stacked(walls: list[Edges]) -> list[Edges]:
    """Joins walls that have the same left and right, and overlap."""
    joined: list[Edges] = []
    for left, right, top, bottom in sorted((a, c, b, d) for a, b, c, d in walls):
        if joined and (last := joined[-1])[0] == left and last[2] == right and top < last[3]:
            joined[-1] = left, last[1], right, max(bottom, last[3])
        else:
            joined.append((left, top, right, bottom))
    return joined
