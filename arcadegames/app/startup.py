"""Loading Arcade on a desktop that pyglet does not expect, and saying truly why a window cannot open."""

import contextlib
import importlib
import os
import re
import sys
import traceback
import types
from collections.abc import Iterator
from typing import Any

USUAL_DPI = 96
OPENGL_MODULES = "pyglet.gl", "pyglet.libs.egl", "pyglet.display.headless", "pyglet.graphics", "arcade.gl"
OPENGL_ERRORS = "NoOpenGLException", "NoSuchConfigException"
LIBRARY_LOADERS = "pyglet.lib", "ctypes"


class NoWindowError(Exception):
    """Its text is for the player."""


def load_arcade() -> None:
    """Call it before anything else imports Arcade. Raises NoWindowError."""
    with opening_window():
        if not os.environ.get("ARCADE_HEADLESS"):
            _load_pads()
            if sys.platform == "linux":
                from pyglet.display.xlib import XlibScreen

                XlibScreen.get_dpi = _xft_dpi  # type: ignore[method-assign, assignment]
        import arcade  # noqa: F401


@contextlib.contextmanager
def opening_window() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # pyglet raises a different class for each missing piece.
        need = ", which needs OpenGL 3.3" if _is_from_opengl(error) else ""
        raise NoWindowError(f"cannot open a window{need}: {str(error) or type(error).__name__}") from error


def _is_from_opengl(error: Exception) -> bool:
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)]
    raiser = next(module for module in reversed(modules) if module not in LIBRARY_LOADERS)
    return type(error).__name__ in OPENGL_ERRORS or raiser.startswith(OPENGL_MODULES)


def _load_pads() -> None:
    """Arcade fails to import if pyglet's pads do, so pyglet is then given a system that has none."""
    try:
        importlib.import_module("pyglet.input")
    except Exception:  # As with an XInput that lacks a function.
        for name in [name for name in sys.modules if name.startswith("pyglet.input")]:
            del sys.modules[name]
        system = {"win32": "win32", "darwin": "macos"}.get(sys.platform, "linux")
        sys.modules[f"pyglet.input.{system}"] = _NoDevices(system)


class _NoDevices(types.ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.endswith("ControllerManager"):
            return _NoPads
        if name.startswith("get_"):
            return lambda *_: []
        raise AttributeError(name)


class _NoPads:
    def __init__(self) -> None:
        raise OSError("gamepads cannot start here")


def _xft_dpi(screen: Any) -> int:
    """pyglet's own reading raises on `144.0`, which some desktops write."""
    from pyglet.libs.x11 import xlib

    resources = xlib.XResourceManagerString(screen.display._display) or b""
    found = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d*)?)", resources, re.MULTILINE)
    return (round(float(found[1])) if found else 0) or USUAL_DPI
