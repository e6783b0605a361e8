"""The game's sound effects."""

from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.ui.audio import Sound

THROW = Sound(ASSETS.sound("throw"))
BOUNCE = Sound(ASSETS.sound("bounce"), frequent=True)
SMASH = Sound(ASSETS.sound("smash"))
CATCH = Sound(ASSETS.sound("catch"))
HOP = Sound(ASSETS.sound("hop"))
RELOAD = Sound(ASSETS.sound("reload"), frequent=True)
CLONK = Sound(ASSETS.sound("clonk"), frequent=True)
CHIMES = Sound(ASSETS.sound("chimes"), in_tune=True)
GUST = Sound(ASSETS.sound("gust"))
