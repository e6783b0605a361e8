"""The keys that a layout moves. Each place is known by the symbol that a US keyboard has there."""

from typing import NamedTuple

ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./"}
"""By the first key's scan code on a PC. Linux numbers these keys alike."""
ISO_KEY, RO_KEY, YEN_KEY = map(ord, "<_|")
"""A US keyboard lacks these three, so they borrow symbols that it has only under Shift."""
SCAN_CODES = {first + step: ord(char) for first, row in ROWS.items() for step, char in enumerate(row)} | {
    0x56: ISO_KEY
}


class Keycap(NamedTuple):
    plain: str
    shifted: str
    symbols: tuple[int, ...]
    """What pyglet, left alone, may call this key. The first release stored that."""


Layout = dict[int, Keycap]
"""By place."""
