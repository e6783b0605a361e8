"""A playtest's figures as a picture: win rates, round lengths, and the difficulty curve."""

import math
from collections.abc import Sequence

from PIL import Image

from arcadegames.drawing.chart import Chart, Key, Mark, Span, draw_legend
from arcadegames.drawing.palette import CREAM, GOLD, INK, PLUM, RED, SEAT_COLORS
from arcadegames.drawing.pen import GREEN, MUTED, Pen, faded, fitted
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Metric
from arcadegames.text import counted
from arcadegames_editor.playtest.estimates import Estimate
from arcadegames_editor.playtest.rounds import Playtest, by_line_up, comparable, rank_correlation
from arcadegames_editor.playtest.table import correlation_text, share_text

WIDTH, MARGIN, GAP = 1280, 24, 16
HEADER = 92
SEAT_HEIGHT = 20
CHART_TOP, CHART_FOOT = 84, 42
CURVE_HEIGHT = 360
LABELS_ON_CURVE = 26
# The left and right of each chart on its card.
RATES = 330, 810
LENGTHS = 960, WIDTH - 2 * MARGIN - 28
SURVIVAL = 330, 1090


def draw_plot(tests: Sequence[Playtest]) -> Image.Image:
    cards = []
    for group in comparable(tests):
        for line_up in by_line_up(group):
            first = line_up[0]
            title = f"{first.game_title}, {first.bots} bots"
            cards.append(_maps_card(title, line_up))
            if first.difficulty and len(line_up) > 1:
                cards.append(_curve_card(title, first.difficulty, line_up))
    pen = Pen(WIDTH, HEADER + sum(card.box.height + GAP for card in cards) + MARGIN - GAP, INK)
    pen.text("Playtest", (MARGIN, 36), 32)
    maps = counted(len({test.path for test in tests}), "map")
    pen.text(f"{maps}, {counted(tests[0].rounds, 'round')} a map.", (MARGIN, 70), 15, MUTED)
    top = float(HEADER)
    for card in cards:
        pen.inset(card, (MARGIN, top))
        top += card.box.height + GAP
    return pen.finished()


def _card(title: str, height: float) -> Pen:
    pen = Pen(WIDTH - 2 * MARGIN, height, PLUM)
    pen.text(title, (20, 30), 20, GOLD)
    return pen


def _maps_card(title: str, tests: Sequence[Playtest]) -> Pen:
    """A row for each map."""
    seats = tests[0].seats
    row_height = SEAT_HEIGHT * seats + 8
    pen = _card(title, CHART_TOP + len(tests) * row_height + CHART_FOOT)
    for row, test in enumerate(tests):
        number = row + 1 if test.difficulty and len(tests) > 1 else None
        _draw_name(pen, test, number, CHART_TOP + (row + 0.5) * row_height)
    if seats > 1:
        _draw_wins(pen, tests)
        _draw_lengths(pen, tests)
    else:
        chart = _rows_chart(pen, "Rounds survived, with 95% intervals", SURVIVAL, Span(0, 100, "%"), tests)
        for row, test in enumerate(tests):
            _draw_rate(chart, test.win_rate(0), row + 0.5, GREEN)
    return pen


def _draw_name(pen: Pen, test: Playtest, number: int | None, y: float) -> None:
    """`number` is the level's on the difficulty curve."""
    left = 52 if number else 20
    if number:
        pen.text(str(number), (left - 10, y), 13, MUTED, "r")
    if test.unfinished:
        pen.text(f"{counted(test.unfinished, 'round')} ran out of time", (left, y + 10), 12, RED)
        y -= 8
    pen.text(fitted(test.path, 14, RATES[0] - left - 16, keep_end=True), (left, y), 14)


def _rows_chart(
    pen: Pen, caption: str, sides: tuple[int, int], across: Span, tests: Sequence[Playtest]
) -> Chart:
    """An empty chart, with a stripe for every other map."""
    left, right = sides
    chart = Chart(pen, Box(left, CHART_TOP, right, pen.box.height - CHART_FOOT), across, Span(0, len(tests)))
    pen.text(caption, (left - 4, CHART_TOP - 22), 15)
    chart.ground()
    chart.mark_across(4)
    for row in range(1, len(tests), 2):
        pen.rectangle(chart.area(0, row, across.end, row + 1), faded(CREAM, 0.04))
    return chart


