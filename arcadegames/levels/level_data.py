"""A level's gameplay values as JSON data, and back."""

import dataclasses
import typing
from collections.abc import Callable
from typing import Any, TypeVar

from arcadegames import limits
from arcadegames.engine.findings import fatal
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.levels.building.counts import shortages, surpluses
from arcadegames.levels.declare import Prop, field_types, props, slots
from arcadegames.levels.level import Level
from arcadegames.levels.values import BadValueError, convert
from arcadegames.tiled import Null

L = TypeVar("L", bound=Level)


def level_to_data(value: Any) -> Any:
    """A level, or any of its values, in a form that JSON can hold."""
    if dataclasses.is_dataclass(value):
        return {name: level_to_data(getattr(value, name)) for name in _stored_fields(type(value))}
    return [level_to_data(each) for each in value] if isinstance(value, tuple) else value


def level_from_data(data: dict[str, Any], kind: type[L], rules_version: int) -> L:
    """Holds the data to the checks of its version of the rules, since anyone may have edited it."""
    level: L = kind(**_values(data, kind), rules_version=rules_version)
    if not (1 <= level.width <= limits.SIDE and 1 <= level.height <= limits.SIDE):
        raise ValueError(f"a map's side is from 1 to {limits.SIDE} px")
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
    values: dict[str, Any] = {}
    for name in filter(data.__contains__, _stored_fields(kind)):
        prop = declared.get(name)
        if prop and not prop.is_link:
            values[name] = _property(data[name], prop)
        elif prop and not data[name]:
            values[name] = None
        else:
            values[name] = _of_type(data[name], field_types(kind)[name])
    return values


def _of_type(data: Any, kind: Any) -> Any:
    if kind in _READERS:
        return _READERS[kind](data)
    if typing.get_origin(kind) is tuple:
        return tuple(_of_type(each, typing.get_args(kind)[0]) for each in data)
    return kind(**_values(data, kind))


def _property(value: object, prop: Prop) -> Any:
    try:
        return convert(Null.NULL if value is None else value, prop)
    except BadValueError as error:
        raise ValueError(f"{prop.name} is {error.problem}") from error


def _numbers(data: list[float]) -> list[float]:
    if not all(abs(number) <= limits.COORDINATE for number in data):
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


_READERS: dict[object, Callable[[Any], Any]] = {
    int: int,
    bool: bool,
    Point: lambda point: Point(*_numbers(point)),
    Box: _box,
    Polyline: _polyline,
    tuple[Point, ...]: _points,
}
