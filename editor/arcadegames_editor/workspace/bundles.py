"""Telling the Tiled extension where a bundle is, since that is in no `.venv` and seldom on the PATH."""

import sys
from pathlib import Path

from arcadegames.files import write_atomically

NOTE = Path(".arcadegames/bundle.txt")


def bundle_program() -> Path | None:
    """This program, if it is a bundle's."""
    return Path(sys.executable) if getattr(sys, "frozen", False) else None


def note_bundle(workspace: Path) -> None:
    """The note holds for this computer alone, so git ignores it. Any other program withdraws it."""
    note = workspace / NOTE
    if program := bundle_program():
        write_atomically(note.with_name(".gitignore"), b"*\n")
        write_atomically(note, program.as_posix().encode(errors="surrogateescape"))
    elif note.is_file():
        note.unlink()
