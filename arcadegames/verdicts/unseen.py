"""Whether the picture shows what blocks and hurts, and leaves the play in view."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import UNSEEN
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.engine.round import TICK, Round
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level, Piece, TimedSolids
from arcadegames.levels.timing import Schedule
from arcadegames.levels.traits import Blocks, Hurts
from arcadegames.text import quoted
from arcadegames.tiled import PaintedMap, is_blank_image
from arcadegames.verdicts.foreground import Foreground, has_foreground, small_art
from arcadegames.wiring.round import WiredRound

STRETCH = 40
"""Lengths here are pixels of `small_art`. Over a stretch of edge this long, a floor's grain averages out."""
BANDS, BAND_WIDTH = 6, 2
"""Along a stretch, half inside and half outside. An edge shows if they differ in colour."""
CONTRAST_IF_UNDRAWN, CONTRAST_IF_DRAWN = 20, 2
"""Of 255. A solid with a picture of its own is unseen only if something covers it."""
SHARE_HIDDEN = 1 / 3
"""A foreground may hide up to this much of the play."""
STEPS, STEPS_A_STRETCH, STEPS_A_PICTURE = 1_000_000, 100, 10_000
FINDINGS_SHOWN = 5


class Edge(NamedTuple):
    start: Point
    end: Point


def find_unseen(game: AnyGame, played: Round[Any]) -> Iterator[Finding]:
    """`played` is a typical round of the level. A level that has no map has no picture to judge."""
    level: Level = played.level
    if level.origin is None:
        return
    unpictured = {trait.piece for trait in level.traits(Hurts) if trait.piece and not trait.piece.is_drawn}
    for piece in sorted(unpictured, key=lambda piece: piece.label):
        message = f"{piece.label} hurts, but its tile is blank"
        yield piece.finding(UNSEEN, message, "give it a tile with a picture").shown_in(played, tick=0)
    yield from _blank_sprites(played)
    blocks = level.traits(Blocks)
    if blocks or has_foreground(level):
        art, scale = small_art(level)
        yield from itertools.islice(_unseen_blocks(game, played, blocks, art, scale), FINDINGS_SHOWN)
        if art.front:
            yield from _hidden_play(game, played, Foreground(art, scale))


