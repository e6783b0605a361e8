"""Stands in for the parts of Arcade that the game uses, since Arcade 3 does not run in a browser."""

import js
import pyglet.window

from arcade import gl
from arcade.gl import ArcadeContext

__all__ = ["MOUSE_BUTTON_LEFT", "ArcadeContext", "View", "Window", "gl"]

MOUSE_BUTTON_LEFT = 1


class Window(pyglet.window.BaseWindow):
    """The page's canvas. It is measured in the screen's own pixels."""

    def __init__(self, width: int, height: int, title: str, **options: object) -> None:
        self.ctx = ArcadeContext()
        self.closed = False
        self.current_view: View | None = None
        self.set_size(width, height)

    def set_size(self, width: int, height: int) -> None:
        self.width, self.height = js.page.canvas.width, js.page.canvas.height = width, height

    def get_size(self) -> tuple[int, int]:
        return self.width, self.height

    def get_pixel_ratio(self) -> float:
        return 1

    @property
    def fullscreen(self) -> bool:
        return bool(js.document.fullscreenElement)

    def set_fullscreen(self, fullscreen: bool = True) -> None:
        js.page.setFullScreen(fullscreen)

    def set_visible(self, visible: bool) -> None:
        """The page shows the canvas once it has been drawn on."""

    def set_icon(self, icon: object) -> None:
        """The page has its own."""

    def set_minimum_size(self, width: int, height: int) -> None:
        """That is up to the browser."""

    def set_clipboard_text(self, text: str) -> None:
        js.page.copy(text)

    def close(self) -> None:
        self.closed = True
        js.page.quit()

    def show_view(self, view: "View") -> None:
        if self.current_view:
            self.current_view.on_hide_view()
        self.current_view = view
        view.on_show_view()

    def dispatch_event(self, name: str, *arguments: object) -> None:
        """The view has the event first, and then the window, unless the view's handler returns true."""
        for listener in (self.current_view, self):
            if (handler := getattr(listener, name, None)) and handler(*arguments):
                return


class View:
    def __init__(self, window: Window) -> None:
        self.window = window

    def on_show_view(self) -> None: ...

    def on_hide_view(self) -> None: ...

    def on_update(self, delta_time: float) -> None: ...

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None: ...
