"""The rats' starting place."""

from arcadegames.engine.directions import Direction
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Spot


@tiled_class
class Rat(Spot):
    """Where every rat starts. They run from side to side at this height."""

    stand_ins = (ASSETS.tile("pieces/rat"),)

    speed: float = prop(360.0, "Constant, with no inertia.", within=(10, 6000), unit="px/s")

    @property
    def first_facing(self) -> Direction:
        return Direction.RIGHT
