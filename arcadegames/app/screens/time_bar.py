"""A round in a frame, over a time bar that pauses, scrubs, steps and slows it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from arcadegames.app.devices.controls import Command
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import DIMMED, Screen
from arcadegames.app.window import GameWindow
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICKS_PER_SECOND, ticks
from arcadegames.games import game_of
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.playback import Playback
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import ICONS, Icon
from arcadegames.ui.widgets import Button, Widget

PANEL = Box(30, 668, 1170, 796)
BAR = Box(146, 699, 1054, 707)
SLOW_SPEED = 0.25
SEEK_SECONDS = 2


def clock_time(tick: int) -> str:
    minutes, tenths = divmod(tick * 10 // TICKS_PER_SECOND, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def bar_button(
    x: float, width: float, label: str, action: Callable[[], object], icon: Icon | None = None
) -> Button:
    return Button(Box.centred(x, 752, width, 46), label, action, icon)


class TimeBarScreen(Screen):
    picture = Box.centred(600, 334, 948, 632)

    def __init__(self, window: GameWindow, playback: Playback) -> None:
        super().__init__(window)
        self.playback, self.style = playback, panel_of(game_of(playback.level))
        self.paused = self.is_slow = False
        self.shortcuts = {Command.PAUSE: self.switch_pause, Command.RESTART: self.again}
        self.focus = self._play_button = bar_button(600, 66, "Pause", self.switch_pause, Icon.PAUSE)
        self._slow_button = bar_button(760, 116, "Slow", self._switch_slow, Icon.SLOW)
        self.timeline = Timeline(BAR._replace(top=BAR.top - 12, bottom=BAR.bottom + 12), self)
        self.widgets = [
            self.timeline,
            bar_button(440, 116, "Again", self.again, Icon.RESET),
            bar_button(533, 58, "Step back", partial(self._step, -1), Icon.STEP_BACK),
            self._play_button,
            bar_button(667, 58, "Step on", partial(self._step, 1), Icon.STEP_ON),
            self._slow_button,
        ]

    @property
    def stage(self) -> Stage[Any]:
        return self.playback.stage

    @property
    def length(self) -> int:
        """The ticks that the bar spans."""
        return self.playback.length

    @property
    def speed(self) -> float:
        return SLOW_SPEED if self.is_slow else 1

    @property
    def is_still(self) -> bool:
        return self.paused or self.playback.is_over

    def seek(self, tick: int) -> None:
        self.playback.seek(tick)

    def again(self) -> None:
        self.seek(0)
        self.paused = False

    def switch_pause(self) -> None:
        if self.playback.is_over:
            self.again()
        else:
            self.paused = not self.paused

    def on_show_view(self) -> None:
        level = self.playback.level
        self.window.audio.play_music(level.music, level.assets.tune)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        play, slow = self._play_button, self._slow_button
        play.label, play.icon = ("Play", Icon.PLAY) if self.is_still else ("Pause", Icon.PAUSE)
        slow.label, slow.icon = ("Normal", Icon.PLAY) if self.is_slow else ("Slow", Icon.SLOW)

    def advance(self, seconds: float) -> None:
        if self.paused:
            self.playback.wind()
        else:
            self.playback.play(seconds * self.speed)

    def draw_world(self, shade: float = 1) -> None:
        self.window.draw_blurred(self.playback.level, DIMMED)
        self.window.draw_inset(self.stage, self.picture, self.style)

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, PANEL, self.style)

    def _switch_slow(self) -> None:
        self.is_slow = not self.is_slow

    def _step(self, ticks_on: int) -> None:
        self.seek(self.playback.tick + ticks_on)
        self.paused = True


@dataclass(eq=False)
class Timeline(Widget):
    screen: TimeBarScreen

    def x_of(self, tick: int) -> float:
        return BAR.left + BAR.width * min(1, tick / max(1, self.screen.length))

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        tick, y = self.screen.playback.tick, BAR.centre.y
        canvas.line((BAR.left, y), (BAR.right, y), theme.GROOVE, BAR.height)
        canvas.line((BAR.left, y), (self.x_of(tick), y), GOLD if lit else theme.MUTED, BAR.height)
        canvas.draw(ICONS[Icon.KNOB], self.x_of(tick), y, scale=0.95 if lit else 0.7)
        canvas.text(clock_time(tick), BAR.left - 20, y, 19, GOLD if lit else CREAM, anchor=RIGHT)
        canvas.text(clock_time(self.screen.length), BAR.right + 20, y, 19, anchor=LEFT)

    def click(self, at: Point) -> None:
        self.screen.seek(round((at.x - BAR.left) / BAR.width * self.screen.length))

    drag = click

    def adjust(self, step: int) -> bool:
        self.screen.seek(
            self.screen.playback.tick + step * max(ticks(SEEK_SECONDS), self.screen.length // 30)
        )
        return True