def _draw_wins(pen: Pen, tests: Sequence[Playtest]) -> None:
    seats = tests[0].seats
    chart = _rows_chart(pen, "Wins of decided rounds, with 95% intervals", RATES, Span(0, 100, "%"), tests)
    even_share = 100 / seats
    pen.line([chart.at(even_share, 0), chart.at(even_share, len(tests))], faded(CREAM, 0.6), 1.5)
    keys = [Key(Mark.DOT, SEAT_COLORS[seat], f"Player {seat + 1}") for seat in range(seats)]
    draw_legend(pen, keys, (RATES[1] - 200, 30), WIDTH)
    for row, test in enumerate(tests):
        for seat in range(seats):
            within_row = 0.12 + 0.76 * (seat + 0.5) / seats
            _draw_rate(chart, test.win_rate(seat), row + within_row, SEAT_COLORS[seat])


def _draw_rate(chart: Chart, rate: Estimate | None, row: float, color: str) -> None:
    if rate:
        middle, low, high = (chart.at(100 * share, row) for share in rate)
        chart.pen.rectangle(Box(low.x, low.y - 3, high.x, low.y + 3), faded(color, 0.55), 3)
        chart.pen.dot(middle, 5.5, color)
    chart.pen.text(share_text(rate), (chart.box.right + 16, chart.at(0, row).y), 13, color)


def _draw_lengths(pen: Pen, tests: Sequence[Playtest]) -> None:
    longest = max(test.seconds.high for test in tests)
    chart = _rows_chart(pen, "Median round", LENGTHS, Span(0, 1.3 * longest or 1, " s"), tests)
    for row, test in enumerate(tests):
        median, low, high = (chart.at(seconds, row + 0.5) for seconds in test.seconds)
        pen.rectangle(Box(chart.box.left, median.y - 7, median.x, median.y + 7), MUTED, 3)
        pen.line([low, high], CREAM, 2, inked=True)
        pen.text(f"{test.seconds.value:.1f} s", (high.x + 6, median.y), 13)


def _curve_card(title: str, metric: Metric, tests: Sequence[Playtest]) -> Pen:
    pen = _card(f"{title}: difficulty curve", CURVE_HEIGHT)
    means = [test.means[metric] for test in tests]
    box = Box(64, CHART_TOP, LENGTHS[1], CURVE_HEIGHT - CHART_FOOT)
    pen.text(f"Mean {metric.label.lower()}, level by level", (20, CHART_TOP - 22), 15)
    if correlation := rank_correlation(tests):
        words = f"Rank correlation with level order: {correlation_text(correlation)}"
        pen.text(words, (box.right, CHART_TOP - 22), 15, MUTED, "r")
    ceiling = max(1, 1.18 * max(mean.value for mean in means))
    chart = Chart(pen, box, Span(0.5, len(tests) + 0.5), Span(ceiling, 0))
    chart.ground()
    chart.mark_down(5)
    points = [chart.at(number, mean.value) for number, mean in enumerate(means, start=1)]
    pen.polygon([chart.at(1, 0), *points, chart.at(len(tests), 0)], faded(GOLD, 0.16))
    pen.line(points, GOLD, 3)
    for number, mean in enumerate(means, start=1):
        pen.line([chart.at(number, mean.low), chart.at(number, min(mean.high, ceiling))], faded(CREAM, 0.6))
    for index in range(0, len(tests), math.ceil(len(tests) / LABELS_ON_CURVE)):
        pen.dot(points[index], 6, GOLD)
        pen.tag(f"{means[index].value:.2f}", points[index], CREAM, 11, 12)
        pen.text(str(index + 1), (points[index].x, box.bottom + 19), 13, MUTED, "m")
    pen.draw_tags()
    return pen
