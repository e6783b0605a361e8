"""Paints a text object."""

import math

from PIL import Image, ImageDraw
from pytiled_parser.tiled_object import Text

from arcadegames.tiled.geometry import PixelBox, Point, corners, overlap, snapped, turned
from arcadegames.tiled.model import Appearance, MapObject
from arcadegames.tiled.painting.blending import blend_of
from arcadegames.tiled.painting.stamps import Stamp
from arcadegames.tiled.typesetting import Line, Typesetter

# Where the middle of each rule lies below the baseline, and how thick it is, as shares of the font's size.
_UNDERLINE, _STRIKE_OUT, _THICKNESS = 0.1, -0.3, 0.07


def text_stamp(obj: MapObject, text: Text, appearance: Appearance, within: PixelBox) -> Stamp | None:
    """The part of the text that lies in its own box and in `within`, if any does."""
    setter = Typesetter(text)
    lines = setter.lines()
    origin = obj.outline[0]
    box = overlap(_inked(lines, text), _around(_in_box(within, origin, obj.rotation)), _own_box(text))
    if box is None:
        return None
    ink = _ink(setter, lines, text, box)
    placed = overlap(_around(turned(_corners(box), obj.rotation, origin)), within)
    if placed is None:
        return None
    ink = _turned_ink(ink, box, placed, origin, obj.rotation)
    red, green, blue, alpha = (
        own * tint / 255 for own, tint in zip(text.color, appearance.tint, strict=True)
    )
    image = Image.new("RGBA", ink.size, (round(red), round(green), round(blue)))
    image.putalpha(ink.point(lambda level: round(level * alpha * appearance.opacity / 255)))
    shown = image.getbbox()
    if shown is None:
        return None
    return Stamp(placed[0] + shown[0], placed[1] + shown[1], (image.crop(shown),), blend=blend_of(appearance))


def _ink(setter: Typesetter, lines: list[Line], text: Text, box: PixelBox) -> Image.Image:
    """How much the letters cover each pixel of a part of the object's box."""
    left, top, right, bottom = box
    ink = Image.new("L", (right - left, bottom - top))
    pen, size = ImageDraw.Draw(ink), text.font_size
    rules = [
        share for share, drawn in ((_UNDERLINE, text.underline), (_STRIKE_OUT, text.strike_out)) if drawn
    ]
    thickness = max(1, round(size * _THICKNESS))
    for letters, edges, baseline in lines:
        y = snapped(baseline) - top
        if not letters or not -size < y < ink.height + 2 * size:
            continue
        for letter, x in zip(letters, edges, strict=False):
            if not letter.isspace() and left - 2 * size < x < right + size:
                pen.text((snapped(x) - left, y), letter, 255, setter.font, "ls")
        for share in rules:
            upper = y + snapped(share * size - thickness / 2)
            ink.paste(255, (snapped(edges[0]) - left, upper, snapped(edges[-1]) - left, upper + thickness))
    return ink


def _turned_ink(
    ink: Image.Image, box: PixelBox, placed: PixelBox, origin: Point, rotation: float
) -> Image.Image:
    """The ink of `box`, in the object's own pixels, as it shows in `placed` on the map."""
    start, right, _, below = _in_box((placed[0], placed[1], placed[0] + 1, placed[1] + 1), origin, rotation)
    matrix: list[float] = []
    for axis in (0, 1):
        matrix += right[axis] - start[axis], below[axis] - start[axis], start[axis] - box[axis]
    smoothing = Image.Resampling.BICUBIC if rotation % 90 else Image.Resampling.NEAREST
    return ink.transform(
        (placed[2] - placed[0], placed[3] - placed[1]), Image.Transform.AFFINE, matrix, smoothing
    )


def _own_box(text: Text) -> PixelBox:
    return 0, 0, math.ceil(text.size.width), math.ceil(text.size.height)


def _inked(lines: list[Line], text: Text) -> PixelBox:
    """A box that holds all the letters, with room for those that lean or have accents."""
    room = text.font_size
    left, right = min(line.edges[0] for line in lines), max(line.edges[-1] for line in lines)
    return _around(((left - room, lines[0].baseline - 2 * room), (right + room, lines[-1].baseline + room)))


def _in_box(box: PixelBox, origin: Point, rotation: float) -> tuple[Point, ...]:
    """The corners of a box on the map, in an object's own pixels."""
    return turned(((x - origin[0], y - origin[1]) for x, y in _corners(box)), -rotation)


def _corners(box: PixelBox) -> list[Point]:
    left, top, right, bottom = box
    return corners(left, top, right - left, bottom - top)


def _around(points: tuple[Point, ...]) -> PixelBox:
    xs, ys = zip(*points, strict=True)
    return math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))
