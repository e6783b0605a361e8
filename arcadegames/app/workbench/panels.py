"""The workbench's words: the status line above the level, and the notes and the key beside it."""

from collections.abc import Sequence

from arcadegames.app.workbench.analysis import Analyst
from arcadegames.app.workbench.trails import GHOST_COLOR, SCORE_COLOR, Dot, draw_dot
from arcadegames.drawing.palette import CREAM, GOLD, RED
from arcadegames.engine.geometry import Box, Point
from arcadegames.text import printable
from arcadegames.ui import legend, theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.legend import Prompt
from arcadegames.ui.theme import MUTED, Face

STATUS, SIDE = Box(30, 4, 1170, 62), Box(928, 66, 1170, 664)
KEY = {
    "Coming paths": (CREAM, False),
    "Past paths": (CREAM, True),
    "Before the save": (GHOST_COLOR, False),
    "Bots are hit": (RED, False),
    "Bots score": (SCORE_COLOR, False),
}


def draw_status(canvas: Canvas, analyst: Analyst) -> None:
    ruling, x, width = analyst.latest.ruling, STATUS.centre.x, STATUS.width - 30
    color = GOLD if ruling is None else SCORE_COLOR if ruling.is_proved else RED
    theme.face(canvas, STATUS, Face.SUNKEN)
    canvas.text(printable(analyst.verdict_line), x, STATUS.top + 18, 19, color, fit=width)
    canvas.text(analyst.difficulty_line, x, STATUS.top + 41, 18, fit=width)


def draw_side(canvas: Canvas, notes: Sequence[str], prompts: Sequence[Prompt]) -> None:
    left, right = SIDE.left + 20, SIDE.right - 16
    theme.face(canvas, SIDE, Face.SUNKEN)
    theme.prose(canvas, notes, Box(left, SIDE.top + 16, right, 350), 21, GOLD, LEFT)
    for row, (words, (color, is_past)) in enumerate(KEY.items()):
        y = 400 + 30 * row
        draw_dot(canvas, Dot(Point(left + 10, y), color, is_past))
        canvas.text(words, left + 30, y, 18, MUTED, anchor=LEFT)
    legend.table(canvas, [(each.what, [each]) for each in prompts], Box(left, 560, right - 50, 644))
