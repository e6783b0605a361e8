"""The result of a round."""

from typing import TYPE_CHECKING

from arcadegames.app import keyboard, theme
from arcadegames.app.canvas import Canvas
from arcadegames.app.clock import LONGEST_FRAME
from arcadegames.app.controls import Command
from arcadegames.app.effects import jiggle
from arcadegames.app.screen import Screen
from arcadegames.app.screens.replay import ReplayScreen
from arcadegames.app.series import Outcome
from arcadegames.app.widgets import Button, Widget
from arcadegames.engine.art import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.replay import Replay

if TYPE_CHECKING:
    from arcadegames.app.screens.play import PlayScreen

DEAF_SECONDS = 1
"""Keys still being mashed as the round ends must not dismiss its result."""


class ResultScreen(Screen):
    def __init__(self, play: "PlayScreen", outcome: Outcome, replay: Replay) -> None:
        super().__init__(play.window)
        self.play, self.outcome, self.replay = play, outcome, replay
        self.age = 0.0
        actions = {outcome.onward: play.carry_on, "Watch replay": self._watch, "Menu": self.back}
        self.widgets = [
            Button(
                Box.centred(400 + 200 * place, 494, 188, 54), label, action, matters=lambda: self.listening
            )
            for place, (label, action) in enumerate(actions.items())
        ]
        self.window.audio.play(outcome.sound)
        if outcome.sound == "win":
            play.stage.effects.confetti(play.round.level.box)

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
        portraits = self.outcome.portraits
        for place, portrait in enumerate(portraits):
            x = 600 + 120 * (place - (len(portraits) - 1) / 2)
            canvas.draw(portrait, x, 214, scale=1.6 + 0.4 * jiggle(self.age), mirror=place > 0)
        canvas.text(self.outcome.title, 600, 312, 56, GOLD, fit=590, scale=1 + 0.06 * jiggle(self.age))
        for row, line in enumerate(self.outcome.lines):
            canvas.text(line, 600, 376 + 46 * row, 22 if row else 32, theme.MUTED if row else CREAM, fit=590)
        if self.listening:
            key = keyboard.caption(self.window.keys["restart"])
            canvas.text(f"{key}: {self.outcome.onward.lower()}", 600, 542, 17, theme.MUTED)

    def _watch(self) -> None:
        self.window.go(
            ReplayScreen(self.window, self.replay, self.play.stage.billing, lambda: self.window.go(self))
        )
