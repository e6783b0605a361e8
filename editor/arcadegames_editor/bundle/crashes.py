"""The log of the last crash. It needs none of the game, which may be what failed to load."""

import os
import sys
import time
from importlib.metadata import version
from pathlib import Path

import platformdirs

CRASHED = 70
"""The exit status once a crash has been logged."""


def log_crash(details: str) -> str:
    """Returns what to tell the player."""
    heading = f"arcadegames {version('arcadegames')} on {sys.platform}, {time.strftime('%Y-%m-%d %H:%M')}"
    log = f"{heading}\nArguments: {sys.argv[1:]}\n\n{details}"
    home = os.environ.get("ARCADEGAMES_HOME") or platformdirs.user_data_dir("arcadegames", appauthor=False)
    path = Path(home, "crash.log").expanduser().absolute()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(log, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        return f"{details}\narcadegames has crashed, and cannot write {path}: {error.strerror}"
    return f"arcadegames has crashed. If you report this, please send the file {path}"
