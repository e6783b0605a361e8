"""The maps that cannot be played, and why."""

from collections.abc import Sequence

from arcadegames.app.notices import FINDING_PITCH, draw_finding
from arcadegames.app.screen import ListDialog, Screen
from arcadegames.engine.findings import fatal
from arcadegames.engine.geometry import Box
from arcadegames.levels.loading import Loaded
from arcadegames.text import counted
from arcadegames.ui.canvas import Canvas


class BrokenScreen(ListDialog[Loaded]):
    per_page = 4

    def __init__(self, under: Screen, broken: Sequence[Loaded]) -> None:
        title = f"{counted(len(broken), 'map')} cannot be played"
        super().__init__(under, title, Box(110, 50, 1090, 750), broken)

    def draw_entry(self, canvas: Canvas, entry: Loaded, place: int) -> None:
        first, *others = fatal(entry.findings)
        draw_finding(canvas, first, 150 + FINDING_PITCH * place, entry.path, len(others))
