"""Buttons and choosers that the mouse, the keyboard and a gamepad can each work alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from arcadegames.drawing.palette import CREAM, GOLD, INK
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, WHITE, Canvas
from arcadegames.ui.pictures import text_width
from arcadegames.ui.theme import ICONS, Face, Icon

T = TypeVar("T")


@dataclass(eq=False)
class Widget(ABC):
    box: Box

    @abstractmethod
    def draw(self, canvas: Canvas, *, lit: bool) -> None: ...

    def press(self) -> None:  # noqa: B027 (a slider has no use for it)
        """Called for Enter, or a pad's A."""

    def click(self, at: Point) -> None:
        self.press()

    def drag(self, at: Point) -> None:  # noqa: B027 (few widgets can be dragged)
        """Called as the mouse moves after a click on the widget, with the button still held."""

    def adjust(self, step: int) -> bool:
        """Called for left (-1) or right (1). False means that the focus should move instead."""
        return False


@dataclass(eq=False)
class Button(Widget):
    label: str
    action: Callable[[], object]
    icon: Icon | None = None
    tint: str = WHITE
    is_relevant: Callable[[], bool] = lambda: True
    """A button that would make no difference at the moment is drawn faint."""

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box.grown(2) if lit else self.box
        unlit = Face.NORMAL if self.is_relevant() else Face.SUNKEN
        theme.face(canvas, box, Face.LIT if lit else unlit, self.tint)
        x, y, room = box.centre.x, box.centre.y - 2, self.box.width - 20
        size = min(int(self.box.height * 0.44), 34)
        if self.icon is not None:
            alpha = 1 if self.is_relevant() else 0.45
            if self.box.width < 1.5 * self.box.height:  # It has room for the picture alone.
                canvas.draw(ICONS[self.icon], x, y, scale=size / 28, alpha=alpha)
                return
            room -= size * 1.25
            left = x - min(room, text_width(self.label, size)) / 2
            canvas.draw(ICONS[self.icon], left - size * 0.2, y, scale=size / 33, alpha=alpha)
            x += size * 0.68
        theme.label(
            canvas, self.label, x, y, size, room, lit=lit, color=CREAM if self.is_relevant() else theme.FAINT
        )

    def press(self) -> None:
        self.action()


@dataclass(eq=False)
class Choice(Widget, Generic[T]):
    """A label, and a value between two arrows."""

    label: str
    options: Mapping[T, str]
    get: Callable[[], T]
    set: Callable[[T], object]

    @property
    def well(self) -> Box:
        return _well(self.box)

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        well = _labelled_well(canvas, self.box, self.label, Face.LIT if lit else Face.SUNKEN)
        for icon, x in ((Icon.LEFT, well.left + 22), (Icon.RIGHT, well.right - 22)):
            canvas.draw(ICONS[icon], x, well.centre.y, scale=0.65)
        self.draw_value(canvas, lit=lit)

    def draw_value(self, canvas: Canvas, *, lit: bool) -> None:
        theme.label(canvas, self.options[self.get()], *self.well.centre, 21, self.well.width - 88, lit=lit)

    def press(self) -> None:
        self.adjust(1)

    def click(self, at: Point) -> None:
        self.adjust(-1 if self.well.left <= at.x < self.well.left + self.well.width / 3 else 1)

    def adjust(self, step: int) -> bool:
        values = list(self.options)
        self.set(values[(values.index(self.get()) + step) % len(values)])
        return True


@dataclass(eq=False)
class Field(Widget):
    """A label, and a value that opens a screen of its own."""

    label: str
    value: str
    action: Callable[[], object]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        well = _labelled_well(canvas, self.box, self.label, Face.LIT if lit else Face.NORMAL)
        theme.label(canvas, self.value, well.centre.x, well.centre.y - 2, 21, well.width - 24, lit=lit)

    def press(self) -> None:
        self.action()


def _well(box: Box) -> Box:
    """The part of a row that holds its value, to the right of its label."""
    return box._replace(left=box.right - min(230 if box.width < 500 else 270, box.width * 0.66))


def _labelled_well(canvas: Canvas, box: Box, label: str, face: Face) -> Box:
    well, color = _well(box), GOLD if face is Face.LIT else CREAM
    canvas.text(label, box.left, box.centre.y, 21, color, anchor=LEFT, fit=well.left - box.left - 8)
    theme.face(canvas, well, face)
    return well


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
        left, right, y = self.track.left, self.track.right, self.box.centre.y
        knob = left + self.track.width * (self.get() - self.least) / (100 - self.least)
        canvas.line((left, y), (right, y), INK if lit else theme.MUTED, 5)
        canvas.draw(ICONS[Icon.KNOB], knob, y, scale=0.7)
        theme.label(canvas, f"{self.get()}%", right + 42, y, 19, 56, lit=lit)

    def press(self) -> None:
        """Enter does nothing here."""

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
