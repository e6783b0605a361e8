"""Smooth drawing in the games' theme. Pillow has no antialiasing, so all is drawn doubled, then reduced."""

import functools
import itertools
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from PIL import Image, ImageColor, ImageDraw

from arcadegames.drawing.costumes.costume import costume
from arcadegames.drawing.images import asset
from arcadegames.drawing.lettering import line_width, write_line
from arcadegames.drawing.palette import CREAM, INK
from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.levels.level import Piece
from arcadegames.text import printable

MUTED = "#c9b3e0"
GREEN = "#6fdc8c"
WELL = "#1f1226"
"""The sunken ground of a chart."""
GRID = "#ffffff22"
DENSITY = 2
"""Pixels drawn for each pixel of the finished picture, across and down."""
SMOOTHED_PIXELS = 4_000_000
"""A larger picture is drawn at its own size, to save memory."""
LETTERS_MEASURED = 600
"""No line is this long, so the rest of a longer text need not be measured."""
DASH_LENGTH = 9
ACTOR_SCALE_FLOOR = 0.4
"""However far a huge map is shrunk, its actors stay at this share of their size."""

Place = tuple[float, float]


def faded(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(255 * opacity):02x}"


@functools.cache
def picture(path: Path) -> Image.Image:
    return asset(path)


def text_width(text: str, size: int) -> float:
    return line_width(text, size * DENSITY) / DENSITY


def fitted(text: str, size: int, width: float, *, keep_end: bool = False) -> str:
    """One printable line, cut to fit. A path keeps its end."""
    text = printable(text)
    if len(text) <= LETTERS_MEASURED and text_width(text, size) <= width:
        return text
    cut = "…"
    for length in range(1, LETTERS_MEASURED):
        longer = f"…{text[-length:]}" if keep_end else f"{text[:length]}…"
        if text_width(longer, size) > width:
            break
        cut = longer
    return cut


def wrapped(text: str, size: int, width: float, line_count: int) -> list[str]:
    """The text broken into at most `line_count` lines, of which the last is cut to fit."""
    lines = [""]
    for word in printable(text[:LETTERS_MEASURED]).split():
        if lines[-1] and len(lines) < line_count and text_width(f"{lines[-1]} {word}", size) > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return [fitted(line, size, width) for line in lines]


