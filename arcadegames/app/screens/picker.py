"""The level picker: round the demo, an arrow at each side and every level's medal beneath."""

from collections.abc import Callable
from dataclasses import dataclass

from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.modes.mode import GameMode
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import ICONS, MEDALS, Face, Icon
from arcadegames.ui.widgets import Widget

ARROW_WIDTH, PIP_WIDTH, PIPS_SHOWN = 52, 34, 17
"""A pip is a level's place in the row of medals."""
MARGIN = 34
"""The room round the picture, which holds the arrows and the medals."""


@dataclass(eq=False)
class LevelPicker(Widget):
    label = "Level"
    mode: GameMode
    pick: Callable[[int], None]
    show_all: Callable[[], None]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        mode, picture = self.mode, self.box.grown(-MARGIN)
        if lit:
            theme.border(canvas, picture.grown(-3), GOLD)
        if not mode.is_open(mode.index):
            canvas.draw(ICONS[Icon.LOCK], *picture.centre, scale=2.4)
        if len(mode.levels) == 1:
            return
        for step, box in self._arrows().items():
            theme.face(canvas, box, Face.LIT if lit else Face.NORMAL)
            canvas.draw(
                ICONS[Icon.RIGHT if step > 0 else Icon.LEFT], box.centre.x, box.centre.y - 2, scale=0.85
            )
        pips = self._pips()
        whole = Box.around(corner for box in pips.values() for corner in box.corners)
        theme.face(canvas, whole._replace(left=whole.left - 8, right=whole.right + 8), Face.SUNKEN)
        for index, box in pips.items():
            x, y = box.centre
            if index == mode.index:
                theme.face(canvas, box.grown(1), Face.LIT)
            medal = mode.best_on(index).medal
            if mode.is_open(index):
                canvas.draw(MEDALS[medal], x, y - (1 if medal else 3), scale=0.5)
            else:
                canvas.draw(ICONS[Icon.LOCK], x, y - 1, scale=0.55, alpha=0.6)

    def press(self) -> None:
        self.show_all()

    def click(self, at: Point) -> None:
        step = next((step for step, box in self._arrows().items() if box.grown(16).holds(*at)), 0)
        index = next((index for index, box in self._pips().items() if box.holds(*at)), None)
        if step:
            self.adjust(step)
        elif index is not None:
            self.pick(index)
        else:
            self.show_all()

    def adjust(self, step: int) -> bool:
        self.pick((self.mode.index + step) % len(self.mode.levels))
        return True

    def _arrows(self) -> dict[int, Box]:
        x, y = self.box.centre
        return {
            step: Box.centred(x + step * (self.box.width - ARROW_WIDTH - 4) / 2, y, ARROW_WIDTH, 64)
            for step in (-1, 1)
        }

    def _pips(self) -> dict[int, Box]:
        """Each level's place in the row. Of a long list, only the levels near the chosen one are shown."""
        count = len(self.mode.levels)
        first = max(0, min(self.mode.index - PIPS_SHOWN // 2, count - PIPS_SHOWN))
        shown = range(first, min(count, first + PIPS_SHOWN))
        row = Box.centred(self.box.centre.x, self.box.bottom - 16, PIP_WIDTH * len(shown), 36)
        return dict(zip(shown, row.columns(len(shown)), strict=True))
