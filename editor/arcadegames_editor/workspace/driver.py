"""Telling git how to run `arcadegames merge`. That is kept in each clone, and never in the repository."""

import shlex
import shutil
import sysconfig
from pathlib import Path

from arcadegames.text import as_argument
from arcadegames_editor.git import GitError, git
from arcadegames_editor.workspace.bundles import bundle_program

ARGUMENTS = "-- %O %A %B %P"
"""git puts the base, our version, their version and the file's path here."""
PROGRAM_HAS_MOVED = "arcadegames has moved, so this is merged as text. Run: arcadegames init --update"


def by_hand() -> str:
    """The command that sets the driver up, for a workspace that is in no repository yet."""
    return f"{as_argument(bundle_program() or 'arcadegames')} init --update"


def set_up_driver(folder: Path) -> bool:
    """Returns False if the folder is in no repository, or there is no git."""
    settings = {
        "merge.arcadegames.driver": _command("merge"),
        # Where two branches have merged each other, git first merges their common ancestors with this.
        "merge.arcadegames.recursive": "arcadegames-ancestor",
        "merge.arcadegames-ancestor.driver": _command("merge --ancestor"),
    }
    try:
        current = git(folder, "config", "--local", "--default=", "--get", "merge.arcadegames.driver").strip()
        if not current or f" merge {ARGUMENTS}".encode() in current:  # Any other is the designer's own.
            for name, value in settings.items():
                git(folder, "config", "--local", name, value)
    except GitError:
        return False
    return True


def _command(words: str) -> str:
    """A line for `sh`, which git uses on every system.

    It names the program by its whole path, since a git client seldom has the `.venv` on its PATH. If a driver
    cannot start, git leaves the file without the other side's edits, so this one then merges it as text.
    """
    path = bundle_program() or shutil.which("arcadegames", path=sysconfig.get_path("scripts"))
    program = shlex.quote(Path(path).as_posix()).replace("%", "%%") if path else "arcadegames"
    as_text = f"echo {shlex.quote(PROGRAM_HAS_MOVED)} >&2; git merge-file -L ours -L base -L theirs %A %O %B"
    return f"if {program} --version >/dev/null 2>&1; then {program} {words} {ARGUMENTS}; else {as_text}; fi"
