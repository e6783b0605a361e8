"""Boxes and turns, with y down, so that positive angles are clockwise."""

import math
from collections.abc import Iterable

Point = tuple[float, float]
PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom, in whole pixels."""

_QUARTER_TURNS = {0.0: (1.0, 0.0), 90.0: (0.0, 1.0), 180.0: (-1.0, 0.0), 270.0: (0.0, -1.0)}


def snapped(position: float) -> int:
    """The pixel edge that Qt, which draws for Tiled, snaps a position to."""
    return math.floor(position + 0.5)


def corners(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def turned(points: Iterable[Point], degrees: float, origin: Point = (0, 0)) -> tuple[Point, ...]:
    """The points turned about (0, 0), which is then moved to `origin`. Quarter turns are exact."""
    angle = math.radians(degrees)
    cos, sin = _QUARTER_TURNS.get(degrees % 360) or (math.cos(angle), math.sin(angle))
    return tuple((origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points)


def enclosing(boxes: Iterable[PixelBox]) -> PixelBox:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(*boxes: PixelBox) -> PixelBox | None:
    """The pixels that all of these boxes cover, or None if there are none."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top, right, bottom = max(lefts), max(tops), min(rights), min(bottoms)
    return (left, top, right, bottom) if left < right and top < bottom else None
