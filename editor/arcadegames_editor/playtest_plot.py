"""A playtest's figures as a picture: win rates, round lengths, and the difficulty curve."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from arcadegames.drawing.chart import Chart, Key, Mark, Span, draw_legend
from arcadegames.drawing.pen import GREEN, MUTED, Pen, faded, fitted
from arcadegames.engine.art import CREAM, GOLD, INK, PLUM, RED, SEAT_COLORS
from arcadegames.engine.game import Strength
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Metric
from arcadegames.engine.text import counted
from arcadegames.games import GAMES
from arcadegames_editor.playtesting import Playtest, rank_correlation

WIDTH, MARGIN, GAP = 1280, 24, 16
HEADER = 92
ROW_A_SEAT = 20
CHART_TOP, CHART_FOOT = 84, 42
CURVE_HEIGHT = 360
MOST_LEVELS_LABELLED = 26
RATES = 330, 810
LENGTHS = 960, WIDTH - 2 * MARGIN - 28
"""The left and right of the two charts on a game's card."""


def save_plot(tests: Sequence[Playtest], strengths: Sequence[Strength], path: Path) -> None:
    by_game = defaultdict(list)
    for test in tests:
        by_game[test.game].append(test)
    cards = []
    for game in GAMES:
        if played := by_game[game.name]:
            cards.append(_rates_and_lengths(game.title, played))
            if game.round_metrics:
                cards.append(_curve(game.title, game.round_metrics[0], played))
    pen = Pen(WIDTH, HEADER + sum(card.box.height + GAP for card in cards) + MARGIN - GAP, INK)
    bots = " against ".join(strengths) if len(set(strengths)) > 1 else strengths[0]
    pen.text("Playtest", (MARGIN, 36), 32)
    about = f"{counted(len(tests), 'map')}, {counted(tests[0].rounds, 'round')} a map. Bots: {bots}."
    pen.text(about, (MARGIN, 70), 15, MUTED)
    top = float(HEADER)
    for card in cards:
        pen.inset(card, (MARGIN, top))
        top += card.box.height + GAP
    path.parent.mkdir(parents=True, exist_ok=True)
    pen.finished().save(path, "PNG")


def _card(title: str, height: float) -> Pen:
    pen = Pen(WIDTH - 2 * MARGIN, height, PLUM)
    pen.text(title, (20, 30), 20, GOLD)
    return pen


def _rates_and_lengths(title: str, tests: Sequence[Playtest]) -> Pen:
    seats = len(tests[0].wins)
    bottom = CHART_TOP + len(tests) * (ROW_A_SEAT * seats + 8)
    pen, rows = _card(title, bottom + CHART_FOOT), Span(0, len(tests))
    longest = max(test.median_seconds for test in tests)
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
        draw_legend(pen, keys, (RATES[0] - 10, 30), RATES[1] - RATES[0])
    for row, test in enumerate(tests):
        _draw_name(pen, test, row + 1 if test.difficulty else None, rates.at(0, row + 0.5).y)
        if row % 2:
            for chart in (rates, lengths):
                pen.rectangle(chart.area(0, row, chart.across.end, row + 1), faded(CREAM, 0.04))
        for seat, color in enumerate(colors):
            _draw_rate(rates, test.win_rate(seat), row + 0.5 + 0.76 / seats * (seat - (seats - 1) / 2), color)
        bar = lengths.area(0, row + 0.5, test.median_seconds, row + 0.5)
        pen.rectangle(bar._replace(top=bar.top - 7, bottom=bar.top + 7), MUTED, 3)
        pen.text(f"{test.median_seconds:.1f} s", (bar.right + 6, bar.top), 13)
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
        [test.means[metric] for test in tests],
    )
    box = Box(64, CHART_TOP, LENGTHS[1], CURVE_HEIGHT - CHART_FOOT)
    pen.text(f"Mean {metric.label.lower()}, level by level", (20, CHART_TOP - 22), 15)
    if (correlation := rank_correlation(tests)) is not None:
        pen.text(
            f"Rank correlation with level order: {correlation:.2f}",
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
    every = 1 + (len(tests) - 1) // MOST_LEVELS_LABELLED
    for number, (point, mean) in list(enumerate(zip(points, lost, strict=True), start=1))[::every]:
        pen.dot(point, 6, GOLD)
        pen.tag(f"{mean:.2f}", point, CREAM, 11, 12)
        pen.text(str(number), (point.x, box.bottom + 19), 13, MUTED, "m")
    pen.draw_tags()
    return pen
