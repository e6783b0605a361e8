"""The maps that cannot be played, and why."""

from collections.abc import Sequence

from arcadegames.app.screen import ListDialog, Screen
from arcadegames.drawing.palette import GOLD, RED
from arcadegames.engine.findings import fatal
from arcadegames.engine.geometry import Box
from arcadegames.levels.loading import Loaded
from arcadegames.text import counted, printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.theme import ICONS, MUTED, Face, Icon


class BrokenScreen(ListDialog[Loaded]):
    per_page = 4

    def __init__(self, under: Screen, broken: Sequence[Loaded]) -> None:
        title = f"{counted(len(broken), 'map')} cannot be played"
        super().__init__(under, title, Box(110, 50, 1090, 750), broken)

    def draw_entry(self, canvas: Canvas, entry: Loaded, place: int) -> None:
        box = Box(156, 150 + 124 * place, 1044, 266 + 124 * place)
        first, *others = fatal(entry.findings)
        left, right, top = box.left + 22, box.right - 22, box.top
        theme.face(canvas, box, Face.SUNKEN)
        canvas.draw(ICONS[Icon.WARNING], left + 12, top + 26, scale=0.65)
        canvas.text(printable(entry.path.name), left + 34, top + 27, 22, GOLD, anchor=LEFT, fit=400)
        where = f"{first.file.name}:{first.line}  " if first.file and first.line else ""
        more = f", and {len(others)} more" if others else ""
        canvas.text(printable(f"{where}{first.rule}{more}"), right, top + 27, 17, RED, anchor=RIGHT, fit=390)
        theme.prose(canvas, [printable(first.message)], Box(left, top + 42, right, top + 77), 18, anchor=LEFT)
        theme.prose(canvas, [printable(first.help)], Box(left, top + 75, right, top + 110), 17, MUTED, LEFT)
