"""A playtest's figures as text."""

import math
from collections.abc import Iterator, Sequence

from arcadegames.text import printable
from arcadegames_editor.playtest import estimates
from arcadegames_editor.playtest.estimates import Estimate
from arcadegames_editor.playtest.rounds import METRICS, Playtest, rank_correlation


def table_lines(line_ups: Sequence[Sequence[Playtest]]) -> Iterator[str]:
    """Each line-up of bots has played the same maps."""
    tests = [test for same_map in zip(*line_ups, strict=True) for test in same_map]
    seats = range(max(len(test.wins) for test in tests))
    metrics = [metric for metric in METRICS if any(metric in test.means for test in tests)]
    wins = (f"Player {seat + 1} wins" for seat in seats)
    rows = [["Map", "Bots", *wins, "Ties", "Unfinished", "Median, s", *(each.label for each in metrics)]]
    for test in tests:
        rates = [test.win_rate(seat) if seat < len(test.wins) else None for seat in seats]
        rates += (estimates.share(count, test.rounds) for count in (test.ties, test.unfinished))
        figures = [*(with_interval(rate, ".0%") for rate in rates), with_interval(test.seconds, ".1f")]
        figures += (with_interval(test.means.get(metric), ".2f") for metric in metrics)
        rows.append([printable(test.path), test.bots, *figures])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
    yield ""
    yield f"Rounds a map: {tests[0].rounds}. Wins are of decided rounds. Brackets hold 95% intervals."
    for line_up in line_ups:
        if correlation := rank_correlation(line_up):
            test, measure = next((test, test.difficulty) for test in line_up if test.difficulty)
            bots = f", {test.bots} bots" if len(line_ups) > 1 else ""
            figure = with_interval(correlation, ".2f")
            yield f"Rank correlation between level order and {measure.label.lower()}{bots}: {figure}"


def with_interval(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return "-"
    value, low, high = (format(number, form) for number in estimate)
    return f"{value} ({low} to {high})" if math.isfinite(estimate.high) else value
