"""The game's sound effects."""

from arcadegames.games.fruit_jam.level import ASSETS
from arcadegames.ui.audio import Sound

THROW = Sound(ASSETS.sound("throw"))
BOUNCE = Sound(ASSETS.sound("bounce"), frequent=True)
SMASH = Sound(ASSETS.sound("smash"))
CATCH = Sound(ASSETS.sound("catch"))
HOP = Sound(ASSETS.sound("hop"))
RELOAD = Sound(ASSETS.sound("reload"), frequent=True)
