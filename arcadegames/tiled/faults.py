"""What is wrong in a file and where, with the wording that several parts of the reader share."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

RESTORE = "restore the file from version control or a backup, or mend this line in a text editor"


class Source(NamedTuple):
    """Where something is written."""

    file: Path
    line: int


@dataclass(frozen=True)
class Fault:
    """Something wrong in a file, in the designer's words."""

    rule: str
    message: str
    help: str
    source: Source
    object_id: int | None = None


class MapError(Exception):
    """The map cannot be read at all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def unreadable(message: str, source: Source, help: str = RESTORE) -> MapError:
    return MapError(Fault("unreadable", message, help, source))


def too_large(message: str, source: Source, help: str) -> MapError:
    return MapError(Fault("too-large", message, help, source))


def quoted(value: object) -> str:
    """Something from a file, made short and printable."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:121])
    return f'"{text}"' if len(text) <= 120 else f'"{text[:120]}..."'


def null_number(what: str, source: Source) -> MapError:
    message = f"{what} is null, where a number belongs"
    return MapError(
        Fault("bad-value", message, "write a number there, or mend the program that wrote the file", source)
    )
