"""The real git, with none of the settings of whoever runs the tests."""

import os
import subprocess

from tests.support.cli import environment
from tests.support.tools import need

ALONE = {name: None for name in os.environ if name.startswith("GIT_")} | {  # Set if a hook runs the tests.
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
}


def git(folder, *arguments, code=0):
    need("git")
    words = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *map(str, arguments)]
    done = subprocess.run(words, cwd=folder, env=environment(ALONE), capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done.stdout + done.stderr


def commit(folder):
    """Everything in the folder, which becomes a repository if it is none."""
    git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Edit the levels")
