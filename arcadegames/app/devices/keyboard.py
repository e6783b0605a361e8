"""The names of keys, and what is printed on them. A key that layouts move is named as on a US keyboard."""

import re
import unicodedata
from collections.abc import Mapping

from pyglet.window import key

from arcadegames.app.devices.controls import FIRST_KEYS, NUMBER_PAD, RESERVED_KEYS, Command, with_defaults
from arcadegames.app.devices.layouts.places import Keycap, Layout
from arcadegames.drawing.lettering import can_write

MENU_KEYS = {
    "UP": Command.UP,
    "DOWN": Command.DOWN,
    "LEFT": Command.LEFT,
    "RIGHT": Command.RIGHT,
    "ENTER": Command.ACCEPT,
    "SPACE": Command.ACCEPT,
    "ESCAPE": Command.BACK,
}
BOUND_COMMANDS = {
    "pause": Command.PAUSE,
    "restart": Command.RESTART,
    "p1_up": Command.UP,
    "p1_down": Command.DOWN,
    "p1_left": Command.LEFT,
    "p1_right": Command.RIGHT,
}
FULL_SCREEN, HIT_BOXES = ("F11", "1"), ("F3", "7")
"""macOS takes the first of each. The second is out of every seat's way, and a digit on any layout."""
_NAMES = {
    symbol: name.lstrip("_")
    for name, symbol in vars(key).items()
    if (name.isupper() or name[1:].isdecimal())
    and not name.startswith(("MOD", "MOTION"))
    and isinstance(symbol, int)
} | {key.ENTER: "ENTER", key.NUM_ENTER: "ENTER"}


def key_name(symbol: int | None) -> str:
    """pyglet's name for it, or its number if it has none."""
    name = _NAMES.get(symbol or 0) or f"KEY_{symbol or 0}"
    return NUMBER_PAD.get(name, name)


def usable(by_place: Mapping[str, str], by_symbol: Mapping[str, str], layout: Layout) -> dict[str, str]:
    """A key for every action. One that does not exist, or that the window keeps, gives way to the default.

    The first release chose keys `by_symbol`. Those are wherever this layout has them, or else a US one.
    """
    by_place, by_symbol = _existing(by_place), _existing(by_symbol)
    places = {key_name(each): key_name(place) for place in reversed(layout) for each in layout[place].symbols}
    moved = {places[name] for name in by_symbol.values() if places.get(name, name) != name}
    unchosen = {
        action: name for action, name in FIRST_KEYS.items() if action not in by_place.keys() | by_symbol
    }
    if not moved.isdisjoint(unchosen.values()):  # That choice was made around the defaults as they were.
        by_symbol |= unchosen
    return with_defaults(by_place | {action: places.get(name, name) for action, name in by_symbol.items()})


def captions(layout: Layout) -> dict[str, str]:
    """What is printed on each key that a layout moves. What cannot be drawn alone is left out."""
    printed = {key_name(place): _printed(keycap) for place, keycap in layout.items()}
    return {
        name: text
        for name, text in printed.items()
        if len(text) == 1 and unicodedata.category(text)[0] in "LNPS" and can_write(text)
    }


def us_caption(name: str) -> str:
    """What a US keyboard has on that key."""
    if (number := name.removeprefix("KEY_")) != name:
        return f"Key {int(number) >> 32 or number}"  # pyglet puts the system's own code in the upper half.
    symbol = getattr(key, name, 0)
    return chr(symbol).upper() if 0x20 < symbol < 0x7F else name.replace("_", " ").title()


def _printed(keycap: Keycap) -> str:
    """A capital only where Shift gives it, so ß stays. A French 2 is a 2, and Greek has ς beside Σ."""
    is_capital = keycap.shifted == keycap.plain.upper() and keycap.plain != "ς"
    is_digit = keycap.shifted.isdecimal() and not keycap.plain.isdecimal()
    return keycap.shifted if is_capital or is_digit else keycap.plain


def _existing(keys: Mapping[str, str]) -> dict[str, str]:
    known = set(_NAMES.values()).difference(RESERVED_KEYS)
    return {
        action: name
        for action, name in keys.items()
        if name in known or re.fullmatch("KEY_[0-9]{1,20}", name)
    }
