"""Running git."""

import os
import subprocess
import tempfile
from pathlib import Path

from arcadegames_editor.console import UsageProblem

_SET_IN_HOOKS = "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"
"""git sets these for its hooks. Passed on, they would make it take any folder for the repository's top."""
_CONFLICT_COUNTS = range(128)
"""The exit statuses of a `git merge-file` that worked."""


class GitError(UsageProblem):
    """git is missing, or has refused."""


def git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    """Runs git in a folder, with `given` as its input, and returns its output."""
    return _run(folder, arguments, given, range(1)).stdout


def merge_lines(base: bytes, ours: bytes, theirs: bytes) -> tuple[bytes, bool]:
    """git's own merge of three texts, and whether it is free of conflict markers."""
    with tempfile.TemporaryDirectory() as scratch:
        files = {"ours": ours, "base": base, "theirs": theirs}
        for name, content in files.items():
            Path(scratch, name).write_bytes(content)
        labels = [word for name in files for word in ("-L", name)]
        paths = [str(Path(scratch, name)) for name in files]
        done = _run(Path(), ("merge-file", "--stdout", *labels, *paths), b"", _CONFLICT_COUNTS)
    return done.stdout, done.returncode == 0


def _run(
    folder: Path, arguments: tuple[str, ...], given: bytes, good_statuses: range
) -> subprocess.CompletedProcess[bytes]:
    env = {name: value for name, value in os.environ.items() if name not in _SET_IN_HOOKS}
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=env, input=given, capture_output=True)
    except FileNotFoundError as error:
        raise GitError("git is not on the PATH") from error
    if done.returncode not in good_statuses:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise GitError(f"git says: {reason}")
    return done
