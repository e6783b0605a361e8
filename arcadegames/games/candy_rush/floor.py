"""Where the centre of a square body can be among walls. Rules, bots and proofs share this geometry."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from arcadegames.engine.geometry import Box, Point, clamp

BLOCK = 80
LONGEST_STEP = 20
CORNER_REACH = 16
"""A body that clips a corner by this much or less slides round it."""
SLACK = 1e-6
"""Lets a body through a gap of exactly its own size, whatever the rounding."""

Cell = tuple[int, int]


class Floor:
    """Walls are grown by half the body, which makes the body a point.

    What is left is cut into rooms: boxes inside which it moves freely. Rooms are made block by block
    when first asked for, so the cost follows the map's size and not the square of its walls.
    """

    def __init__(self, bounds: Box, walls: Iterable[Box], size: float) -> None:
        self.bounds = bounds.grown(SLACK - size / 2)
        self._rooms: dict[Cell, list[Box]] = {}
        self._walls: defaultdict[Cell, list[Box]] = defaultdict(list)
        self._all_walls = [wall.grown(size / 2 - SLACK) for wall in walls]
        for wall in self._all_walls:
            for cell in self.cells(wall.grown(LONGEST_STEP + CORNER_REACH)):
                self._walls[cell].append(wall)

    def cells(self, box: Box) -> Iterator[Cell]:
        left, top, right, bottom = (int(edge // BLOCK) for edge in box.shared_with(self.bounds))
        return ((column, row) for row in range(top, bottom + 1) for column in range(left, right + 1))

    def rooms(self, cell: Cell) -> list[Box]:
        if cell not in self._rooms:
            left, top = cell[0] * BLOCK, cell[1] * BLOCK
            rooms = [Box(left, top, left + BLOCK, top + BLOCK).shared_with(self.bounds)]
            for wall in self._walls.get(cell, ()):
                rooms = [part for room in rooms for part in _without(room, wall)]
            self._rooms[cell] = [room for room in rooms if room.width > 0 and room.height > 0]
        return self._rooms[cell]

    def rooms_in(self, box: Box) -> Iterator[Box]:
        """The rooms of every block that the box touches."""
        return (room for cell in self.cells(box) for room in self.rooms(cell))

    def room_at(self, x: float, y: float) -> Box | None:
        for room in self.rooms((int(x // BLOCK), int(y // BLOCK))):
            if room[0] <= x <= room[2] and room[1] <= y <= room[3]:
                return room
        if x % BLOCK and y % BLOCK:
            return None
        # On the line between two blocks, it may be on the edge of a room in the other.
        return next((room for room in self.rooms_in(Box(x, y, x, y).grown(1)) if room.holds(x, y)), None)

    def nearest(self, x: float, y: float) -> Point | None:
        """The free place closest to this one, or None if the body fits nowhere."""
        if self.room_at(x, y):
            return Point(x, y)
        reach = BLOCK / 2
        while True:
            searched = Box(x, y, x, y).grown(reach)
            places = [room.nearest(x, y) for room in self.rooms_in(searched)]
            best = min(places, key=lambda place: math.dist(place, (x, y)), default=None)
            if (best and math.dist(best, (x, y)) <= reach) or searched.shared_with(
                self.bounds
            ) == self.bounds:
                return best
            reach *= 2

    def is_clear(self, box: Box) -> bool:
        if box.width * box.height > len(self._all_walls) * BLOCK**2:  # More blocks to look in than walls.
            return not any(map(box.overlaps, self._all_walls))
        walls = self._walls
        return not any(wall.overlaps(box) for cell in self.cells(box) for wall in walls.get(cell, ()))

    def push(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Moves as far as the walls allow on each axis in turn."""
        walls = self._walls.get((int(x // BLOCK), int(y // BLOCK)), ())
        bounds = self.bounds
        end_x = clamp(x + dx, bounds.left + SLACK, bounds.right - SLACK)
        for left, top, right, bottom in walls:
            if top < y < bottom:
                end_x = _stopped(x, end_x, left, right)
        end_y = clamp(y + dy, bounds.top + SLACK, bounds.bottom - SLACK)
        for left, top, right, bottom in walls:
            if left < end_x < right:
                end_y = _stopped(y, end_y, top, bottom)
        return end_x, end_y

    def walk(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Like `push`, but what a corner stops of a straight step is spent on sliding round it."""
        end_x, end_y = self.push(x, y, dx, dy)
        spare = abs(dx + dy) - abs(end_x - x) - abs(end_y - y)
        if (dx and dy) or spare < 0.01:
            return end_x, end_y
        for side_x, side_y in self._sidesteps(end_x, end_y, vertical=bool(dx)):
            beside = self.push(end_x, end_y, side_x, side_y)
            if math.dist(self.push(*beside, dx, dy), beside) > 0.01:
                return self.push(end_x, end_y, clamp(side_x, -spare, spare), clamp(side_y, -spare, spare))
        return end_x, end_y

    def _sidesteps(self, x: float, y: float, *, vertical: bool) -> list[tuple[float, float]]:
        """The steps that would line the body up with a nearby wall's edge, shortest first."""
        walls = self._walls.get((int(x // BLOCK), int(y // BLOCK)), ())
        spans = [(w.top - y, w.bottom - y) if vertical else (w.left - x, w.right - x) for w in walls]
        steps = {step for low, high in spans for step in (low - SLACK, high + SLACK)}
        near = sorted(
            (step for step in steps if abs(step) <= CORNER_REACH), key=lambda step: (abs(step), step)
        )
        return [(0, step) if vertical else (step, 0) for step in near]


def _stopped(start: float, end: float, low: float, high: float) -> float:
    if start <= low < end:
        return low - SLACK
    return high + SLACK if end < high <= start else end


def _without(room: Box, wall: Box) -> list[Box]:
    if not room.overlaps(wall):
        return [room]
    cut = room.shared_with(wall)
    parts = (
        room._replace(bottom=cut.top),
        room._replace(top=cut.bottom),
        cut._replace(left=room.left, right=cut.left),
        cut._replace(left=cut.right, right=room.right),
    )
    return [part for part in parts if part.width > 0 and part.height > 0]
