"""From the browser's names for the places of keys to pyglet's symbols."""

import re

from pyglet.window import key

from arcadegames.app.devices.layouts.places import ISO_KEY, RO_KEY, YEN_KEY, Keycap, Layout

SYMBOLS: dict[str, int] = {
    "Backquote": ord("`"),
    "Quote": ord("'"),
    "IntlBackslash": ISO_KEY,
    "IntlRo": RO_KEY,
    "IntlYen": YEN_KEY,
    "ShiftLeft": key.LSHIFT,
    "ShiftRight": key.RSHIFT,
    "ControlLeft": key.LCTRL,
    "ControlRight": key.RCTRL,
    "AltLeft": key.LALT,
    "AltRight": key.RALT,
    "ContextMenu": key.MENU,
}
"""The others are spelt much alike."""


def symbol_of(code: str) -> int | None:
    name = re.sub("^(Key|Arrow)", "", code).replace("Digit", "_").replace("Numpad", "NUM_").upper()
    return SYMBOLS.get(code) or getattr(key, name, None)


def layout_of(letters: dict[str, str]) -> Layout:
    """`letters` has what some keys type, by their codes. The digits keep their captions on any layout."""
    return {
        symbol: Keycap(letter, letter.upper(), ())
        for code, letter in letters.items()
        if (symbol := symbol_of(code)) and ord(" ") < symbol < 0x7F and not code.startswith("Digit")
    }
