"""The Flag, which shows the wind."""

from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.levels.declare import tiled_class
from arcadegames.levels.level import Spot, Timed

FLAG_FOOT = 76
"""How far below a flag's spot its pole ends."""


@tiled_class
class Flag(Spot, Timed):
    """Shows the wind, and stops nothing. A beach with a `gust` and no Flag gets one between the throwers."""

    is_recent = True
    stand_ins = (ASSETS.tile("flag"),)
