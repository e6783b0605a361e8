"""Making a workspace, and bringing one up to date. Files are named by their paths from its top."""

import posixpath
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

from arcadegames.files import content_digest, find_maps
from arcadegames.levels.workspace import PROJECT, is_the_source
from arcadegames.text import version_order
from arcadegames.tiled import absolute
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.workspace.classes import COMBINERS, DAMAGE
from arcadegames_editor.workspace.record import WorkspaceRecord
from arcadegames_editor.workspace.shipped import files_named_by, is_example, shipped_files
from arcadegames_editor.workspace.writing import content_of, refuse_to_replace, write_files


@dataclass
class Update:
    """What an update did."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    combined: list[str] = field(default_factory=list)
    """The edited files that were given the new classes."""
    left: dict[str, str] = field(default_factory=dict)
    """Each file that has a newer version and did not get it, and why."""
    files_written: int = 0


def make_workspace(folder: Path, *, examples: bool) -> int:
    """Adds the files that are missing, and counts them.

    Writes nothing if another file is in the way in a folder that is no workspace yet.
    """
    record = WorkspaceRecord.of(folder)
    given = dict(record.files)
    missing = {}
    for name, data in shipped_files().items():
        if is_example(name) and not examples:
            continue
        own = content_of(folder / name)
        if own is None:
            missing[name] = data
        if own is None or content_digest(own) == content_digest(data):
            given[name] = content_digest(data)
        elif not (folder / PROJECT).is_file():
            refuse_to_replace(folder / name, "name a new folder")
    is_new = not record.files
    wants_examples = examples if is_new else examples or record.examples
    return write_files(folder, missing, replace(record, files=given, examples=wants_examples))


def update_workspace(folder: Path, *, examples: bool) -> Update:
    """Replaces only files that are exactly as some `init` wrote them.

    That changes no level of the designer's, since a shipped picture or template never changes, and a shipped
    tileset only gains tiles.
    """
    shipped, record = shipped_files(), WorkspaceRecord.of(folder)
    _check_can_update(folder, record, list(shipped))
    examples = examples and record.examples
    update, given = Update(), dict(record.files)
    to_write: dict[str, bytes] = {}
    for name, new in shipped.items():  # What is used comes before what uses it.
        own = content_of(folder / name)
        if (
            own is None
            and is_example(name)
            and not (examples and _is_new_example(folder, name, record, shipped))
        ):
            continue
        if own is not None and content_digest(own) == content_digest(new):
            given[name] = content_digest(new)
            continue
        is_unedited = own is None or content_digest(own) == record.files.get(name)
        needed = sorted(files_named_by(name, new) & update.left.keys())
        if is_unedited and needed:
            update.left[name] = f"it needs the new {needed[0]}"
        elif is_unedited:
            to_write[name] = new
            (update.added if own is None else update.replaced).append(name)
        elif own is not None and name in COMBINERS:
            if (combined := _combined(folder, name, own, new)) != own:
                to_write[name] = combined
                update.combined.append(name)
        elif record.files.get(name) != content_digest(new):
            update.left[name] = "you have edited it" if name in record.files else "it is your own"
        if name not in update.left:
            given[name] = content_digest(new)
    update.files_written = write_files(folder, to_write, WorkspaceRecord.of_today(given, examples=examples))
    return update


def _check_can_update(folder: Path, record: WorkspaceRecord, shipped: list[str]) -> None:
    if not any((folder / name).is_file() for name in shipped):
        raise UsageProblem(f"{folder} is no workspace; make one with: arcadegames init FOLDER")
    if is_the_source(absolute(folder)):
        raise UsageProblem(f"{folder} holds arcadegames itself, which workspaces are copied from")
    today = version("arcadegames")
    if version_order(record.version)[:3] > version_order(today)[:3]:
        raise UsageProblem(
            f"the workspace is from arcadegames {record.version}, and this is {today}; upgrade it first"
        )


def _is_new_example(folder: Path, name: str, record: WorkspaceRecord, shipped: dict[str, bytes]) -> bool:
    """False if the designer deleted it, or already has levels in a folder that is new among the examples."""
    if name in record.files:
        return False
    parent = posixpath.dirname(name)
    if any(each.startswith(f"{parent}/") for each in record.files) or not (folder / parent).is_dir():
        return True
    return all(path.relative_to(folder).as_posix() in shipped for path in find_maps(folder / parent))


def _combined(folder: Path, name: str, own: bytes, new: bytes) -> bytes:
    try:
        return COMBINERS[name](own, new)
    except DAMAGE as error:
        raise UsageProblem(
            f"{folder / name} cannot be read, so nothing was written; "
            "mend it, or delete it to get a new one without your own classes"
        ) from error
