"""Fixes to pyglet 2.1 and Arcade 3.3, each with its reason. Importing this module applies them.

Keys are the one other place where we reach into pyglet: see `devices/layouts`.
"""

import ctypes
import importlib
import os
import re
import sys
import types
from typing import Any

import pyglet

IS_HEADLESS = bool(os.environ.get("ARCADE_HEADLESS"))
USUAL_DPI = 96
DRAG_HAS_TYPE_LIST = 1
"""The flag of an X11 drag that offers more than the three types which fit in its first message."""


class _NoPadsModule(types.ModuleType):
    """Stands in for a system's part of `pyglet.input`, and finds no devices."""

    def __getattr__(self, name: str) -> object:
        if name.endswith("ControllerManager"):
            return _NoPadsManager
        if name.startswith("get_"):
            return lambda *_: []
        raise AttributeError(name)


class _NoPadsManager:
    def __init__(self) -> None:
        raise OSError("gamepads cannot start here")


def _survive_without_pads() -> None:
    """Arcade cannot be imported if pyglet's pad drivers fail to load, as with an incomplete XInput."""
    try:
        importlib.import_module("pyglet.input")
    except Exception:
        for name in [name for name in sys.modules if name.startswith("pyglet.input")]:
            del sys.modules[name]
        system = {"win32": "win32", "darwin": "macos"}.get(sys.platform, "linux")
        sys.modules[f"pyglet.input.{system}"] = _NoPadsModule(system)


def _xft_dpi(screen: Any) -> int:
    """pyglet's own reading of the desktop's scale raises on `144.0`, which some desktops write."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""
    found = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d*)?)", resources, re.MULTILINE)
    dpi = round(float(found[1])) if found else 0
    return dpi or USUAL_DPI


if not IS_HEADLESS:
    _survive_without_pads()
    if sys.platform == "linux":
        from pyglet.display.xlib import XlibScreen
        from pyglet.libs.x11 import xlib

        XlibScreen.get_dpi = _xft_dpi  # type: ignore[method-assign, assignment]

import arcade  # noqa: E402 (it loads the pad drivers)


class _PygletOptions(pyglet.window.Window):  # type: ignore[misc]
    """Sets the options of pyglet's window that Arcade's does not pass on. It stands between the two."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        # Nothing here has depth, and software OpenGL is much faster without these two buffers.
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, file_drops=True, **options)


class FixedWindow(arcade.Window, _PygletOptions):
    """Arcade's window, with the fixes that belong to a window."""

    def forget_held_keys(self) -> None:
        """X11: after a release that never arrived, pyglet would take that key's next press for a repeat."""
        # pyglet notes the key that is being handled after this returns, so the set is cleared a moment later.
        pyglet.clock.schedule_once(lambda _: getattr(self, "pressed_keys", set()).clear(), 0)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if getattr(self, "_xdnd_source", None):
            self._finish_drag(is_taken=True)

    def _event_drag_enter(self: Any, event: Any) -> None:
        """X11: pyglet raises when anything of three types or fewer is dragged across the window."""
        source, flags, *offered = event.xclient.data.l
        if flags & DRAG_HAS_TYPE_LIST:
            super()._event_drag_enter(event)
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in offered else None

    def _event_drag_drop(self: Any, event: Any) -> None:
        """X11: pyglet raises when what is dropped is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        elif self._xdnd_source:
            self._finish_drag(is_taken=False)

    def _finish_drag(self: Any, *, is_taken: bool) -> None:
        """X11: pyglet answers the root window, so a file manager would wait, and show the drop as failed."""
        event, atoms = xlib.XEvent(), self._xdnd_atoms
        message = event.xclient
        message.type, message.format, message.message_type = xlib.ClientMessage, 32, atoms["XdndFinished"]
        message.window = self._xdnd_source
        message.data.l[:3] = self._window, is_taken, atoms["XdndActionCopy"] if is_taken else 0
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, ctypes.byref(event))
        xlib.XFlush(self._x_display)
