"""What a projectile may touch at each place, which tells where its flight is free and what physics costs."""

from collections.abc import Sequence
from typing import NamedTuple

import pymunk

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.world.arena import Arena
from arcadegames.games.fruit_jam.world.bodies import QUERY, RIM_RADIUS, STILL
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.projectiles import REACH
from arcadegames.levels.traits import Trait

CELL = 32
ONLY_STILL = pymunk.ShapeFilter(categories=QUERY, mask=STILL)
CORNERS_A_SHAPE = 16
"""A polygon costs the physics as much again for so many corners."""


class Nearby(NamedTuple):
    """What a projectile in one cell of the map could touch within a tick."""

    still_shapes: int
    motions: list[Motion]
    baskets: list[int]
    timed: list[Trait]
    """Whichever of all that comes and goes."""


class Surroundings:
    """A grid over an arena. Each cell is worked out when a throw first gets there."""

    def __init__(self, arena: Arena) -> None:
        self._arena, layout = arena, arena.layout
        self._margin = margin = REACH + RIM_RADIUS + 1 + arena.closing_speed * TICK / 2
        self._sweeps = {motion: motion.sweep for motion in layout.moving}
        self._extents = {motion: motion.extent.grown(margin) for motion in layout.moving}
        self._baskets = [Catcher(trait) for trait in layout.baskets]
        self._basket_extents = [Box.around(basket.sides).grown(margin) for basket in self._baskets]
        self._cells: dict[tuple[float, float], Nearby] = {}
        moving = [shape for shape in arena.trait_of if shape.filter.categories != STILL]
        self._moving_cost = sum(map(_weight, moving)) / 8 + len(moving) ** 2 / 80  # Any two may overlap.

    def nearby(self, x: float, y: float) -> Nearby:
        cell = x // CELL, y // CELL
        if cell not in self._cells:
            self._cells[cell] = self._look_at(*cell)
        return self._cells[cell]

    def is_free(self, x: float, y: float, tick: int, baskets: Sequence[Catcher]) -> bool:
        """Whether a projectile here is sure to touch nothing on this tick."""
        nearby = self.nearby(x, y)
        if nearby.still_shapes:
            return False
        for index in nearby.baskets:
            mouth = baskets[index].mouth(tick)
            if self._basket_extents[index].holds(x - mouth.x, y - mouth.y):
                return False
        for motion in nearby.motions:
            middle = motion.middle(tick)
            if self._extents[motion].holds(x - middle.x, y - middle.y):
                return False
        return True

    def tick_cost(self, at: Point) -> float:
        """The steps of a budget that one tick of physics takes, for a projectile at this place."""
        nearby = self.nearby(*at)
        substep = 3 + nearby.still_shapes / 2 + self._moving_cost
        return 20 + 3 * len(self._sweeps) + 12 * len(nearby.timed) + self._arena.substeps * substep

    def _look_at(self, column: float, row: float) -> Nearby:
        box = Box(column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL).grown(self._margin)
        shapes = self._arena.space.bb_query(pymunk.BB(*box), ONLY_STILL)
        layout = self._arena.layout
        zones = [zone for zone in layout.zones if zone.box.overlaps(box)]
        motions = [motion for motion, sweep in self._sweeps.items() if sweep.overlaps(box)]
        baskets = [index for index, basket in enumerate(self._baskets) if basket.sweep.overlaps(box)]
        traits = [
            *(self._arena.trait_of[shape] for shape in shapes),
            *zones,
            *(layout.moving[motion][0] for motion in motions),
            *(layout.baskets[index] for index in baskets),
        ]
        timed = [trait for trait in dict.fromkeys(traits) if trait.schedule]
        return Nearby(sum(map(_weight, shapes)) + len(zones), motions, baskets, timed)


def _weight(shape: pymunk.Shape) -> int:
    return 1 + len(shape.get_vertices()) // CORNERS_A_SHAPE if isinstance(shape, pymunk.Poly) else 1
