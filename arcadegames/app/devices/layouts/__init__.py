"""Keyboard layouts. Each system's module makes pyglet report a key by its place, and reads what is on it.

pyglet offers neither, so they reach into it. Where that fails, keys go by their symbols.
"""

import sys
from collections.abc import Callable

from pyglet.window import BaseWindow

from arcadegames.app.devices.layouts.places import Layout


def go_by_place(window: BaseWindow) -> Callable[[], Layout]:
    """Makes the window report keys by place. Returns a function that reads the layout, or gives `{}`."""
    try:
        if sys.platform == "win32":
            from arcadegames.app.devices.layouts.windows import attach
        elif sys.platform == "darwin":
            from arcadegames.app.devices.layouts.macos import attach
        else:
            from arcadegames.app.devices.layouts.x11 import attach
        read = attach(window)
    except Exception:  # A missing library, or a pyglet that has changed inside.
        return dict

    def read_or_nothing() -> Layout:
        try:
            return read()
        except Exception:
            return {}

    return read_or_nothing
