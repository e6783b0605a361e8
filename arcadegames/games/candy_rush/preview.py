"""What `preview` draws over a mine: who gets where first, what nobody can reach, and the heroes' sheets."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.images import padded
from arcadegames.drawing.overlay import PADDING, TAGS_SHOWN, Annotations, heading, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, INK, RED, SEAT_COLORS
from arcadegames.drawing.pen import MUTED, Pen, faded, fitted
from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Box, Point, clamp, sign
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces.base import MinePiece
from arcadegames.games.candy_rush.proof.hopes import Hopes
from arcadegames.games.candy_rush.proof.reach import Seat, seats_of
from arcadegames.games.candy_rush.proof.search import too_large
from arcadegames.games.candy_rush.proof.territory import (
    DEAD_HEAT,
    NEVER,
    WalkTimes,
    draw_territory,
    edges,
    mask,
)
from arcadegames.games.candy_rush.world.traits import Patrols, Source
from arcadegames.games.candy_rush.world.world import World, hit_box
from arcadegames.levels.traits import Carries, Hurts, Trait

BARS_SHOWN = 40
SHEET_ROW = 92
HAZARD_COLOR, BELT_COLOR = "#ff8d6b", "#a5e3f7"
ARROW_LENGTH = 60
ARROW_MARGIN = 36
"""How far short of both its ends a passage's arrow stops."""


class Race(NamedTuple):
    """Each hero's walk to where a candy starts, or else to where it can first be met."""

    source: Source
    seconds: tuple[float, ...]

    @property
    def color(self) -> str:
        first, second, *_ = sorted(self.seconds)
        if min(self.seconds[:2]) == NEVER:
            return RED
        return CREAM if second - first <= DEAD_HEAT else SEAT_COLORS[self.seconds.index(first)]


