"""Values as designers type them: Tiled's default type is string, so "120", "1,5" and "True" are common."""

import math
import re
from enum import EnumType
from pathlib import Path
from typing import Any

from arcadegames.engine.checks import BAD_PACK, BAD_VALUE, TOO_LARGE
from arcadegames.engine.findings import Check
from arcadegames.levels.declare import PlayerNumber, Prop
from arcadegames.text import TRUTHS, key, one_of, quoted
from arcadegames.tiled import NOWHERE, Null, OutsideError, Source, resolve

NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?|[-+]?(inf|infinity|nan)", re.IGNORECASE)
THOUSANDS_OR_DECIMAL = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
NUMBER_LETTERS = 40
"""Longer text is not read as a number, and a message shows no more of one."""


class BadValueError(Exception):
    """`problem` completes the sentence "speed is ..."."""

    def __init__(self, problem: str, help_: str, check: Check = BAD_VALUE) -> None:
        super().__init__(problem)
        self.problem, self.help, self.check = problem, help_, check


def convert(value: object, prop: Prop, source: Source = NOWHERE) -> Any:
    """The value as the property's own type."""
    if value is None or (value is Null.NULL and prop.kind in (str, Path)):
        return prop.default
    if isinstance(prop.kind, EnumType):
        return _choice(value, prop)
    if prop.kind is bool:
        return truth(value)
    if prop.kind in (int, float, PlayerNumber):
        return _number(value, prop)
    if prop.kind is str and isinstance(value, str | int | float):
        return str(value).strip()
    if prop.kind is Path:
        return file_named(value, source)
    raise BadValueError(f"{shown(value)}, not a string", "change the property's type to string")


def file_named(value: object, source: Source) -> Path | None:
    """The file that a value names. A path typed as text starts from the file of `source`."""
    if isinstance(value, Path):
        return value
    if isinstance(value, str):
        return _path(value.strip(), source) if value.strip() else None
    raise BadValueError(f"{shown(value)}, not a file", "change the property's type to file")


def _path(typed: str, source: Source) -> Path:
    try:
        return resolve(typed, source)
    except OutsideError as error:
        raise BadValueError(
            f"{quoted(typed)}, which is outside the zip", error.fault.help, BAD_PACK
        ) from None


def _choice(value: object, prop: Prop) -> Any:
    choices = {key(each.value): each for each in prop.kind}
    if not str(value).strip():
        return prop.default
    if key(str(value)) not in choices:
        raise BadValueError(
            f"{shown(value)}, which this game does not know", f"use {one_of(choices.values())}"
        )
    return choices[key(str(value))]


def is_set(value: object) -> bool:
    """Adding the bare property means yes."""
    return value in (None, "", Null.NULL) or truth(value)


def truth(value: object) -> bool:
    word = f"{value:g}" if isinstance(value, float) else str(value).strip().lower()
    if word not in TRUTHS:
        raise BadValueError(
            f"{shown(value)}, not true or false", "make it a bool property, and tick it or not"
        )
    return TRUTHS[word]


def _number(value: object, prop: Prop) -> float:
    low, high = prop.within or (-math.inf, math.inf)
    kind = "a whole number" if prop.kind is not float else "a number"
    allowed = f"use {kind} from {_plain(low)} to {_plain(high)} {prop.unit}".rstrip()
    if isinstance(value, str):
        text = value.strip().replace("\N{MINUS SIGN}", "-")
        if THOUSANDS_OR_DECIMAL.fullmatch(text):
            whole, fraction = text.replace(",", ""), _plain(float(text.replace(",", ".")))
            raise BadValueError(
                f"{quoted(text)}, which is ambiguous: it could mean {whole} or {fraction}",
                f"write {whole} or {fraction}",
            )
        if len(text) <= NUMBER_LETTERS and NUMBER.fullmatch(text):
            value = float(text.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise BadValueError(f"{shown(value)}, not a number", allowed)
    if isinstance(value, float) and not math.isfinite(value):
        raise BadValueError(f"{value}, not a finite number", allowed)
    if value > high and prop.is_limit:
        raise BadValueError(f"{_plain(value)}, past the limit of {_plain(high)}", allowed, TOO_LARGE)
    if not low <= value <= high:
        raise BadValueError(f"{_plain(value)}, which is out of range", allowed)
    if prop.kind is not float and value != int(value):
        raise BadValueError(f"{_plain(value)}, not a whole number", allowed)
    return int(value) if prop.kind is not float else float(value)


def _plain(number: float) -> str:
    return f"{number:.12g}" if isinstance(number, float) else str(number)[:NUMBER_LETTERS]


def shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str() | int() | float():
            return quoted(value) if str(value).strip() else "empty"
        case Null():
            return "null"
        case Path():
            return "a file"
        case tuple():
            return "a colour"
        case _:
            return "a list" if isinstance(value, list) else "a class value"
