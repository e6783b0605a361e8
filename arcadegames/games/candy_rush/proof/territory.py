"""Who gets where first, as a preview paints it."""

import itertools
import math
from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from arcadegames.drawing.chart import Key, Mark, Span
from arcadegames.drawing.overlay import PADDING, heading
from arcadegames.drawing.palette import CREAM, INK, RED, SEAT_COLORS
from arcadegames.drawing.pen import Pen, faded
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.proof.distances import Distances
from arcadegames.games.candy_rush.world.floor import Room
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE
from arcadegames.games.candy_rush.world.walker import Walker

NEVER = 1e5
"""The seconds to a place out of reach. Finite, so that it can be smoothed."""
SAMPLE = 12
"""Walking times are worked out this far apart in the picture, and smoothed between."""
DEAD_HEAT = 0.05
"""Heroes who arrive within this many seconds of each other are level."""


class WalkTimes:
    """How long a hero takes to get anywhere."""

    def __init__(self, hero: Walker, scale: float) -> None:
        self.rooms = hero.ways()
        self._speed = hero.step / TICK
        self._distances = Distances(hero, SAMPLE / min(1, scale))

    def seconds(self, at: Point, room: Room) -> float:
        return self._distances.to(at, room) / self._speed

    def sampled(self, columns: int, rows: int, step: float) -> list[float]:
        """Seconds to the middle of each cell of a grid, row by row. They run on a little into the walls."""
        seconds = [NEVER] * (columns * rows)
        for margin, room in itertools.product((0, HERO_SIZE / 2, HERO_SIZE / 2 + step), self.rooms):
            left, top, right, bottom = (edge / step - 0.5 for edge in room.box.grown(margin))
            for row, column in itertools.product(
                range(max(0, math.ceil(top)), min(rows, math.floor(bottom) + 1)),
                range(max(0, math.ceil(left)), min(columns, math.floor(right) + 1)),
            ):
                if seconds[index := row * columns + column] == NEVER:
                    seconds[index] = self.seconds(Point((column + 0.5) * step, (row + 0.5) * step), room)
        return seconds


def draw_territory(board: Pen, panel: Pen, walks: Sequence[WalkTimes], obstacles: Image.Image) -> list[Key]:
    columns, rows = (math.ceil(side / SAMPLE) for side in board.size)
    cells = list(zip(*(walk.sampled(columns, rows, SAMPLE / board.scale) for walk in walks), strict=True))
    reached = mask(board, (room.box.grown(HERO_SIZE / 2) for room in set().union(*(w.rooms for w in walks))))

    def smoothed(values: Iterable[float]) -> Image.Image:
        image = Image.new("F", (columns, rows))
        image.putdata(list(values))
        shown = 0, 0, board.size[0] / SAMPLE, board.size[1] / SAMPLE
        return image.resize(board.size, Image.Resampling.BILINEAR, shown).convert("L")

    areas, dead_heat = {}, reached
    for seat, color in enumerate(SEAT_COLORS[: len(walks)]):
        # 128 is a dead heat with the quickest rival, and 16 more is the edge of one.
        leads = (min(cell[:seat] + cell[seat + 1 :]) - cell[seat] for cell in cells)
        lead = smoothed(128 + clamp(16 * each / DEAD_HEAT, -100, 100) for each in leads)
        first = ImageChops.darker(reached, lead.point([0] * 144 + [255] * 112))
        board.tint(first, faded(color, 0.42))
        areas[color] = first.histogram()[255]
        dead_heat = ImageChops.subtract(dead_heat, first)
    board.tint(dead_heat, faded(CREAM, 0.42))
    soonest = list(map(min, cells))
    step = Span(0, max((each for each in soonest if each < NEVER), default=0) + 1e-3).marks(8)[1]
    rings = edges(smoothed(each / step for each in soonest))
    board.tint(ImageChops.darker(rings, reached), faded(CREAM, 0.55))
    # Rounding leaves slivers along the walls, which are no part of the floor.
    beyond = ImageChops.invert(ImageChops.lighter(reached, obstacles).filter(ImageFilter.BoxBlur(1)))
    beyond = beyond.point([0] * 255 + [255])
    board.tint(beyond, faded(INK, 0.5))
    board.tint(ImageChops.darker(beyond, _stripes(board.size)), faded(RED, 0.85))
    _draw_shares(panel, areas | {CREAM: dead_heat.histogram()[255], RED: beyond.histogram()[255]})
    return [
        *(Key(Mark.PATCH, color, f"Player {seat + 1} first") for seat, color in enumerate(areas)),
        Key(Mark.PATCH, CREAM, "Dead heat"),
        Key(Mark.STRIPES, RED, "Out of reach"),
        Key(Mark.LINE, CREAM, f"Every {step:g} s of walking"),
    ]


def mask(board: Pen, boxes: Iterable[Box]) -> Image.Image:
    image = Image.new("L", board.size)
    for box in boxes:
        left, top, right, bottom = (round(edge * board.scale) for edge in box.shared_with(board.box))
        image.paste(255, (left, top, max(right, left + 1), max(bottom, top + 1)))
    return image


def edges(image: Image.Image) -> Image.Image:
    """The lines where one shade of grey meets the next."""
    bands = image.point([255 if shade % 2 else 0 for shade in range(256)])
    return ImageChops.difference(bands, bands.filter(ImageFilter.BoxBlur(1))).point(lambda n: 3 * n)


def _stripes(size: tuple[int, int]) -> Image.Image:
    stripes = Image.new("L", size, 70)
    for x in range(0, sum(size), 14):
        ImageDraw.Draw(stripes).line((x, 0, x - size[1], size[1]), 255, 4)
    return stripes


def _draw_shares(panel: Pen, areas: dict[str, int]) -> None:
    heading(panel, "Who gets there first", "Shares of the floor, walking from the spawn points.")
    left, width = float(PADDING), panel.box.width - 2 * PADDING
    for color, area in areas.items():
        share = area / (sum(areas.values()) or 1)
        bar = Box(left, 76, left + share * width, 112)
        if bar.width > 3:
            panel.rectangle(bar.grown(-1), color, 5)
        if bar.width > 42:
            panel.text(f"{share:.0%}", bar.centre, 16, INK, "m")
        left = bar.right
