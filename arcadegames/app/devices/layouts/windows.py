"""Layouts on Windows."""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

from pyglet.libs.win32 import constants, winkey
from pyglet.window import key

from arcadegames.app.devices.layouts.places import RO_KEY, SCAN_CODES, YEN_KEY, Keycap, Layout

assert sys.platform == "win32"

PLACES = SCAN_CODES | {0x73: RO_KEY, 0x7D: YEN_KEY}
NUMBER_PAD = {0x53: key.NUM_DECIMAL} | {
    code: key.NUM_0 + digit
    for digit, code in enumerate((0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49))
}
"""Without Num Lock, or under Shift, only their codes tell these from the arrows, which are another seat's."""
PRESSES = constants.WM_KEYDOWN, constants.WM_SYSKEYDOWN
RELEASES = constants.WM_KEYUP, constants.WM_SYSKEYUP
WAS_DOWN = 1 << 30
SCAN_TO_VIRTUAL, VIRTUAL_TO_CHARACTER = 1, 2
KEEP_DEAD_KEYS = 4
"""Asking must not disturb an accent that is being typed."""
_user32 = ctypes.WinDLL("user32")


def attach(window: Any) -> Callable[[], Layout]:
    by_symbol = window._event_handlers[constants.WM_KEYDOWN]

    def by_place(message: int, virtual: int, details: int) -> int | None:
        code = details >> 16 & 0x1FF  # With the bit that marks an extended key, such as an arrow.
        if not (place := PLACES.get(code) or NUMBER_PAD.get(code)):
            return by_symbol(message, virtual, details)
        if message in RELEASES:
            window.dispatch_event("on_key_release", place, 0)
        elif not details & WAS_DOWN:
            window.dispatch_event("on_key_press", place, 0)
        return None

    window._event_handlers.update(dict.fromkeys((*PRESSES, *RELEASES), by_place))
    return lambda: {
        place: _keycap(code, virtual)
        for code, place in PLACES.items()
        if (virtual := _user32.MapVirtualKeyW(code, SCAN_TO_VIRTUAL))
    }


def _keycap(code: int, virtual: int) -> Keycap:
    def typed(shift: int) -> str:
        state, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
        state[constants.VK_SHIFT] = shift
        length = _user32.ToUnicode(virtual, code, state, text, len(text), KEEP_DEAD_KEYS)
        return text.value[: abs(length)]  # A dead key gives -1, and its accent.

    character = _user32.MapVirtualKeyW(virtual, VIRTUAL_TO_CHARACTER)
    symbol = winkey.keymap.get(virtual) or winkey.chmap.get(character) or key.user_key(virtual)
    return Keycap(typed(0), typed(0x80), (symbol,))
