"""The pause menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import PanelDialog, Screen
from arcadegames.app.screens.prompts import prompt
from arcadegames.app.screens.settings import SettingsScreen
from arcadegames.engine.geometry import Box
from arcadegames.levels.level import Level
from arcadegames.text import printable
from arcadegames.ui import legend, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import text_width
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import Face, Icon
from arcadegames.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from arcadegames.app.screens.rounds.flow import Flow

PLAY_BUTTONS = Box(940, 21, 1188, 55)
HINT_WIDTH = 820

Action = Callable[[], None]


def play_buttons(start: Action | None, stop: Action | None, reset: Action) -> list[Widget]:
    """The Start, Stop and Reset buttons of a game that has them. One whose action is None is drawn faint."""
    actions = ("Start", start, Icon.PLAY), ("Stop", stop, Icon.PAUSE), ("Reset", reset, Icon.RESET)
    return [
        Button(box, label, action, icon) if action else _idle_button(box, label, icon)
        for box, (label, action, icon) in zip(PLAY_BUTTONS.columns(3, gap=4), actions, strict=True)
    ]


def _idle_button(box: Box, label: str, icon: Icon) -> Button:
    return Button(box, label, lambda: None, icon, is_relevant=lambda: False)


def draw_hint(canvas: Canvas, level: Level, y: float) -> None:
    if hint := printable(level.hint[: theme.PROSE_LETTERS_SHOWN]).strip():
        width = text_width(hint, 22) + 56
        if width <= HINT_WIDTH:
            box = Box.centred(600, y, width, 52)
        else:  # Two lines of about the same length.
            box = Box.centred(600, y, min(width / 2 + 110, HINT_WIDTH), 84)
        theme.face(canvas, box, Face.SUNKEN)
        theme.prose(canvas, [hint], Box(box.left + 24, box.top + 6, box.right - 24, box.bottom - 6), 22)


class PauseScreen(PanelDialog):
    """In a game with Start, Stop and Reset on screen, it uses their words."""

    def __init__(self, play: Screen, flow: "Flow", stage: Stage[Any], *, has_play_buttons: bool) -> None:
        self.flow, self.stage = flow, stage
        words = ("Stopped", "Start", "Reset") if has_play_buttons else ("Paused", "Resume", "Start over")
        title, resume, restart = words
        super().__init__(play, title, Box(390, 174, 810, 630))
        actions: dict[str, tuple[Action, Icon | None]] = {
            resume: (self.back, Icon.PLAY),
            restart: (self._start_over, Icon.RESET),
            "Settings": (lambda: self.window.go(SettingsScreen(self)), None),
            "Menu": (lambda: flow.leave(self), None),
        }
        for row, (label, (action, icon)) in enumerate(actions.items()):
            self.widgets.append(Button(Box.centred(600, 304 + 68 * row, 290, 58), label, action, icon))
        if has_play_buttons:
            self.widgets += play_buttons(self.back, None, self._start_over)
        self.focus = self.widgets[0]
        self.shortcuts = {Command.PAUSE: self.back, Command.RESTART: self._start_over}
        self._legend = {resume: ["pause"], restart: ["restart"]}

    @property
    def notices_y(self) -> float | None:
        return 140  # The score displays are at the top and the bottom.

    def draw_front(self, canvas: Canvas) -> None:
        self.stage.draw_score_display(canvas)
        super().draw_front(canvas)
        draw_hint(canvas, self.stage.round.level, 684)
        legend.line(canvas, [prompt(self.window, *each) for each in self._legend.items()], 600, 574)

    def _start_over(self) -> None:
        self.flow.start_over(self)
