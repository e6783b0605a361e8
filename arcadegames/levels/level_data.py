"""A level's gameplay values as JSON data, and back."""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

from arcadegames.engine.findings import fatal
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.levels.counts import shortages, surpluses
from arcadegames.levels.declare import Prop, field_types, props, slots
from arcadegames.levels.level import Level, Piece
from arcadegames.levels.links import is_link
from arcadegames.levels.values import BadValueError, convert
from arcadegames.tiled import Null

L = TypeVar("L", bound=Level)
LARGEST_SIDE = 8192
FARTHEST = 1e7


def level_to_data(owner: Level | Piece) -> dict[str, Any]:
    data = {name: getattr(owner, name) for name in _stored_fields(type(owner))}
    return data | {slot.name: [level_to_data(p) for p in data[slot.name]] for slot in slots(type(owner))}


def level_from_data(data: dict[str, Any], kind: type[L], rules_version: int) -> L:
    """Holds the data to the checks of its version of the rules, since anyone may have edited it."""
    level: L = kind(**_values(data, kind), rules_version=rules_version)
    if not (1 <= level.width <= LARGEST_SIDE and 1 <= level.height <= LARGEST_SIDE):
        raise ValueError(f"a map's side is from 1 to {LARGEST_SIDE} px")
    faults = [f for slot in slots(kind) for check in (shortages, surpluses) for f in check(level, slot)]
    faults = faults or [fault for fault in fatal(level.check()) if fault.check.since <= rules_version]
    if faults:
        raise ValueError(faults[0].message)
    return level


def _stored_fields(kind: type[Any]) -> list[str]:
    """A replay keeps the rules' version beside its level."""
    return [f.name for f in dataclasses.fields(kind) if f.compare and f.name != "rules_version"]


def _values(data: dict[str, Any], kind: type[Any]) -> dict[str, Any]:
    """A value that is absent takes its default, so a replay outlives the adding of a property."""
    declared = {prop.name: prop for prop in props(kind)}
    pieces = {slot.name: slot.piece for slot in slots(kind)}
    values: dict[str, Any] = {}
    for name in _stored_fields(kind):
        if name not in data:
            continue
        if name in pieces:
            values[name] = tuple(pieces[name](**_values(each, pieces[name])) for each in data[name])
        elif name in declared and is_link(declared[name]):
            values[name] = _GEOMETRY[declared[name].kind](data[name]) if data[name] else None
        elif name in declared:
            values[name] = _property(data[name], declared[name])
        else:
            values[name] = _GEOMETRY[field_types(kind)[name]](data[name])
    return values


def _property(value: object, prop: Prop) -> Any:
    try:
        return convert(Null.NULL if value is None else value, prop)
    except BadValueError as error:
        raise ValueError(f"{prop.name} is {error.problem}") from error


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


def _polyline(data: list[Any]) -> Polyline:
    points, closed = data
    return Polyline(_points(points), bool(closed))


_GEOMETRY: dict[object, Callable[[Any], Any]] = {
    int: int,
    bool: bool,
    Point: lambda point: Point(*_numbers(point)),
    Box: _box,
    Polyline: _polyline,
    tuple[Polyline, ...]: lambda lines: tuple(map(_polyline, lines)),
    tuple[Point, ...]: _points,
    tuple[Box, ...]: lambda boxes: tuple(map(_box, boxes)),
}
