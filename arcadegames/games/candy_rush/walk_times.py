"""How long a Candy Rush hero takes to get anywhere, closely enough to draw contours."""

import itertools
import math

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.distances import Distances
from arcadegames.games.candy_rush.level import HERO_SIZE, Hero, Mine

NEVER = 1e5
"""The seconds to a place out of reach. Finite, so that it can be smoothed."""


class Walk:
    def __init__(self, level: Mine, hero: Hero, spacing: float) -> None:
        self.hero, self.floor = hero, level.hero_floor
        self._distances = Distances(level.routes, level.spawn(hero), spacing)
        self.rooms = self._distances.rooms

    def seconds(self, at: Point, room: Box | None = None) -> float:
        room = room or self.floor.room_at(*at)
        return self._distances.to(at, room) / self.hero.speed if room in self.rooms else NEVER

    def sampled(self, columns: int, rows: int, step: float) -> list[float]:
        """Seconds to the middle of each cell of a grid, row by row. They run on a little into the walls."""
        seconds = [NEVER] * (columns * rows)
        for margin, room in itertools.product((0, HERO_SIZE / 2, HERO_SIZE / 2 + step), self.rooms):
            left, top, right, bottom = (edge / step - 0.5 for edge in room.grown(margin))
            for row, column in itertools.product(
                range(max(0, math.ceil(top)), min(rows, math.floor(bottom) + 1)),
                range(max(0, math.ceil(left)), min(columns, math.floor(right) + 1)),
            ):
                if seconds[index := row * columns + column] == NEVER:
                    seconds[index] = self.seconds(Point((column + 0.5) * step, (row + 0.5) * step), room)
        return seconds
