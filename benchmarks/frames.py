"""Measures frames in a process of its own, and prints each one's CPU seconds as JSON.

python -m benchmarks.frames baseline | busiest GAME | round MAP
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from arcadegames.app import launch  # isort: skip (it sets pyglet's options, for the baseline too)

import arcade

from arcadegames.app.screens.play import PlayScreen
from arcadegames.app.series import Session
from arcadegames.app.window import GameWindow
from arcadegames.engine.files import ASSETS, BUNDLED_MAPS, find_maps
from arcadegames.engine.game import Strength
from arcadegames.engine.loading import load
from arcadegames.engine.round import TICK
from arcadegames.games import GAMES

SEED = 1


def timed(window: arcade.Window, frame: Callable[[], None]) -> float:
    start = time.process_time()
    frame()
    window.ctx.finish()
    seconds = time.process_time() - start
    window.flip()
    return seconds


def baseline() -> list[float]:
    window = arcade.Window(1200, 800, antialiasing=False)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.append(arcade.Sprite(ASSETS / "backdrops/ui/menu.png", center_x=600, center_y=400))

    def frame() -> None:
        window.clear()
        sprites.draw()

    return [timed(window, frame) for _ in range(300)]


def play(window: GameWindow, path: Path, draw_every: int = 1) -> list[float]:
    """A whole round between hard bots, from the end of the countdown to the result."""
    launch.show_map(window, Session(people=0, strength=Strength.HARD, seed=SEED), load(path, GAMES))
    screen = window.showing
    assert isinstance(screen, PlayScreen)

    def update() -> None:
        screen.on_update(TICK)
        window.on_update(TICK)

    def frame() -> None:
        update()
        screen.on_draw()

    while screen.countdown > 0:
        timed(window, frame if draw_every == 1 else update)
    frames = []
    while window.showing is screen:
        frames.append(timed(window, frame))
        for _ in range(draw_every - 1):
            if window.showing is screen:
                update()
    return frames[:-1]  # The last one also builds the result screen.


def main(task: str, subject: str = "") -> object:
    if task == "baseline":
        return baseline()
    window = launch.open_window()
    if task == "round":
        return play(window, Path(subject))
    maps = find_maps(BUNDLED_MAPS / subject)
    return str(max(maps, key=lambda path: statistics.median(play(window, path, draw_every=40))))


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
