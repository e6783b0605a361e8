"""The games: frames, launch, rules, and memory in long play."""

import json
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from arcadegames import load_level
from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.round import TICK
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import Replay
from arcadegames.manifest import AnyManifest
from benchmarks import wiring
from benchmarks.measure import REPEATS, Row, cost, race

FRAMES = (sys.executable, "-m", "benchmarks.frames")
EMPTY_WINDOW = "import arcade; arcade.Window(1200, 800, antialiasing=False).flip()"
LONG_PLAY_MINUTES = 15
CLIMB = 1.05
"""Memory that only rises and falls with the screen on show stays within this ratio."""


def frames(scratch: Path) -> Iterator[Row]:
    busiest = [Path(json.loads(cost((*FRAMES, "busiest", game.name)).output)) for game in GAMES]
    levels = {f"{path.parent.name}/{path.stem}": path for path in busiest}
    for name, path in (levels | {"wiring at its limits": wiring.write_level(scratch)}).items():
        played = cost((*FRAMES, "round", path))
        ours, plain = json.loads(played.output)
        yield Row(f"frame, {name}", 1000 * ours, "ms", 1000 * plain, limit=0.8)
        yield Row("  its memory", played.megabytes, "MB")


def launch(_scratch: Path) -> Iterator[Row]:
    menu, empty = race([(*FRAMES, "menu")], [(sys.executable, "-c", EMPTY_WINDOW)])
    yield Row("launch to the menu, against an empty Arcade window", menu.seconds, "s", empty.seconds)
    yield Row("  its memory", menu.megabytes, "MB", empty.megabytes)


def rules(_scratch: Path) -> Iterator[Row]:
    for game in GAMES:
        rows = [_rules_alone(game, path) for path in find_maps(BUNDLED_MAPS / game.name)]
        yield max(rows, key=lambda row: row.figure)


def _rules_alone(game: AnyManifest, path: Path) -> Row:
    """Replays a round of hard bots in every seat, so that the bots are not timed."""
    level = load_level(path)
    round_ = game.start(level, 1, level.max_seats)
    play_out(round_, [game.bot(round_, seat, Strength.HARD) for seat in range(round_.seats)])
    turns = []
    for _ in range(REPEATS):
        replay = Replay.of(game, round_)
        start = time.process_time()
        replay.play()
        turns.append(time.process_time() - start)
    name = f"rules alone, {game.name}/{path.stem}"
    return Row(name, statistics.median(turns), "s", round_.tick * TICK, limit=1 / 400)


def long_play(_scratch: Path) -> Iterator[Row]:
    """Reads the memory of random play each second. Caches fill in the first third, so it is left out."""
    command = [sys.executable, "-m", "tests.support.monkey", str(LONG_PLAY_MINUTES)]
    megabytes = []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as monkey:
        while monkey.poll() is None:
            pages = int(Path(f"/proc/{monkey.pid}/statm").read_text().split()[1])
            megabytes.append(pages * resource.getpagesize() / 2**20)
            time.sleep(1)
    if monkey.returncode:
        raise subprocess.CalledProcessError(monkey.returncode, command)
    third = len(megabytes) // 3
    middle, last = statistics.median(megabytes[third:-third]), statistics.median(megabytes[-third:])
    name = f"memory in {LONG_PLAY_MINUTES} minutes of random play, last third against middle"
    yield Row(name, last, "MB", middle, limit=CLIMB)
    yield Row("  its peak", max(megabytes), "MB")
