"""A screen: something drawn behind, and widgets of which one has the focus."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import arcade

from arcadegames.app.devices.controls import Command
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.ui import sounds, theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.clock import MAX_FRAME_SECONDS
from arcadegames.ui.theme import MUTED, PANEL, Icon
from arcadegames.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from arcadegames.app.window import GameWindow

T = TypeVar("T")

STEPS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
DIMMED = 0.55
WRAP = 5000
"""Added to the distance of a widget that lies the other way, so that the furthest of those comes next."""


class Screen(arcade.View):
    window: "GameWindow"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.style = PANEL
        """The look of its panels, which its dialogs take on."""
        self.shortcuts: dict[Command, Callable[[], None]] = {}
        """What commands do here wherever the focus is."""
        self._grabbed: Widget | None = None
        self._jobs: list[tuple[Future[Any], Callable[[Any], None]]] = []

    @property
    def listening(self) -> bool:
        """Whether it heeds commands and clicks."""
        return True

    @property
    def notices_y(self) -> float | None:
        """Where passing notices are shown, from there upward. With None they wait for another screen."""
        return 772

    @property
    def is_typing(self) -> bool:
        """Whether letters and digits belong to this screen, so that they are not the window's shortcuts."""
        return False

    @property
    def covers_window(self) -> bool:
        """Whether its world hides every pixel. That saves clearing the window, a tenth of a frame."""
        return False

    def in_background(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Has the worker do something slow. `then` gets the result, on a frame when this screen is shown."""
        self._jobs.append((self.window.worker.submit(work), then))

    def drop_jobs(self) -> None:
        for future, _ in self._jobs:
            future.cancel()
        self._jobs = []

    def on_update(self, delta_time: float) -> None:
        while self._jobs and self._jobs[0][0].done():
            future, then = self._jobs.pop(0)
            then(future.result())
        self.advance(min(delta_time, MAX_FRAME_SECONDS))

    def advance(self, seconds: float) -> None:
        """Lets a frame's time pass."""

    def draw_world(self, shade: float = 1) -> None:
        """Draws what lies behind everything else: by default, the main menu's backdrop."""
        self.window.world.cover(self.window.menu_backdrop, shade)

    def draw_behind_dialog(self) -> None:
        self.draw_world(DIMMED)

    def draw_front(self, canvas: Canvas) -> None:
        """Draws panels and words, over the world and beneath the widgets."""

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(canvas, lit=widget is self.focus)

    def lay_out(self, widgets: list[Widget]) -> None:
        """Replaces the widgets, and moves the focus to the one nearest to where it was."""
        self.widgets, was = widgets, self.focus
        if was:
            self.focus = min(widgets, key=lambda widget: math.dist(widget.box.centre, was.box.centre))

    def back(self) -> None:
        """Called for Esc, or a pad's B."""

    def interrupt(self) -> None:
        """Called when the window loses the focus, a pad is lost, or a file is dropped."""

    def takes_key(self, name: str) -> bool:
        """Offers the screen a key. True means that it was used, and so is not turned into a command."""
        return False

    def command(self, command: Command) -> None:
        if not self.listening:
            return
        if command in self.shortcuts:
            self.shortcuts[command]()
        elif command is Command.BACK:
            self.window.audio.play(sounds.BACK)
            self.back()
        elif self.focus and command is Command.ACCEPT:
            self.window.audio.play(sounds.SELECT)
            self.focus.press()
        elif self.focus and command in STEPS:
            dx, dy = STEPS[command]
            if not (dx and self.focus.adjust(dx)):
                self.focus = self.neighbour(self.focus, dx, dy)
            self.window.audio.play(sounds.MOVE)

    def on_draw(self) -> None:
        self.window.draw_screen(self)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        widget, _ = self.widget_under(x, y)
        if widget and widget is not self.focus:
            self.focus = widget
            self.window.audio.play(sounds.MOVE)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        widget, at = self.widget_under(x, y)
        self._grabbed = self.window.device = None
        if widget and button == arcade.MOUSE_BUTTON_LEFT:
            self.focus = self._grabbed = widget
            self.window.audio.play(sounds.SELECT)
            widget.click(at)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int) -> None:
        if self._grabbed:
            self._grabbed.drag(self.widget_under(x, y)[1])

    def widget_under(self, x: int, y: int) -> tuple[Widget | None, Point]:
        at = self.window.front.from_window(x, y)
        widgets = self.widgets if self.listening else []
        return next((widget for widget in widgets if widget.box.holds(*at)), None), at

    def neighbour(self, focus: Widget, dx: int, dy: int) -> Widget:
        """The nearest widget that way. Up and down wrap round; left and right keep to the row."""

        def distance(widget: Widget) -> float:
            (x, y), (x0, y0) = widget.box.centre, focus.box.centre
            along, aside = (x - x0) * dx + (y - y0) * dy, abs((x - x0) * dy + (y - y0) * dx)
            if abs(along) < 20 or (dx and aside > 20):
                return math.inf
            return (along if along > 0 else along + WRAP) + aside / 20

        nearest = min(self.widgets, key=distance)
        return nearest if math.isfinite(distance(nearest)) else focus


