import dataclasses
import json
import math
from pathlib import Path

import click

from arcadegames.engine.round import TICK, ticks
from arcadegames.files import refuse_inputs
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import Replay, ReplayError, read_replay
from arcadegames.limits import ROUND_SECONDS
from arcadegames_editor.console import InputProblem, UsageProblem, say
from arcadegames_editor.display import needing_display


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Run it without a window and print the result.")
@click.option(
    "--export",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.gif|FILE.png",
    help="Draw it to a file.",
)
@click.option(
    "--at", type=float, metavar="SECONDS", help="The moment that a PNG shows, or at which a GIF starts."
)
@click.option("--length", type=float, metavar="SECONDS", help="How much a GIF shows.  [default: to the end]")
def replay(file: Path, check: bool, export: Path | None, at: float | None, length: float | None) -> None:
    """Watch a recorded round, check it, or export it as a picture."""
    suffix = export.suffix.lower() if export else None
    if suffix not in (None, ".gif", ".png"):
        raise UsageProblem("--export takes a name that ends in .gif or .png")
    if (at is not None and not export) or (length is not None and suffix != ".gif"):
        raise UsageProblem("--at goes with --export, and --length with --export FILE.gif")
    if length is not None and not 0 < length < math.inf:
        raise UsageProblem("--length must be above 0")
    try:
        recorded = read_replay(file, GAMES)
    except ReplayError as error:
        raise InputProblem(f"{file}: {error}") from error
    round_ = recorded.play()
    if check:
        say(json.dumps(dataclasses.asdict(round_.result)))
    if export:
        refuse_inputs([export], [file])
        _export(recorded, export, at, length)
    elif not check:
        with needing_display():
            from arcadegames.app import launch

            window = launch.open_window()
            launch.show_replay(window, recorded)
            window.run()
    if drift := recorded.drift(round_):
        raise InputProblem(f"{file}: {drift}")


def _export(recorded: Replay, path: Path, at: float | None, length: float | None) -> None:
    seconds = len(recorded.inputs) * TICK
    if at is not None and not 0 <= at <= seconds + TICK:
        raise UsageProblem(f"--at {at:g} is outside the replay, which lasts {seconds:.2f} s")
    with needing_display(offscreen=True):
        from arcadegames.app.export import export_gif, export_png
        from arcadegames.app.storage.replays import with_art

        recorded = with_art(recorded)
        if path.suffix.lower() == ".png":
            export_png(recorded, path, ticks(seconds if at is None else at))
        else:
            ticks_shown = None if length is None else ticks(min(length, ROUND_SECONDS + 1))
            export_gif(recorded, path, ticks(at or 0), ticks_shown)
