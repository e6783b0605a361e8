import pytest

from tests.support.tools import need

need("Xvfb")  # Before the tests import Arcade, which fails where there is no OpenGL.


@pytest.fixture
def new_player(display, monkeypatch):
    """Opens the game, closing the one that was open."""
    monkeypatch.setenv("DISPLAY", display)
    from tests.support.player import Player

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
