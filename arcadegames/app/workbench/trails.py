"""What the workbench draws over a level: where things have been and will be, and the heat map."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcadegames.app.workbench.take import Lookahead, Take
from arcadegames.drawing.palette import CREAM, RED, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import bead
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.verdicts.difficulty import Sample

PAST, COMING = ticks(1), ticks(2)
TICKS_A_DOT = 3
DOTS_DRAWN = 2000
GHOST_COLOR, SCORE_COLOR = "#ff5cf0", "#5dff8f"
TIME_BINS, HEAT_CELL = 60, 32
DOT = PARTICLES[ParticleKind.DOT]


class Dot(NamedTuple):
    at: Point
    color: str
    is_past: bool


def trails(take: Take, tick: int) -> list[Dot]:
    """A dot for everything that moves, every few ticks round this one. What a seat owns has its colour."""
    ahead = Lookahead(take)
    dots: list[Dot] = []
    for each in range(tick - PAST, tick + COMING, TICKS_A_DOT):
        ahead.play_to(each)
        if ahead.round.tick == each:
            colors = {box.centre: CREAM for box in ahead.round.bodies()}
            colors |= {touch.box.centre: SEAT_COLORS[touch.seat] for touch in ahead.round.touching_now()}
            dots += (Dot(at, color, each < tick) for at, color in colors.items())
    return dots[:: len(dots) // DOTS_DRAWN + 1]


def draw_trails(canvas: Canvas, dots: Iterable[Dot], ghosts: Iterable[Dot]) -> None:
    for ghost in ghosts:
        canvas.draw(DOT, *ghost.at, size=(11, 11), tint=GHOST_COLOR)
    for dot in dots:
        draw_dot(canvas, dot)


def draw_dot(canvas: Canvas, dot: Dot) -> None:
    side, alpha = (10, 0.6) if dot.is_past else (14, 1)
    canvas.draw(bead(), *dot.at, size=(side, side), tint=dot.color, alpha=alpha)


def draw_heat(canvas: Canvas, samples: Sequence[Sample]) -> None:
    """Where bots were hit or scored: the more often, the larger the mark. The level shows through."""
    counts = Counter(
        (round(outcome.at.x / HEAT_CELL), round(outcome.at.y / HEAT_CELL), outcome.is_hit)
        for sample in samples
        for _, outcome in sample.outcomes
    )
    most = max(counts.values(), default=1)
    for (column, row, is_hit), count in counts.items():
        side, color = HEAT_CELL * (0.7 + 1.3 * count / most), RED if is_hit else SCORE_COLOR
        x, y = column * HEAT_CELL, row * HEAT_CELL
        canvas.draw(DOT, x, y, size=(side, side), tint=color, alpha=0.4)
        canvas.draw(PARTICLES[ParticleKind.RING], x, y, size=(side, side), tint=color)


def draw_heat_in_time(canvas: Canvas, samples: Sequence[Sample], bar: Box, length: int) -> None:
    """When they did: hits stand on the time bar, and scores hang from it."""
    for is_hit, color, edge, way in ((True, RED, bar.top, -1), (False, SCORE_COLOR, bar.bottom, 1)):
        counts = [0] * TIME_BINS
        for sample in samples:
            for tick, outcome in sample.outcomes:
                if outcome.is_hit == is_hit and tick < length:
                    counts[tick * TIME_BINS // length] += 1
        for count, column in zip(counts, bar.columns(TIME_BINS, gap=2), strict=True):
            if count:
                height = 2 + 10 * count / max(counts)
                canvas.line(
                    (column.centre.x, edge), (column.centre.x, edge + way * height), color, column.width
                )
