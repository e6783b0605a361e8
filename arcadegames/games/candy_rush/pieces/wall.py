"""A wall that is placed as an object."""

from collections.abc import Iterator

from arcadegames.games.candy_rush.pieces.base import MinePiece
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Area
from arcadegames.levels.traits import Blocks


@tiled_class
class Wall(Area, MinePiece):
    """Stops heroes and candies, as does anything `solid`."""

    is_solid = True

    draw: bool = prop(True, "Turn off for a wall traced over painted art.")

    def traits(self) -> Iterator[Blocks]:
        yield Blocks(self, self.box.outline)
