"""The game's sound effects."""

from arcadegames.games.lucky_rat.level import ASSETS
from arcadegames.ui.audio import Sound

DROP = Sound(ASSETS.sound("drop"), frequent=True)
SPLAT = Sound(ASSETS.sound("splat"), frequent=True)
TEAR = Sound(ASSETS.sound("tear"))
BLOCK = Sound(ASSETS.sound("block"))
HIT = Sound(ASSETS.sound("hit"))
SLICE = Sound(ASSETS.sound("slice"))
