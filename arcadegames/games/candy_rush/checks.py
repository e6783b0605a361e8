"""The checks that only a mine is held to."""

from arcadegames.engine.findings import error, warning

BAD_SHEET = error(
    "bad-sheet",
    "A walk sheet does not divide into 3 columns by 4 rows, or has an empty cell.",
    "A Hero's `sheet` is 100 px wide, which 3 does not divide.",
    "Lay it out as 3 frames across and 4 rows down, facing up, right, down and left.",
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

CHECKS = (BAD_SHEET, SPAWN_IN_FIELD, OUTSIDE_FIELD)
