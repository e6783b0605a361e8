"""Films the workbench for the README: `make clip`. It needs a display, and works on a copy of the maps."""

import contextlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from arcadegames.app.export import gif, picture_of
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.app.workbench.following import Follower
from arcadegames.app.workbench.screen import WorkbenchScreen
from arcadegames.engine.round import ticks
from arcadegames.files import ASSETS, BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load

CLIP = Path(__file__).with_name("images") / "workbench.gif"
FRAME_SECONDS = 0.1
SECOND = 12


def frames(path: Path) -> Iterator[Image.Image]:
    window = GameWindow(None, silent=True, hidden_size=(780, 520))
    with contextlib.closing(Follower(window, Session(seed=1), load(path, GAMES), SECOND - 2)) as follower:
        screen = window.showing
        assert isinstance(screen, WorkbenchScreen)

        def film(seconds: float) -> Iterator[Image.Image]:
            for _ in range(round(seconds / FRAME_SECONDS)):
                window.on_update(FRAME_SECONDS)
                screen.on_update(FRAME_SECONDS)
                yield picture_of(window, screen)

        def wait_for_the_analysis() -> None:
            while not follower.analyst.latest.is_done:
                follower.poll()
                time.sleep(0.01)

        wait_for_the_analysis()
        screen.on_update(0)
        screen.switch_pause()
        yield from film(2)
        screen.switch_pause()
        yield from film(1.5)
        fan = '<property name="drop_count" value="2"/><property name="drop_spread" value="70"/>'
        path.write_text(
            path.read_text().replace('<property name="drop_every"', f'{fan}<property name="drop_every"')
        )
        follower.poll()
        follower.poll()  # A save counts once it has stood still for a poll.
        yield from film(1.2)
        wait_for_the_analysis()
        screen.switch_heat()
        yield from film(2.5)
        for step in range(1, 7):
            screen.seek(ticks(SECOND - step / 2))
            yield from film(0.3)
        yield from film(1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(BUNDLED_MAPS, Path(folder, "maps"))
        shutil.copytree(ASSETS, Path(folder, "assets"))
        street = find_maps(Path(folder, "maps/lucky-rat"))[2]
        CLIP.write_bytes(gif(frames(street), FRAME_SECONDS))
