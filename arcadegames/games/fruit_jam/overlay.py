"""FruitJam's overlay: the arcs that score, and a chart of each seat's angles and forces."""

import itertools
import math
from collections.abc import Iterable

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.overlay import MOST_TAGS, Annotations, heading, no_chart, some
from arcadegames.drawing.pen import MUTED, Pen, faded, picture
from arcadegames.engine.art import CREAM, GOLD, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.games.fruit_jam.aim import STEEPEST, Aim, Sling
from arcadegames.games.fruit_jam.baskets import HOP_SIDEWAYS
from arcadegames.games.fruit_jam.level import ASSETS, Beach
from arcadegames.games.fruit_jam.shots import Range, Shot
from arcadegames.games.fruit_jam.symmetry import is_mirrored

STRIDE = 2
"""The chart's cells are this many key steps a side, or more where the forces are many."""
MOST_FORCES = 70
MOST_TICKS = 180_000
"""Of flight, for one seat: in low gravity each throw is long, and the chart must not take minutes."""
MISS = "#ffc4ee"
ARCS, MISSES = 6, 4


class Survey:
    """Which of a seat's aims score. To try all takes seconds, so this spreads out from those that do."""

    def __init__(self, range_: Range) -> None:
        self.range = range_
        self.cell = Aim(STRIDE, max(STRIDE, math.ceil(range_.sling.strongest / MOST_FORCES)))
        self.shots: dict[Aim, Shot] = {}
        self.ticks_left = MOST_TICKS
        self.direct = [range_.shoot(aim) for aim in some(range_.direct_aims(), MISSES)]
        quarter = range_.target.basket.box.width / 4
        direct = (aim for off_centre in (quarter, -quarter, 0) for aim in range_.direct_aims(1, off_centre))
        self._spread(map(self._snapped, [*range_.grid(), *direct]))  # The last are tried first.
        if not self.hits and self.ticks_left > 0:  # A narrow way in can lie between the cells.
            self._spread(itertools.islice((shot.aim for shot in range_.search() if shot.scores), 1))

    @property
    def hits(self) -> list[Shot]:
        return [shot for _, shot in sorted(self.shots.items()) if shot.scores]

    @property
    def misses(self) -> list[Shot]:
        """Those that best show why nothing scores: the direct throws, or else the nearest."""
        return self.direct or sorted(self.shots.values(), key=lambda shot: shot.miss)[:MISSES]

    def typical(self, *, bounced: bool) -> list[Shot]:
        """For each angle, the hit with most hits round it, leaving out the flukes."""
        hits = {shot.aim: shot for shot in self.hits if self.bounced(shot) == bounced}
        support = {aim: sum(other in hits for other in self._around(aim)) for aim in hits}
        enough = max(support.values(), default=0) - 2
        best = {aim.angle: aim for aim in sorted(hits, key=support.__getitem__) if support[aim] >= enough}
        return [hits[aim] for aim in sorted(best.values())]

    def bounced(self, shot: Shot) -> bool:
        return shot.first_touch not in (None, self.range.target.basket.label)

    def _snapped(self, aim: Aim) -> Aim:
        return Aim(aim.angle - aim.angle % self.cell.angle, aim.force - aim.force % self.cell.force)

    def _spread(self, aims: Iterable[Aim]) -> None:
        waiting = list(aims)
        while waiting and self.ticks_left > 0:
            aim = waiting.pop()
            if aim not in self.shots and aim == self.range.sling.within(aim):
                shot = self.shots[aim] = self.range.shoot(aim)
                self.ticks_left -= len(shot.path)
                waiting += self._around(aim) if shot.scores else ()

    def _around(self, aim: Aim) -> list[Aim]:
        steps = itertools.product((-1, 0, 1), repeat=2)
        return [Aim(aim.angle + a * self.cell.angle, aim.force + f * self.cell.force) for a, f in steps]


