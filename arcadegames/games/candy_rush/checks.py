"""The checks that only a mine is held to."""

from arcadegames.drawing.costumes.sheet_checks import BAD_SHEET, SHEET_GRID
from arcadegames.engine.findings import flaw, warning

CUT_OFF = flaw(
    "cut-off",
    "Candy Rush: players 1 and 2 can never touch some candy, so a round drags on until time is up.",
    "One Candy of twenty lies in a sealed chamber.",
    "Open a way to it, or move it.",
)
SPAWN_IN_FIELD = warning(
    "spawn-in-field",
    "Candy Rush: a hero spawns where candy floats, and may be poisoned standing still.",
    "A Hero stands in the middle of a mine that has no CandyField.",
    "Move the Hero out of the field, or draw a CandyField that leaves it out.",
)
OUTSIDE_FIELD = warning(
    "outside-field",
    "Candy Rush: a candy is outside the candy field, so it starts somewhere else.",
    "A Candy lies in the bottom quarter of a mine that has no CandyField.",
    "Move the Candy in, or draw a CandyField that covers it.",
)
SPAWN_ON_RAILS = warning(
    "spawn-on-rails",
    "Candy Rush: a cart runs over a hero's spawn.",
    "A Cart's path goes along the bottom of the mine, through both Heroes.",
    "Move the Hero or the path.",
)

CHECKS = (BAD_SHEET, CUT_OFF, SPAWN_IN_FIELD, OUTSIDE_FIELD, SPAWN_ON_RAILS, SHEET_GRID)
