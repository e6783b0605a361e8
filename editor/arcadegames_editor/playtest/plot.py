"""A playtest's figures as a picture: win rates, round lengths, and the difficulty curve."""

import itertools
from collections.abc import Sequence

from PIL import Image

from arcadegames.drawing.chart import Chart, Key, Mark, Span, draw_legend
from arcadegames.drawing.palette import CREAM, GOLD, INK, PLUM, RED, SEAT_COLORS
from arcadegames.drawing.pen import GREEN, MUTED, Pen, faded, fitted
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Metric
from arcadegames.games import GAMES
from arcadegames.text import counted
from arcadegames_editor.playtest.rounds import Playtest, rank_correlation
from arcadegames_editor.playtest.table import with_interval

WIDTH, MARGIN, GAP = 1280, 24, 16
HEADER = 92
ROW_A_SEAT = 20
CHART_TOP, CHART_FOOT = 84, 42
CURVE_HEIGHT = 360
MOST_LEVELS_LABELLED = 26
RATES = 330, 810
LENGTHS = 960, WIDTH - 2 * MARGIN - 28
"""The left and right of the two charts on a game's card."""


def draw_plot(line_ups: Sequence[Sequence[Playtest]]) -> Image.Image:
    """Each line-up of bots has played the same maps."""
    cards, tests = [], line_ups[0]
    for game, line_up in itertools.product(GAMES, line_ups):
        if played := [test for test in line_up if test.game == game.name]:
            title = f"{game.title}, {played[0].bots} bots"
            cards.append(_rates_and_lengths(title, played))
            if played[0].difficulty:
                cards.append(_curve(title, played[0].difficulty, played))
    pen = Pen(WIDTH, HEADER + sum(card.box.height + GAP for card in cards) + MARGIN - GAP, INK)
    pen.text("Playtest", (MARGIN, 36), 32)
    about = f"{counted(len(tests), 'map')}, {counted(tests[0].rounds, 'round')} a map."
    pen.text(about, (MARGIN, 70), 15, MUTED)
    top = float(HEADER)
    for card in cards:
        pen.inset(card, (MARGIN, top))
        top += card.box.height + GAP
    return pen.finished()


def _card(title: str, height: float) -> Pen:
    pen = Pen(WIDTH - 2 * MARGIN, height, PLUM)
    pen.text(title, (20, 30), 20, GOLD)
    return pen


def _rates_and_lengths(title: str, tests: Sequence[Playtest]) -> Pen:
    seats = max(len(test.wins) for test in tests)
    bottom = CHART_TOP + len(tests) * (ROW_A_SEAT * seats + 8)
    pen, rows = _card(title, bottom + CHART_FOOT), Span(0, len(tests))
    longest = max(test.seconds.high for test in tests)
    rates = Chart(pen, Box(RATES[0], CHART_TOP, RATES[1], bottom), Span(0, 100, "%"), rows)
    lengths = Chart(
        pen, Box(LENGTHS[0], CHART_TOP, LENGTHS[1], bottom), Span(0, 1.3 * longest or 1, " s"), rows
    )
    what = "Wins of decided rounds" if seats > 1 else "Rounds survived"
    for chart, words in ((rates, f"{what}, with 95% intervals"), (lengths, "Median round")):
        pen.text(words, (chart.box.left - 4, CHART_TOP - 22), 15)
        chart.ground()
        chart.mark_across(4)
    colors = SEAT_COLORS[:seats] if seats > 1 else (GREEN,)
    if seats > 1:
        pen.line([rates.at(50, 0), rates.at(50, len(tests))], faded(CREAM, 0.6), 1.5)
        keys = [Key(Mark.DOT, color, f"Player {seat + 1}") for seat, color in enumerate(colors)]
        draw_legend(pen, keys, (RATES[0] + 60, 30), WIDTH)
    for row, test in enumerate(tests):
        _draw_name(pen, test, row + 1 if test.difficulty else None, rates.at(0, row + 0.5).y)
        if row % 2:
            for chart in (rates, lengths):
                pen.rectangle(chart.area(0, row, chart.across.end, row + 1), faded(CREAM, 0.04))
        for seat, color in enumerate(colors[: len(test.wins)]):
            _draw_rate(rates, test.win_rate(seat), row + 0.5 + 0.76 / seats * (seat - (seats - 1) / 2), color)
        bar = lengths.area(0, row + 0.5, test.seconds.value, row + 0.5)
        pen.rectangle(bar._replace(top=bar.top - 7, bottom=bar.top + 7), MUTED, 3)
        low, high = (lengths.at(seconds, row + 0.5) for seconds in test.seconds[1:])
        pen.line([low, high], CREAM, 2, inked=True)
        pen.text(f"{test.seconds.value:.1f} s", (high.x + 6, bar.top), 13)
    return pen


