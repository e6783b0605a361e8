"""The sounds that all games and menus share."""

from arcadegames.levels.assets import INTERFACE
from arcadegames.ui.audio import Sound

MOVE = Sound(INTERFACE.sound("move"), frequent=True)
SELECT = Sound(INTERFACE.sound("select"))
BACK = Sound(INTERFACE.sound("back"))
COUNT = Sound(INTERFACE.sound("count"), in_tune=True)
GO = Sound(INTERFACE.sound("go"), in_tune=True)
TICK = Sound(INTERFACE.sound("tick"), in_tune=True)
WIN = Sound(INTERFACE.sound("win"), in_tune=True)
LOSE = Sound(INTERFACE.sound("lose"), in_tune=True)
TIE = Sound(INTERFACE.sound("tie"), in_tune=True)

PRESS = Sound(INTERFACE.sound("press"))
SWITCH_ON = Sound(INTERFACE.sound("switch_on"))
SWITCH_OFF = Sound(INTERFACE.sound("switch_off"))
KEY = Sound(INTERFACE.sound("key"))
DOOR = Sound(INTERFACE.sound("door"))
WARNING = Sound(INTERFACE.sound("warning"), frequent=True, in_tune=True)
PICKUP = Sound(INTERFACE.sound("pickup"), in_tune=True)
WEAR_OFF = Sound(INTERFACE.sound("wear_off"))
