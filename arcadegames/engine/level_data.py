"""A level's gameplay values as JSON data, and back."""

import dataclasses
from collections.abc import Callable
from typing import Any

from arcadegames.engine.census import shortages, surpluses
from arcadegames.engine.declare import props, slots
from arcadegames.engine.findings import errors
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.level import Level, Piece
from arcadegames.engine.values import BadValueError, convert

LARGEST_SIDE = 8192
FARTHEST = 1e7


def level_to_data(owner: Level | Piece) -> dict[str, Any]:
    data = {f.name: getattr(owner, f.name) for f in dataclasses.fields(owner) if f.compare}
    return data | {slot.name: [level_to_data(p) for p in data[slot.name]] for slot in slots(type(owner))}


def level_from_data(data: dict[str, Any], kind: type[Level]) -> Level:
    """Holds the data to the same checks as a map, since anyone may have edited it."""
    level: Level = _build(data, kind)
    faults = [f for slot in slots(kind) for check in (shortages, surpluses) for f in check(level, slot)]
    faults = faults or errors(level.check())
    if faults:
        raise ValueError(faults[0].message)
    return level


def _build(data: dict[str, Any], kind: type[Any]) -> Any:
    """A value that is absent takes its default, so a replay outlives the adding of a property."""
    fields = [f.name for f in dataclasses.fields(kind) if f.compare and f.name in data]
    values = {name: _GEOMETRY[name](data[name]) for name in fields if name in _GEOMETRY}
    for prop in props(kind):
        if prop.name in fields:
            try:
                values[prop.name] = convert(data[prop.name], prop)
            except BadValueError as error:
                raise ValueError(f"{prop.name} is {error.problem}") from error
    for slot in slots(kind):
        values[slot.name] = tuple(_build(each, slot.piece) for each in data.get(slot.name, ()))
    return kind(**values)


def _numbers(data: list[float]) -> list[float]:
    if not all(abs(number) <= FARTHEST for number in data):
        raise ValueError("a position is far outside any map")
    return [float(number) for number in data]


def _box(data: list[float]) -> Box:
    box = Box(*_numbers(data))
    if box.width <= 0 or box.height <= 0:
        raise ValueError("an area covers nothing")
    return box


def _points(data: list[list[float]]) -> tuple[Point, ...]:
    points = tuple(Point(*_numbers(point)) for point in data)
    if len(set(points)) < 2:
        raise ValueError("a shape has no sides")
    return points


def _side(pixels: int) -> int:
    if not 1 <= pixels <= LARGEST_SIDE:
        raise ValueError(f"a map's side is from 1 to {LARGEST_SIDE} px")
    return int(pixels)


_GEOMETRY: dict[str, Callable[[Any], Any]] = {
    "width": _side,
    "height": _side,
    "solids": lambda boxes: tuple(map(_box, boxes)),
    "at": lambda point: Point(*_numbers(point)),
    "box": _box,
    "points": _points,
    "closed": bool,
}
