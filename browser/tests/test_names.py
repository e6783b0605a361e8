"""The game asks nothing of Arcade or pyglet that their stand-ins lack."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
LACKS = "[attr-defined]", "[name-defined]", "[import-not-found]", "[call-arg]"
DESKTOP_ONLY = "pyglet_fixes.py", "speaker.py", "x11.py", "archives.py"
"""They hold code that a browser never runs: for X11, a sound device or LZMA."""


def test_the_stand_ins_have_every_name_that_the_game_uses():
    """mypy reads the game with the stand-ins in place of the libraries, and so checks their types too."""
    ours = sorted(ROOT.glob("browser/python/**/*.py"))
    # The checkout is installed, so mypy would take it for a library and keep quiet about it.
    options = "--no-silence-site-packages", "--cache-dir=.mypy_cache/browser"
    done = subprocess.run(
        [sys.executable, "-m", "mypy", *options, *ours], cwd=ROOT, capture_output=True, text=True
    )
    errors = [line for line in done.stdout.splitlines() if ": error: " in line]
    lacking = [line for line in errors if line.startswith("arcadegames/") and line.endswith(LACKS)]
    assert lacking, "mypy has not read the game, since not even the desktop's own code lacks a name"
    assert [line for line in lacking if not line.partition(":")[0].endswith(DESKTOP_ONLY)] == []
    assert [line for line in errors if line.startswith("browser/")] == []
