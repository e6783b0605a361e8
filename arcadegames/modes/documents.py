"""Reading what was stored, which a player may have edited: a senseless value reads as its default."""

from collections.abc import Callable
from typing import Any, Protocol

from arcadegames.text import composed, printable

NAME_LENGTH = 16
COUNT_CAP = 99_999

Document = dict[str, Any]


class Store(Protocol):
    """Where a document is kept. An edit may be applied again, to what another running copy has written."""

    document: Document

    def change(self, edit: Callable[[Document], None]) -> None: ...


class MemoryStore:
    def __init__(self) -> None:
        self.document: Document = {}

    def change(self, edit: Callable[[Document], None]) -> None:
        edit(self.document)


def read(document: Document, name: str, default: Any) -> Any:
    """The value if it has the default's type. A number or truth typed in quotes, or as 50.0, counts."""
    value = document.get(name)
    if type(value) is type(default):
        return value
    word = str(value).strip().lower()
    if isinstance(default, bool):
        return {"true": True, "1": True, "false": False, "0": False}.get(word, default)
    try:
        return round(float(word)) if isinstance(default, int) else default
    except (ValueError, OverflowError):
        return default


def read_count(document: Document, name: str, default: int = 0, most: int = COUNT_CAP) -> int:
    count: int = read(document, name, default)
    return min(max(count, 0), most)


def read_each(document: Document, name: str, kind: type) -> list[Any]:
    """The members of a list that are of this type."""
    return [each for each in read(document, name, []) if type(each) is kind]


def counts(value: object, length: int) -> list[int]:
    """A list of exactly so many numbers."""
    cells = dict(zip(map(str, range(length)), value if isinstance(value, list) else (), strict=False))
    return [read_count(cells, str(place)) for place in range(length)]


def read_part(document: Document, *names: str) -> Document:
    for name in names:
        document = read(document, name, {})
    return document


def make_part(document: Document, *names: str) -> Document:
    """The nested part with these names, ready to be written to."""
    for name in names:
        document[name] = read(document, name, {})
        document = document[name]
    return document


def tidy_name(text: str) -> str:
    return composed(printable(text))[:NAME_LENGTH]
