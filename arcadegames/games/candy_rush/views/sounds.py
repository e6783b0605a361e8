"""The game's sound effects."""

from arcadegames.games.candy_rush.pieces import ASSETS
from arcadegames.ui.audio import Sound

EAT = Sound(ASSETS.sound("eat"))
POISON = Sound(ASSETS.sound("poison"))
CAVE = Sound(ASSETS.sound("cave"), frequent=True)
DASH = Sound(ASSETS.sound("dash"), frequent=True)
SHOVE = Sound(ASSETS.sound("shove"))
GOTCHA = Sound(ASSETS.sound("gotcha"), in_tune=True)
CRASH = Sound(ASSETS.sound("crash"))
TUNNEL = Sound(ASSETS.sound("tunnel"), frequent=True)
UNBOARD = Sound(ASSETS.sound("unboard"))
GOLDEN = Sound(ASSETS.sound("golden"), in_tune=True)
