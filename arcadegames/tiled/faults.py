"""What is wrong in a file, and where."""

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
    is_met_in_play: bool = False
    """A player would meet the difference that this `ignored-setting` makes."""


class MapError(Exception):
    """The map cannot be read at all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def unreadable(message: str, source: Source, help: str = RESTORE) -> MapError:
    return MapError(Fault("unreadable", message, help, source))


def too_large(message: str, source: Source, help: str) -> MapError:
    return MapError(Fault("too-large", message, help, source))


def refuse_lfs_pointer(content: bytes, name: str, source: Source) -> None:
    """Raises MapError for the stub that a clone without Git LFS has in place of a file."""
    if content.startswith(b"version https://git-lfs"):
        raise unreadable(f"{name} is a Git LFS pointer", source, "run git lfs pull")
