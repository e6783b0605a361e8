"""The sound effects that belong to no one piece."""

from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.ui.audio import Sound

EAT = Sound(ASSETS.sound("eat"))
POISON = Sound(ASSETS.sound("poison"))
RELEASE = Sound(ASSETS.sound("cave"), frequent=True)
DASH = Sound(ASSETS.sound("dash"), frequent=True)
SHOVE = Sound(ASSETS.sound("shove"))
GOTCHA = Sound(ASSETS.sound("gotcha"), in_tune=True)
CRASH = Sound(ASSETS.sound("crash"))
GOLDEN = Sound(ASSETS.sound("golden"), in_tune=True)
