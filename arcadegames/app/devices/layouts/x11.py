"""Layouts on X11 and XWayland."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key

from arcadegames.app.devices.layouts.places import RO_KEY, SCAN_CODES, YEN_KEY, Keycap, Layout

PLACES = {code + 8: place for code, place in SCAN_CODES.items()} | {97: RO_KEY, 132: YEN_KEY}
LANDMARKS = {36: key.ENTER, 65: key.SPACE}
"""A server that has these elsewhere does not number its keys as a PC does."""
DEAD_KEYS = dict(enumerate("`´^~¯˘˙¨˚˝ˇ¸˛", 0xFE50))  # noqa: RUF001
CORE_KEYBOARD, GROUP_SHIFT = 0x100, 13
GROUP_MASK = 3 << GROUP_SHIFT
"""The part of an event's state that says which of the user's layouts is in use."""
KEYSYM_LIBRARY = "libxkbcommon.so.0"


def attach(window: Any) -> Callable[[], Layout]:
    display, translate = window.display._display, window._event_text_symbol
    down: dict[int, int] = {}

    def keysym(code: int, state: int) -> int:
        found = xlib.KeySym()
        xlib._lib.XkbLookupKeySym(display, code, state, ctypes.byref(ctypes.c_uint()), ctypes.byref(found))
        return found.value

    def symbol(code: int, state: int) -> int:
        return found if (found := keysym(code, state)) in key._key_names else key.user_key(code)

    def text_and_place(event: Any) -> tuple[str | None, int | None]:
        try:
            text = translate(event)[0]
        except TypeError:  # pyglet cannot take two letters from one key, as an Arabic layout gives.
            text = None
        if not (code := event.xkey.keycode):  # Text from an input method.
            return text, None
        # Any other key goes by its symbol with no modifier, and comes up as it went down.
        now = places.get(code) or symbol(code, event.xkey.state & GROUP_MASK)
        if event.type == xlib.KeyRelease:
            return text, down.pop(code, now)
        down[code] = now
        return text, now

    def read() -> Layout:
        state = (ctypes.c_ubyte * 32)()  # An XkbStateRec, which starts with the group.
        xlib._lib.XkbGetState(display, CORE_KEYBOARD, state)
        group = state[0] << GROUP_SHIFT
        return {
            place: Keycap(
                _character(keysym(code, group)),
                _character(keysym(code, group | xlib.ShiftMask)),
                (symbol(code, group), key.user_key(code)),
            )
            for code, place in places.items()
        }

    places = PLACES if all(keysym(code, 0) == each for code, each in LANDMARKS.items()) else {}
    window._event_text_symbol = text_and_place
    return read


@functools.cache
def _character(keysym: int) -> str:
    if keysym in DEAD_KEYS:
        return DEAD_KEYS[keysym]
    try:
        point = keysym if keysym <= 0xFF else ctypes.CDLL(KEYSYM_LIBRARY).xkb_keysym_to_utf32(keysym)
    except OSError:
        return ""
    return chr(point) if point else ""
