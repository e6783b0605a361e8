"""The EAT sign."""

from arcadegames.games.candy_rush.pieces.base import MinePiece, centred, template_image, template_picture
from arcadegames.levels.declare import tiled_class
from arcadegames.levels.level import Spot
from arcadegames.tiled import Stamp


@tiled_class
class Indicator(Spot, MinePiece):
    """Shows which candy is edible. Without one, it is at the bottom middle."""

    stand_ins = (template_picture("indicator"),)

    def picture(self) -> Stamp:
        return self.own_stamp() or centred(template_image("indicator"), self.at)
