"""FruitJam's overlay: the arcs that score, and a chart of each seat's angles and forces."""

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.costumes import costume
from arcadegames.drawing.overlay import MOST_TAGS, Annotations, heading, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.drawing.pen import GREEN, MUTED, Pen, faded, picture
from arcadegames.engine.geometry import Box, Point, Polyline, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.aim import STEEPEST, Aim, Arc, Sling
from arcadegames.games.fruit_jam.aiming.rehearsal import Shot
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.baskets import basket_sweep
from arcadegames.games.fruit_jam.courses import Course
from arcadegames.games.fruit_jam.level import MOST_MOVING, Beach
from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.games.fruit_jam.previews.survey import Survey
from arcadegames.games.fruit_jam.symmetry import seats_are_alike

MISS, GUSTED = "#ffc4ee", "#ff5fc8"
ARCS = 6


def draw(level: Beach, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend = _draw_solids(board, level)
    for flag in level.flags_flown:
        board.piece(flag, ASSETS.tile("flag"), flag.at)
    for course in level.courses[:MOST_MOVING]:
        _draw_course(board, course)
    legend += [Key(Mark.LINE, GREEN, "Moving obstacle, and its course")] * bool(level.courses)
    for thrower in level.throwers:
        board.piece(thrower, ASSETS.tile(f"thrower-{thrower.player}"), thrower.at)
    seated = all([each.player for each in pieces] == [1, 2] for pieces in (level.throwers, level.baskets))
    if simulate and seated:
        left = Survey(Range(level, 0))
        surveys = [left, left if seats_are_alike(level) else Survey(Range(level, 1))]
        for seat, survey in enumerate(surveys):
            _draw_arcs(board, survey, seat)
            _draw_chart(panel, survey, Sling(level, seat), seat)
        legend = _legend(surveys) + _draw_gusts(board, left) + legend
    else:
        no_chart(panel)
    for basket in level.baskets:
        worn = costume(basket)
        board.paste(
            worn.stamp.frames[0] if worn else picture(ASSETS.tile(f"basket-{basket.player}")), basket.box
        )
    for basket in level.baskets[:MOST_TAGS]:
        below, color = Point(basket.box.centre.x, basket.box.bottom), SEAT_COLORS[2 - basket.player]
        board.tag(f"Player {3 - basket.player} scores here", below, color, 10, prefer_below=True)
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
    outlines = [*(Polyline(box.corners, True) for box in level.solids), *level.solid_shapes]
    outlines += (outline for each in level.obstacles if not each.moves for outline in each.outlines)
    for outline in outlines:
        _trace(board, outline, CREAM)
    moving = [basket for basket in level.baskets if basket.hop or basket.sway]
    for basket in moving:
        board.dashed(basket_sweep(basket), CREAM)
    keys = [Key(Mark.LINE, CREAM, "Solid")] * bool(outlines)
    return keys + [Key(Mark.DASHES, CREAM, "Where a basket can move")] * bool(moving)


def _trace(board: Pen, outline: Polyline, color: str) -> None:
    if outline.closed:
        board.outline(outline.points, color, 1.5)
    else:
        board.line(outline.points, color, 3, inked=True)


def _draw_course(board: Pen, course: Course) -> None:
    """Where it starts, the line that its middle follows, and the circle that it spins in."""
    obstacle = course.obstacle
    if obstacle.draw and costume(obstacle):
        board.piece(obstacle, ASSETS.tile("obstacle"), course.home)
    for outline in obstacle.outlines:
        if obstacle.draw and outline.closed and not costume(obstacle):
            board.polygon(outline.points, faded(GREEN, 0.4))
        _trace(board, outline, GREEN)
    if len(course.track) > 1:
        board.line(course.track, GREEN, 2, inked=True)
    x, y = course.home
    if obstacle.sway:
        ends = [(x, y - obstacle.sway), (x, y + obstacle.sway)]
        board.line(ends, GREEN, 2, inked=True)
        for end in ends:
            board.dot(end, 4, GREEN)
    if obstacle.spin:
        board.ring(course.home, course.extent.right * board.scale, GREEN, 2)
    board.tag(f"{course.lap:.1f} s", course.home, GREEN, 14)


def _draw_gusts(board: Pen, survey: Survey) -> list[Key]:
    """Where the strongest gusts take one of player 1's scoring throws, if nothing is in the way."""
    level, sling, clean = survey.range.level, survey.range.sling, survey.typical(bounced=False)
    if not (level.gust and clean):
        return []
    shot = clean[len(clean) // 4]
    for gust in (-level.gust, level.gust):
        arc = Arc(*sling.at, *sling.velocity(shot.aim), level.wind + gust, level.gravity)
        for tick in range(0, len(shot.path), 3):
            board.dot(arc.at(tick * TICK), 2.5, GUSTED)
    return [Key(Mark.DOT, GUSTED, "One aim in the strongest gusts")]


def _draw_arcs(board: Pen, survey: Survey, seat: int) -> None:
    def path(shot: Shot) -> list[tuple[float, float]]:
        mirrored = survey.range.seat != seat
        return [(board.box.width - x, y) for x, y in shot.path] if mirrored else shot.path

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
    cut_short = " The search was cut short." * survey.is_cut_short
    tick = survey.situation.tick
    when = "as the round starts" if tick == 1 else f"after {tick * TICK:.1f} s"
    caption = f"{found}, with an apple thrown {when}. Force in px/s against angle.{cut_short}"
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
