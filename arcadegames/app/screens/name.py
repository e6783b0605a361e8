"""Giving a name: typed, picked letter by letter with a mouse or a gamepad, or chosen from earlier ones."""

import functools
import math
import string
from collections.abc import Callable

from pyglet.window.key import MOTION_BACKSPACE

from arcadegames.app.devices.keyboard import MENU_KEYS
from arcadegames.app.screen import PanelDialog, Screen
from arcadegames.drawing.lettering import can_write
from arcadegames.drawing.palette import CREAM
from arcadegames.engine.geometry import Box
from arcadegames.modes.documents import NAME_LENGTH, tidy_name
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import Face
from arcadegames.ui.widgets import Button

LETTERS = f"{string.ascii_uppercase}-.'!{string.digits}"


class NameScreen(PanelDialog):
    def __init__(self, under: Screen, seat: int, name: str, done: Callable[[str], None]) -> None:
        self._recent = under.window.saves.recent_names
        rows = math.ceil(len(self._recent) / 4)
        panel = Box(260, 126, 940, 670 + 48 * rows if rows else 630)
        super().__init__(under, f"Player {seat + 1}'s name", panel)
        self.name, self._give = name, done
        self.untouched = True
        """Whether nothing has been typed yet. The first letter replaces the old name."""
        for index, letter in enumerate(LETTERS):
            box = Box.centred(330 + 60 * (index % 10), 330 + 54 * (index // 10), 54, 48)
            self.widgets.append(Button(box, letter, functools.partial(self._pick, letter)))
        actions = {
            "Space": lambda: self.on_text(" "),
            "Delete": self._delete,
            "Cancel": self.back,
            "Done": self._done,
        }
        for place, (label, action) in enumerate(actions.items()):
            self.widgets.append(Button(Box.centred(375 + 150 * place, 566, 142, 54), label, action))
        self.focus = self.widgets[-1]
        for index, known in enumerate(self._recent):
            row, column = divmod(index, 4)
            in_row = min(4, len(self._recent) - 4 * row)
            box = Box.centred(675 + 150 * (column - in_row / 2), 666 + 48 * row, 142, 42)
            self.widgets.append(Button(box, known, functools.partial(self._choose, known)))

    @property
    def is_typing(self) -> bool:
        return True

    def takes_key(self, name: str) -> bool:
        return name == "SPACE" or name not in MENU_KEYS

    def on_text(self, text: str) -> None:
        typed = "".join(char for char in text if char.isprintable() and can_write(char))
        if typed.strip() or (typed and not self.untouched):
            self.name, self.untouched = tidy_name(typed if self.untouched else self.name + typed), False

    def on_text_motion(self, motion: int) -> None:
        if motion == MOTION_BACKSPACE:
            self._delete()

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        if self._recent:
            canvas.text("Or be someone who has played before", 600, 622, 18, theme.MUTED)
        theme.face(canvas, Box(303, 222, 897, 286), Face.SUNKEN)
        caret = "" if self.untouched or len(self.name) == NAME_LENGTH else "_"
        canvas.text(self.name + caret, 600, 254, 34, theme.MUTED if self.untouched else CREAM, fit=560)

    def _pick(self, letter: str) -> None:
        starts_word = self.untouched or self.name[-1:] in ("", " ", "-")
        self.on_text(letter if starts_word else letter.lower())

    def _delete(self) -> None:
        self.name, self.untouched = self.name[:-1], False

    def _done(self) -> None:
        self._choose(self.name.strip())

    def _choose(self, name: str) -> None:
        self._give(name)
        self.back()
