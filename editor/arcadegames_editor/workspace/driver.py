"""Telling git how to run `arcadegames merge`. That is kept in each clone, and never in the repository."""

import shlex
import shutil
import sysconfig
from pathlib import Path

from arcadegames.text import as_argument
from arcadegames_editor.git import GitError, git
from arcadegames_editor.workspace.bundles import bundle_program

SETTING = "merge.arcadegames.driver"
ARGUMENTS = "merge -- %O %A %B %P"


def by_hand() -> str:
    """The line to paste. A bundle is not on the PATH."""
    driver = as_argument(f"{_program()} {ARGUMENTS}") if bundle_program() else f'"arcadegames {ARGUMENTS}"'
    return f"git config {SETTING} {driver}"


def set_up_driver(folder: Path) -> bool:
    """False if the folder is in no repository, or there is no git."""
    try:
        current = (
            git(folder, "config", "--local", "--default=", "--get", SETTING).decode(errors="replace").strip()
        )
        if not current or current.endswith(ARGUMENTS):  # Any other is the designer's own.
            git(folder, "config", "--local", SETTING, f"{_program()} {ARGUMENTS}")
    except GitError:
        return False
    return True


def _program() -> str:
    """By its whole path, since a git client seldom has the `.venv` on its PATH. git always uses `sh`."""
    path = bundle_program() or shutil.which("arcadegames", path=sysconfig.get_path("scripts"))
    return shlex.quote(Path(path).as_posix()).replace("%", "%%") if path else "arcadegames"
