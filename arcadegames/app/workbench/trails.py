"""What the workbench draws over a level: where things have been and will be, and the heat map."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcadegames.app.workbench.take import Lookahead, Take
from arcadegames.drawing.palette import CREAM, INK, RED, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import Outcome, ticks
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.verdicts.difficulty import Sample

PAST, COMING = ticks(1), ticks(2)
TICKS_A_DOT = 3
DOTS_DRAWN = 2000
GHOST_COLOR, SCORE_COLOR = "#ff5cf0", "#5dff8f"
TIME_BINS = 60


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
    dot = PARTICLES[ParticleKind.DOT]
    for ghost in ghosts:
        canvas.draw(dot, *ghost.at, size=(9, 9), tint=GHOST_COLOR)
    for at, color, is_past in dots:
        side, alpha = (5, 0.5) if is_past else (8, 1)
        canvas.draw(dot, *at, size=(side + 4, side + 4), tint=INK, alpha=alpha)
        canvas.draw(dot, *at, size=(side, side), tint=color, alpha=alpha)


def draw_heat(canvas: Canvas, samples: Sequence[Sample]) -> None:
    """Where bots were hit or scored. The marks are faint, so that they add up."""
    outcomes = [outcome for sample in samples for _, outcome in sample.outcomes]
    for outcome in outcomes[:DOTS_DRAWN]:
        canvas.draw(PARTICLES[ParticleKind.DOT], *outcome.at, size=(46, 46), tint=_color(outcome), alpha=0.28)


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


def _color(outcome: Outcome) -> str:
    return RED if outcome.is_hit else SCORE_COLOR
