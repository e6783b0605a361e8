"""Running git."""

import os
import subprocess
from pathlib import Path

from arcadegames_editor.console import UsageProblem

_SET_IN_HOOKS = "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"
"""They would make git take any folder for the top of the repository."""


class GitError(UsageProblem):
    """git is missing, or has refused."""


def git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    env = {name: value for name, value in os.environ.items() if name not in _SET_IN_HOOKS}
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=env, input=given, capture_output=True)
    except FileNotFoundError as error:
        raise GitError("git is not on the PATH") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise GitError(f"git says: {reason}")
    return done.stdout
