"""Where the centre of a square body can be among walls. Rules, bots and proofs share this geometry."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.games.candy_rush.ground.walls import BLOCK, Edges, Square, overlapping

LONGEST_STEP = 20
CORNER_REACH = 16
"""A body that clips a corner by this much or less slides round it."""
SLACK = 1e-6
"""Lets a body through a gap of exactly its own size, whatever the rounding."""

Cell = tuple[int, int]


class Patch(NamedTuple):
    """A part of the floor that does something to a body whose centre is on it."""

    box: Box
    drift: tuple[float, float] | None = None
    """How far it carries the body on each tick."""
    exit: Point | None = None
    """Where it takes a body that steps onto it."""


@dataclass(slots=True, eq=False)
class Room:
    """A box inside which a body moves freely, and that lies on one patch or on none."""

    edges: Edges
    drift: tuple[float, float] | None = None
    exit: Point | None = None
    doors: list[tuple["Room", float, float, float, float]] | None = None

    @property
    def box(self) -> Box:
        return Box(*self.edges)

    @property
    def cell(self) -> Cell:
        """Of its block."""
        return int(self.edges[0] // BLOCK), int(self.edges[1] // BLOCK)


NOWHERE = Room((0, 0, -1, -1))


class Floor:
    """Walls are grown by half the body, which makes the body a point.

    What is left is cut into rooms. They are made block by block when first asked for, so the cost follows the
    part of the map that is used. Where patches overlap, the last one counts.
    """

    def __init__(self, bounds: Box, walls: Iterable[Box], size: float, patches: Sequence[Patch] = ()) -> None:
        self.bounds, self.patches = bounds.grown(SLACK - size / 2), patches
        by = size / 2 - SLACK
        self.tree = Square.over(
            bounds.right, bounds.bottom, [(a - by, b - by, c + by, d + by) for a, b, c, d in walls]
        )
        self.steps = 0.0
        """The work that it has been asked for, which a proof counts. A step is about a microsecond."""
        self._rooms: dict[Cell, list[Room]] = {}
        self._near: dict[Cell, list[Edges]] = {}
        self._has_room: dict[Square, bool] = {}

    def rooms(self, cell: Cell) -> list[Room]:
        if cell not in self._rooms:
            x, y = cell[0] * BLOCK, cell[1] * BLOCK
            left, top, right, bottom = Box(x, y, x + BLOCK, y + BLOCK).shared_with(self.bounds)
            free = [(left, top, right, bottom)] if left < right and top < bottom else []
            for wall in overlapping(self._walls_at(x, y), free[0]) if free else ():
                free = _without(free, wall)
            rooms: list[Room] = []
            for box, drift, exit_ in reversed(self.patches):
                if free and box[0] < right and left < box[2] and box[1] < bottom and top < box[3]:
                    parts = (box.shared_with(Box(*edges)) for edges in free)
                    rooms += (Room((a, b, c, d), drift, exit_) for a, b, c, d in parts if a < c and b < d)
                    free = _without(free, box)
            self._rooms[cell] = [*rooms, *map(Room, free)]
        return self._rooms[cell]

    def rooms_in(self, box: Box) -> Iterator[Room]:
        """The rooms of every block that the box touches."""
        left, top, right, bottom = (int(edge // BLOCK) for edge in box.shared_with(self.bounds))
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                yield from self.rooms((column, row))

    def room_at(self, x: float, y: float) -> Room | None:
        rooms = self.rooms((int(x // BLOCK), int(y // BLOCK)))
        self.steps += 1 + len(rooms) / 10
        for room in rooms:
            left, top, right, bottom = room.edges
            if left <= x <= right and top <= y <= bottom:
                return room
        if x % BLOCK and y % BLOCK:
            return None
        # On the line between two blocks, it may be on the edge of a room in the other.
        return next((room for room in self.rooms_in(Box(x, y, x, y).grown(1)) if room.box.holds(x, y)), None)

    def doors(self, room: Room) -> list[tuple[Room, float, float, float, float]]:
        """Each room that shares a side with this one, and the edges of that side."""
        if room.doors is None:
            left, top, right, bottom = room.edges
            column, row = room.cell
            others = list(self.rooms((column, row)))
            for edge, across, down in ((left, -1, 0), (top, 0, -1), (right, 1, 0), (bottom, 0, 1)):
                if not edge % BLOCK:
                    others += self.rooms((column + across, row + down))
            room.doors = []
            for other in others:
                a, b, c, d = other.edges
                if (a == right or c == left) and b < bottom and top < d:
                    x = right if a == right else left
                    room.doors.append((other, x, max(b, top), x, min(d, bottom)))
                elif (b == bottom or d == top) and a < right and left < c:
                    y = bottom if b == bottom else top
                    room.doors.append((other, max(a, left), y, min(c, right), y))
        return room.doors

    def nearest(self, x: float, y: float) -> Point | None:
        """The free place closest to this one, or None if the body fits nowhere."""
        if self.room_at(x, y):
            return Point(x, y)
        queue, best = [(0.0, self.tree.edges, self.tree)], (math.inf, 0, 0, 0, Point(x, y))
        while queue and queue[0][0] <= best[0]:
            square = heapq.heappop(queue)[-1]
            if square.side > BLOCK:
                for each in filter(self._holds_room, square.quarters):
                    heapq.heappush(
                        queue, (math.dist(Box(*each.edges).nearest(x, y), (x, y)), each.edges, each)
                    )
                continue
            for rank, room in enumerate(self.rooms((square.left // BLOCK, square.top // BLOCK))):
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
        self.steps += 3 + len(self._walls_at(*a)) / 10
        return not self.tree.is_touched(left, top, right, bottom)

    def push(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Moves as far as the walls allow on each axis in turn."""
        walls, bounds = self._walls_at(x, y), self.bounds
        self.steps += 2 + len(walls) / 6
        end_x = clamp(x + dx, bounds.left + SLACK, bounds.right - SLACK)
        for left, top, right, bottom in walls:
            if top < y < bottom:
                end_x = left - SLACK if x <= left < end_x else right + SLACK if end_x < right <= x else end_x
        end_y = clamp(y + dy, bounds.top + SLACK, bounds.bottom - SLACK)
        for left, top, right, bottom in walls:
            if left < end_x < right:
                end_y = top - SLACK if y <= top < end_y else bottom + SLACK if end_y < bottom <= y else end_y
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
        """The steps that would line the body up with an edge of a wall that stops it, shortest first."""
        across, along = (y, x) if vertical else (x, y)
        walls = [(b, a, d, c) if vertical else (a, b, c, d) for a, b, c, d in self._walls_at(x, y)]
        spans = [
            (low - across, high - across) for low, near, high, far in walls if near - 1 < along < far + 1
        ]
        steps = {step for low, high in spans for step in (low - SLACK, high + SLACK)}
        near = sorted(
            (step for step in steps if abs(step) <= CORNER_REACH), key=lambda step: (abs(step), step)
        )
        return [(0, step) if vertical else (step, 0) for step in near]

    def _walls_at(self, x: float, y: float) -> list[Edges]:
        cell = int(x // BLOCK), int(y // BLOCK)
        if cell not in self._near:
            self._near[cell] = self.tree.block(x, y).walls
        return self._near[cell]

    def _holds_room(self, square: Square) -> bool:
        if square not in self._has_room:
            box = Box(*square.edges).shared_with(self.bounds)
            if min(box.width, box.height) <= 0:
                found = False
            elif square.side == BLOCK:
                found = bool(self.rooms((square.left // BLOCK, square.top // BLOCK)))
            else:
                is_rock = any(box.shared_with(Box(*wall)) == box for wall in square.walls[:4])
                found = not is_rock and any(map(self._holds_room, square.quarters))
            self._has_room[square] = found
        return self._has_room[square]


def _without(boxes: list[Edges], wall: Edges) -> list[Edges]:
    """What is left of them: above the wall, below it, to its left and to its right."""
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
