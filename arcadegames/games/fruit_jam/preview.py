"""What `preview` draws over a beach: the arcs that score, and a chart of each seat's angles and forces."""

import itertools

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.costumes.costume import costume
from arcadegames.drawing.overlay import TAGS_SHOWN, Annotations, heading, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.drawing.pen import GREEN, MUTED, Pen, faded, picture
from arcadegames.engine.geometry import Box, Point, Polyline, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal, Shot
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.games.fruit_jam.proof.survey import Survey
from arcadegames.games.fruit_jam.world.aim import STEEPEST, Aim, Sling
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.symmetry import is_mirrored
from arcadegames.games.fruit_jam.world.traits import Catches
from arcadegames.levels.level import Piece, Spot
from arcadegames.limits import MOVING_OBSTACLES

MISS, GUSTED = "#ffc4ee", "#ff5fc8"
ARCS, MISSES = 6, 4


def draw(level: Beach, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    layout = level.layout()
    legend = _draw_layout(board, layout)
    for piece in (*level.default_flags, *level.moving_pieces()):
        if isinstance(piece, Spot) and piece.stand_ins:
            board.piece(piece, piece.stand_ins[getattr(piece, "player", 1) - 1], piece.at)
    is_seated = all([each.player for each in two] == [1, 2] for two in (level.throwers[:2], level.baskets))
    if simulate and is_seated:
        rehearsal = Rehearsal(level, layout)
        left = Survey(rehearsal, 0)
        surveys = [left, left if is_mirrored(level, layout) else Survey(rehearsal, 1)]
        for seat, survey in enumerate(surveys):
            _draw_arcs(board, survey, seat)
            _draw_chart(panel, survey, Sling(level, seat), seat)
        legend = _legend(surveys) + _draw_gusts(board, left) + legend
    else:
        no_chart(panel)
    _draw_baskets(board, layout.baskets)
    return Annotations(legend)


def _draw_baskets(board: Pen, baskets: list[Catches]) -> None:
    for basket in baskets:
        worn = costume(basket.piece) if basket.piece else None
        image = worn.walk().standing.frames[0] if worn else picture(ASSETS.tile(f"basket-{basket.side + 1}"))
        board.paste(image, basket.box)
    for basket in baskets[:TAGS_SHOWN]:
        below, color = Point(basket.box.centre.x, basket.box.bottom), SEAT_COLORS[1 - basket.side]
        board.tag(f"Player {2 - basket.side} scores here", below, color, 10, prefer_below=True)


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


def _draw_layout(board: Pen, layout: Layout) -> list[Key]:
    """Draws what is solid and what moves, and returns the keys that explain it."""
    keys = []
    for block in layout.still:
        _trace(board, block.outline, CREAM)
    if layout.still:
        keys.append(Key(Mark.LINE, CREAM, "Solid"))
    moving_baskets = [basket for basket in layout.baskets if basket.hop or basket.sway]
    for basket in moving_baskets:
        board.dashed(Catcher(basket).sweep, CREAM)
    if moving_baskets:
        keys.append(Key(Mark.DASHES, CREAM, "Where a basket can move"))
    for motion, parts in itertools.islice(layout.moving.items(), MOVING_OBSTACLES):
        _draw_motion(board, motion, parts[0].piece)
    if layout.moving:
        keys.append(Key(Mark.LINE, GREEN, "Moving obstacle, and its course"))
    for zone in layout.zones:
        board.dashed(zone.box, GREEN)
    if layout.zones:
        keys.append(Key(Mark.DASHES, GREEN, "Moves a throw"))
    return keys


def _trace(board: Pen, outline: Polyline, color: str) -> None:
    if outline.closed:
        board.outline(outline.points, color, 1.5)
    else:
        board.line(outline.points, color, 3, inked=True)


def _draw_motion(board: Pen, motion: Motion, piece: Piece | None) -> None:
    """Draws where a piece starts, the line that its middle follows, and the circle that it spins in."""
    is_plain = piece is not None and piece.is_drawn and not costume(piece)
    if piece and piece.is_drawn and not is_plain:
        board.piece(piece, ASSETS.tile("obstacle"), motion.home)
    for outline in motion.placed(0):
        if is_plain and outline.closed:
            board.polygon(outline.points, faded(GREEN, 0.4))
        _trace(board, outline, GREEN)
    if len(motion.track) > 1:
        board.line(motion.track, GREEN, 2, inked=True)
    x, y = motion.home
    if motion.sway:
        ends = [(x, y - motion.sway), (x, y + motion.sway)]
        board.line(ends, GREEN, 2, inked=True)
        for end in ends:
            board.dot(end, 4, GREEN)
    if motion.turning:
        board.ring(motion.home, motion.extent.right * board.scale, GREEN, 2)
    board.tag(f"{motion.lap:.1f} s", motion.home, GREEN, 14)


def _draw_gusts(board: Pen, survey: Survey) -> list[Key]:
    """Draws where the strongest gusts take one of player 1's scoring throws, if nothing is in the way."""
    level, sling, clean = survey.practice.level, survey.practice.sling, survey.typical(bounced=False)
    if not (level.gust and clean):
        return []
    shot = clean[len(clean) // 4]
    for gust in (-level.gust, level.gust):
        arc = sling.arc(shot.aim, gust)
        for tick in range(0, len(shot.path), 3):
            board.dot(arc.at(tick * TICK), 2.5, GUSTED)
    return [Key(Mark.DOT, GUSTED, "One aim in the strongest gusts")]


def _draw_arcs(board: Pen, survey: Survey, seat: int) -> None:
    def path(shot: Shot) -> list[tuple[float, float]]:
        mirrored = survey.practice.spot != seat
        return [(board.box.width - x, y) for x, y in shot.path] if mirrored else shot.path

    for bounced, color in ((True, GOLD), (False, SEAT_COLORS[seat])):
        share = sum(survey.bounced(shot) == bounced for shot in survey.hits) / (len(survey.hits) or 1)
        for shot in some(survey.typical(bounced=bounced), round(ARCS * share) or 1):
            board.line(path(shot), color, 3, inked=True)
    if survey.hits:
        return
    nearest = sorted(survey.shots.values(), key=survey.practice.miss)
    for shot in some(survey.direct_shots, MISSES) or nearest[:MISSES]:
        board.line(path(shot), MISS, 2.5, inked=True)
        board.cross(board.box.nearest(*path(shot)[-1]), 7, MISS)


def _draw_chart(panel: Pen, survey: Survey, sling: Sling, seat: int) -> None:
    top, level = seat * (panel.box.height / 2 - 6), sling.level
    cells = (STEEPEST // survey.cell.angle + 1) * (sling.full_power // survey.cell.power + 1)
    share = len(survey.hits) / cells
    found = f"About {clamp(share, 0.001, 1):.1%} of aims score" if share else "No aim tried scores"
    cut_short = " The search was cut short." if survey.practice.budget.is_spent else ""
    tick = survey.situation.tick
    when = "as the round starts" if tick == 1 else f"after {tick * TICK:.1f} s"
    if survey.situation.outlook.is_cleared:
        when = "while all that comes and goes is gone"
    caption = f"{found}, with an apple thrown {when}. Force in px/s against angle.{cut_short}"
    heading(panel, f"Player {seat + 1}'s aims", caption, top)
    angles = Span(sling.degrees(Aim(0, 0)), sling.degrees(Aim(STEEPEST, 0)), "°")
    box = Box(62, top + 100, panel.box.width - 26, top + 366)
    chart = Chart(panel, box, angles, Span(level.max_force, level.min_force))
    chart.ground()
    chart.mark_across(6)
    chart.mark_down(6)
    size = box.width * survey.cell.angle / STEEPEST, box.height * survey.cell.power / (sling.full_power or 1)

    def place(aim: Aim) -> Point:
        return chart.at(sling.degrees(aim), sling.force(aim))

    for aim, shot in survey.shots.items():
        if shot.scores:
            cell = Box.centred(*place(aim), *size).grown(0.3).shared_with(box.grown(3))
            panel.rectangle(cell, GOLD if survey.bounced(shot) else SEAT_COLORS[seat])
        else:
            panel.dot(place(aim), 0.9, faded(MUTED, 0.35))
    panel.ring(place(sling.first_aim), 6, CREAM, 2)
