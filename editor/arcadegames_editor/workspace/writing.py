"""Writing a workspace's files, and a file that must not replace another."""

import os
from collections.abc import Mapping
from pathlib import Path

from arcadegames.files import with_plain_line_ends, write_atomically
from arcadegames.levels.workspace import RECORD
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.workspace.attributes import with_merge_lines
from arcadegames_editor.workspace.record import WorkspaceRecord

GITIGNORE = b".venv/\n*.tiled-session\n/previews/\n"


def write_files(folder: Path, files: Mapping[str, bytes], record: WorkspaceRecord) -> int:
    """Writes these files, git's own and the record, and counts them; or none, if one is blocked."""
    files = dict(files)
    if not os.path.lexists(folder / ".gitignore"):
        files[".gitignore"] = GITIGNORE
    attributes = content_of(folder / ".gitattributes") or b""
    if with_merge_lines(attributes) != attributes:
        files[".gitattributes"] = with_merge_lines(attributes)
    if with_plain_line_ends(content_of(folder / RECORD) or b"") != record.as_bytes():
        files[RECORD] = record.as_bytes()  # It comes last, so that it tells of finished work.
    for name in files:
        if not (folder / name).is_file():
            refuse_to_replace(folder / name, "move it away")
    for name, data in files.items():
        write_atomically(folder / name, data)
    return len(files)


def create_file(path: Path, data: bytes) -> None:
    refuse_to_replace(path, "choose another name")
    write_atomically(path, data)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def refuse_to_replace(path: Path, advice: str) -> None:
    if os.path.lexists(path):
        raise UsageProblem(f"{path} is already there, so nothing was written; {advice}")
    for parent in path.parents:
        if os.path.lexists(parent) and not parent.is_dir():
            raise UsageProblem(f"{parent} is not a folder, so nothing was written; {advice}")