def draw(level: Beach, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend = _draw_solids(board, level)
    for thrower in level.throwers:
        board.actor(ASSETS.tile(f"thrower-{thrower.player}"), thrower.at)
    seated = all([each.player for each in pieces] == [1, 2] for pieces in (level.throwers, level.baskets))
    if simulate and seated:
        left = Survey(Range(level, 0))
        surveys = [left, left if is_mirrored(level) else Survey(Range(level, 1))]
        for seat, survey in enumerate(surveys):
            _draw_arcs(board, survey, seat)
            _draw_chart(panel, survey, Sling(level, seat), seat)
        legend = _legend(surveys) + legend
    else:
        no_chart(panel)
    for basket in level.baskets:
        board.paste(picture(ASSETS.tile(f"basket-{basket.player}")), basket.box)
    for basket in level.baskets[:MOST_TAGS]:
        below = Point(basket.box.centre.x, basket.box.bottom)
        board.tag(
            f"Player {3 - basket.player} scores here",
            below,
            SEAT_COLORS[2 - basket.player],
            10,
            prefer_below=True,
        )
    return Annotations(legend)


def _legend(surveys: list[Survey]) -> list[Key]:
    scorers = [seat for seat, survey in enumerate(surveys) if survey.hits]
    keys = [Key(Mark.LINE, SEAT_COLORS[seat], f"Player {seat + 1} scores") for seat in scorers]
    if any(survey.bounced(shot) for survey in surveys for shot in survey.hits):
        keys.append(Key(Mark.LINE, GOLD, "Scores off a bounce"))
    if len(scorers) < len(surveys):
        keys.append(Key(Mark.LINE, MISS, "The best misses"))
    return [
        *keys,
        Key(Mark.DOT, faded(MUTED, 0.5), "Aim tried that misses"),
        Key(Mark.RING, CREAM, "Aim at the start"),
    ]


def _draw_solids(board: Pen, level: Beach) -> list[Key]:
    for points in (*(box.corners for box in level.solids), *(o.points for o in level.obstacles if o.closed)):
        board.outline(points, CREAM, 1.5)
    for obstacle in level.obstacles:
        if not obstacle.closed:
            board.line(obstacle.points, CREAM, 3, inked=True)
    moving = [basket for basket in level.baskets if basket.hop or basket.sway]
    for basket in moving:
        box, across, down = basket.box, HOP_SIDEWAYS * bool(basket.hop), basket.hop + basket.sway
        board.dashed(Box.centred(*box.centre, box.width + 2 * across, box.height + 2 * down), CREAM)
    keys = [Key(Mark.LINE, CREAM, "Solid")] if level.solids or level.obstacles else []
    return keys + [Key(Mark.DASHES, CREAM, "Where a basket can move")] * bool(moving)


def _draw_arcs(board: Pen, survey: Survey, seat: int) -> None:
    def path(shot: Shot) -> list[Point]:
        mirrored = survey.range.seat != seat
        return [Point(board.box.width - x, y) for x, y in shot.path] if mirrored else shot.path

    for bounced, color in ((True, GOLD), (False, SEAT_COLORS[seat])):
        share = sum(survey.bounced(shot) == bounced for shot in survey.hits) / (len(survey.hits) or 1)
        for shot in some(survey.typical(bounced=bounced), round(ARCS * share) or 1):
            board.line(path(shot), color, 3, inked=True)
    for shot in () if survey.hits else survey.misses:
        board.line(path(shot), MISS, 2.5, inked=True)
        board.cross(board.box.nearest(*path(shot)[-1]), 7, MISS)


def _draw_chart(panel: Pen, survey: Survey, sling: Sling, seat: int) -> None:
    top, level = seat * (panel.box.height / 2 - 6), sling.level
    cells = (STEEPEST // survey.cell.angle + 1) * (sling.strongest // survey.cell.force + 1)
    share = len(survey.hits) / cells
    found = f"About {clamp(share, 0.001, 1):.1%} of aims score" if share else "No aim tried scores"
    cut_short = " The search was cut short." * (survey.ticks_left <= 0)
    caption = f"{found}, with an apple thrown as the round starts. Force in px/s against angle.{cut_short}"
    heading(panel, f"Player {seat + 1}'s aims", caption, top)
    angles = Span(sling.degrees(Aim(0, 0)), sling.degrees(Aim(STEEPEST, 0)), "°")
    box = Box(62, top + 100, panel.box.width - 26, top + 366)
    chart = Chart(panel, box, angles, Span(level.max_force, level.min_force))
    chart.ground()
    chart.mark_across(6)
    chart.mark_down(6)
    size = box.width * survey.cell.angle / STEEPEST, box.height * survey.cell.force / (sling.strongest or 1)

    def place(aim: Aim) -> Point:
        return chart.at(sling.degrees(aim), sling.force(aim))

    for aim, shot in survey.shots.items():
        if shot.scores:
            cell = Box.centred(*place(aim), *size).grown(0.3).shared_with(box.grown(3))
            panel.rectangle(cell, GOLD if survey.bounced(shot) else SEAT_COLORS[seat])
        else:
            panel.dot(place(aim), 0.9, faded(MUTED, 0.35))
    panel.ring(place(sling.first), 6, CREAM, 2)
