"""Wording that several parts of the reader share."""

from .model import Fault, MapError, Source

RESTORE = "restore the file from version control or a backup, or mend this line in a text editor"


def unreadable(message: str, source: Source, help: str = RESTORE) -> MapError:
    return MapError(Fault("unreadable", message, help, source))


def too_large(message: str, source: Source, help: str) -> MapError:
    return MapError(Fault("too-large", message, help, source))


def quoted(value: object) -> str:
    """Something from a file, made short and printable."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:121])
    return f'"{text}"' if len(text) <= 120 else f'"{text[:120]}..."'
