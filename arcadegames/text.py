"""Names as designers type them, and words as we write them back."""

import difflib
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

LONGEST_QUOTE = 60


def key(name: str) -> str:
    """What `Drop Every`, `drop-every` and `dropEvery` have in common."""
    return "".join(filter(str.isalnum, name.casefold()))


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is probably a slip for."""
    by_key = {key(each): each for each in known}
    matches = difflib.get_close_matches(key(name)[:LONGEST_QUOTE], by_key, n=1, cutoff=0.65)
    return by_key[matches[0]] if matches else None


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


def printable(text: str) -> str:
    """One line, without what could steer a terminal, reverse the text or fail to encode."""
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def as_argument(word: str | Path) -> str:
    """Fit to paste into the user's shell."""
    text = str(word)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w+:./\\-]+", text) else '"' + text.replace('"', '\\"') + '"'


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def one_of(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
