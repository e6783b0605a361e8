"""Giving a name: typed, or picked letter by letter with a mouse or a gamepad."""

import functools
import string
from dataclasses import dataclass

from pyglet.window.key import MOTION_BACKSPACE

from arcadegames.app.devices.keyboard import MENU_KEYS
from arcadegames.app.screen import Dialog, Screen
from arcadegames.app.storage.saves import LONGEST_NAME, tidy_name
from arcadegames.engine.art import CREAM, GOLD, INK, SEAT_COLORS
from arcadegames.engine.geometry import Box
from arcadegames.engine.lettering import can_write
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import Face
from arcadegames.ui.widgets import Button, Widget

LETTERS = f"{string.ascii_uppercase}-.'!{string.digits}"


@dataclass(eq=False)
class NameButton(Widget):
    screen: Screen
    seat: int

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        theme.face(canvas, self.box, Face.LIT if lit else Face.SUNKEN)
        (x, y), room = self.box.centre, self.box.width - 16
        color = SEAT_COLORS[self.seat] if self.is_relevant() else theme.FAINT
        theme.label(
            canvas, self.screen.window.saves.name(self.seat), x, y + 7, 18, room, lit=lit, color=color
        )
        canvas.text("Name", x, y - 10, 12, INK if lit else theme.MUTED, outlined=False)

    def press(self) -> None:
        self.screen.window.go(NameScreen(self.screen, self.seat))


class NameScreen(Dialog):
    def __init__(self, under: Screen, seat: int) -> None:
        super().__init__(under)
        self.seat, self.name = seat, self.window.saves.name(seat)
        self.untouched = True
        """The first letter replaces the old name."""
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
        theme.panel(canvas, Box(260, 130, 940, 630))
        canvas.text(f"Player {self.seat + 1}'s name", 600, 182, 36, GOLD)
        theme.face(canvas, Box(303, 222, 897, 286), Face.SUNKEN)
        caret = "" if self.untouched or len(self.name) == LONGEST_NAME else "_"
        canvas.text(self.name + caret, 600, 254, 34, theme.MUTED if self.untouched else CREAM, fit=560)

    def _pick(self, letter: str) -> None:
        starts_word = self.untouched or self.name[-1:] in ("", " ", "-")
        self.on_text(letter if starts_word else letter.lower())

    def _delete(self) -> None:
        self.name, self.untouched = self.name[:-1], False

    def _done(self) -> None:
        self.window.saves.rename(self.seat, self.name.strip())
        self.back()
