"""The game's sound effects."""

from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.ui.audio import Sound

DROP = Sound(ASSETS.sound("drop"), frequent=True)
SPLAT = Sound(ASSETS.sound("splat"), frequent=True)
TEAR = Sound(ASSETS.sound("tear"))
BLOCK = Sound(ASSETS.sound("block"))
BARGE = Sound(ASSETS.sound("barge"))
HIT = Sound(ASSETS.sound("hit"))
SLICE = Sound(ASSETS.sound("slice"))
SERVED = Sound(ASSETS.sound("served"), frequent=True)
MUNCH = Sound(ASSETS.sound("munch"), in_tune=True)
PHEW = Sound(ASSETS.sound("phew"), frequent=True)
ALARM = Sound(ASSETS.sound("alarm"), in_tune=True)
BOSS = Sound(ASSETS.sound("boss"), in_tune=True)
