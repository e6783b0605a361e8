"""Times a round's frames with nothing sent to OpenGL. This file runs on the desktop and in the browser."""

import sys
import time

from arcadegames.app import launch
from arcadegames.app.screens.rounds.play import PlayScreen
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.engine.bot import Strength
from arcadegames.engine.round import TICK
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.limits import SEATS


def begin(window: GameWindow, game: str) -> None:
    """Opens the game's last level with a hard bot in every seat, and counts down."""
    vars(window.batch)["_render"] = lambda *_: None
    session = Session(people=0, strength=Strength.HARD, seed=1, seats=SEATS)
    launch.show_map(window, session, load(find_maps(BUNDLED_MAPS / game)[-1], GAMES))
    while isinstance(window.showing, PlayScreen) and window.showing.countdown > 0:
        _time_frame(window)


def play(window: GameWindow) -> list[float]:
    """The seconds of each frame, by the wall's clock, since a browser gives Python no other."""
    seconds = []
    while isinstance(window.showing, PlayScreen):
        seconds.append(_time_frame(window))
    return seconds[:-1]  # The last is the result's.


def _time_frame(window: GameWindow) -> float:
    start = time.perf_counter()
    assert window.showing
    window.showing.on_update(TICK)
    window.on_update(TICK)
    window.showing.on_draw()
    return time.perf_counter() - start


if __name__ == "__main__":
    desktop = launch.open_window(mute=True)
    begin(desktop, sys.argv[1])
    before = time.thread_time()
    count = len(play(desktop))
    print((time.thread_time() - before) / count)
