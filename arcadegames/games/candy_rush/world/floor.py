"""Where the centre of a square body can be among walls. Rules, bots and proofs share this geometry."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICKS_PER_SECOND
from arcadegames.games.candy_rush.world.wall_tree import CELL, Edges, Square, overlapping

TOP_STEP = 20
"""In px a tick. Nothing moves faster, so nothing can step over a wall."""
TOP_SPEED = TOP_STEP * TICKS_PER_SECOND
CORNER_REACH = 16
"""A body that clips a corner by this much or less slides round it."""
SLACK = 1e-6
"""Lets a body through a gap of exactly its own size, whatever the rounding."""

Cell = tuple[int, int]
Door = tuple["Room", Edges]
"""A neighbouring room, and the side that it shares."""


class Patch(NamedTuple):
    """A part of the floor that does something to a body whose centre is on it."""

    box: Box
    drift: tuple[float, float] | None = None
    """How far it carries the body on each tick."""
    exit: Point | None = None
    """Where it takes a body that steps onto it."""
    is_deadly: bool = False
    """Something that hurts is always there."""


PLAIN = Patch(Box(0, 0, 0, 0))


@dataclass(slots=True, eq=False)
class Room:
    """A box within one cell, in which a body moves freely and which lies on one patch."""

    edges: Edges
    patch: Patch = PLAIN
    doors: list[Door] | None = None
    """Filled in by `Floor.doors`."""

    @property
    def box(self) -> Box:
        return Box(*self.edges)

    @property
    def cell(self) -> Cell:
        return int(self.edges[0] // CELL), int(self.edges[1] // CELL)


NOWHERE = Room((0, 0, -1, -1))


class Floor:
    """The free space for a body of one size. It never changes.

    Walls are grown by half the body, which makes the body a point. What is left is cut into rooms, cell by
    cell when first asked for, so the cost follows the part of the map that is used. Where patches overlap,
    the last one counts.
    """

    def __init__(self, bounds: Box, walls: Iterable[Box], size: float, patches: Sequence[Patch] = ()) -> None:
        self.bounds = bounds.grown(SLACK - size / 2)
        self.patches = patches
        by = size / 2 - SLACK
        grown = [(left - by, top - by, right + by, bottom + by) for left, top, right, bottom in walls]
        self.tree = Square.root(bounds.right, bounds.bottom, grown)
        self._rooms: dict[Cell, list[Room]] = {}
        self._walls: dict[Cell, list[Edges]] = {}
        self._has_room: dict[Square, bool] = {}

    def rooms(self, cell: Cell) -> list[Room]:
        if cell not in self._rooms:
            self._rooms[cell] = self._cut_into_rooms(cell)
        return self._rooms[cell]

    def rooms_near(self, box: Box) -> Iterator[Room]:
        """The rooms of every cell that the box touches."""
        left, top, right, bottom = (int(edge // CELL) for edge in box.shared_with(self.bounds))
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                yield from self.rooms((column, row))

    def room_at(self, x: float, y: float) -> Room | None:
        for room in self.rooms((int(x // CELL), int(y // CELL))):
            left, top, right, bottom = room.edges
            if left <= x <= right and top <= y <= bottom:
                return room
        if x % CELL and y % CELL:
            return None
        # A place on the line between two cells may be on the edge of a room in the other.
        near = self.rooms_near(Box.centred(x, y, 2, 2))
        return next((room for room in near if room.box.holds(x, y)), None)

    def doors(self, room: Room) -> list[Door]:
        if room.doors is None:
            left, top, right, bottom = room.edges
            column, row = room.cell
            others = list(self.rooms((column, row)))
            for edge, across, down in ((left, -1, 0), (top, 0, -1), (right, 1, 0), (bottom, 0, 1)):
                if edge % CELL == 0:
                    others += self.rooms((column + across, row + down))
            room.doors = [(other, side) for other in others if (side := _shared_side(room, other))]
        return room.doors

    def nearest(self, x: float, y: float) -> Point | None:
        """The free place closest to this one, or None if the body fits nowhere."""
        if self.room_at(x, y):
            return Point(x, y)
        queue = [(0.0, self.tree.edges, self.tree)]
        best = (math.inf, 0, 0, 0, Point(x, y))  # The three numbers after the distance settle a tie.
        while queue and queue[0][0] <= best[0]:
            _, _, square = heapq.heappop(queue)
            if square.side > CELL:
                for quarter in filter(self._holds_room, square.quarters):
                    distance = math.dist(Box(*quarter.edges).nearest(x, y), (x, y))
                    heapq.heappush(queue, (distance, quarter.edges, quarter))
                continue
            for rank, room in enumerate(self.rooms((square.left // CELL, square.top // CELL))):
                place = room.box.nearest(x, y)
                best = min(best, (math.dist(place, (x, y)), square.top, square.left, rank, place))
        return best[-1] if best[0] < math.inf else None

    def is_clear(self, a: tuple[float, float], b: tuple[float, float]) -> bool:
        """Whether no wall lies in the box that has these two corners."""
        (left, top), (right, bottom) = a, b
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        return not self.tree.has_wall_in(left, top, right, bottom)

    def push(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Moves as far as the walls allow on each axis in turn."""
        walls, bounds = self._walls_at(x, y), self.bounds
        end_x = clamp(x + dx, bounds.left + SLACK, bounds.right - SLACK)
        for left, top, right, bottom in walls:
            if top < y < bottom:
                if x <= left < end_x:
                    end_x = left - SLACK
                elif end_x < right <= x:
                    end_x = right + SLACK
        end_y = clamp(y + dy, bounds.top + SLACK, bounds.bottom - SLACK)
        for left, top, right, bottom in walls:
            if left < end_x < right:
                if y <= top < end_y:
                    end_y = top - SLACK
                elif end_y < bottom <= y:
                    end_y = bottom + SLACK
        return end_x, end_y

    def walk(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Like `push`, but the part of a straight step that a corner stops is spent on sliding round it."""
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
        """The steps that would line the body up with an edge of a wall that stops it, shortest first."""
        steps: set[float] = set()
        for left, top, right, bottom in self._walls_at(x, y):
            if vertical and left - 1 < x < right + 1:
                steps |= {top - y - SLACK, bottom - y + SLACK}
            elif not vertical and top - 1 < y < bottom + 1:
                steps |= {left - x - SLACK, right - x + SLACK}
        short = [step for step in steps if abs(step) <= CORNER_REACH]
        short.sort(key=lambda step: (abs(step), step))
        return [(0, step) if vertical else (step, 0) for step in short]

    def _cut_into_rooms(self, cell: Cell) -> list[Room]:
        x, y = cell[0] * CELL, cell[1] * CELL
        whole = Box(x, y, x + CELL, y + CELL).shared_with(self.bounds)
        if whole.width <= 0 or whole.height <= 0:
            return []
        free: list[Edges] = [(whole.left, whole.top, whole.right, whole.bottom)]
        for wall in overlapping(self._walls_at(x, y), whole):
            free = _without(free, wall)
        rooms = []
        for patch in reversed(self.patches):
            if free and patch.box.overlaps(whole):
                for edges in free:
                    left, top, right, bottom = patch.box.shared_with(Box(*edges))
                    if left < right and top < bottom:
                        rooms.append(Room((left, top, right, bottom), patch))
                free = _without(free, patch.box)
        return [*rooms, *map(Room, free)]

    def _walls_at(self, x: float, y: float) -> list[Edges]:
        cell = int(x // CELL), int(y // CELL)
        if cell not in self._walls:
            self._walls[cell] = self.tree.cell_at(x, y).walls
        return self._walls[cell]

    def _holds_room(self, square: Square) -> bool:
        if square not in self._has_room:
            box = Box(*square.edges).shared_with(self.bounds)
            if min(box.width, box.height) <= 0:
                found = False
            elif square.side == CELL:
                found = bool(self.rooms((square.left // CELL, square.top // CELL)))
            else:
                # A crowded square lists its largest walls first, and one of those may cover all of it.
                is_rock = any(box.shared_with(Box(*wall)) == box for wall in square.walls[:4])
                found = not is_rock and any(map(self._holds_room, square.quarters))
            self._has_room[square] = found
        return self._has_room[square]


def _shared_side(room: Room, other: Room) -> Edges | None:
    left, top, right, bottom = room.edges
    a, b, c, d = other.edges
    if (a == right or c == left) and b < bottom and top < d:
        x = right if a == right else left
        return x, max(b, top), x, min(d, bottom)
    if (b == bottom or d == top) and a < right and left < c:
        y = bottom if b == bottom else top
        return max(a, left), y, min(c, right), y
    return None


def _without(boxes: list[Edges], wall: Edges) -> list[Edges]:
    """What is left of the boxes: above the wall, below it, to its left and to its right."""
    a, b, c, d = wall
    parts = []
    for box in boxes:
        left, top, right, bottom = box
        if not (a < right and left < c and b < bottom and top < d):
            parts.append(box)
            continue
        if top < b:
            parts.append((left, top, right, b))
        if d < bottom:
            parts.append((left, d, right, bottom))
        if left < a:
            parts.append((left, max(top, b), a, min(bottom, d)))
        if c < right:
            parts.append((c, max(top, b), right, min(bottom, d)))
    return parts
