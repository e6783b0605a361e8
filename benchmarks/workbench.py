"""The workbench, on each game's heaviest level. As a program, it measures one map and prints JSON."""

import contextlib
import json
import re
import shutil
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from arcadegames.engine.round import TICK, ticks
from arcadegames.files import ASSETS, BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.difficulty import play_sample
from benchmarks.measure import ARCADEGAMES, REPEATS, Command, Row, cost

SECOND = 25
FIRST_NUMBER = re.compile(r'(?<=type="float" value=")[\d.]+')


def rows(scratch: Path) -> Iterator[Row]:
    shutil.copytree(BUNDLED_MAPS, scratch / "workbench/maps")
    shutil.copytree(ASSETS, scratch / "workbench/assets")
    for game in GAMES:
        path = max(find_maps(scratch / "workbench/maps" / game.name), key=_weight)
        fresh = _median_seconds((sys.executable, "-m", "benchmarks.frames", "map", path))
        validate = _median_seconds((*ARCADEGAMES, "validate", path))
        to_picture, to_verdict, jump, jumped = json.loads(
            cost((sys.executable, "-m", "benchmarks.workbench", path)).output
        )
        yield Row(f"save to the new picture, {game.name}/{path.stem}", to_picture, "s", fresh, limit=0.3)
        yield Row("  a jump, against the time jumped over", jump, "s", jumped, limit=1 / 200)
        yield Row("  save to the verdict, against validate", to_verdict, "s", validate, limit=1)


def _weight(path: Path) -> float:
    """The CPU time of a round of bots."""
    loaded, start = load(path, GAMES), time.process_time()
    assert loaded.game and loaded.level
    play_sample(loaded.game, loaded.level, 0)
    return time.process_time() - start


def _median_seconds(command: Command) -> float:
    return statistics.median(cost(command).seconds for _ in range(REPEATS))


def measure(path: Path) -> list[float]:
    """Seconds from a save to the picture and to the verdict, of a jump, and that it jumped over."""
    from arcadegames.app import launch  # It needs OpenGL, which the table's own process does without.
    from arcadegames.app.session import Session
    from arcadegames.app.workbench.following import Follower
    from arcadegames.app.workbench.screen import WorkbenchScreen

    window = launch.open_window(mute=True)
    with contextlib.closing(Follower(window, Session(seed=1), load(path, GAMES), SECOND)) as follower:
        screen = window.showing
        assert isinstance(screen, WorkbenchScreen)

        def run_until(is_done: Callable[[], object]) -> float:
            """Runs the window as its event loop would, and returns the time at which that came true."""
            while not is_done():
                began = time.perf_counter()
                follower.poll()
                screen.on_update(TICK)
                screen.on_draw()
                window.flip()
                time.sleep(max(0, began + TICK - time.perf_counter()))
            return time.perf_counter()

        def shows_another_than(old: object) -> bool:
            return screen.playback is not old and not screen.playback.is_winding

        turns = []
        for _ in range(REPEATS):
            run_until(lambda: follower.analyst.latest.is_done)
            old = screen.playback
            path.write_text(
                FIRST_NUMBER.sub(lambda number: f"{float(number[0]) + 0.1:g}", path.read_text(), 1)
            )
            saved = time.perf_counter()
            shown = run_until(partial(shows_another_than, old))
            judged = run_until(lambda: follower.analyst.latest.ruling)
            screen.seek(min(screen.playback.tick, ticks(SECOND)) - 1)  # Going back plays it from the start.
            start = time.process_time()
            while screen.playback.is_winding:
                screen.playback.wind()
            turns.append(
                [shown - saved, judged - saved, time.process_time() - start, screen.playback.tick * TICK]
            )
        return [statistics.median(column) for column in zip(*turns, strict=True)]


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]))))
