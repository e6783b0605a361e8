"""The moment that decided a round, again and slowly."""

from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import DIMMED, Screen
from arcadegames.engine.art import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.ui import theme
from arcadegames.ui.canvas import RIGHT, Canvas
from arcadegames.ui.clock import LONGEST_FRAME
from arcadegames.ui.reel import Reel
from arcadegames.ui.theme import ICONS, Icon

TICKS_BEFORE, TICKS_AFTER = 42, 20
SPEED = 0.4
PICTURE = Box.centred(600, 434, 1032, 688)


class MomentScreen(Screen):
    def __init__(self, result: Screen, reel: Reel, tick: int) -> None:
        super().__init__(result.window)
        self.result, self.reel, self.style = result, reel, result.style
        self._haze = self.window.world.backdrop(reel.stage.scenery.haze)
        reel.stage.is_silent = True
        reel.seek(tick - TICKS_BEFORE)
        self._seconds_left = (tick - reel.tick + TICKS_AFTER) * TICK / SPEED

    def back(self) -> None:
        self.window.go(self.result)

    def command(self, command: Command) -> None:
        self.back()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.back()

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME)
        self._seconds_left -= 0 if self.reel.is_winding else seconds
        self.reel.play(seconds * SPEED)
        if self._seconds_left <= 0:
            self.back()

    def draw_world(self, shade: float = 1) -> None:
        self.window.world.cover(self._haze, DIMMED)
        self.window.draw_inset(self.reel.stage, PICTURE, self.style)

    def draw_front(self, canvas: Canvas) -> None:
        theme.captioned(canvas, ICONS[Icon.SLOW], "The deciding moment", Point(600, 40), 34, 52, GOLD)
        canvas.text("Any key skips", PICTURE.right, 46, 19, anchor=RIGHT)
