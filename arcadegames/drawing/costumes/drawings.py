"""Finding the drawings on a walk sheet: their background, and whether they lie as its grid says."""

import statistics
import struct
from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from arcadegames.drawing.images import cells

Color = tuple[int, ...]

COUNTS_TRIED = range(2, 33)
TOUCHING = 0.25
"""Drawings that only touch join across a line by at most this share of the ink on an average line."""


def background_of(image: Image.Image) -> Color | None:
    """The flat colour that runs round an opaque picture, if there is one."""
    if image.getchannel("A").getextrema() != (255, 255) or image.getcolors(1):
        return None
    width, height = image.size
    edges = (0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)
    border = b"".join(image.crop(edge).tobytes() for edge in edges)
    colors = Counter(struct.iter_unpack("4B", border))
    color, count = colors.most_common(1)[0]
    return color if count > 0.6 * colors.total() else None


def cut_out(frame: Image.Image, background: Color) -> Image.Image:
    """The frame with its background clear. White, grey or black stays where the drawing encloses it."""
    frame = frame.copy()
    frame.thumbnail((256, 256), Image.Resampling.NEAREST)  # Filling is slow.
    alpha = _differing(frame, background)
    if len(set(background[:3])) == 1:
        alpha = ImageOps.expand(alpha, 1)
        ImageDraw.floodfill(alpha, (0, 0), 1)
        alpha = ImageOps.crop(alpha, 1).point(lambda level: 0 if level == 1 else 255)
    frame.putalpha(alpha)
    return frame


def ink_of(image: Image.Image) -> Image.Image:
    """A mask of what is drawn."""
    if background := background_of(image):
        return _differing(image, background)
    return image.getchannel("A").point(lambda level: 255 if level >= 64 else 0)


def _differing(image: Image.Image, color: Color) -> Image.Image:
    difference = ImageChops.difference(image, Image.new("RGBA", image.size, color))
    return (
        difference.point(lambda level: 255 if level else 0)
        .convert("L")
        .point(lambda level: 255 if level else 0)
    )


class Profile:
    """A mask summed down each column of pixels: its ink, and the ink that joins it to the column before."""

    def __init__(self, ink: Image.Image) -> None:
        joined = ImageChops.darker(ink, ImageChops.offset(ink, 1, 0))
        self.ink, self._joins = (
            array("f", each.convert("F").reduce((1, ink.height)).tobytes()) for each in (ink, joined)
        )

    @property
    def middle(self) -> float:
        """Where the ink balances."""
        return statistics.fmean(range(len(self.ink)), self.ink)

    def cut_by(self, count: int) -> float:
        """How much the lines between so many cells cut, as a share of the ink on an average line."""
        cuts = [self._joins[len(self.ink) * line // count] for line in range(1, count)]
        return statistics.fmean(cuts) / statistics.fmean(self.ink) if any(cuts) else 0

    def likeliest_count(self, count: int) -> int:
        """How many drawings lie side by side. It is `count` unless another number fits clearly better."""

        def fits_better(other: int) -> bool:
            if other % count == 0:  # Several drawings to a cell.
                return self.cut_by(other) == 0 and self._repeats(len(self.ink) // other)
            if count % other == 0 and self._repeats(len(self.ink) // count):
                return False  # Drawings that touch at some of the lines and not at others.
            return self.cut_by(count) > max(TOUCHING, 4 * self.cut_by(other))

        others = (
            other for other in COUNTS_TRIED if 4 * other <= len(self.ink) and self._is_shared_evenly(other)
        )
        return max(filter(fits_better, others), default=count)

    def _repeats(self, pitch: int) -> bool:
        """Whether the parts are alike, as drawings are and a head and its body are not."""
        changes = (abs(one - other) for one, other in zip(self.ink, self.ink[pitch:], strict=False))
        return statistics.fmean(changes) < 0.2 * statistics.fmean(self.ink)

    def _is_shared_evenly(self, count: int) -> bool:
        edges = [len(self.ink) * line // count for line in range(count + 1)]
        shares = [sum(self.ink[start:end]) for start, end in pairwise(edges)]
        return min(shares) > 0.5 * max(shares) and all(self.ink[(a + b) // 2] for a, b in pairwise(edges))


def _profiles(ink: Image.Image) -> tuple[Profile, Profile]:
    return Profile(ink), Profile(ink.transpose(Image.Transpose.TRANSPOSE))


def crosses_lines(ink: Image.Image, columns: int, rows: int) -> bool:
    """Whether drawings lie across the grid's lines. A picture that is all ink never tells."""
    across, down = _profiles(ink)
    return ink.getextrema() != (255, 255) and max(across.cut_by(columns), down.cut_by(rows)) > TOUCHING


def likeliest_grid(ink: Image.Image, columns: int, rows: int) -> tuple[int, int]:
    across, down = _profiles(ink)
    return across.likeliest_count(columns), down.likeliest_count(rows)


def drifts(ink: Image.Image, columns: int, rows: int) -> bool:
    """Whether the drawings creep one way from cell to cell, as a margin or gaps make them.

    A sound walk may sway one way for three frames, so with so few they must creep from row to row too.
    """
    strips = cells(ink, 1, rows)
    if columns < 3 or not all(cell.getbbox() for cell in cells(ink, columns, rows)):
        return False
    middles = [[Profile(cell).middle for cell in cells(strip, columns, 1)] for strip in strips]
    way = _creep([statistics.fmean(column) for column in zip(*middles, strict=True)])
    if not way or any(way * (row[-1] - row[0]) < 1 for row in middles):
        return False
    return columns > 3 or (rows > 2 and _creep([_profiles(strip)[1].middle for strip in strips]) == way)


def _creep(places: Sequence[float]) -> int:
    """1 if the places rise at every step, -1 if they fall at every step, and otherwise 0."""
    steps = [after - before for before, after in pairwise(places)]
    if min(steps) > 0 and sum(steps) >= 0.4 * len(places):
        return 1
    if max(steps) < 0 and -sum(steps) >= 0.4 * len(places):
        return -1
    return 0


def faces_by_column(rows: Sequence[Sequence[Image.Image]]) -> bool:
    """Whether four columns look like the four facings, with the steps of each running down."""
    if len(rows) < 2 or len(rows[0]) != 4:
        return False
    columns = list(zip(*rows, strict=True))
    along = statistics.fmean(_difference(*pair) for row in rows for pair in pairwise(row))
    down = statistics.fmean(_difference(*pair) for column in columns for pair in pairwise(column))
    if down == 0:  # Every row is the same, as for a ball. A change of colour is then no step.
        return along > 0 and all(a.getchannel("A") == b.getchannel("A") for a, b in pairwise(rows[0]))
    has_two_sides = any(
        all(_difference(ImageOps.mirror(a), b) < _difference(a, b) / 4 for a, b in zip(*sides, strict=True))
        for sides in combinations(columns, 2)
    )
    return has_two_sides and along > down / 2


def _difference(one: Image.Image, other: Image.Image) -> float:
    return sum(ImageStat.Stat(ImageChops.difference(one.convert("RGBa"), other.convert("RGBa"))).mean)