class Dialog(Screen):
    """A screen over another's dimmed world, to which it goes back."""

    def __init__(self, under: Screen) -> None:
        super().__init__(under.window)
        self.under, self.style = under, under.style

    def draw_world(self, shade: float = 1) -> None:
        self.under.draw_behind_dialog()

    def back(self) -> None:
        self.window.go(self.under)


class PanelDialog(Dialog):
    """A dialog whose widgets lie on a panel with a title."""

    def __init__(self, under: Screen, title: str, panel: Box) -> None:
        super().__init__(under)
        self.title, self.panel = title, panel

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, self.panel, self.style)
        canvas.text(self.title, 600, self.panel.top + 56, 44, GOLD, fit=self.panel.width - 80)


class ListDialog(PanelDialog, Generic[T]):
    """A list, a page at a time, with Back at its foot. An entry is drawn, or has widgets, or both."""

    per_page: ClassVar[int]

    def __init__(self, under: Screen, title: str, panel: Box, entries: Sequence[T]) -> None:
        super().__init__(under, title, panel)
        self.entries, self._foot = entries, panel.bottom - 58
        self.turn_to(0)

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.entries) / self.per_page))

    @property
    def shown(self) -> Sequence[T]:
        return self.entries[self.page * self.per_page : (self.page + 1) * self.per_page]

    def widgets_for(self, entry: T, place: int) -> list[Widget]:
        """The widgets for an entry, which is at this place on the page."""
        return []

    def draw_entry(self, canvas: Canvas, entry: T, place: int) -> None:
        """Draws whatever an entry has besides its widgets."""

    def turn_to(self, page: int) -> None:
        self.drop_jobs()
        self.page = page % self.pages
        widgets = [each for place, entry in enumerate(self.shown) for each in self.widgets_for(entry, place)]
        widgets.append(Button(Box.centred(600, self._foot, 220, 54), "Back", self.back))
        if self.pages > 1:
            for step, label, icon in (-1, "Previous page", Icon.LEFT), (1, "Next page", Icon.RIGHT):
                box = Box.centred(600 + 156 * step, self._foot, 70, 54)
                widgets.append(Button(box, label, partial(self.turn_to, self.page + step), icon))
        self.lay_out(widgets)
        self.focus = self.focus or widgets[0]

    def back(self) -> None:
        self.drop_jobs()
        super().back()

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        for place, entry in enumerate(self.shown):
            self.draw_entry(canvas, entry, place)
        if self.pages > 1:
            canvas.text(f"{self.page + 1} of {self.pages}", 810, self._foot, 19, MUTED, anchor=LEFT)
