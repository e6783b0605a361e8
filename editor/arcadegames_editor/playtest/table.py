"""A playtest's figures as text: a table for each game, with only the columns that apply to it."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from arcadegames.text import counted, printable
from arcadegames_editor.playtest import estimates
from arcadegames_editor.playtest.estimates import Estimate
from arcadegames_editor.playtest.rounds import Playtest, by_line_up, comparable, rank_correlation

WIDTH = 100
NAME_WIDTH = 50
GAP = "  "

Column = list[str]
"""A heading, and then a cell for each row."""


def table_lines(tests: Sequence[Playtest]) -> Iterator[str]:
    for group in comparable(tests):
        yield from _table(group)
        yield ""
    wins = " A player's figure is their share of the decided rounds."
    has_rivals = any(test.seats > 1 for test in tests)
    note = f"{counted(tests[0].rounds, 'round')} a map. Brackets hold 95% intervals."
    yield from textwrap.wrap(note + wins if has_rivals else note, WIDTH)


def _table(tests: Sequence[Playtest]) -> Iterator[str]:
    line_ups = by_line_up(tests)
    rows = [test for same_map in zip(*line_ups, strict=True) for test in same_map]
    folder = _common_folder([test.path for test in rows])
    labels = [["Map", *(_shortened(test.path.removeprefix(folder)) for test in rows)]]
    title = rows[0].game_title
    if len(line_ups) > 1:
        labels.append(["Bots", *(test.bots for test in rows)])
    else:
        title += f", {rows[0].bots} bots"
    yield f"{title}, in {_shortened(folder)}" if folder else title
    yield from _laid_out(labels, list(_figures(rows)))
    for line_up in line_ups:
        if (correlation := rank_correlation(line_up)) and (metric := line_up[0].difficulty):
            bots = f", {line_up[0].bots} bots" if len(line_ups) > 1 else ""
            figure = correlation_text(correlation)
            yield f"Rank correlation between level order and {metric.label.lower()}{bots}: {figure}"


def _figures(rows: Sequence[Playtest]) -> Iterator[Column]:
    """A lone player cannot tie, and the length of their round is the level's own."""
    seats = rows[0].seats
    for seat in range(seats):
        heading = f"Player {seat + 1}" if seats > 1 else "Survived"
        yield [heading, *(share_text(test.win_rate(seat)) for test in rows)]
    if any(test.ties for test in rows):
        yield ["Ties", *(share_text(estimates.share(test.ties, test.rounds)) for test in rows)]
    if any(test.unfinished for test in rows):
        yield ["Unfinished", *(share_text(estimates.share(test.unfinished, test.rounds)) for test in rows)]
    if seats > 1:
        yield ["Median, s", *(_amount_text(test.seconds, 1) for test in rows)]
    for metric in rows[0].means:
        yield [metric.label, *(_amount_text(test.means[metric], 2) for test in rows)]


def _laid_out(labels: list[Column], figures: list[Column]) -> Iterator[str]:
    """The figures that do not fit beside the others go on beneath them, with the labels again."""
    starts = _joined([_padded(column, "<") for column in labels])
    lines = starts
    for column in figures:
        cells = _padded(column, ">")
        if len(lines[0] + GAP + cells[0]) > WIDTH:
            yield from (*lines, "")
            lines = starts
        lines = _joined([lines, cells])
    yield from lines


def _padded(column: Column, side: str) -> Column:
    width = max(map(len, column))
    return [f"{cell:{side}{width}}" for cell in column]


def _joined(columns: list[Column]) -> Column:
    return [GAP.join(row) for row in zip(*columns, strict=True)]


def _common_folder(paths: Sequence[str]) -> str:
    """The deepest folder that holds them all, with its last slash, or else an empty string."""
    folders = (f"{parent}/" for parent in PurePosixPath(paths[0]).parents)
    return next((folder for folder in folders if all(path.startswith(folder) for path in paths)), "")


def _shortened(path: str) -> str:
    path = printable(path)
    return path if len(path) <= NAME_WIDTH else f"...{path[3 - NAME_WIDTH :]}"


def share_text(share: Estimate | None) -> str:
    if share is None:
        return "none decided"
    return f"{share.value:.0%} ({100 * share.low:.0f}-{100 * share.high:.0f})"


def correlation_text(correlation: Estimate) -> str:
    return f"{correlation.value:.2f} ({correlation.low:.2f} to {correlation.high:.2f})"


def _amount_text(amount: Estimate, decimals: int) -> str:
    value, low, high = (f"{number:.{decimals}f}" for number in amount)
    return f"{value} ({low}-{high})" if math.isfinite(amount.high) else value
