"""The best totals of a game that is played as a run."""

from collections.abc import Sequence

from arcadegames.app.screen import Dialog, Screen
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box
from arcadegames.modes.progress import FULL_SPEED, Total
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.theme import ICONS, MUTED, Icon
from arcadegames.ui.widgets import Button


class BestScreen(Dialog):
    def __init__(self, under: Screen, mode: str, totals: Sequence[Total], unit: str, level_noun: str) -> None:
        super().__init__(under)
        self.mode, self.totals, self.unit, self.level_noun = mode, totals, unit, level_noun
        self.focus = Button(Box.centred(600, 650, 230, 56), "Back", self.back)
        self.widgets = [self.focus]

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, Box(220, 80, 980, 712), self.style)
        canvas.text(f"{self.mode}: best totals", 600, 136, 44, GOLD)
        if not self.totals:
            canvas.draw(ICONS[Icon.TROPHY], 600, 330, scale=2)
            canvas.text(f"None yet. A run that saves a {self.unit} is entered when it ends.", 600, 410, 24)
        for row, (total, level, speed, name, date) in enumerate(self.totals):
            y, color = 200 + 42 * row, CREAM if row else GOLD
            canvas.text(f"{row + 1}.", 296, y, 22, MUTED, anchor=RIGHT)
            canvas.text(name, 310, y, 24, color, anchor=LEFT, fit=220)
            canvas.text(str(total), 590, y, 28, color, anchor=RIGHT, fit=52)
            canvas.text(f"{self.level_noun} {level}", 612, y, 19, MUTED, anchor=LEFT, fit=84)
            canvas.text(date, 706, y, 19, MUTED, anchor=LEFT, fit=104)
            if speed < FULL_SPEED:
                canvas.text(f"slowed {speed}%", 940, y, 19, GOLD, anchor=RIGHT)
