"""Measures frames in a process of its own, and prints each one's CPU seconds as JSON.

python -m benchmarks.frames busiest GAME | round MAP
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import arcadegames.app  # noqa: F401  # isort: skip (it sets pyglet's options, so it comes first)

import arcade

from arcadegames.app import launch
from arcadegames.app.screens.rounds.play import PlayScreen
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.engine.bot import Strength
from arcadegames.engine.round import TICK
from arcadegames.files import ASSETS, BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.limits import SEATS

SEED = 1


def timed(window: arcade.Window, frame: Callable[[], None]) -> float:
    start = time.process_time()
    frame()
    window.ctx.finish()
    seconds = time.process_time() - start
    window.flip()
    return seconds


def one_sprite(window: arcade.Window) -> Callable[[], None]:
    """The frame that ours is set against. It uses our window, whose antialiasing is off."""
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.append(arcade.Sprite(ASSETS / "backdrops/ui/menu.png", center_x=600, center_y=400))

    def frame() -> None:
        window.ctx.viewport = 0, 0, window.width, window.height
        window.default_camera.use()
        window.clear()
        sprites.draw()

    return frame


def play(window: GameWindow, path: Path, draw_every: int = 1) -> tuple[list[float], list[float]]:
    """Our frames over a whole round with a hard bot in every seat, and plain ones now and then among them."""
    session = Session(people=0, strength=Strength.HARD, seed=SEED, seats=SEATS)
    launch.show_map(window, session, load(path, GAMES))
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
    frames: list[float] = []
    plain_frames, plain = [], one_sprite(window)
    while window.showing is screen:
        if len(frames) % 5 == 0:
            plain_frames.append(timed(window, plain))
        frames.append(timed(window, frame))
        for _ in range(draw_every - 1):
            if window.showing is screen:
                update()
    return frames[:-1], plain_frames  # The last one also builds the result screen.


def main(task: str, subject: str = "") -> object:
    window = launch.open_window()
    if task == "round":
        return play(window, Path(subject))
    maps = find_maps(BUNDLED_MAPS / subject)
    samples = {path: list(map(statistics.median, play(window, path, draw_every=30))) for path in maps}
    return str(max(maps, key=lambda path: samples[path][0] / samples[path][1]))


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
