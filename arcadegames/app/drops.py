"""Files dropped on a window. pyglet's X11 side needs mending."""

import ctypes
from pathlib import Path
from typing import Any

import arcade

HAS_TYPE_LIST = 1
"""A drag of over three types lists them elsewhere than in its first message."""


class DropWindow(arcade.Window):
    def take_files(self, paths: list[Path]) -> None:
        raise NotImplementedError

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if getattr(self, "_xdnd_source", None):
            _finish_drag(self, is_taken=True)
        self.take_files([Path(path) for path in paths if path])

    def _event_drag_enter(self: Any, event: Any) -> None:
        """pyglet's own raises when anything of three types or fewer is dragged across the window."""
        source, flags, *types = event.xclient.data.l
        if flags & HAS_TYPE_LIST:
            super()._event_drag_enter(event)
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in types else None

    def _event_drag_drop(self: Any, event: Any) -> None:
        """pyglet's own raises when what is dropped is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        elif self._xdnd_source:
            _finish_drag(self, is_taken=False)


def _finish_drag(window: Any, *, is_taken: bool) -> None:
    """pyglet tells the root window, so the file manager would wait, and then show the drop as failed."""
    from pyglet.libs.x11 import xlib

    event, atoms = xlib.XEvent(), window._xdnd_atoms
    message = event.xclient
    message.type, message.format, message.message_type = xlib.ClientMessage, 32, atoms["XdndFinished"]
    message.window = window._xdnd_source
    message.data.l[:3] = window._window, is_taken, atoms["XdndActionCopy"] * is_taken
    xlib.XSendEvent(window._x_display, window._xdnd_source, False, xlib.NoEventMask, ctypes.byref(event))
    xlib.XFlush(window._x_display)