def _draw_name(pen: Pen, test: Playtest, number: int | None, y: float) -> None:
    """`number` is the level's on the difficulty curve."""
    left = 52 if number else 20
    if number:
        pen.text(str(number), (left - 10, y), 13, MUTED, "r")
    name = fitted(test.path, 14, RATES[0] - left - 16, keep_end=True)
    pen.text(name, (left, y - 8 * bool(test.unfinished)), 14)
    if test.unfinished:
        pen.text(f"{counted(test.unfinished, 'round')} ran out of time", (left, y + 10), 12, RED)


def _draw_rate(chart: Chart, rate: tuple[float, float, float] | None, row: float, color: str) -> None:
    pen, words = chart.pen, "none decided"
    if rate:
        middle, low, high = (chart.at(100 * share, row) for share in rate)
        pen.rectangle(Box(low.x, low.y - 3, high.x, low.y + 3), faded(color, 0.55), 3)
        pen.dot(middle, 5.5, color)
        words = f"{rate[0]:.0%}  ({100 * rate[1]:.0f}–{100 * rate[2]:.0f})"
    pen.text(words, (chart.box.right + 16, chart.at(0, row).y), 13, color)


def _curve(title: str, metric: Metric, tests: Sequence[Playtest]) -> Pen:
    pen, lost = (
        _card(f"{title}: difficulty curve", CURVE_HEIGHT),
        [test.means[metric].value for test in tests],
    )
    box = Box(64, CHART_TOP, LENGTHS[1], CURVE_HEIGHT - CHART_FOOT)
    pen.text(f"Mean {metric.label.lower()}, level by level", (20, CHART_TOP - 22), 15)
    if (correlation := rank_correlation(tests)) is not None:
        pen.text(
            f"Rank correlation with level order: {with_interval(correlation, '.2f')}",
            (box.right, CHART_TOP - 22),
            15,
            MUTED,
            "r",
        )
    chart = Chart(pen, box, Span(0.5, len(tests) + 0.5), Span(max(1, 1.18 * max(lost)), 0))
    chart.ground()
    chart.mark_down(5)
    points = [chart.at(number, mean) for number, mean in enumerate(lost, start=1)]
    pen.polygon([chart.at(1, 0), *points, chart.at(len(tests), 0)], faded(GOLD, 0.16))
    pen.line(points, GOLD, 3)
    for number, test in enumerate(tests, start=1):
        ends = (chart.at(number, min(end, chart.down.start)) for end in test.means[metric][1:])
        pen.line(ends, faded(CREAM, 0.6), 2)
    every = 1 + (len(tests) - 1) // MOST_LEVELS_LABELLED
    for number, (point, mean) in list(enumerate(zip(points, lost, strict=True), start=1))[::every]:
        pen.dot(point, 6, GOLD)
        pen.tag(f"{mean:.2f}", point, CREAM, 11, 12)
        pen.text(str(number), (point.x, box.bottom + 19), 13, MUTED, "m")
    pen.draw_tags()
    return pen
