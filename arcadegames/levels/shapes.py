"""From a Tiled object's shape to the geometry that its class needs."""

import math
from typing import Any

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.levels.level import Area, Figure, Piece
from arcadegames.levels.values import BadValueError
from arcadegames.tiled import MapObject, Shape

ROUND_SIDES = 32
LINES = (Shape.POLYGON, Shape.POLYLINE)


def geometry(obj: MapObject, kind: type[Piece]) -> dict[str, Any]:
    """The geometric fields of a piece of this kind."""
    if issubclass(kind, Area):
        return {"box": _box(obj)}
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
    # TMX and TMJ keep different numbers of digits, and must give one level.
    return Point(round(float(x), 3), round(float(y), 3))


def _box(obj: MapObject) -> Box:
    if obj.shape not in (Shape.RECTANGLE, Shape.TILE):
        raise BadValueError(f"{_a(obj.shape)}, not a rectangle", "draw it with the Insert Rectangle tool")
    if obj.rotation % 360:
        raise BadValueError(f"rotated by {obj.rotation:g}°, and an area cannot be", "set its Rotation to 0")
    _need_size(obj)
    return Box.around(tidy(*corner) for corner in obj.outline)


def _points(obj: MapObject) -> tuple[Point, ...]:
    if obj.shape in (Shape.POINT, Shape.TEXT):
        raise BadValueError(
            f"{_a(obj.shape)}, which has no sides",
            "draw it as a rectangle, ellipse, capsule, polygon or polyline",
        )
    if obj.shape not in LINES:
        _need_size(obj)
    outline = _rounded(obj) if obj.shape in (Shape.ELLIPSE, Shape.CAPSULE) else obj.outline
    points = tuple(tidy(*point) for point in outline)
    if len(set(points)) < 2:
        raise BadValueError(f"{_a(obj.shape)} of one point", "draw it again with more points")
    return points


def _rounded(obj: MapObject) -> list[tuple[float, float]]:
    """An ellipse or capsule as a polygon, laid on the object's rotated box."""
    corner, across, _, down = (complex(*point) for point in obj.outline)
    radius = min(obj.width, obj.height)
    rx, ry = (1.0, 1.0) if obj.shape is Shape.ELLIPSE else (radius / obj.width, radius / obj.height)
    points = []
    for side in range(ROUND_SIDES):
        angle = math.tau * (side + 0.5) / ROUND_SIDES
        u = math.copysign(1 - rx, math.cos(angle)) + rx * math.cos(angle)
        v = math.copysign(1 - ry, math.sin(angle)) + ry * math.sin(angle)
        point = corner + (across - corner) * (1 + u) / 2 + (down - corner) * (1 + v) / 2
        points.append((point.real, point.imag))
    return points


def _need_size(obj: MapObject) -> None:
    if min(obj.width, obj.height) < 0.01:
        raise BadValueError(
            f"{obj.width:g}×{obj.height:g} px, which covers nothing", "give it a width and a height"
        )


def _a(shape: Shape) -> str:
    return {Shape.ELLIPSE: "an ellipse", Shape.TEXT: "a text"}.get(shape, f"a {shape}")
