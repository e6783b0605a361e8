"""`arcadegames merge`, which git runs as its merge driver."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from arcadegames.engine.checks import MISSING_FILE, UNKNOWN_TILE
from arcadegames.engine.findings import errors
from arcadegames.files import write_atomically
from arcadegames.text import as_argument, counted, printable
from arcadegames.tiled import MapError
from arcadegames_editor.console import say
from arcadegames_editor.git import GitError, git, merge_lines
from arcadegames_editor.history import UNKNOWN_PAST, past_of
from arcadegames_editor.merging.state import Three
from arcadegames_editor.settling import merge_files
from arcadegames_editor.validation import Task, validate_map

VERSION = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("base", type=VERSION)
@click.argument("ours", type=VERSION)
@click.argument("theirs", type=VERSION)
@click.argument("path", type=click.Path(readable=False, path_type=Path), required=False)
@click.option("--ancestor", is_flag=True, hidden=True, help="The result is the base of another merge.")
def merge(base: Path, ours: Path, theirs: Path, path: Path | None, ancestor: bool) -> None:
    """Merge two versions of a map or a tileset into OURS, as git's merge driver.

    BASE is the version that both began from. PATH is where the file belongs, if OURS is a temporary file.
    Each clash is marked in the file, for `arcadegames settle`, and the exit status is then 1.
    """
    given = Three(base.read_bytes(), ours.read_bytes(), theirs.read_bytes())
    versions = given
    if path and _is_theirs_the_users_own(path, given):
        versions = Three(given.base, mine=given.theirs, theirs=given.mine)
    past = past_of(path, versions, is_head_mine=versions is given) if path and not ancestor else UNKNOWN_PAST
    path = path or ours
    try:
        merged = merge_files(versions, path.parent, past, is_ancestor=ancestor)
    except MapError as error:
        content, is_clean = merge_lines(*given)
        write_atomically(ours, content)
        if path.suffix.lower() not in (".json", ".tsx"):  # Other programs have files of these kinds too.
            _tell(path, f"merged as text, since a version cannot be read: {error}")
        sys.exit(0 if is_clean else 1)
    write_atomically(ours, merged.content)
    if ancestor:
        return
    for note in merged.notes:
        _tell(path, f"note: {note}")
    for number, clash in merged.clashes.items():
        _tell(path, f"clash {number}: {clash.message}")
    if merged.clashes:
        count = counted(len(merged.clashes), "clash", "clashes")
        _tell(
            path, f"merged but for {count}. Open it in Tiled, or run: arcadegames settle {as_argument(path)}"
        )
        sys.exit(1)
    _tell_if_failing(path, merged.content)


def _tell(path: Path, text: str) -> None:
    say(printable(f"{path}: {text}"), err=True)


def _is_theirs_the_users_own(path: Path, given: Three[bytes]) -> bool:
    """git calls the user's own work "theirs" in a rebase, and when it applies a stash."""
    with suppress(GitError):
        folders = git(
            Path(), "rev-parse", "--git-path", "rebase-merge", "--git-path", "rebase-apply/rebasing"
        )
        if any(Path(os.fsdecode(line)).exists() for line in folders.splitlines()):
            return True
        stashed = [
            git(Path(), "cat-file", "blob", f"{each}:{path.as_posix()}") for each in ("stash^", "stash")
        ]
        return stashed == [given.base, given.theirs]
    return False


def _tell_if_failing(path: Path, content: bytes) -> None:
    """Two changes that are each fine can make a level that cannot be won."""
    # git has not written the map yet, so a copy lies beside it for a moment, where its paths lead aright.
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix=f"{path.stem}.", dir=path.parent, delete=False) as copy,
    ):
        try:
            copy.write(content)
            copy.close()
            report = validate_map(Task(Path(copy.name)))
        finally:
            Path(copy.name).unlink()
        faults = errors(report.findings) if report.game else []
        advice = f"Run: arcadegames validate {as_argument(path)}"
        if any(fault.check in (MISSING_FILE, UNKNOWN_TILE) for fault in faults):
            _tell(
                path, f"merged, but not checked, since git may not have written all its files yet. {advice}"
            )
        elif faults:
            _tell(
                path, f"merged, but the level does not pass: {faults[0].message} [{faults[0].rule}]. {advice}"
            )
