"""Measures frames in a process of its own, and prints the answer as JSON.

python -m benchmarks.frames busiest GAME   the game's level with the dearest frames
python -m benchmarks.frames round MAP      the median CPU seconds of our frame and of the plain one
python -m benchmarks.frames menu           ends at the menu's first frame
python -m benchmarks.frames map MAP        ends at a level's first frame
"""

import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import arcadegames.app  # noqa: F401  # isort: skip (it sets pyglet's options, so it comes first)

import arcade

import arcadegames_editor.program  # noqa: F401  # Launch includes importing the commands.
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


def timed(window: arcade.Window, frame: Callable[[], object]) -> float:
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


def play(window: GameWindow, path: Path, draw_every: int) -> tuple[float, float]:
    """The medians of our frame and the plain one, over a whole round with a hard bot in every seat."""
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
        update()
    frames: list[float] = []
    plain_frames, plain = [], one_sprite(window)
    while window.showing is screen:
        if len(frames) % 5 == 0:
            plain_frames.append(timed(window, plain))
        frames.append(timed(window, frame))
        for _ in range(draw_every - 1):
            if window.showing is screen:
                update()
    return statistics.median(frames), statistics.median(plain_frames)


def main(task: str, subject: str = "") -> object:
    window = launch.open_window(mute=True)
    if task in ("menu", "map"):
        if subject:
            launch.show_map(window, Session(), load(Path(subject), GAMES))
        else:
            launch.show_menu(window, Session())
        assert window.showing
        return timed(window, window.showing.on_draw)
    if task == "round":
        return play(window, Path(subject), draw_every=1)
    maps = find_maps(BUNDLED_MAPS / subject)
    samples = {path: play(window, path, draw_every=60) for path in maps}
    return str(max(maps, key=lambda path: samples[path][0] / samples[path][1]))


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])), flush=True)
    os._exit(0)  # A launch's time must not include the worker's painting of the next level.
