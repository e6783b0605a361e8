import math
import os
import random
import sys
from contextlib import nullcontext

import pytest

from tests.support.desktop import xvfb
from tests.support.tools import need_opengl

os.environ |= {"PULSE_SERVER": f"unix:{os.devnull}", "ALSA_CONFIG_PATH": os.devnull}  # No sound device.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process that a test starts would compile it all.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves of whoever runs it."""
    monkeypatch.setenv("ARCADEGAMES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_luck():
    """The seeds that the game draws for itself are the same on every run. `TEST_SEED` tries others."""
    random.seed(os.environ.get("TEST_SEED", "0"))


@pytest.fixture(scope="session")
def display():
    """The name of an X display of this test process's own. Other systems use their desktop."""
    need_opengl()
    with xvfb() if sys.platform == "linux" else nullcontext(os.environ.get("DISPLAY", "")) as name:
        yield name


@pytest.fixture
def new_player(display, monkeypatch):
    """Opens the game, closing the one that was open."""
    monkeypatch.setenv("DISPLAY", display)
    from tests.support.player import Player

    # These three would take a fifth of the time. The tests that run the real program have them as they are.
    monkeypatch.setattr("arcadegames.app.window.LAYOUT_POLL_SECONDS", math.inf)
    monkeypatch.setattr("arcadegames.app.window.GameWindow.set_icon", lambda *_: None)
    monkeypatch.setattr("arcadegames.ui.atlas.USUAL_SIZE", (2048, 1024))
    players = []

    def new():
        if players:
            players.pop().window.close()
        players.append(Player())
        return players[0]

    yield new
    players[0].window.close()


@pytest.fixture
def player(new_player):
    return new_player()
