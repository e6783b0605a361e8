"""Layouts on macOS."""

import ctypes
from collections.abc import Callable
from ctypes import c_uint16, c_uint32, c_ulong, c_void_p

from arcadegames.app.devices.layouts.places import RO_KEY, YEN_KEY, Keycap, Layout

PLACES = {
    code: ord(char)
    for code, char in enumerate("asdfhgzxcv<bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `")
    if char != " "
} | {0x5D: YEN_KEY, 0x5E: RO_KEY}
"""The gaps are Return, Tab and Space."""
CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
FOR_DISPLAY, NO_DEAD_KEYS, SHIFT = 3, 1, 2


def attach(_window: object) -> Callable[[], Layout]:
    from pyglet.libs.darwin.quartzkey import charmap, keymap

    carbon = ctypes.CDLL(CARBON)
    layout_data = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = ctypes.c_uint8

    def typed(table: c_void_p, code: int, modifiers: int) -> str:
        dead, length, text = c_uint32(), c_ulong(), (c_uint16 * 4)()
        pressed = c_uint16(code), c_uint16(FOR_DISPLAY), modifiers, carbon.LMGetKbdType(), NO_DEAD_KEYS
        failed = carbon.UCKeyTranslate(
            table, *pressed, ctypes.byref(dead), c_ulong(len(text)), ctypes.byref(length), text
        )
        return "" if failed else "".join(map(chr, text[: length.value]))

    def keycap(table: c_void_p, code: int) -> Keycap:
        plain = typed(table, code, 0)
        symbol = fixed.get(code) or charmap.get(plain[:1].upper())
        return Keycap(plain, typed(table, code, SHIFT), (symbol,) if symbol else ())

    def read() -> Layout:
        if not (source := c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())):
            return {}
        try:
            data = c_void_p(carbon.TISGetInputSourceProperty(source, layout_data))
            table = c_void_p(carbon.CFDataGetBytePtr(data) if data else None)
            return {place: keycap(table, code) for code, place in PLACES.items()} if table else {}
        finally:
            carbon.CFRelease(source)

    fixed = dict(keymap)
    if read():
        keymap.update(PLACES)  # pyglet looks here first, and only then at what the key types.
    return read
