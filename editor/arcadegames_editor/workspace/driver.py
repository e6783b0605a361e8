"""Telling git how to run `arcadegames merge`. That is kept in each clone, and never in the repository."""

import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from arcadegames_editor.git import GitError, git

SETTING = "merge.arcadegames.driver"
ARGUMENTS = "merge -- %O %A %B %P"
BY_HAND = f'git config {SETTING} "arcadegames {ARGUMENTS}"'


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
    is_bundle = getattr(sys, "frozen", False)
    path = sys.executable if is_bundle else shutil.which("arcadegames", path=sysconfig.get_path("scripts"))
    return shlex.quote(Path(path).as_posix()).replace("%", "%%") if path else "arcadegames"
