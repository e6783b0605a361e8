"""The game's own pictures."""

from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.games.fruit_jam.world.projectiles import Kind
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.theme import SCREEN

CAST = ("Shark", "Orangutan", "Turtle", "Axolotl")
FLAG_STRENGTHS = 5

THROWERS = Sheet(ASSETS.sprite("throwers"), 6, len(CAST))
PORTRAITS = Sheet(ASSETS.sprite("portraits"), len(CAST))
ITEMS = {kind: Sheet(ASSETS.sprite(kind.name.lower())) for kind in Kind}
BASKET = Sheet(ASSETS.sprite("basket"), 2)
LID = Sheet(ASSETS.sprite("lid"))
ARROW = Sheet(ASSETS.sprite("arrow"), 2)
POLE, POLE_FOOT = Sheet(ASSETS.sprite("pole")), Sheet(ASSETS.sprite("pole-foot"))
FLAG = Sheet(ASSETS.sprite("flag"), FLAG_STRENGTHS, 2)


def picture_of(kind: Kind) -> Picture:
    return ITEMS[kind][0]


def label_scale(level: Beach) -> float:
    """Words on a map are drawn this much larger, so that they are the same size on screen on any map."""
    return max(level.width / SCREEN.width, level.height / SCREEN.height)
