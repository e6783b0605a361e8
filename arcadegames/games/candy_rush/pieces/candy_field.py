"""The part of a mine in which candy floats."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcadegames.games.candy_rush.pieces.base import MinePiece, template_picture
from arcadegames.levels.declare import tiled_class
from arcadegames.levels.level import Area
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine


@tiled_class
class CandyField(Area, MinePiece):
    """Candies stay inside it. Without one, they stay in the top three quarters of the map."""

    is_seen = False
    stand_ins = (template_picture("candy-field"),)

    def still_pictures(self, level: "Mine") -> Iterator[Stamp]:
        if own := self.own_stamp():
            yield own