class Picture:
    """A small picture of a level and of what is solid in it: all that is sure to be there with a schedule."""

    def __init__(self, art: PaintedMap, scale: float, blocks: Sequence[Blocks], schedule: Schedule) -> None:
        self.scale, holding = scale, set(schedule)
        colors = art.backdrop.copy()
        for stamp in (*art.behind, *art.front):
            if holding.issuperset(stamp.owner):
                stamp.draw_on(colors)
        self._colors = colors.convert("RGB")
        self._open = Image.new("1", colors.size, 1)
        pen = ImageDraw.Draw(self._open)
        for block in blocks:
            if block.outline.closed and not block.moves and holding.issuperset(block.schedule):
                pen.polygon([self._scaled(point) for point in block.outline.points], fill=0)

    def stretches(self, outline: Polyline) -> Iterator[Edge]:
        for start, end in outline.sides:
            count = math.ceil(math.dist(start, end) * self.scale / STRETCH)
            for part in range(count):
                yield Edge(start.toward(end, part / count), start.toward(end, (part + 1) / count))

    def is_exposed(self, edge: Edge) -> bool:
        """Something can run into it: on one side it has open space within the map."""
        x, y = self._scaled(edge.start.toward(edge.end, 0.5))
        dx, dy = _normal(edge, 2 * BAND_WIDTH)
        return _pixel(self._open, x + dx, y + dy) > 0 or _pixel(self._open, x - dx, y - dy) > 0

    def contrast(self, edge: Edge) -> int:
        """The greatest difference in any colour channel between the bands along an edge."""
        (x1, y1), (x2, y2) = self._scaled(edge.start), self._scaled(edge.end)
        dx, dy = _normal(edge, BANDS * BAND_WIDTH / 2)
        corners = (x1 - dx, y1 - dy), (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy)
        whole = Box(0, 0, self._colors.width - 1, self._colors.height - 1)
        quad = [value for corner in corners for value in whole.nearest(*corner)]
        strip = self._colors.transform((STRETCH // 2, BANDS * BAND_WIDTH), Image.Transform.QUAD, quad)
        bands = strip.resize((1, BANDS), Image.Resampling.BOX)
        return max(max(levels) - min(levels) for levels in (band.tobytes() for band in bands.split()))

    def _scaled(self, point: Point) -> Point:
        return Point(point.x * self.scale, point.y * self.scale)


def _blank_sprites(played: Round[Any]) -> Iterator[Finding]:
    level: Level = played.level
    for name, reason in level.sprites_to_see().items():
        own = level.replacements.get(level.assets.sprite(name))
        if own and is_blank_image(own.file):
            message = f"{reason}, but {own.file.name}, the map's own {quoted(name)}, is blank"
            help_ = "paint something in it, or take it out of own_sprites"
            yield level.finding(UNSEEN, message, help_, "own_sprites").shown_in(played, tick=0)


def _unseen_blocks(
    game: AnyGame, played: Round[Any], blocks: Sequence[Blocks], art: PaintedMap, scale: float
) -> Iterator[Finding]:
    level: Level = played.level
    for block in blocks:
        if block.moves and block.piece and not block.piece.is_drawn:
            message = f"{block.piece.label} moves and blocks, but is not drawn"
            yield block.piece.finding(UNSEEN, message, 'tick its "draw"').shown_in(played, tick=0)
    undrawn = [(each.piece, each.outline, CONTRAST_IF_UNDRAWN) for each in level.undrawn() if not each.moves]
    drawn: list[tuple[Piece | None, Polyline, int]] = [
        (None, each.outline, CONTRAST_IF_DRAWN) for each in blocks if each.piece is None
    ]
    drawn += ((each, outline, CONTRAST_IF_DRAWN) for each in level.timed_solids for outline in each.outlines)
    budget = Budget(STEPS)
    pictures: dict[Schedule, Picture] = {}
    told: set[Piece | None] = set()
    for piece, outline, enough in (*undrawn, *drawn):
        if budget.is_spent:
            return
        schedule = piece.schedule if piece else ()
        if schedule not in pictures:
            budget.spend(STEPS_A_PICTURE)
            pictures[schedule] = Picture(art, scale, blocks, schedule)
        if piece not in told and (faint := _faint_edges(outline, enough, pictures[schedule], budget)):
            told.add(piece)
            yield _on_faint_edges(game, played, piece, faint)


def _faint_edges(outline: Polyline, enough: int, picture: Picture, budget: Budget) -> list[Edge]:
    """Those that do not show, if they are most of the outline or a long part of it."""
    exposed = []
    for edge in picture.stretches(outline):
        budget.spend(STEPS_A_STRETCH)
        if budget.is_spent:
            return []
        if picture.is_exposed(edge):
            exposed.append(edge)
    is_faint = {edge: picture.contrast(edge) < enough for edge in exposed}
    faint = [edge for edge in exposed if is_faint[edge]]
    if 2 * _length(faint) > _length(exposed):
        return faint
    runs = (list(run) for is_unseen, run in itertools.groupby(exposed, is_faint.get) if is_unseen)
    return next((run for run in runs if _length(run) * picture.scale >= 4 * STRETCH), [])


def _on_faint_edges(game: AnyGame, played: Round[Any], piece: Piece | None, faint: list[Edge]) -> Finding:
    level: Level = played.level
    tick, at = _first_touch(game, played, faint, piece.schedule if piece else ()) or (
        0,
        faint[0].start.toward(faint[0].end, 0.5),
    )
    x, y = level.in_tiled(*at)
    message = f"{piece.label if piece else 'something solid'} blocks at ({x:.0f}, {y:.0f}), "
    message += "where the picture shows nothing"
    if tick:
        message += f"; play runs into it at {tick * TICK:.1f} s"
    if piece and not isinstance(piece, TimedSolids):
        finding = piece.finding(UNSEEN, message, 'tick its "draw", or paint something there', "draw")
    else:
        help_ = "paint a wall there or erase the solid; look for it on hidden layers, and beneath others"
        finding = (piece or level).finding(UNSEEN, message, help_)
    return finding.shown_in(played, tick=tick, at=at)


def _first_touch(
    game: AnyGame, played: Round[Any], edges: list[Edge], schedule: Schedule
) -> tuple[int, Point] | None:
    boxes = [Box.around(edge).grown(2) for edge in edges[:100]]
    around = Box.around(corner for box in boxes for corner in box.corners)
    for round_ in game.ticks_of(played):
        for body in filter(around.overlaps, round_.bodies()):
            if not _is_there(schedule, round_):
                continue
            if touched := next(filter(body.overlaps, boxes), None):
                return round_.tick, touched.grown(-2).nearest(*body.centre)
    return None


def _hidden_play(game: AnyGame, played: Round[Any], foreground: Foreground) -> Iterator[Finding]:
    level: Level = played.level
    watched: Counter[int] = Counter()
    hidden: defaultdict[int, list[tuple[int, Point]]] = defaultdict(list)
    for round_ in game.ticks_of(played):
        now, switches_on = round_.tick, round_.switches_on if isinstance(round_, WiredRound) else ()
        for group, places in enumerate(round_.things_to_watch() if now % 15 == 0 else ()):
            watched[group] += len(places)
            hidden[group] += ((now, at) for at in places if foreground.hides(at, now, switches_on))
    shares = [(len(each) / watched[group], each[0]) for group, each in hidden.items() if each]
    if shares and max(shares)[0] > SHARE_HIDDEN:
        share, (tick, at) = max(shares)
        x, y = level.in_tiled(*at)
        message = f"the foreground hides {share:.0%} of the play"
        message += f", first at ({x:.0f}, {y:.0f}) at {tick * TICK:.1f} s"
        help_ = 'erase some of it, lower its opacity, or remove the layer\'s "foreground"'
        yield level.finding(UNSEEN, message, help_).shown_in(played, tick=tick, at=at)


def _is_there(schedule: Schedule, round_: Round[Any]) -> bool:
    return not isinstance(round_, WiredRound) or round_.presence.is_there(schedule)


def _normal(edge: Edge, length: float) -> Point:
    (x1, y1), (x2, y2) = edge
    scale = length / math.dist(*edge)
    return Point((y1 - y2) * scale, (x2 - x1) * scale)


def _length(edges: Sequence[Edge]) -> float:
    return math.fsum(math.dist(*edge) for edge in edges)


def _pixel(band: Image.Image, x: float, y: float) -> int:
    """The value in a picture of one band, or 0 outside it."""
    value = band.getpixel((int(x), int(y))) if 0 <= x < band.width and 0 <= y < band.height else 0
    return value if isinstance(value, int) else 0
