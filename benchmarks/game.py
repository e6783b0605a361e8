"""The games: frames, launch, screens, exports and rules."""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from arcadegames import load_level
from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.round import TICK
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES, game_of
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.replay_file import Replay
from arcadegames.limits import SIDE
from arcadegames.manifest import AnyManifest
from benchmarks.maps import map_of, piece
from benchmarks.measure import ARCADEGAMES, REPEATS, Row, cost, race

FRAMES = (sys.executable, "-m", "benchmarks.frames")
STOP_AT_FIRST_FRAME = """
import os, arcade
arcade.Window.flip = lambda window: (window.ctx.finish(), os._exit(0))
"""
# Arcade must be imported when and how the program does it.
OUR_LAUNCH = f"""
from arcadegames_editor import cli, process
process.prepare_process()
from arcadegames.app import startup
load = startup.load_arcade
startup.load_arcade = lambda: (load(), exec({STOP_AT_FIRST_FRAME!r}, {{}}))
cli.main()
"""
EMPTY_WINDOW = """
window = arcade.Window(1200, 800, antialiasing=False)
window.on_draw = window.clear
window.run()
"""


def frames() -> Iterator[Row]:
    for game in GAMES:
        busiest = Path(json.loads(cost((*FRAMES, "busiest", game.name)).output))
        played = cost((*FRAMES, "round", busiest))
        ours, plain = ([1000 * seconds for seconds in side] for side in json.loads(played.output))
        median, name = statistics.median(ours), f"{game.name}/{busiest.stem}"
        yield Row(f"frame, {name}", median, statistics.median(plain), "ms", 0.9)
        yield Row(f"99th percentile frame, {name}", statistics.quantiles(ours, n=100)[-1], median, "ms", 1.5)
        yield Row(f"memory in play, {name}", played.megabytes, None, "MB", 280)


def launch() -> Iterator[Row]:
    ours = (sys.executable, "-c", OUR_LAUNCH)
    menu, empty = race([ours], [(sys.executable, "-c", STOP_AT_FIRST_FRAME + EMPTY_WINDOW)], repeats=21)
    yield Row("launch to the menu's first frame", menu.seconds, empty.seconds, "s", 1.3)


def screens(scratch: Path) -> Iterator[Row]:
    """Each step's median over three walks, and of those the slowest of each kind."""
    walks = []
    for number in range(REPEATS):
        home = f"ARCADEGAMES_HOME={scratch / f'walk-{number}'}"
        walks.append(json.loads(cost(("env", home, sys.executable, "-m", "benchmarks.screens")).output))
    steps = zip(*(walk["steps"] for walk in walks), strict=True)
    medians = sorted((statistics.median(turn[2] for turn in step), *step[0][:2]) for step in steps)
    for kind, (seconds, name) in {kind: (seconds, name) for seconds, kind, name in medians}.items():
        yield Row(f"{kind}, {name}", 1000 * seconds, None, "ms", 100)
    yield Row(
        "memory after every game and mode", statistics.median(w["megabytes"] for w in walks), None, "MB", 280
    )


def export(scratch: Path) -> Iterator[Row]:
    """The largest map that is allowed, covered in art."""
    picture = INTERFACE.backdrop.with_stem("menu")
    art = f'<imagelayer repeatx="1" repeaty="1"><image source="{picture}"/></imagelayer>'
    pieces = [piece("Rat", 4000, 8000), piece("Pigeon", 1000, 7000, speed=0)]
    text = map_of("Block", (SIDE, SIDE), pieces, {"duration": 5})
    path, replay = scratch / "huge.tmx", scratch / "huge.replay"
    path.write_text(text.replace("<objectgroup>", f"{art}<objectgroup>"))
    game = game_of(level := load_level(path))
    Replay.of(game, play_out(round_ := game.start(level), [game.bot(round_, 0, Strength.HARD)])).save(replay)
    run = cost((*ARCADEGAMES, "replay", replay, "--export", scratch / "huge.gif"))
    yield Row(f"memory to export a map of {SIDE:,} px", run.megabytes, None, "MB", 450)


def rules() -> Iterator[Row]:
    for game in GAMES:
        rows = [_rules_alone(game, path) for path in find_maps(BUNDLED_MAPS / game.name)]
        yield max(rows, key=lambda row: row.figure)


def _rules_alone(game: AnyManifest, path: Path) -> Row:
    """Replays a bots' round on a freshly loaded level, so the bots are not timed and nothing is cached."""
    level = load_level(path)
    round_ = game.start(level, 1, level.max_seats)
    play_out(round_, [game.bot(round_, seat, Strength.HARD) for seat in range(round_.seats)])
    turns = []
    for _ in range(5):
        replay = Replay.of(game, round_)
        start = time.process_time()
        replay.play()
        turns.append(time.process_time() - start)
    seconds = statistics.median(turns)
    return Row(f"rules alone, {game.name}/{path.stem}", seconds, round_.tick * TICK, "s", 1 / 600)
