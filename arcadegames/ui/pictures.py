"""Sprite sheets and lettering, as pictures."""

import bisect
import functools
import itertools
import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from arcadegames.drawing.images import ART_DENSITY, asset, cells
from arcadegames.drawing.lettering import line_width, write_line
from arcadegames.drawing.palette import INK
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.geometry import clamp
from arcadegames.levels.assets import Replacement
from arcadegames.levels.level import Level


class Picture:
    """An image, and its size in map pixels. `density` is the image pixels to a map pixel."""

    def __init__(self, image: Image.Image, density: float = 1, sheet: "Sheet | None" = None) -> None:
        self.sheet = sheet
        """The sprite file that it is a cell of, if any."""
        self.image, self.pixels = image, image.size
        self.width, self.height = image.width / density, image.height / density
        self.place = b""
        self.placed_by: object = None
        """Where the picture lies in the atlas, and the allocator that put it there. The atlas sets both."""

    @cached_property
    def halved(self) -> "Picture":
        """A copy with half the pixels each way, which looks smoother when it is shown small."""
        return Picture(self.image.reduce(2), self.image.width / self.width / 2)


class Sheet:
    """A sprite file of equal cells, sliced when first used."""

    def __init__(self, path: Path, columns: int = 1, rows: int = 1) -> None:
        self.path, self.columns, self.rows = path, columns, rows

    @cached_property
    def cells(self) -> Sequence[Picture]:
        return [Picture(cell, ART_DENSITY, self) for cell in cells(asset(self.path), self.columns, self.rows)]

    def __getitem__(self, index: int) -> Picture:
        return self.cells[index]


def as_level_shows(level: Level, picture: Picture) -> Picture:
    """The picture itself, or what the level puts in its place, which has the same size."""
    sheet = picture.sheet
    if sheet and (own := level.replacements.get(sheet.path)):
        return _replacing(sheet, own)[sheet.cells.index(picture)]
    return picture


@functools.lru_cache(maxsize=64)
def _replacing(sheet: Sheet, own: Replacement) -> Sequence[Picture]:
    return [
        Picture(cell, ART_DENSITY) for cell in SpriteFile(sheet.path, own).cells(sheet.columns, sheet.rows)
    ]


sheet_of = functools.cache(Sheet)
"""The one Sheet of a file, for a view that serves every game."""


@functools.cache
def poster(path: Path) -> Picture:
    """A large picture of ours, such as a logo."""
    return Picture(asset(path), ART_DENSITY)


@functools.cache
def bead() -> Picture:
    """A white dot in an outline, for tinting."""
    image = Image.new("RGBA", (128, 128), f"{INK}00")
    ImageDraw.Draw(image).ellipse((4, 4, 123, 123), "white", INK, 22)
    return Picture(image.reduce(4))


@functools.cache
def ninths(picture: Picture, corner: int) -> Sequence[Picture]:
    """The nine parts of a frame that stretches, row by row."""
    image, cut = picture.image, corner * ART_DENSITY
    xs, ys = (list(itertools.pairwise((0, cut, side - cut, side))) for side in image.size)
    return [Picture(image.crop((x0, y0, x1, y1)), ART_DENSITY) for y0, y1 in ys for x0, x1 in xs]


@functools.lru_cache(maxsize=512)
def text_width(text: str, size: int, density: float = ART_DENSITY) -> float:
    return line_width(text, max(1, round(size * density))) / density


@functools.lru_cache(maxsize=256)
def lettering(text: str, size: int, density: float, *, outlined: bool) -> Picture:
    """A line of text in white, for tinting. It has the window's own density, so it is sharp at any size."""
    pixels = max(1, round(size * density))
    length = line_width(text, pixels)
    stroke = max(1.0, size / 10) * density if outlined else 0
    width = math.ceil(length / 2 + stroke + 2) * 2
    height = math.ceil(size * density * 0.62 + stroke * 1.3 + 1) * 2
    letters = Image.new("L", (width, height))
    baseline = round(height / 2 + size * density * 0.35)
    write_line(ImageDraw.Draw(letters), text, round((width - length) / 2), baseline, pixels, "white")
    image = Image.new("RGBA", letters.size, INK if outlined else "white")
    image.paste("white", mask=letters)
    if outlined:  # A blur, made hard again. FreeType's own stroke takes six times as long as the letters.
        dropped = Image.new("L", letters.size)
        dropped.paste(letters, (0, round(stroke * 0.3)))
        letters = dropped.filter(ImageFilter.GaussianBlur(stroke * 0.6)).point(_hardened(round(stroke, 1)))
    image.putalpha(letters)
    return Picture(image, density)


@functools.lru_cache(maxsize=64)
def _hardened(stroke: float) -> list[int]:
    """Turns the faint rim of a blur into an edge that is about a pixel wide."""
    ramp = max(8, 64 / stroke)
    return [round(255 * clamp(0.5 + (value - 22) / ramp, 0, 1)) if value else 0 for value in range(256)]


def clipped(text: str, size: int, width: float) -> str:
    """The text, cut short to fit. A pack's long text would be unreadable if it were shrunk instead."""
    if text_width(text, size) <= width:
        return text
    return f"{text[: _letters_that_fit(text, size, width - size)].rstrip()}…"


def _letters_that_fit(text: str, size: int, width: float) -> int:
    """How many of the text's letters fit in this width; at least one."""
    return max(1, bisect.bisect(range(len(text)), width, key=lambda last: text_width(text[: last + 1], size)))


@functools.lru_cache(maxsize=256)
def wrapped(text: str, size: int, width: float) -> Sequence[str]:
    """The text as lines. A word wider than a line is broken, since Chinese and Japanese have no spaces."""
    lines = [""]
    for word in text.split():
        if lines[-1] and text_width(f"{lines[-1]} {word}", size) > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
        while len(lines[-1]) > 1 and text_width(lines[-1], size) > width:
            cut = _letters_that_fit(lines[-1], size, width)
            lines[-1:] = lines[-1][:cut], lines[-1][cut:]
    return lines
