"""Films the README's clips, and takes the manual's pictures of the menus: `make clip`. It needs a display."""

import contextlib
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from arcadegames.app import launch
from arcadegames.app.export import gif, picture_of
from arcadegames.app.screens.menu import MenuScreen
from arcadegames.app.screens.pages.packs import PacksScreen
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.app.workbench.following import Follower
from arcadegames.app.workbench.screen import WorkbenchScreen
from arcadegames.drawing.lettering import line_width, write_line
from arcadegames.drawing.palette import GOLD, INK
from arcadegames.engine.round import ticks
from arcadegames.files import ASSETS, BUNDLED_MAPS
from arcadegames.games import GAMES
from arcadegames.levels.loading import load

IMAGES = Path(__file__).with_name("images")
FRAME_SECONDS = 0.07
ROUNDS = {"candy-rush/10-frost-gates": 8, "fruit-jam/03-old-stoneface": 8, "lucky-rat/09-rush-hour": 14}
"""The level that shows each game, and the second at which its clip begins."""
TUNED_STREET, TUNED_SECOND = "lucky-rat/03-park-swoop.tmx", 12


@contextlib.contextmanager
def hidden_window(width: int) -> Iterator[GameWindow]:
    with contextlib.closing(GameWindow(None, silent=True, hidden_size=(width, width * 2 // 3))) as window:
        window.change_settings(reduced_motion=True)  # A shake changes every pixel, which swells a GIF.
        yield window


def wait(window: GameWindow, seconds: float) -> None:
    for _ in range(round(seconds / FRAME_SECONDS)):
        window.dispatch_event("on_update", FRAME_SECONDS)
        window.dispatch_events()


def film(window: GameWindow, seconds: float, caption: str = "") -> Iterator[Image.Image]:
    for _ in range(round(seconds / FRAME_SECONDS)):
        wait(window, FRAME_SECONDS)
        assert window.showing
        frame = picture_of(window, window.showing)
        if caption:
            pen, width = ImageDraw.Draw(frame), round(line_width(caption, 22))
            left = 356 - width // 2
            pen.rounded_rectangle((left - 18, 108, left + width + 18, 148), 12, GOLD, INK, 3)
            write_line(pen, caption, left, 136, 22, INK)
        yield frame


def round_of_bots(path: Path, start: float) -> Iterator[Image.Image]:
    with hidden_window(480) as window:
        launch.show_map(window, Session(people=0, seats=4, seed=1, mode="free"), load(path, GAMES))
        wait(window, start)
        yield from film(window, 6)


def workbench(path: Path) -> Iterator[Image.Image]:
    original = path.read_text()
    session, loaded = Session(seed=1), load(path, GAMES)
    with (
        hidden_window(900) as window,
        contextlib.closing(Follower(window, session, loaded, at=TUNED_SECOND - 2)) as follower,
    ):
        screen = window.showing
        assert isinstance(screen, WorkbenchScreen)

        def finish_analysis() -> None:
            while not follower.analyst.latest.is_done:
                follower.poll()
                time.sleep(0.01)

        def save(**values: int) -> Iterator[Image.Image]:
            """Gives every pigeon these properties, as a designer would in Tiled."""
            added = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
            path.write_text(re.sub('(?=<property name="drop_every")', added, original))
            follower.poll()
            follower.poll()  # A save counts once it has stood still for a poll.
            caption = "Saved in Tiled: " + ", ".join(f"{name} {value}" for name, value in values.items())
            yield from film(window, 0.8, caption)
            finish_analysis()
            yield from film(window, 2.2, caption)

        finish_analysis()
        screen.switch_pause()
        yield from film(window, 2)
        screen.switch_pause()
        yield from film(window, 1.8, "Pause at any second")
        yield from save(drop_angle=20)
        yield from save(drop_count=2, drop_spread=70)
        screen.switch_heat()
        yield from film(window, 2, "See where bots are hit")
        screen.switch_heat()
        screen.watch_solution()
        screen.seek(ticks(TUNED_SECOND))
        screen.switch_pause()
        yield from film(window, 2.5, "Watch the solution")


def photograph_menus() -> None:
    with hidden_window(900) as window:
        menu = MenuScreen(window, Session())
        for name, screen in ("menu", menu), ("packs", PacksScreen(menu, menu.session, None)):
            window.show_view(screen)
            for _ in range(3):  # A screen asks for its levels, and then for their pictures.
                window.worker.submit(lambda: None).result()
                screen.on_update(0)
            picture_of(window, screen).save(IMAGES / f"{name}.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARCADEGAMES_HOME"] = folder  # Without the packs of whoever runs this.
        photograph_menus()
        for level, second in ROUNDS.items():
            path = BUNDLED_MAPS / f"{level}.tmx"
            (IMAGES / f"{path.parent.name}.gif").write_bytes(gif(round_of_bots(path, second), FRAME_SECONDS))
        shutil.copytree(BUNDLED_MAPS, Path(folder, "maps"))
        shutil.copytree(ASSETS, Path(folder, "assets"))
        frames = workbench(Path(folder, "maps", TUNED_STREET))
        (IMAGES / "workbench.gif").write_bytes(gif(frames, FRAME_SECONDS))
