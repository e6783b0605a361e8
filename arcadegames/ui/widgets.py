"""Buttons and choosers that the mouse, the keyboard and a gamepad can each work alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from arcadegames.engine.art import CREAM, GOLD, INK
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, WHITE, Canvas
from arcadegames.ui.theme import ICONS, Face, Icon

T = TypeVar("T")


@dataclass(eq=False)
class Widget(ABC):
    box: Box
    is_relevant: Callable[[], bool] = field(default=lambda: True, kw_only=True)
    """While it would make no difference, it is drawn faint."""

    @property
    def ink(self) -> str:
        return CREAM if self.is_relevant() else theme.FAINT

    @abstractmethod
    def draw(self, canvas: Canvas, *, lit: bool) -> None: ...

    @abstractmethod
    def press(self) -> None: ...

    def click(self, at: Point) -> None:
        self.press()

    def drag(self, at: Point) -> None:  # noqa: B027 (few widgets can be dragged)
        """The mouse moved after a click on it, with the button still held."""

    def adjust(self, step: int) -> bool:
        """Left or right; False if the focus should move instead."""
        return False


@dataclass(eq=False)
class Button(Widget):
    label: str
    action: Callable[[], object]
    icon: Icon | None = None
    tint: str = WHITE

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box.grown(2 * lit)
        unlit = Face.NORMAL if self.is_relevant() else Face.SUNKEN
        theme.face(canvas, box, Face.LIT if lit else unlit, self.tint)
        x, y, room = box.centre.x, box.centre.y - 2, self.box.width - 20
        size = min(int(self.box.height * 0.46), 34)
        if self.icon is not None:
            canvas.draw(
                ICONS[self.icon],
                self.box.left + 8 + size * 0.75,
                y,
                scale=size / 32,
                alpha=1 if self.is_relevant() else 0.45,
            )
            x, room = x + size * 0.55, room - size * 1.3
        theme.label(canvas, self.label, x, y, size, room, lit=lit, color=self.ink)

    def press(self) -> None:
        self.action()


@dataclass(eq=False)
class Choice(Widget, Generic[T]):
    """A label, and a value between two arrows."""

    label: str
    options: dict[T, str]
    get: Callable[[], T]
    set: Callable[[T], object]

    @property
    def well(self) -> Box:
        return self.box._replace(left=self.box.right - min(270, self.box.width * 0.7))

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        well, y = self.well, self.box.centre.y
        fit = well.left - self.box.left - 8
        canvas.text(self.label, self.box.left, y, 22, GOLD if lit else self.ink, anchor=LEFT, fit=fit)
        theme.face(canvas, well, Face.LIT if lit else Face.SUNKEN)
        for icon, x in ((Icon.LEFT, well.left + 22), (Icon.RIGHT, well.right - 22)):
            canvas.draw(ICONS[icon], x, y - lit, scale=0.65)
        self.draw_value(canvas, lit=lit)

    def draw_value(self, canvas: Canvas, *, lit: bool) -> None:
        x, y = self.well.centre
        text = self.options[self.get()]
        theme.label(canvas, text, x, y - lit, 21, self.well.width - 76, lit=lit, color=self.ink)

    def press(self) -> None:
        self.adjust(1)

    def click(self, at: Point) -> None:
        self.adjust(-1 if self.well.left <= at.x < self.well.left + self.well.width / 3 else 1)

    def adjust(self, step: int) -> bool:
        values = list(self.options)
        self.set(values[(values.index(self.get()) + step) % len(values)])
        return True


class Slider(Choice[int]):
    """A percentage, in tens."""

    def __init__(
        self, box: Box, label: str, least: int, get: Callable[[], int], set_: Callable[[int], object]
    ) -> None:
        super().__init__(box, label, {}, get, set_)
        self.least = least
        self._sliding = False
        self.track = self.well._replace(left=self.well.left + 52, right=self.well.right - 108)

    def draw_value(self, canvas: Canvas, *, lit: bool) -> None:
        left, right, y = self.track.left, self.track.right, self.box.centre.y - lit
        knob = left + self.track.width * (self.get() - self.least) / (100 - self.least)
        canvas.line((left, y), (right, y), INK if lit else theme.MUTED, 5)
        canvas.draw(ICONS[Icon.KNOB], knob, y, scale=0.7)
        theme.label(canvas, f"{self.get()}%", right + 42, y, 19, 56, lit=lit)

    def press(self) -> None:
        """Enter would only be a surprise."""

    def click(self, at: Point) -> None:
        self._sliding = self.track.grown(12).holds(*at)
        if self._sliding:
            self.drag(at)
        elif self.well.holds(*at):
            self.adjust(-1 if at.x < self.track.left else 1)

    def drag(self, at: Point) -> None:
        if self._sliding:
            self._move_to(self.least + (100 - self.least) * (at.x - self.track.left) / self.track.width)

    def adjust(self, step: int) -> bool:
        self._move_to(self.get() + 10 * step)
        return True

    def _move_to(self, percent: float) -> None:
        if (value := int(clamp(round(percent, -1), self.least, 100))) != self.get():
            self.set(value)


def toggle(box: Box, label: str, get: Callable[[], bool], set_: Callable[[bool], object]) -> Choice[bool]:
    return Choice(box, label, {False: "Off", True: "On"}, get, set_)
