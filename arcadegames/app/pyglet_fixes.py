"""Fixes to pyglet 2.1 and Arcade 3.3, each with its reason. Importing this module applies them.

Keys are the one other place where we reach into pyglet: see `devices/layouts`.
"""

import ctypes
import importlib
import os
import re
import subprocess
import sys
import time
import types
import warnings
from collections import deque
from typing import Any

import pyglet

IS_HEADLESS = bool(os.environ.get("ARCADE_HEADLESS"))
USUAL_DPI = 96
DRAG_HAS_TYPE_LIST = 1
"""The flag of an X11 drag that offers more than the three types which fit in its first message."""
SDL_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
NO_MAPPING = r"Warning: .*?\(name=(.*)\) \(GUID.* has no controller mappings"
MAC_POLL_SECONDS = 0.002
WINDOWS_DISPLAY_REQUIRED = 2

unmapped_pads: deque[str] = deque()
"""The names of pads for which pyglet has found no mapping. Whoever tells the player takes them out."""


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


def _keep_own_pad_mappings() -> None:
    """Arcade adds the mappings of all systems, ahead of the player's own, so many pads get wrong buttons."""
    mappings = pyglet.input.controller_db.mapping_list
    mappings[:] = [line for line in mappings if "platform:" not in line or f"platform:{SDL_PLATFORM}" in line]
    mappings[:0] = os.environ.get("SDL_GAMECONTROLLERCONFIG", "").splitlines()


def collect_unmapped_pads() -> None:
    """pyglet tells of a pad that has no mapping only by a warning, which may come from another thread."""
    show_other = warnings.showwarning

    def show(message: Warning | str, *details: Any) -> None:
        if found := re.match(NO_MAPPING, str(message)):
            unmapped_pads.append(found[1])
        else:
            show_other(message, *details)

    warnings.filterwarnings("always", NO_MAPPING)
    warnings.showwarning = show  # type: ignore[assignment]


# pyglet warns of a system's FFmpeg that it does not know, though we decode nothing with it.
warnings.filterwarnings("ignore", "FFmpeg release version not found")
if not IS_HEADLESS:
    _survive_without_pads()
    if sys.platform == "linux":
        from pyglet.display.xlib import XlibScreen
        from pyglet.libs.x11 import xlib

        XlibScreen.get_dpi = _xft_dpi  # type: ignore[method-assign, assignment]

import arcade  # noqa: E402 (it loads the pad drivers)

if not IS_HEADLESS:
    _keep_own_pad_mappings()


class _PygletOptions(pyglet.window.Window):  # type: ignore[misc]
    """Sets the options of pyglet's window that Arcade's does not pass on. It stands between the two."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        # Nothing here has depth, and software OpenGL is much faster without these two buffers.
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, file_drops=True, **options)


class FixedWindow(arcade.Window, _PygletOptions):
    """Arcade's window, with the fixes that belong to a window."""

    def run(self, view: arcade.View | None = None) -> None:
        # Windows: while this is set, pyglet neither uses vsync in a window nor waits for the compositor.
        self._always_dwm = False
        # Apple's M1: pyglet's loop there polls with no pause, which keeps a core busy.
        loop: Any = pyglet.app.platform_event_loop
        if start := getattr(loop, "nsapp_start", None):
            loop.nsapp_start = lambda _interval: start(MAC_POLL_SECONDS)
        self._frame_due = time.perf_counter()
        pyglet.clock.schedule_once(self._run_frame, 0)
        super().run(view)

    def set_update_rate(self, rate: float) -> None:
        """Only notes the rate. `_run_frame` takes the place of Arcade's timer."""
        self._update_rate = rate

    def _run_frame(self, seconds: float) -> None:
        """pyglet's timers count from when they last fired, so each late frame would put off all the rest."""
        if self.closed:
            return
        now = time.perf_counter()
        self._frame_due = max(self._frame_due + self._update_rate, now)
        # With no delay at all, pyglet would call this again before it had read any input.
        pyglet.clock.schedule_once(self._run_frame, max(self._frame_due - now, 0.001))
        self.dispatch_event("on_update", seconds)
        if not self.closed:
            self.draw(seconds)

    def set_fullscreen(self, fullscreen: bool = True, *arguments: Any, **options: Any) -> None:
        """pyglet comes back from full screen to the size that the window opened with, not the player's."""
        if not self.fullscreen:
            self._requested_width, self._requested_height = self.get_size()
        super().set_fullscreen(fullscreen, *arguments, **options)

    def wake_display(self: Any) -> None:
        """Puts off the screen saver. Systems do not count a pad's input as activity, nor does pyglet."""
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(WINDOWS_DISPLAY_REQUIRED)
        elif sys.platform == "darwin":
            subprocess.Popen(["/usr/bin/caffeinate", "-u", "-t", "30"])
        else:
            xlib.XResetScreenSaver(self._x_display)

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
