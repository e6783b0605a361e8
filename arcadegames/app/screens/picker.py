"""The level picker: the chosen level's thumbnail between its neighbours'."""

import functools
from dataclasses import dataclass

from arcadegames.app.sittings.sitting import AnySitting
from arcadegames.engine.art import CREAM, GOLD, thumbnail
from arcadegames.engine.geometry import Box, Point
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import Picture
from arcadegames.ui.theme import FAINT, ICONS, MUTED, Icon
from arcadegames.ui.widgets import Widget

THUMBNAIL = (198, 132)


@dataclass(eq=False)
class LevelPicker(Widget):
    sitting: AnySitting

    def __post_init__(self) -> None:
        self._thumbnail = functools.lru_cache(maxsize=5)(self._paint)

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        sitting, x, y = self.sitting, self.box.centre.x, self.box.top + 76
        color = GOLD if lit else CREAM
        for step in (-1, 1, 0) if len(sitting.mode.levels) > 1 else (0,):
            index, scale = (sitting.mode.index + step) % len(sitting.mode.levels), 0.55 if step else 1
            box = Box.centred(x + step * 110, y, THUMBNAIL[0] * scale, THUMBNAIL[1] * scale)
            canvas.stretch(
                self._thumbnail(index), box, WHITE if sitting.mode.is_open(index) and not step else FAINT
            )
            theme.border(canvas, box, MUTED if step else color)
            if step:
                canvas.draw(ICONS[Icon.RIGHT if step > 0 else Icon.LEFT], x + step * 133, y, scale=0.8)
        if not sitting.mode.is_open(sitting.mode.index):
            canvas.draw(ICONS[Icon.LOCK], x, y, scale=1.3)
        name = f"{sitting.mode.index + 1}/{len(sitting.mode.levels)}  {sitting.level_name}"
        canvas.text(name, x, self.box.bottom - 14, 22, color, fit=self.box.width)

    def press(self) -> None:
        self.adjust(1)

    def click(self, at: Point) -> None:
        self.adjust(-1 if at.x < self.box.centre.x - THUMBNAIL[0] / 2 else 1)

    def adjust(self, step: int) -> bool:
        self.sitting.mode.pick((self.sitting.mode.index + step) % len(self.sitting.mode.levels))
        return True

    def _paint(self, index: int) -> Picture:
        size = THUMBNAIL[0] * 2, THUMBNAIL[1] * 2
        return Picture(thumbnail(self.sitting.mode.levels[index], size), 2)
