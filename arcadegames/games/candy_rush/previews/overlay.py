"""Candy Rush's overlay: who gets where first, what nobody can reach, and how the heroes' sheets are read."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.overlay import MOST_TAGS, PADDING, Annotations, heading, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, INK, RED, SEAT_COLORS
from arcadegames.drawing.pen import MUTED, Pen, faded, fitted
from arcadegames.drawing.walk_sheets.figures import DENSITY, own_walk
from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.paths import Circuit
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.looks.furnishing import TUNNEL_COLORS, tunnel_groups
from arcadegames.games.candy_rush.pieces import CRASH, Cave, Source, template_picture
from arcadegames.games.candy_rush.previews.territory import (
    DEAD_HEAT,
    NEVER,
    WalkTimes,
    draw_territory,
    edges,
    mask,
)
from arcadegames.games.candy_rush.proving.proof import too_large
from arcadegames.games.candy_rush.proving.reach import Reach

MOST_BARS = 40
SHEET_ROW = 92
CART_COLOR, BELT_COLOR = "#ff8d6b", "#a5e3f7"


class Race(NamedTuple):
    """To where a candy starts, or else to where it can first be met."""

    source: Source
    seconds: tuple[float, ...]

    @property
    def color(self) -> str:
        first, second, *_ = sorted(self.seconds)
        if min(self.seconds[:2]) == NEVER:
            return RED
        return CREAM if second - first <= DEAD_HEAT else SEAT_COLORS[self.seconds.index(first)]


def draw(level: Mine, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend = [Key(Mark.DASHES, GOLD, "Candy field"), Key(Mark.LINE, MUTED, "Wall")]
    is_seated = [hero.player for hero in level.heroes] == list(range(1, level.max_seats + 1))
    races, walls = [], mask(board, level.blocks)
    board.tint(walls, faded(INK, 0.35))
    bottom = _draw_sheets(panel, level)
    if simulate and is_seated and not any(too_large(level)):
        reach, walks = Reach(level), [WalkTimes(level, hero, board.scale) for hero in level.heroes]
        mouths = (tunnel.mouth for tunnel in level.tunnels)
        legend = draw_territory(board, panel, walks, mask(board, (*level.blocks, *mouths))) + legend
        races = [_race(reach, walks, source) for source in level.sources]
        _draw_races(panel, races, bottom)
    else:
        no_chart(panel)
    board.tint(edges(walls), faded(MUTED, 0.7))
    board.dashed(level.field, GOLD)
    if simulate:
        legend += _draw_machines(board, level)
    _draw_actors(board, level)
    if cut_off := [race.source for race in races if race.color == RED]:
        legend.append(Key(Mark.CROSS, CREAM, "Candy that is cut off"))
        for source in cut_off:
            board.cross(level.start(source), 8, CREAM)
    for source, color in ((race.source, race.color) for race in races if len(races) <= MOST_TAGS):
        wait = f", from {source.enter_at:g} s" if isinstance(source, Cave) and source.enter_at else ""
        board.tag(
            source.label + wait, source.at, color, (42 if isinstance(source, Cave) else 16) * board.scale
        )
    for hero in level.heroes[:MOST_TAGS]:
        name = f": {fitted(hero.name, 13, 140)}" if hero.name else ""
        board.tag(f"Player {hero.player}{name}", hero.at, SEAT_COLORS[hero.player - 1], 44 * board.scale)
    return Annotations(legend)


def _race(reach: Reach, walks: Sequence[WalkTimes], source: Source) -> Race:
    start = reach.level.start(source)

    def seconds(walk: WalkTimes) -> float:
        stand = min(reach.stands(walk.hero, source), key=lambda each: math.dist(each.at, start), default=None)
        return walk.seconds(stand.at, stand.room) if stand else NEVER

    return Race(source, tuple(map(seconds, walks)))


def _draw_actors(board: Pen, level: Mine) -> None:
    if not level.indicators:
        board.actor(template_picture("indicator"), level.indicator)
    for piece in (*level.indicators, *level.candies, *level.carts, *level.heroes):
        if stamp := level.picture_of(piece):
            board.stand(stamp.frames[0], Box(*stamp.box).centre)


def _draw_machines(board: Pen, level: Mine) -> list[Key]:
    for path in {cart.path for cart in level.carts if cart.path}:
        board.line(Circuit(path).points, faded(CART_COLOR, 0.3), 2 * CRASH * board.scale)
    for cart in level.carts:
        if cart.path and cart.speed:
            _draw_arrow(board, cart.place(0), cart.place(3600 / abs(cart.speed)), CART_COLOR)
            lap = Circuit(cart.path).length / abs(cart.speed)
            board.tag(f"{cart.label}, every {lap:.1f} s", cart.place(0), CART_COLOR, 36 * board.scale)
    for belt in level.conveyors:
        box, (dx, dy) = belt.box.shared_with(board.box), belt.heading
        (x, y), across, down = box.centre, 0.4 * dx * box.width, 0.4 * dy * box.height
        _draw_arrow(board, Point(x - across, y - down), Point(x + across, y + down), BELT_COLOR)
    groups = tunnel_groups(level.tunnels)
    for tunnel in level.tunnels:
        if tunnel.to and (length := math.dist(tunnel.at, tunnel.to)) > 80:
            start, end = tunnel.at.toward(tunnel.to, 36 / length), tunnel.to.toward(tunnel.at, 36 / length)
            _draw_arrow(board, start, end, TUNNEL_COLORS[groups[tunnel.at]])
    keys = (
        (level.carts, Key(Mark.PATCH, CART_COLOR, "Where a cart hits")),
        (level.conveyors, Key(Mark.LINE, BELT_COLOR, "Conveyor")),
        (level.tunnels, Key(Mark.LINE, TUNNEL_COLORS[0], "Tunnel")),
    )
    return [key for pieces, key in keys if pieces]


def _draw_arrow(board: Pen, start: Point, end: Point, color: str) -> None:
    if start != end:
        back = complex(start.x - end.x, start.y - end.y)
        left, right = (complex(*end) + back / abs(back) * complex(12, side) / board.scale for side in (-7, 7))
        board.line([start, end], color, 2, inked=True)
        board.line([(left.real, left.imag), end, (right.real, right.imag)], color, 3, inked=True)


def _draw_sheets(panel: Pen, level: Mine) -> float:
    """Each sheet's four facings as the game reads them, at the foot of the panel. Returns their top."""
    walks = [
        (hero, walk) for hero in level.heroes[: len(SEAT_COLORS)] if (walk := own_walk(hero.sheet_settings))
    ]
    if not walks:
        return panel.box.bottom
    top = panel.box.bottom - 42 - SHEET_ROW * len(walks) + 10 * (len(walks) - 1)
    cells = Box(112, 0, panel.box.right - PADDING, 0).columns(len(Direction), gap=4)
    panel.text("Walks", (PADDING, top + 12), 20, GOLD)
    for facing, cell in zip(Direction, cells, strict=True):
        panel.text(facing, (cell.centre.x, top + 14), 14, CREAM, "m")
    for row, (hero, walk) in enumerate(walks):
        y = top + 68 + (SHEET_ROW - 10) * row
        panel.text(fitted(hero.called, 15, 86), (PADDING, y), 15, SEAT_COLORS[hero.player - 1])
        for facing, cell in zip(Direction, cells, strict=True):
            panel.rectangle(Box.centred(cell.centre.x, y, cell.width, 78), faded(MUTED, 0.35), 8)
            frame = walk.stands(facing)
            panel.paste(frame, Box.centred(cell.centre.x, y, frame.width / DENSITY, frame.height / DENSITY))
    return top


def _draw_races(panel: Pen, races: Sequence[Race], bottom: float) -> None:
    seats, height = len(races[0].seconds) if races else 1, bottom - 252
    most = max(1, min(MOST_BARS, int(height / 13)) // seats)
    shown = some(sorted(races, key=lambda race: race.seconds[0] - race.seconds[1]), most)
    part = f" {len(shown)} of {len(races):,} are shown." * (len(shown) < len(races))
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
        panel.text(race.source.label, (box.left - 12, chart.at(0, row + 0.5).y), 13, race.color, "r")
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
