"""The moment that decided a round, again and slowly."""

from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import DIMMED, Screen
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.ui import theme
from arcadegames.ui.canvas import RIGHT, Canvas
from arcadegames.ui.playback import Playback
from arcadegames.ui.theme import ICONS, Icon

TICKS_BEFORE, TICKS_AFTER = 42, 20
SPEED = 0.4
PICTURE = Box.centred(600, 434, 1032, 688)


class SlowMotionScreen(Screen):
    def __init__(self, result: Screen, playback: Playback, tick: int) -> None:
        super().__init__(result.window)
        self.result, self.playback, self.style = result, playback, result.style
        playback.stage.is_silent = True
        playback.seek(tick - TICKS_BEFORE)
        self._seconds_left = (tick - playback.tick + TICKS_AFTER) * TICK / SPEED

    def back(self) -> None:
        self.window.go(self.result)

    def command(self, command: Command) -> None:
        self.back()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.back()

    def advance(self, seconds: float) -> None:
        if not self.playback.is_winding:
            self._seconds_left -= seconds
        self.playback.play(seconds * SPEED)
        if self._seconds_left <= 0:
            self.back()

    def draw_world(self, shade: float = 1) -> None:
        self.window.draw_blurred(self.playback.level, DIMMED)
        self.window.draw_inset(self.playback.stage, PICTURE, self.style)

    def draw_front(self, canvas: Canvas) -> None:
        theme.captioned(canvas, ICONS[Icon.SLOW], "The deciding moment", Point(600, 40), 34, 52, GOLD)
        canvas.text("Any key skips", PICTURE.right, 46, 19, anchor=RIGHT)
