"""A wall that is placed as an object."""

from collections.abc import Iterator

from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.pieces.base import MinePiece
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Area, Timed
from arcadegames.levels.shapes import capsule_boxes, capsule_points
from arcadegames.levels.traits import Blocks


@tiled_class
class Wall(Area, Timed, MinePiece):
    """Stops heroes and candies, as does anything `solid`. It may be a capsule."""

    is_solid = True

    draw: bool = prop(True, "Turn off for a wall traced over painted art.")

    is_capsule: bool = False
    """Its ends are round."""

    @property
    def points(self) -> tuple[Point, ...]:
        return capsule_points(self.box) if self.is_capsule else self.box.corners

    def traits(self) -> Iterator[Blocks]:
        for box in capsule_boxes(self.box) if self.is_capsule else [self.box]:
            yield Blocks(self, box.outline)