def draw(level: Mine, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    world = level.world()
    is_measured = simulate and not too_large(level, world)
    if is_measured:
        world = Hopes(level).world
    legend = [Key(Mark.DASHES, GOLD, "Candy field"), Key(Mark.LINE, MUTED, "Wall")]
    is_seated = [hero.player for hero in level.heroes] == list(range(1, level.max_seats + 1))
    walls = mask(board, world.walls)
    board.tint(walls, faded(INK, 0.35))
    bottom = _draw_walks(panel, level)
    races = []
    if is_measured and is_seated:
        seats = seats_of(level, world)
        walks = [WalkTimes(seat.hero, board.scale) for seat in seats]
        obstacles = mask(board, (*world.walls, *(passage.box for passage in world.passages)))
        legend = draw_territory(board, panel, walks, obstacles) + legend
        races = [_race(seats, walks, source) for source in world.sources]
        _draw_races(panel, races, bottom)
    else:
        no_chart(panel)
    board.tint(edges(walls), faded(MUTED, 0.7))
    board.dashed(world.field, GOLD)
    if simulate:
        keys = [
            *_draw_hazards(board, level.traits(Hurts)),
            *_draw_belts(board, level.traits(Carries)),
            *_draw_passages(board, level, world),
        ]
        legend += dict.fromkeys(keys)
    pieces = level.own_pieces() if level.indicators else [*level.own_pieces(), level.indicator]
    for piece in reversed(pieces):  # The heroes come last, and so lie on top.
        if stamp := piece.picture(level):
            board.stand(stamp.frames[0], Box(*stamp.box).centre)
    if cut_off := [race.source for race in races if race.color == RED]:
        legend.append(Key(Mark.CROSS, CREAM, "Candy that is cut off"))
        for source in cut_off:
            board.cross(world.start_of(source), 8, CREAM)
    _draw_tags(board, level, races)
    return Annotations(legend)


def _race(seats: Sequence[Seat], walks: Sequence[WalkTimes], source: Source) -> Race:
    seconds = []
    for seat, walk in zip(seats, walks, strict=True):
        stand = seat.stands.get(source)
        seconds.append(walk.seconds(stand.at, stand.room) if stand else NEVER)
    return Race(source, tuple(seconds))


def _draw_tags(board: Pen, level: Mine, races: Sequence[Race]) -> None:
    if len(races) <= TAGS_SHOWN:
        for race in races:
            source = race.source
            clearance = 16 if source.interval is None else 42
            board.tag(source.piece.label, source.at, race.color, clearance * board.scale)
    for hero in level.heroes[:TAGS_SHOWN]:
        name = f": {fitted(hero.name, 13, 140)}" if hero.name else ""
        board.tag(f"Player {hero.player}{name}", hero.at, SEAT_COLORS[hero.player - 1], 44 * board.scale)


def _draw_hazards(board: Pen, hazards: Sequence[Hurts]) -> Iterator[Key]:
    """Tints where each hazard hits, and yields its key."""
    tint = faded(HAZARD_COLOR, 0.3)
    patrols = [hazard for hazard in hazards if isinstance(hazard, Patrols)]
    for points, width in {tuple(each.circuit.points): hit_box(each, 0).width for each in patrols}.items():
        board.line(points, tint, width * board.scale)
    for hazard in hazards:
        if not isinstance(hazard, Patrols):
            board.rectangle(hit_box(hazard, 0), tint)
        elif hazard.speed and hazard.piece:
            start, ahead = hazard.box_on(0).centre, hazard.box_on(ARROW_LENGTH / hazard.speed / TICK).centre
            _draw_arrow(board, start, ahead, HAZARD_COLOR)
            lap = hazard.circuit.length / hazard.speed
            board.tag(f"{hazard.piece.label}, every {lap:.1f} s", start, HAZARD_COLOR, 36 * board.scale)
        yield Key(Mark.PATCH, HAZARD_COLOR, f"Where a {_class_name(hazard).lower()} hits")


def _draw_belts(board: Pen, belts: Sequence[Carries]) -> Iterator[Key]:
    for belt in belts:
        box = belt.box.shared_with(board.box)
        (x, y), (dx, dy) = box.centre, map(sign, belt.drift)
        across, down = 0.4 * dx * box.width, 0.4 * dy * box.height
        _draw_arrow(board, Point(x - across, y - down), Point(x + across, y + down), BELT_COLOR)
        yield Key(Mark.LINE, BELT_COLOR, _class_name(belt))


def _draw_passages(board: Pen, level: Mine, world: World) -> Iterator[Key]:
    for passage in world.passages:
        mouth, exit_ = passage.box.centre, passage.exit
        if (length := math.dist(mouth, exit_)) > 80:
            color = passage.piece.color(level) if isinstance(passage.piece, MinePiece) else GOLD
            share = ARROW_MARGIN / length
            _draw_arrow(board, mouth.toward(exit_, share), exit_.toward(mouth, share), color)
        yield Key(Mark.LINE, GOLD, _class_name(passage))


def _class_name(trait: Trait) -> str:
    return type(trait.piece).__name__


def _draw_arrow(board: Pen, start: Point, end: Point, color: str) -> None:
    if start != end:
        back = complex(start.x - end.x, start.y - end.y)
        left, right = (complex(*end) + back / abs(back) * complex(12, side) / board.scale for side in (-7, 7))
        board.line([start, end], color, 2, inked=True)
        board.line([(left.real, left.imag), end, (right.real, right.imag)], color, 3, inked=True)


def _draw_walks(panel: Pen, level: Mine) -> float:
    """The four facings of each hero in the designer's art, at the foot of the panel. Returns their top."""
    costumes = ((hero, hero.own_costume()) for hero in level.heroes[: len(SEAT_COLORS)])
    walks = [(hero, worn) for hero, worn in costumes if worn and worn.has_facings]
    if not walks:
        return panel.box.bottom
    top = panel.box.bottom - 42 - SHEET_ROW * len(walks) + 10 * (len(walks) - 1)
    cells = Box(112, 0, panel.box.right - PADDING, 0).columns(len(Direction), gap=4)
    panel.text("Walks", (PADDING, top + 12), 20, GOLD)
    for facing, cell in zip(Direction, cells, strict=True):
        panel.text(facing, (cell.centre.x, top + 14), 14, CREAM, "m")
    for row, (hero, worn) in enumerate(walks):
        y = top + 68 + (SHEET_ROW - 10) * row
        panel.text(fitted(hero.called, 15, 86), (PADDING, y), 15, SEAT_COLORS[hero.player - 1])
        for facing, cell in zip(Direction, cells, strict=True):
            panel.rectangle(Box.centred(cell.centre.x, y, cell.width, 78), faded(MUTED, 0.35), 8)
            figure = padded(worn.still(facing, 136 / max(*worn.size, 1)), (136, 136))
            panel.paste(figure, Box.centred(cell.centre.x, y, 68, 68))
    return top


def _draw_races(panel: Pen, races: Sequence[Race], bottom: float) -> None:
    seats, height = len(races[0].seconds) if races else 1, bottom - 252
    most = max(1, min(BARS_SHOWN, int(height / 13)) // seats)
    shown = some(sorted(races, key=lambda race: race.seconds[0] - race.seconds[1]), most)
    part = f" {len(shown)} of {len(races):,} are shown." if len(shown) < len(races) else ""
    heading(panel, "The race to each candy", f"Seconds that each player walks to where it starts.{part}", 116)
    if not shown:
        return
    longest = max((each for race in shown for each in race.seconds if each < NEVER), default=0)
    box = Box(112, 212, panel.box.width - 26, 212 + min(height, 140 * len(shown)))
    chart = Chart(panel, box, Span(0, 1.2 * longest or 1, " s"), Span(0, len(shown)))
    chart.ground()
    chart.mark_across(5)
    thickness = min(26, 0.8 * box.height / len(shown) / seats)
    for row, race in enumerate(shown):
        panel.text(race.source.piece.label, (box.left - 12, chart.at(0, row + 0.5).y), 13, race.color, "r")
        for seat, seconds in enumerate(race.seconds):
            end = chart.at(0 if seconds == NEVER else seconds, row + 0.5)
            top = end.y + (seat - seats / 2) * thickness
            bar = Box(box.left, top + 0.5, end.x, top + thickness - 0.5)
            size = int(clamp(bar.height + 3, 10, 14))
            if seconds == NEVER:
                panel.text(f"player {seat + 1} never gets there", (bar.left + 4, bar.centre.y), size, RED)
            else:
                panel.rectangle(bar, SEAT_COLORS[seat], 3)
                panel.text(f"{seconds:.1f}", (bar.right + 6, bar.centre.y), size, MUTED)
