"""Making a workspace, and writing a file that must not replace another."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from arcadegames.files import with_plain_line_ends, write_atomically
from arcadegames.levels.workspace import PROJECT, RECORD
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.workspace.attributes import with_merge_lines
from arcadegames_editor.workspace.record import Record, digest
from arcadegames_editor.workspace.shipped import Files, first_release_files, is_example, shipped_files

GITIGNORE = ".venv/\n*.tiled-session\n/previews/\n"


def make_workspace(folder: Path, *, examples: bool) -> int:
    """Adds the files that are missing or cut short, and counts them.

    If any other is in the way in a folder that is no workspace yet, writes nothing.
    """
    files = {name: data for name, data in shipped_files().items() if examples or not is_example(name)}
    first, record = first_release_files(), Record.read(folder)
    given = dict(record.files) if record else {}
    missing = {}
    for name, data in files.items():
        own = content_of(folder / name)
        if own is None or is_cut_from(own, data, first.get(name, b"")):
            missing[name] = data
        elif not is_same(own, data):
            if not (folder / PROJECT).is_file():
                _refuse_to_replace(folder / name, "name a new folder")
            if not record and name in first:
                given[name] = digest(first[name])
            continue
        given[name] = digest(data)
    made = Record.of_today(given, examples=examples or bool(record and record.examples))
    if record:
        made = replace(made, version=record.version, stamp=record.stamp)
    elif any(given.get(name) != digest(data) for name, data in files.items()):
        made = replace(made, stamp="older")
    return write_files(folder, missing, made)


def write_files(folder: Path, files: Files, record: Record) -> int:
    """With git's own files, and counts them all. The record is last, so that it tells of finished work."""
    files = {**files, **_for_git(folder)}
    if not is_same(content_of(folder / RECORD) or b"", record.as_bytes()):
        files[RECORD] = record.as_bytes()
    for name in files:
        if not (folder / name).is_file():
            _refuse_to_replace(folder / name, "move it away")
    for name, data in files.items():
        write_atomically(folder / name, data)
    return len(files)


def create_file(path: Path, data: bytes) -> None:
    _refuse_to_replace(path, "choose another name")
    write_atomically(path, data)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def is_same(one: bytes, other: bytes) -> bool:
    return with_plain_line_ends(one) == with_plain_line_ends(other)


def is_cut_from(own: bytes, *wholes: bytes) -> bool:
    """The first release's `init` left the start of a file when it was stopped."""
    return own not in wholes and any(
        len(own) < len(each.rstrip()) and each.startswith(own) for each in wholes
    )


def _for_git(folder: Path) -> Mapping[str, bytes]:
    """`.gitignore` if there is none, and the lines that `.gitattributes` lacks."""
    files = {} if os.path.lexists(folder / ".gitignore") else {".gitignore": GITIGNORE.encode()}
    own = content_of(folder / ".gitattributes") or b""
    if with_merge_lines(own) != own:
        files[".gitattributes"] = with_merge_lines(own)
    return files


def _refuse_to_replace(path: Path, advice: str) -> None:
    if os.path.lexists(path):
        raise UsageProblem(f"{path} is already there, so nothing was written; {advice}")
    for parent in path.parents:
        if os.path.lexists(parent) and not parent.is_dir():
            raise UsageProblem(f"{parent} is not a folder, so nothing was written; {advice}")
