"""The best totals of a journey, or of Endless or Daily."""

from collections.abc import Sequence

from arcadegames.app.screen import ListDialog, Screen
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box
from arcadegames.modes.progress import BEST_KEPT, FULL_SPEED, Total
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.theme import ICONS, MUTED, Icon


class BestScreen(ListDialog[Total]):
    per_page = BEST_KEPT

    def __init__(self, under: Screen, mode: str, totals: Sequence[Total], unit: str, level_noun: str) -> None:
        super().__init__(under, f"{mode}: best totals", Box(220, 80, 980, 712), totals)
        self.unit, self.level_noun = unit, level_noun

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        if not self.entries:
            canvas.draw(ICONS[Icon.TROPHY], 600, 330, scale=2)
            canvas.text(f"None yet. A run that saves a {self.unit} is entered when it ends.", 600, 410, 24)

    def draw_entry(self, canvas: Canvas, entry: Total, place: int) -> None:
        y, color = 200 + 42 * place, CREAM if place else GOLD
        canvas.text(f"{place + 1}.", 296, y, 22, MUTED, anchor=RIGHT)
        canvas.text(entry.name, 310, y, 24, color, anchor=LEFT, fit=220)
        canvas.text(str(entry.total), 590, y, 28, color, anchor=RIGHT, fit=52)
        canvas.text(f"{self.level_noun} {entry.level}", 612, y, 19, MUTED, anchor=LEFT, fit=84)
        canvas.text(entry.date, 706, y, 19, MUTED, anchor=LEFT, fit=104)
        if entry.speed < FULL_SPEED:
            canvas.text(f"slowed {entry.speed}%", 940, y, 19, GOLD, anchor=RIGHT)
