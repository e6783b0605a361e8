"""Numbers, switches and colours from what a file holds, be it text or a JSON value."""

import math
import re

_NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")
_COLOR = re.compile(r"#?((?:[0-9a-fA-F]{2}){3,4})")
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}


def as_text(raw: object) -> str:
    """The value as text, without the lone surrogates that JSON can spell and nothing can print."""
    return str(raw).encode(errors="replace").decode()


def as_number(raw: object) -> float | None:
    """A finite number, or None."""
    text = str(raw).strip()
    return float(text) if _NUMBER.fullmatch(text) and math.isfinite(float(text)) else None


def as_whole(raw: object) -> int | None:
    number = as_number(raw)
    return int(number) if number is not None and number.is_integer() else None


def as_switch(raw: object) -> bool | None:
    return _SWITCHES.get(str(raw).strip().lower())


def as_color(raw: object) -> str | None:
    """`#rrggbb` or `#aarrggbb`, or None."""
    found = _COLOR.fullmatch(str(raw).strip())
    return f"#{found[1]}" if found else None


def typed(kind: object, raw: object) -> str | bool | int | float:
    """A property's value as its declared type, or as text if it does not fit."""
    value: bool | int | float | None = None
    if kind in ("int", "object"):
        value = as_whole(raw)
    elif kind == "float":
        value = as_number(raw)
    elif kind == "bool":
        value = as_switch(raw)
    return as_text(raw) if value is None else value
