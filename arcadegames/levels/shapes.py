"""Turns a Tiled object's shape into the geometry that its class needs."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.levels.level import Area, Figure, Piece
from arcadegames.levels.values import BadValueError
from arcadegames.tiled import MapObject, Shape

ROUND_SIDES = 32
CAPSULE_STEP = 3
"""In px: about the height of the steps by which `capsule_boxes` follow a curve."""
CAPSULE_STEPS = 16
LINES = (Shape.POLYGON, Shape.POLYLINE)


def geometry(obj: MapObject, kind: type[Piece]) -> dict[str, Any]:
    """The geometric fields of a piece of this kind."""
    if issubclass(kind, Area):
        if obj.shape is Shape.CAPSULE and any(each.name == "is_capsule" for each in dataclasses.fields(kind)):
            return {"box": _upright_box(obj), "is_capsule": True}
        if obj.shape not in (Shape.RECTANGLE, Shape.TILE):
            raise BadValueError(
                f"{_with_article(obj.shape)}, not a rectangle", "draw it with the Insert Rectangle tool"
            )
        return {"box": _upright_box(obj)}
    if issubclass(kind, Figure):
        return polyline(obj)._asdict()
    if kind.own_path and obj.shape in LINES:
        return {"at": tidy(*obj.outline[0]), kind.own_path: polyline(obj)}
    return {"at": centre(obj)}


def centre(obj: MapObject) -> Point:
    return tidy(*obj.centre)


def polyline(obj: MapObject) -> Polyline:
    return Polyline(_points(obj), closed=obj.shape is not Shape.POLYLINE)


def tidy(x: float, y: float) -> Point:
    """The point to three decimals. TMX and TMJ keep different numbers of digits, and must give one level."""
    return Point(round(float(x), 3), round(float(y), 3))


def capsule_points(box: Box) -> tuple[Point, ...]:
    """The outline of the capsule that fills a box."""
    return tuple(tidy(*point) for point in _rounded(box.corners, box.width, box.height, Shape.CAPSULE))


def capsule_boxes(box: Box) -> list[Box]:
    """Overlapping boxes that together fill the capsule in a box, each with its corners on the curve."""
    radius = min(box.width, box.height) / 2
    steps = min(math.ceil(radius / CAPSULE_STEP), CAPSULE_STEPS)
    boxes = []
    for step in range(steps):
        angle = math.pi / 2 * (step + 0.5) / steps
        dx, dy = radius * (1 - math.cos(angle)), radius * (1 - math.sin(angle))
        boxes.append(Box(*tidy(box.left + dx, box.top + dy), *tidy(box.right - dx, box.bottom - dy)))
    return boxes


def _upright_box(obj: MapObject) -> Box:
    if obj.rotation % 360:
        raise BadValueError(f"rotated by {obj.rotation:g}°, and an area cannot be", "set its Rotation to 0")
    _require_size(obj)
    return Box.around(tidy(*corner) for corner in obj.outline)


def _points(obj: MapObject) -> tuple[Point, ...]:
    if obj.shape in (Shape.POINT, Shape.TEXT):
        raise BadValueError(
            f"{_with_article(obj.shape)}, which has no sides",
            "draw it as a rectangle, ellipse, capsule, polygon or polyline",
        )
    if obj.shape not in LINES:
        _require_size(obj)
    outline: Sequence[tuple[float, float]] = obj.outline
    if obj.shape in (Shape.ELLIPSE, Shape.CAPSULE):
        outline = _rounded(obj.outline, obj.width, obj.height, obj.shape)
    points = tuple(tidy(*point) for point in outline)
    if len(set(points)) < 2:
        raise BadValueError(f"{_with_article(obj.shape)} of one point", "draw it again with more points")
    return points


def _rounded(
    corners: Sequence[tuple[float, float]], width: float, height: float, shape: Shape
) -> list[tuple[float, float]]:
    """An ellipse or a capsule as a polygon, laid in a box with these corners, which may be rotated."""
    top_left, top_right, _, bottom_left = (complex(*point) for point in corners)
    # In units in which the box runs from -1 to 1 each way.
    radius_x, radius_y = 1.0, 1.0
    if shape is Shape.CAPSULE:
        radius_x, radius_y = min(width, height) / width, min(width, height) / height
    points = []
    for side in range(ROUND_SIDES):
        angle = math.tau * (side + 0.5) / ROUND_SIDES
        x = math.copysign(1 - radius_x, math.cos(angle)) + radius_x * math.cos(angle)
        y = math.copysign(1 - radius_y, math.sin(angle)) + radius_y * math.sin(angle)
        point = top_left + (top_right - top_left) * (1 + x) / 2 + (bottom_left - top_left) * (1 + y) / 2
        points.append((point.real, point.imag))
    return points


def _require_size(obj: MapObject) -> None:
    if min(obj.width, obj.height) < 0.01:
        raise BadValueError(
            f"{obj.width:g}×{obj.height:g} px, which covers nothing", "give it a width and a height"
        )


def _with_article(shape: Shape) -> str:
    return {Shape.ELLIPSE: "an ellipse", Shape.TEXT: "a text"}.get(shape, f"a {shape}")
