"""The error for a file that cannot be read at all."""

from pathlib import Path

from arcadegames.engine.checks import TOO_LARGE, UNREADABLE
from arcadegames.engine.findings import Finding, Source

RESTORE = "restore the file from version control or a backup, or mend this line in a text editor"
NOWHERE = Source(Path(), 1)
"""Stands for the place of a text that is in no file."""


class MapError(Exception):
    """The map cannot be read at all."""

    def __init__(self, *faults: Finding) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return self.faults[0].message


def unreadable(message: str, source: Source = NOWHERE, help: str = RESTORE) -> MapError:
    return MapError(Finding(UNREADABLE, message, help, *source))


def too_large(message: str, source: Source, help: str) -> MapError:
    return MapError(Finding(TOO_LARGE, message, help, *source))


def refuse_lfs_pointer(content: bytes, name: str, source: Source) -> None:
    """Raises MapError for the stub that a clone without Git LFS has in place of a file."""
    if content.startswith(b"version https://git-lfs"):
        raise unreadable(f"{name} is a Git LFS pointer", source, "run git lfs pull")