class Pen:
    """Draws on a picture of its own. Places are multiplied by `scale`; lines and letters keep their size."""

    def __init__(self, width: float, height: float, color: str, scale: float = 1) -> None:
        self.size = max(1, round(width * scale)), max(1, round(height * scale))
        self.box, self.scale = Box(0, 0, width, height), scale
        self._density = DENSITY if math.prod(self.size) <= SMOOTHED_PIXELS else 1
        self.image = Image.new("RGB", (self.size[0] * self._density, self.size[1] * self._density), color)
        self._draw = ImageDraw.Draw(self.image, "RGBA")
        self._taken: list[Box] = []
        """Where tags may not go."""
        self._tags: list[tuple[str, Box, int, str]] = []

    def finished(self) -> Image.Image:
        return self.image.reduce(self._density)

    def rectangle(self, box: Box, fill: str, radius: float = 0) -> None:
        left, top, right, bottom = self._pixels(box)
        corners = left, top, max(left, right - 1), max(top, bottom - 1)
        self._draw.rounded_rectangle(corners, round(radius * self._density), fill)

    def polygon(self, points: Iterable[Place], fill: str) -> None:
        self._draw.polygon([self._pixel(point) for point in points], fill)

    def line(self, points: Iterable[Place], color: str, width: float = 2, *, inked: bool = False) -> None:
        pixels = [self._pixel(point) for point in points]
        if inked:
            self._draw.line(pixels, faded(INK, 0.7), round((width + 2.5) * self._density))
        self._draw.line(pixels, color, round(width * self._density))

    def outline(self, points: Sequence[Place], color: str, width: float = 2) -> None:
        self.line([*points, points[0]], color, width, inked=True)

    def dashed(self, box: Box, color: str) -> None:
        corners = box.shared_with(self.box).corners
        for start, end in itertools.pairwise([*corners, corners[0]]):
            parts = 2 * round(math.dist(start, end) * self.scale / DASH_LENGTH / 2) + 1
            for part in range(0, parts, 2):
                self.line([start.toward(end, (part + n) / parts) for n in (0, 1)], color, inked=True)

    def dot(self, at: Place, radius: float, color: str) -> None:
        self._draw.circle(self._pixel(at), radius * self._density, color)

    def ring(self, at: Place, radius: float, color: str, width: float = 3) -> None:
        for shade, more in ((INK, 1), (color, 0)):
            outer, thickness = (radius + more) * self._density, round((width + 2 * more) * self._density)
            self._draw.circle(self._pixel(at), outer, None, shade, thickness)

    def cross(self, at: Place, radius: float, color: str) -> None:
        for shade, more in ((INK, 1.2), (color, 0)):
            side = 2 * (radius + more) / self.scale
            corners = Box.centred(*at, side, side).corners
            for diagonal in (corners[::2], corners[1::2]):
                self.line(diagonal, shade, radius / 2 + 2.5 * more)

    def text(self, text: str, at: Place, size: int, color: str = CREAM, anchor: str = "l") -> None:
        """`at` is halfway up the capitals, at the text's left, middle or right: `anchor` is l, m or r."""
        x, y = self._pixel(at)
        pixels = size * self._density
        left = x - line_width(text, pixels) * {"l": 0, "m": 0.5, "r": 1}[anchor]
        write_line(self._draw, text, left, y + 0.35 * pixels, pixels, color)

    def pill(self, text: str, box: Box, size: int, color: str, ink: str = INK) -> None:
        self.rectangle(box, color, box.height * self.scale / 2)
        self.text(text, box.centre, size, ink, "m")

    def tag(
        self, text: str, at: Place, color: str, gap: float, size: int = 13, *, prefer_below: bool = False
    ) -> None:
        """Places a label `gap` away from a place: in the picture, and clear of others if there is room."""
        height = 1.6 * size / self.scale
        width = max(height, (text_width(text, size) + 0.9 * size) / self.scale)
        room = self.box.grown(-4 / self.scale)

        def beside(across: int, down: int, ring: int) -> Box:
            away = (max(gap, size) + ring * 2 * size) / self.scale / math.hypot(across, down)
            x = clamp(at[0] + across * (away + width / 2), room.left + width / 2, room.right - width / 2)
            y = clamp(at[1] + down * (away + height / 2), room.top + height / 2, room.bottom - height / 2)
            return Box.centred(x, y, width, height)

        first = 1 if prefer_below else -1
        ways = (0, first), (0, -first), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
        options = [beside(*way, ring) for ring in range(3) for way in ways]
        taken = [*self._taken, Box.centred(*at, gap / self.scale, gap / self.scale)]
        box = next((each for each in options if not any(map(each.overlaps, taken))), options[0])
        self._taken.append(box.grown(3 / self.scale))
        if math.dist(at, box.nearest(*at)) * self.scale > gap + size:
            self.line([at, box.nearest(*at)], color, 1.5, inked=True)
        self._tags.append((text, box, size, color))

    def draw_tags(self) -> None:
        """Draws the tags that were placed. Call it last, so that nothing covers them."""
        for text, box, size, color in self._tags:
            self.rectangle(box.grown(1.5 / self.scale), INK, 0.8 * size + 1.5)
            self.pill(text, box, size, color)

    def piece(self, piece: Piece, stand_in: Path, at: Place, *, mirror: bool = False) -> None:
        """In the designer's own art if it has any, and otherwise in its template's picture."""
        worn = costume(piece)
        if worn is None:
            self.stand(picture(stand_in), at, mirror=mirror)
            return
        # Drawn at the picture's own density, and no larger than the picture, whatever the object's size.
        zoom = min(self.scale * self._density, self.image.width / max(*worn.size, 1))
        facing = piece.first_facing if worn.has_facings else None
        self.stand(worn.still(Direction.LEFT if mirror else facing or Direction.RIGHT, zoom), at, 1 / zoom)

    def stand(self, image: Image.Image, at: Place, unit: float = 1, *, mirror: bool = False) -> None:
        """A figure, whose pixels are each `unit` map pixels across."""
        grown = unit * max(1, ACTOR_SCALE_FLOOR / self.scale)
        box = Box.centred(*at, image.width * grown, image.height * grown)
        self.paste(image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirror else image, box)
        self._taken.append(Box.centred(*at, box.width / 2, box.height / 2))

    def paste(self, image: Image.Image, box: Box) -> None:
        """Stretches an image over a box. Only what shows is resized, since the box may dwarf the picture."""
        shown = box.shared_with(self.box)
        left, top, right, bottom = self._pixels(shown)
        if right > left and bottom > top:
            across, down = image.width / box.width, image.height / box.height
            part = Box(
                (shown.left - box.left) * across,
                (shown.top - box.top) * down,
                min(image.width, (shown.right - box.left) * across),
                min(image.height, (shown.bottom - box.top) * down),
            )
            image = image.resize((right - left, bottom - top), Image.Resampling.BICUBIC, part)
            self.image.paste(image, (left, top), image if image.mode == "RGBA" else None)

    def fill(self, art: Image.Image) -> None:
        """Covers the picture with art of its `size`, which comes out of `finished` as sharp as it went in."""
        self.image.paste(art.convert("RGB").resize(self.image.size, Image.Resampling.NEAREST))

    def tint(self, mask: Image.Image, color: str, box: Box | None = None) -> None:
        """Lays a colour through a mask, which is stretched over the box or the whole picture."""
        red, green, blue, opacity = ImageColor.getcolor(color, "RGBA")  # type: ignore[misc]
        left, top, right, bottom = self._pixels(box or self.box)
        mask = mask.point([level * opacity // 255 for level in range(256)])
        mask = mask.resize((max(1, right - left), max(1, bottom - top)), Image.Resampling.BILINEAR)
        self.image.paste((red, green, blue), (left, top), mask)

    def inset(self, other: Self, at: Place, radius: float = 12) -> None:
        """Pastes another pen's picture, with rounded corners."""
        image = other.image if other._density == self._density else other.finished()
        mask = Image.new("L", image.size)
        corners = 0, 0, image.width - 1, image.height - 1
        ImageDraw.Draw(mask).rounded_rectangle(
            corners, min(radius * self._density, min(image.size) // 4), 255
        )
        self.image.paste(image, self._pixels(Box(*at, *at))[:2], mask)

    def _pixel(self, at: Place) -> Point:
        return Point(at[0] * self.scale * self._density, at[1] * self.scale * self._density)

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(edge * self.scale * self._density) for edge in box)
        return left, top, right, bottom
