"""Candy Rush's overlay: who gets where first, and what nobody can reach."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.overlay import MOST_TAGS, PADDING, Annotations, heading, no_chart, some
from arcadegames.drawing.pen import MUTED, Pen, faded
from arcadegames.engine.art import CREAM, GOLD, INK, RED, SEAT_COLORS
from arcadegames.engine.geometry import Box, clamp
from arcadegames.games.candy_rush.level import ASSETS, HERO_SIZE, Candy, Cave, Mine
from arcadegames.games.candy_rush.proof import standing_place
from arcadegames.games.candy_rush.walk_times import NEVER, Walk

SAMPLE = 12
"""Walking times are worked out this far apart in the picture, and smoothed between."""
DEAD_HEAT = 0.05
"""Heroes who arrive within this many seconds of each other are level."""
MOST_ROWS = 20
COLORS = (*SEAT_COLORS[:2], CREAM)
"""Of whoever is first: each seat, then neither."""


class Race(NamedTuple):
    """To where a candy starts."""

    source: Candy | Cave
    seconds: tuple[float, ...]

    @property
    def color(self) -> str:
        first, second = self.seconds
        if max(self.seconds) == NEVER:
            return RED
        return COLORS[2 if abs(first - second) <= DEAD_HEAT else first > second]


def draw(level: Mine, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend = [Key(Mark.DASHES, GOLD, "Candy field"), Key(Mark.LINE, MUTED, "Wall")]
    seated = {hero.player: hero for hero in reversed(level.heroes)}
    races = []
    walls = _mask(board, level.blocks)
    board.tint(walls, faded(INK, 0.35))
    if simulate and len(seated) == level.seats:
        spacing = SAMPLE / min(1, board.scale)
        walks = [Walk(level, hero, spacing) for _, hero in sorted(seated.items())]
        legend = _draw_territory(board, panel, walks, walls) + legend
        sources: list[Candy | Cave] = [*level.caves, *level.candies]
        races = [Race(each, tuple(_seconds_to(level, walk, each) for walk in walks)) for each in sources]
        _draw_races(panel, races)
    else:
        no_chart(panel)
    board.tint(_edges(walls), faded(MUTED, 0.7))
    board.dashed(level.field, GOLD)
    _draw_actors(board, level)
    if cut_off := [race.source for race in races if race.color == RED]:
        legend.append(Key(Mark.CROSS, CREAM, "Candy cut off from a hero"))
        for source in cut_off:
            board.cross(level.start(source), 8, CREAM)
    for race in races if len(races) <= MOST_TAGS else ():
        gap = (42 if isinstance(race.source, Cave) else 16) * board.scale
        board.tag(race.source.label, race.source.at, race.color, gap)
    for hero in level.heroes[:MOST_TAGS]:
        board.tag(f"Player {hero.player}", hero.at, COLORS[hero.player - 1], 32 * board.scale)
    return Annotations(legend)


def _seconds_to(level: Mine, walk: Walk, source: Candy | Cave) -> float:
    place = standing_place(level, walk.hero, source)
    return walk.seconds(place) if place else NEVER


def _draw_actors(board: Pen, level: Mine) -> None:
    board.actor(ASSETS.tile("pieces/indicator"), level.indicator)
    for cave in level.caves:
        board.actor(ASSETS.tile("pieces/cave"), cave.at)
    for candy in level.candies:
        board.actor(ASSETS.tile("pieces/candy"), candy.at)
    for hero in level.heroes:
        board.actor(ASSETS.tile(f"pieces/hero-{hero.player}"), hero.at)


def _draw_territory(board: Pen, panel: Pen, walks: Sequence[Walk], walls: Image.Image) -> list[Key]:
    columns, rows = (math.ceil(side / SAMPLE) for side in board.size)
    first, second = (walk.sampled(columns, rows, SAMPLE / board.scale) for walk in walks)
    reached = _mask(board, (room.grown(HERO_SIZE / 2) for walk in walks for room in walk.rooms))

    def smoothed(values: Iterable[float]) -> Image.Image:
        image = Image.new("F", (columns, rows))
        image.putdata(list(values))
        shown = 0, 0, board.size[0] / SAMPLE, board.size[1] / SAMPLE
        return image.resize(board.size, Image.Resampling.BILINEAR, shown).convert("L")

    # 128 is a dead heat, and 16 more or less is the edge of one.
    lead = smoothed(
        128 + clamp(16 * (b - a) / DEAD_HEAT, -100, 100) for a, b in zip(first, second, strict=True)
    )
    areas = []
    for color, band in zip(COLORS, (range(144, 256), range(112), range(112, 144)), strict=True):
        mask = ImageChops.darker(reached, lead.point([255 * (n in band) for n in range(256)]))
        board.tint(mask, faded(color, 0.42))
        areas.append(mask.histogram()[255])
    soonest = list(map(min, first, second))
    step = Span(0, max((each for each in soonest if each < NEVER), default=0) + 1e-3).marks(8)[1]
    rings = _edges(smoothed(each / step for each in soonest))
    board.tint(ImageChops.darker(rings, reached), faded(CREAM, 0.55))
    # Rounding leaves slivers along the walls, which are no part of the floor.
    beyond = ImageChops.invert(ImageChops.lighter(reached, walls).filter(ImageFilter.BoxBlur(1)))
    beyond = beyond.point([0] * 255 + [255])
    board.tint(beyond, faded(INK, 0.5))
    board.tint(ImageChops.darker(beyond, _stripes(board.size)), faded(RED, 0.85))
    _draw_shares(panel, [areas[0], areas[2], areas[1], beyond.histogram()[255]])
    return [
        *(
            Key(Mark.PATCH, color, f"Player {seat + 1} gets there first")
            for seat, color in enumerate(COLORS[:2])
        ),
        Key(Mark.PATCH, CREAM, "Dead heat"),
        Key(Mark.STRIPES, RED, "Out of reach"),
        Key(Mark.LINE, CREAM, f"Every {step:g} s of walking"),
    ]


def _mask(board: Pen, boxes: Iterable[Box]) -> Image.Image:
    mask = Image.new("L", board.size)
    for box in boxes:
        left, top, right, bottom = (round(edge * board.scale) for edge in box.shared_with(board.box))
        mask.paste(255, (left, top, max(right, left + 1), max(bottom, top + 1)))
    return mask


def _edges(image: Image.Image) -> Image.Image:
    """Where one level meets another."""
    bands = image.point([255 * (level % 2) for level in range(256)])
    return ImageChops.difference(bands, bands.filter(ImageFilter.BoxBlur(1))).point(lambda n: 3 * n)


def _stripes(size: tuple[int, int]) -> Image.Image:
    stripes = Image.new("L", size, 70)
    for x in range(0, sum(size), 14):
        ImageDraw.Draw(stripes).line((x, 0, x - size[1], size[1]), 255, 4)
    return stripes


def _draw_shares(panel: Pen, areas: Sequence[int]) -> None:
    heading(panel, "Who gets there first", "Shares of the floor, walking from the two spawn points.")
    left, width = float(PADDING), panel.box.width - 2 * PADDING
    for area, color in zip(areas, (COLORS[0], CREAM, COLORS[1], RED), strict=True):
        share = area / (sum(areas) or 1)
        bar = Box(left, 76, left + share * width, 112)
        if bar.width > 3:
            panel.rectangle(bar.grown(-1), color, 5)
        if bar.width > 42:
            panel.text(f"{share:.0%}", bar.centre, 16, INK, "m")
        left = bar.right


def _draw_races(panel: Pen, races: Sequence[Race]) -> None:
    shown = some(sorted(races, key=lambda race: race.seconds[0] - race.seconds[1]), MOST_ROWS)
    part = f" {len(shown)} of {len(races):,} are shown." * (len(shown) < len(races))
    heading(panel, "The race to each candy", f"Seconds that each player walks to where it starts.{part}", 116)
    if not shown:
        return
    longest = max((each for race in shown for each in race.seconds if each < NEVER), default=0)
    box = Box(112, 212, panel.box.width - 26, 212 + min(548, 140 * len(shown)))
    chart = Chart(panel, box, Span(0, 1.2 * longest or 1, " s"), Span(0, len(shown)))
    chart.ground()
    chart.mark_across(5)
    thickness = min(26, 0.38 * box.height / len(shown))
    for row, race in enumerate(shown):
        panel.text(race.source.label, (box.left - 12, chart.at(0, row + 0.5).y), 13, race.color, "r")
        for seat, seconds in enumerate(race.seconds):
            end = chart.at(0 if seconds == NEVER else seconds, row + 0.5)
            top = end.y + (seat - 1) * thickness
            bar = Box(box.left, top + 0.5, end.x, top + thickness - 0.5)
            size = int(clamp(bar.height + 3, 10, 14))
            if seconds == NEVER:
                panel.text(f"player {seat + 1} never gets there", (bar.left + 4, bar.centre.y), size, RED)
            else:
                panel.rectangle(bar, COLORS[seat], 3)
                panel.text(f"{seconds:.1f}", (bar.right + 6, bar.centre.y), size, MUTED)
