"""A quadtree that finds the walls near a place, however many there are and however they overlap."""

from collections.abc import Iterator
from functools import cached_property

CELL = 80
"""The side of the tree's smallest squares."""
MARGIN = 36
"""A square knows the walls this near to it: as far as a body can step, and then slide round a corner."""
FEW_WALLS = 48
"""This many walls are quicker to scan than to sort into quarters."""
COVERING_WALLS = 8
"""How many of a crowded square's largest walls are tested for covering the others."""

Edges = tuple[float, float, float, float]
"""A `Box` as a plain tuple, which unpacks several times as fast."""


class Square:
    """A node of the tree. Its walls and its quarters are worked out when they are first asked for."""

    def __init__(self, left: int, top: int, side: int, parents_walls: list[Edges]) -> None:
        self.left, self.top, self.side = left, top, side
        self.edges = left, top, left + side, top + side
        self._parents_walls = parents_walls

    @classmethod
    def root(cls, width: float, height: float, walls: list[Edges]) -> "Square":
        side = CELL
        while side <= max(width, height):
            side *= 2
        return cls(0, 0, side, walls)

    @cached_property
    def walls(self) -> list[Edges]:
        left, top, right, bottom = self.edges
        left, top, right, bottom = left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN
        near = [
            wall
            for wall in self._parents_walls
            if wall[0] <= right and left <= wall[2] and wall[1] <= bottom and top <= wall[3]
        ]
        if len(near) <= FEW_WALLS:
            return near
        return _simplified(near, (left - 1, top - 1, right + 1, bottom + 1))

    @cached_property
    def quarters(self) -> list["Square"]:
        half = self.side // 2
        return [Square(self.left + x, self.top + y, half, self.walls) for y in (0, half) for x in (0, half)]

    def cell_at(self, x: float, y: float) -> "Square":
        square = self
        while square.side > CELL:
            half = square.side // 2
            column = 0 if x < square.left + half else 1
            row = 0 if y < square.top + half else 1
            square = square.quarters[2 * row + column]
        return square

    def has_wall_in(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether one of the square's walls overlaps this box."""
        if len(self.walls) <= FEW_WALLS or self.side == CELL:
            for a, b, c, d in self.walls:  # noqa: SIM110 (`any` takes three times as long)
                if a < right and left < c and b < bottom and top < d:
                    return True
            return False
        for quarter in self.quarters:
            a, b, c, d = quarter.edges
            is_near = a <= right and left <= c and b <= bottom and top <= d
            if is_near and quarter.has_wall_in(left, top, right, bottom):
                return True
        return False

    def crowded_cells(self) -> Iterator[tuple[int, "Square"]]:
        """Each cell that has more than a few walls, after their number."""
        if len(self.walls) <= FEW_WALLS:
            return
        if self.side > CELL:
            for quarter in self.quarters:
                yield from quarter.crowded_cells()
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
    if inside > len(walls) / 2 and right - left > 2 * CELL:
        return walls  # They are small, so the quarters will share them out.
    walls = [(max(a, left), max(b, top), min(c, right), min(d, bottom)) for a, b, c, d in walls]
    for _ in range(2):  # Down, and then across, since each pass swaps the axes.
        walls = [(b, a, d, c) for a, b, c, d in _stacked(walls)]
    walls.sort(key=lambda wall: (wall[2] - wall[0]) * (wall[3] - wall[1]))
    largest: list[Edges] = []
    while walls and len(largest) < COVERING_WALLS:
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
