"""Showing an undrawn solid for a moment where something touches it."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from arcadegames.drawing.palette import CREAM
from arcadegames.engine.geometry import Box, Point
from arcadegames.levels.level import Level
from arcadegames.levels.timing import Schedule
from arcadegames.ui.canvas import Canvas

SECONDS_SHOWN = 0.6
DASH = 12
"""An outline is made of dashes this far apart."""
REACH = 72
"""Dashes this near to a touch light up."""


class Dash(NamedTuple):
    start: Point
    end: Point
    schedule: Schedule


class TouchedOutlines:
    def __init__(self, level: Level) -> None:
        self._dashes: dict[tuple[int, int], list[Dash]] = {}
        """By the square of the map that they start in."""
        self._lit_at: dict[Dash, float] = {}
        sides = (
            (side, solid.schedule)
            for solid in level.undrawn()
            if not solid.moves
            for side in solid.outline.sides
        )
        for (start, end), schedule in sides:
            count = math.ceil(min(math.dist(start, end), level.width + level.height) / DASH)
            for part in range(count):
                dash = Dash(
                    start.toward(end, part / count), start.toward(end, (part + 0.6) / count), schedule
                )
                self._dashes.setdefault(_square(dash.start), []).append(dash)

    @property
    def is_empty(self) -> bool:
        return not self._dashes

    def touch(self, bodies: Iterable[Box], time: float, is_there: Callable[[Schedule], bool]) -> None:
        for body in bodies:
            (column, row), touching = _square(body.centre), body.grown(4)
            squares = ((column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            near = [
                dash for square in squares for dash in self._dashes.get(square, ()) if is_there(dash.schedule)
            ]
            if any(touching.holds(*dash.start) for dash in near):
                self._lit_at |= {dash: time for dash in near if math.dist(dash.start, body.centre) < REACH}

    def draw(self, canvas: Canvas, time: float) -> None:
        self._lit_at = {dash: lit for dash, lit in self._lit_at.items() if time - lit < SECONDS_SHOWN}
        for (start, end, _), lit in self._lit_at.items():
            canvas.line(start, end, CREAM, width=3, alpha=1 - (time - lit) / SECONDS_SHOWN)


def _square(point: Point) -> tuple[int, int]:
    return int(point.x // REACH), int(point.y // REACH)
