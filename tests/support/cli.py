"""The `arcadegames` command, run as a user types it."""

import contextlib
import json
import os
import shutil
import subprocess
import sysconfig
from typing import NamedTuple
from unittest import mock

from click.testing import CliRunner

from arcadegames_editor.cli import main

NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "ARCADE_HEADLESS": None}


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments, cwd=".", env=None, color=False):
    """In this process, for speed. None in `env` unsets a variable; `color` stands for a terminal."""
    with (
        contextlib.chdir(cwd),
        mock.patch("sys.argv", ["arcadegames", *map(str, arguments)]),
        mock.patch("arcadegames_editor.process.signal"),  # Ctrl+C stays pytest's.
        CliRunner().isolation(env=env, color=color) as (out, err, _),
    ):
        code = 0
        try:
            main()
        except SystemExit as exit_:
            code = exit_.code or 0
        return Ran(code, *(stream.getvalue().decode().replace("\r\n", "\n") for stream in (out, err)))


def command(*arguments):
    """The installed console script with these arguments."""
    return [shutil.which("arcadegames", path=sysconfig.get_path("scripts")), *map(str, arguments)]


def environment(changes=None):
    """This process's own, without a display. None unsets a variable."""
    merged = os.environ | NO_DISPLAY | (changes or {})
    return {name: str(value) for name, value in merged.items() if value is not None}


def run_script(*arguments, cwd=None, env=None, timeout=120):
    """As a process of its own, with no display unless `env` names one."""
    done = subprocess.run(
        command(*arguments),
        cwd=cwd,
        env=environment(env),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )
    return Ran(done.returncode, done.stdout, done.stderr)
