import sys
from pathlib import Path

import click

from arcadegames.drawing.images import png
from arcadegames.engine.bot import SKILLED, Strength
from arcadegames.engine.findings import fatal
from arcadegames.files import refuse_inputs, write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.limits import SEATS
from arcadegames.text import one_of
from arcadegames_editor.console import UsageProblem, say, say_findings, say_json
from arcadegames_editor.options import NewFile, check_seats, format_option, seats_option, seed_option
from arcadegames_editor.parallel import jobs_option, spread
from arcadegames_editor.playtest.plot import draw_plot
from arcadegames_editor.playtest.rounds import Playtest, Trial, for_each_seat, play_trial, round_seeds
from arcadegames_editor.playtest.table import table_lines
from arcadegames_editor.selection import exclude_option, paths_argument, select_maps


def _line_ups(_context: click.Context, _option: click.Parameter, text: str) -> list[tuple[Strength, ...]]:
    names = [name.strip().lower() for name in text.split(",")]
    if names == ["all"]:
        return [(strength,) for strength in SKILLED]
    if len(names) > SEATS or not set(names) <= set(Strength):
        raise click.BadParameter(f"use {one_of([*Strength, 'all'])}, or one for each seat, as in hard,easy")
    return [tuple(map(Strength, names))]


@click.command()
@paths_argument
@click.option(
    "--rounds",
    type=click.IntRange(1, 100_000),
    default=50,
    show_default=True,
    metavar="N",
    help="On each map.",
)
@seed_option
@click.option(
    "--bot",
    "line_ups",
    default="normal",
    show_default=True,
    callback=_line_ups,
    metavar="LEVEL",
    help="easy, normal, hard or lazy; hard,easy sets each seat; all compares the first three.",
)
@format_option("text", "json")
@click.option("--plot", type=NewFile(".png"), metavar="FILE.png", help="Draw the figures.")
@seats_option
@exclude_option
@jobs_option
def playtest(
    paths: tuple[Path, ...],
    rounds: int,
    seed: int,
    line_ups: list[tuple[Strength, ...]],
    form: str,
    plot: Path | None,
    seats: int | None,
    exclude: tuple[str, ...],
    jobs: int | None,
) -> None:
    """Have bots play many rounds: balance, length and difficulty."""
    maps = [load(path, GAMES) for path in select_maps(paths, exclude)]
    faults = [finding for loaded in maps for finding in fatal(loaded.findings)]
    say_findings(faults, err=True)
    refuse_inputs([plot] if plot else [], (file for loaded in maps for file in loaded.files))
    levels = {loaded.path: loaded.level for loaded in maps if loaded.level}
    check_seats(levels.values(), seats)
    seat_counts = {path: level.seats_for(seats or 0) for path, level in levels.items()}
    if len(line_ups[0]) > max([2, *seat_counts.values()]):
        raise UsageProblem(f"--bot names {len(line_ups[0])} bots, which is more than the seats; set --seats")
    pairings = [(path, for_each_seat(line_up, seat_counts[path])) for line_up in line_ups for path in levels]
    trials = [Trial(path, each, bots) for path, bots in pairings for each in round_seeds(seed, rounds)]
    played = spread("Playing", play_trial, trials, jobs)
    tests = [
        Playtest(path.as_posix(), levels[path].game, bots, played[index * rounds : (index + 1) * rounds])
        for index, (path, bots) in enumerate(pairings)
    ]
    if form == "json":
        say_json({"version": 1, "maps": [test.as_json() for test in tests]})
    elif tests:
        for line in table_lines(tests):
            say(line)
    if plot and tests:
        write_atomically(plot, png(draw_plot(tests)))
    sys.exit(1 if faults else 0)
