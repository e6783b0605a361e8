"""The checks that only a mine is held to."""

from arcadegames.engine.findings import error, note, warning

BAD_SHEET = error(
    "bad-sheet",
    "A walk sheet does not divide into the columns and rows of its layout, or has an empty cell.",
    "A Hero's `sheet` is 100 px wide, which 3 does not divide.",
    "Set `sheet_layout`, or `sheet_frames` and `sheet_rows`, to say how it is laid out.",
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
SHEET_GRID = note(
    "sheet-grid",
    "Candy Rush: a walk sheet's drawings do not lie one to a cell, so the hero is drawn in pieces.",
    "A sheet of 4 frames by 4 rows is 192 px wide, which 3 divides too.",
    "Set what the note names: `sheet_layout`, or `sheet_frames` and `sheet_rows`.",
)
DEAD_END = note(
    "dead-end",
    "Candy Rush: a tunnel or a conveyor takes a hero to where it can get to no candy.",
    "A Tunnel comes out in a closed room, at a Tunnel that leads nowhere.",
    "Give it a way out.",
)

CHECKS = (BAD_SHEET, SPAWN_IN_FIELD, OUTSIDE_FIELD, SPAWN_ON_RAILS, SHEET_GRID, DEAD_END)
