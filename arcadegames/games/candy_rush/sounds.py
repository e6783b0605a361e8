"""The game's sound effects."""

from arcadegames.games.candy_rush.level import ASSETS
from arcadegames.ui.audio import Sound

EAT = Sound(ASSETS.sound("eat"))
POISON = Sound(ASSETS.sound("poison"))
CAVE = Sound(ASSETS.sound("cave"), frequent=True)
