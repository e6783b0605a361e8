"""Where a throw may touch something, and what the physics costs there."""

import itertools
import operator
from collections.abc import Iterable

import pymunk

from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.aiming.work import PHYSICS_TICK, SUBSTEP
from arcadegames.games.fruit_jam.arena import RIM_RADIUS, Arena
from arcadegames.games.fruit_jam.things import LARGEST_REACH, Thing

CELL = 32
HIGHEST = -4000
"""All that is above this shares one row of cells."""
MANY_SHAPES, LOOK_AHEAD = 500, 0.1
"""pymunk pairs a thing with all that it could reach in so many seconds, which tells among many shapes."""
CORNERS_A_SHAPE = 16
"""A polygon costs as much again for so many corners."""


class Crowding:
    """A grid over the map. Each cell counts the still shapes that a thing in it could touch within a tick."""

    def __init__(self, arena: Arena) -> None:
        level = arena.level
        self.margin = LARGEST_REACH + RIM_RADIUS + 1 + arena.closing_speed * TICK / 2
        is_busy = len(arena.names) > MANY_SHAPES
        reach = self.margin + is_busy * arena.closing_speed * LOOK_AHEAD
        self._substeps, self._courses = arena.substeps, len(level.courses)
        boxes = [(_box(shape).grown(reach), _weight(shape)) for shape in arena.names if _is_still(shape)]
        top = max(HIGHEST, min((box.top for box, _ in boxes), default=0) - CELL)
        self.area = Box(
            -LARGEST_REACH, min(top, 0), level.width + LARGEST_REACH, level.height + LARGEST_REACH
        )
        """A thing that leaves it, other than upward, is gone."""
        moving = [shape for shape in arena.names if not _is_still(shape)]
        self._moving = sum(map(_weight, moving)) / 8 + len(moving) ** 2 / 80  # Any two of them may overlap.
        columns, rows = self._cell(self.area.right, self.area.bottom)
        # Each box marks its four corners, and running totals fill it in: its size costs nothing.
        marks = [[0] * (columns + 2) for _ in range(rows + 2)]
        for box, weight in boxes:
            (left, upper), (right, lower) = self._cell(box.left, box.top), self._cell(box.right, box.bottom)
            for row, signed in ((upper, weight), (lower + 1, -weight)):
                marks[row][left] += signed
                marks[row][right + 1] -= signed
        across = (list(itertools.accumulate(row)) for row in marks)
        self.rows = list(itertools.accumulate(across, lambda above, row: list(map(operator.add, above, row))))

    def count(self, at: Point) -> int:
        column, row = self._cell(*at)
        count: int = self.rows[row][column]
        return count

    def tick_cost(self, count: int) -> float:
        """Of a tick of physics, for one thing among so many still shapes."""
        return PHYSICS_TICK + 2 * self._courses + self._substeps * (SUBSTEP + count / 2 + self._moving)

    def cost_of(self, things: Iterable[Thing]) -> float:
        """Of a tick of a round. It counts twice, since a round that is won is played again."""
        counts = [self.count(thing.at) for thing in things]
        return 2 * (self.tick_cost(sum(counts)) + PHYSICS_TICK * (len(counts) - 1) / 2) if counts else 0

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        left, top, right, bottom = self.area
        return int((clamp(x, left, right) - left) // CELL), int((clamp(y, top, bottom) - top) // CELL)


def _is_still(shape: pymunk.Shape) -> bool:
    return bool(shape.body.body_type == pymunk.Body.STATIC)


def _box(shape: pymunk.Shape) -> Box:
    return Box(*shape.bb)  # With y down, pymunk's bottom is our top.


def _weight(shape: pymunk.Shape) -> int:
    return 1 + len(shape.get_vertices()) // CORNERS_A_SHAPE if isinstance(shape, pymunk.Poly) else 1
