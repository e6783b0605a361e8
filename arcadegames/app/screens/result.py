"""The result of a round."""

from arcadegames.app.devices import keyboard
from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import Screen
from arcadegames.app.screens.replay import ReplayScreen
from arcadegames.app.screens.round_screen import RoundScreen
from arcadegames.app.sittings.sitting import Announcement
from arcadegames.engine.art import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.replay import Replay
from arcadegames.ui import sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import LONGEST_FRAME
from arcadegames.ui.effects import jiggle
from arcadegames.ui.widgets import Button, Widget

DEAF_SECONDS = 1
"""Keys still being mashed as the round ends must not dismiss its result."""


class ResultScreen(Screen):
    def __init__(self, play: RoundScreen, announcement: Announcement, replay: Replay) -> None:
        super().__init__(play.window)
        self.play, self.announcement, self.replay = play, announcement, replay
        self.age = 0.0
        actions = {announcement.onward: play.carry_on, "Watch replay": self._watch, "Menu": self.back}
        self.widgets = [
            Button(
                Box.centred(400 + 200 * place, 494, 188, 54),
                label,
                action,
                is_relevant=lambda: self.listening,
            )
            for place, (label, action) in enumerate(actions.items())
        ]
        self.window.audio.play(announcement.sound)
        if announcement.sound is sounds.WIN:
            play.stage.effects.confetti(play.stage.round.level.box)

    @property
    def listening(self) -> bool:
        return self.age >= DEAF_SECONDS

    def widget_under(self, x: int, y: int) -> tuple[Widget | None, Point]:
        widget, at = super().widget_under(x, y)
        return widget if self.listening else None, at

    def command(self, command: Command) -> None:
        if not self.listening:
            return
        if command is Command.RESTART:
            self.play.carry_on()
        else:
            super().command(command)

    def back(self) -> None:
        self.play.leave()

    def on_update(self, delta_time: float) -> None:
        self.age += min(delta_time, LONGEST_FRAME)
        self.play.stage.idle(delta_time)
        if self.listening and self.focus is None:
            self.focus = self.widgets[0]

    def draw_world(self, shade: float = 1) -> None:
        self.play.draw_world(shade)

    def draw_front(self, canvas: Canvas) -> None:
        self.play.stage.draw_scores(canvas)
        theme.panel(canvas, Box(270, 222, 930, 574))
        portraits = self.announcement.portraits
        for place, portrait in enumerate(portraits):
            x = 600 + 120 * (place - (len(portraits) - 1) / 2)
            canvas.draw(portrait, x, 214, scale=1.6 + 0.4 * jiggle(self.age), mirror=place > 0)
        canvas.text(self.announcement.title, 600, 312, 56, GOLD, fit=590, scale=1 + 0.06 * jiggle(self.age))
        for row, line in enumerate(self.announcement.lines):
            canvas.text(line, 600, 376 + 46 * row, 22 if row else 32, theme.MUTED if row else CREAM, fit=590)
        if self.listening:
            key = keyboard.caption(self.window.keys["restart"])
            canvas.text(f"{key}: {self.announcement.onward.lower()}", 600, 542, 17, theme.MUTED)

    def _watch(self) -> None:
        self.window.go(
            ReplayScreen(self.window, self.replay, self.play.stage.standings, lambda: self.window.go(self))
        )
