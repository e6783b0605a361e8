"""Rebinding the keys."""

import functools
from collections.abc import Mapping

from arcadegames.app.devices import keyboard
from arcadegames.app.devices.controls import ACTIONS, DEFAULT_KEYS, Command, clashes
from arcadegames.app.screen import PanelDialog, Screen
from arcadegames.drawing.palette import GOLD, RED, SEAT_COLORS
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.ui.canvas import LEFT, WHITE, Canvas
from arcadegames.ui.theme import MUTED, Icon
from arcadegames.ui.widgets import Button

ROWS = ("Up", "Down", "Left", "Right", "Action")
SHARED = {"both_throw": "Other action key", "pause": "Pause", "restart": "Start over"}
WINDOW_KEYS = {"Full screen": keyboard.FULL_SCREEN, "Hit boxes": keyboard.HIT_BOXES}
COLUMNS = (370, 556, 742, 928)
TOP, PITCH, SHARED_Y = 204, 54, 516


class KeysScreen(PanelDialog):
    def __init__(self, under: Screen) -> None:
        super().__init__(under, "Keys", Box(140, 50, 1060, 730))
        self.waiting: str | None = None
        places = {
            name: (COLUMNS[key_set], TOP + PITCH * list(Input).index(control))
            for name, (key_set, control) in ACTIONS.items()
        }
        places |= {name: (x, SHARED_Y) for x, name in zip(COLUMNS, SHARED, strict=False)}
        self.buttons = {
            name: Button(Box.centred(x, y, 170, 48), "", functools.partial(self._wait_for, name))
            for name, (x, y) in places.items()
        }
        self.widgets = [
            *self.buttons.values(),
            Button(
                Box.centred(470, 660, 230, 56), "Reset all", lambda: self._bind(dict.fromkeys(DEFAULT_KEYS))
            ),
            Button(Box.centred(730, 660, 230, 56), "Back", self.back),
        ]
        self.focus = self.widgets[0]
        self._wait_for(None)

    @property
    def is_typing(self) -> bool:
        return self.waiting is not None

    def advance(self, seconds: float) -> None:
        self._wait_for(self.waiting)  # The layout may have changed.

    def takes_key(self, name: str) -> bool:
        if self.waiting and name != "ESCAPE":
            self._bind({self.waiting: name})
            return True
        return False

    def command(self, command: Command) -> None:
        if self.waiting:
            self._wait_for(None)
        else:
            super().command(command)

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        for seat, x in enumerate(COLUMNS):
            canvas.text(f"Player {seat + 1}", x, 158, 24, SEAT_COLORS[seat])
        for row, label in enumerate(ROWS):
            canvas.text(label, 186, TOP + PITCH * row, 22, anchor=LEFT)
        for x, label in zip(COLUMNS, SHARED.values(), strict=False):
            canvas.text(label, x, SHARED_Y - 40, 19, fit=176)
        for row, (what, own) in enumerate(WINDOW_KEYS.items()):
            words = f"{what}: {self.window.name_free_keys(own)}"
            canvas.text(words, COLUMNS[-1], SHARED_Y - 13 + 26 * row, 17, MUTED, fit=186)
        keys = self.window.keys
        if self.waiting:
            canvas.text("Press the new key, or Esc to keep the old one.", 600, 590, 21, GOLD)
        elif shared := sorted({self.window.caption(keys[name]) for name in clashes(keys)}):
            canvas.text(f"Clash: more than one action is on {', '.join(shared)}.", 600, 590, 21, RED, fit=820)
        else:
            canvas.text("Choose an action to give it another key.", 600, 590, 21, MUTED)

    def _bind(self, keys: Mapping[str, str | None]) -> None:
        self.window.bind(keys)
        self._wait_for(None)

    def _wait_for(self, waiting: str | None) -> None:
        self.waiting, keys = waiting, self.window.keys
        for name, button in self.buttons.items():
            button.label = "Press a key" if name == waiting else self.window.caption(keys[name])
            clashing = name in clashes(keys) and name != waiting
            button.icon, button.tint = (Icon.WARNING, "#ff8080") if clashing else (None, WHITE)
