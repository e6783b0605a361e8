"""Names as designers type them, and words as we write them back."""

import difflib
import re
import shlex
import sys
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

QUOTED_LETTERS = 100
"""A message quotes no more of a value than this."""
TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def key(name: str) -> str:
    """What `Drop Every`, `drop-every` and `dropEvery` have in common."""
    return "".join(filter(str.isalnum, name.casefold()))


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is probably a slip for."""
    by_key = {key(each): each for each in known}
    matches = difflib.get_close_matches(key(name)[:QUOTED_LETTERS], by_key, n=1, cutoff=0.65)
    return by_key[matches[0]] if matches else None


def is_slip(name: str, meant: str) -> bool:
    """Whether a name is within a letter or two of `meant`. Designers' own names must not be taken for it."""
    name, meant = key(name), key(meant)
    return abs(len(name) - len(meant)) < 2 and difflib.SequenceMatcher(None, name, meant).ratio() >= 0.8


def suggestion(name: str, known: Collection[str], otherwise: str = "") -> str:
    """Help for an unknown name: the known one that was probably meant, or `otherwise`, or all of them."""
    if meant := nearest(name, known):
        return f"did you mean {quoted(meant)}?"
    return otherwise or f"use {one_of(known)}"


def quoted(value: object) -> str:
    """A value from a file, made short and printable for a message."""
    text = str(value)
    start = "".join(letter if letter.isprintable() else "?" for letter in text[:QUOTED_LETTERS])
    return f'"{start}"' if len(text) <= QUOTED_LETTERS else f'"{start}..."'


def printable(text: str) -> str:
    """One line, without what could steer a terminal, reverse the text or fail to encode."""
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def composed(text: str) -> str:
    """With each accented letter as one character. macOS may write it as two."""
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    """Printable and composed, with single spaces."""
    return " ".join(printable(composed(text)).split())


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


def listed(names: Sequence[str], most: int = 4) -> str:
    """As in "a, b, c and 5 more"."""
    *others, last = names
    if len(names) > most:
        others = others[: most - 1]
        last = f"{len(names) - len(others):,} more"
    return f"{', '.join(others)} and {last}" if others else last


def version_order(version: str) -> list[int]:
    """A key by which 1.10 comes after 1.9."""
    return [int(number) for number in re.findall(r"\d{1,15}", version)]
