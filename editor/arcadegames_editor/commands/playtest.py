import json
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from arcadegames.engine.art import MOST_SEATS
from arcadegames.engine.findings import errors
from arcadegames.engine.game import Strength
from arcadegames.engine.loading import load
from arcadegames.engine.text import one_of, printable
from arcadegames.games import GAMES
from arcadegames_editor.console import say, say_findings, with_progress
from arcadegames_editor.parallel import jobs_option, spread
from arcadegames_editor.playtesting import METRICS, Playtest, Trial, play_trial, rank_correlation
from arcadegames_editor.selection import paths_argument, select_maps


def _strengths(_context: click.Context, _option: click.Parameter, text: str) -> tuple[Strength, ...]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) > MOST_SEATS or not set(names) <= set(Strength):
        raise click.BadParameter(f"use {one_of(Strength)}, or one for each seat, as in hard,easy")
    return tuple(map(Strength, names))


def _png(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".png":
        raise click.BadParameter("the file's name must end in .png")
    return path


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
@click.option(
    "--seed",
    type=int,
    default=0,
    show_default=True,
    metavar="N",
    help="The same seed gives the same figures.",
)
@click.option(
    "--bot",
    "strengths",
    default="normal",
    show_default=True,
    callback=_strengths,
    metavar="LEVEL",
    help="easy, normal or hard; hard,easy sets each seat.",
)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_png,
    metavar="FILE.png",
    help="Draw the figures.",
)
@jobs_option
def playtest(
    paths: tuple[Path, ...],
    rounds: int,
    seed: int,
    strengths: tuple[Strength, ...],
    form: str,
    plot: Path | None,
    jobs: int | None,
) -> None:
    """Have bots play many rounds: balance, length and difficulty."""
    maps = [load(path, GAMES) for path in select_maps(paths)]
    faults = [finding for loaded in maps for finding in errors(loaded.findings)]
    say_findings(faults, err=True)
    levels = {loaded.path: loaded.level for loaded in maps if loaded.level}
    trials = [
        Trial(path, seed * 1_000_000 + number, strengths) for path in levels for number in range(rounds)
    ]
    played = list(with_progress(spread(play_trial, trials, jobs), len(trials), "Playing"))
    tests = [
        Playtest.of(path, level, played[index * rounds : (index + 1) * rounds])
        for index, (path, level) in enumerate(levels.items())
    ]
    if form == "json":
        say(json.dumps({"version": 1, "maps": [test.as_json() for test in tests]}, indent=2))
    elif tests:
        _say_table(tests)
    if plot and tests:
        from arcadegames_editor.playtest_plot import save_plot

        save_plot(tests, strengths, plot)
    sys.exit(1 if faults else 0)


def _say_table(tests: Sequence[Playtest]) -> None:
    seats = range(max(2, *(len(test.wins) for test in tests)))
    wins, metrics = (f"Player {seat + 1} wins" for seat in seats), (metric.label for metric in METRICS)
    rows = [("Map", *wins, "Ties", "Unfinished", "Median", *metrics)]
    for test in tests:
        rates = [test.win_rate(seat) if seat < len(test.wins) else None for seat in seats]
        shares = ("{:.0%} ({:.0%} to {:.0%})".format(*rate) if rate else "-" for rate in rates)
        means = (f"{test.means[metric]:.2f}" if metric in test.means else "-" for metric in METRICS)
        figures = str(test.ties), str(test.unfinished), f"{test.median_seconds:.1f} s"
        rows.append((printable(test.path), *shares, *figures, *means))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    say(f"\nRounds a map: {tests[0].rounds}. Rates are of decided rounds, with their 95% intervals.")
    if (correlation := rank_correlation(tests)) is not None:
        measure = next(test.difficulty[0].label.lower() for test in tests if test.difficulty)
        say(f"Rank correlation between level order and {measure}: {correlation:.2f}")
