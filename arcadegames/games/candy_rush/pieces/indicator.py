"""The EAT sign."""

from typing import TYPE_CHECKING

from arcadegames.games.candy_rush.pieces.base import MinePiece, centred, template_image, template_picture
from arcadegames.levels.declare import tiled_class
from arcadegames.levels.level import Spot
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine


@tiled_class
class Indicator(Spot, MinePiece):
    """Shows which candy is edible. Without one, it is at the bottom middle."""

    stand_ins = (template_picture("indicator"),)

    def picture(self, level: "Mine") -> Stamp:
        return self.own_stamp() or centred(template_image("indicator"), self.at)
