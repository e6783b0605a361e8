"""A Tiled map as plain values. Positions are map pixels, y down, with every layer offset applied."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias


class Source(NamedTuple):
    """Where something is written."""

    file: Path
    line: int


@dataclass(frozen=True)
class Fault:
    """Something wrong in a file, in the designer's words."""

    rule: str
    message: str
    help: str
    source: Source
    object_id: int | None = None


class MapError(Exception):
    """The map cannot be read at all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255


Value: TypeAlias = "str | bool | int | float | Path | Color | list[Value] | dict[str, Value] | None"


@dataclass(frozen=True)
class Property:
    """A custom property. An unset one is None; text that does not fit its type stays text."""

    value: Value
    source: Source = field(compare=False)
    from_tile: bool = field(default=False, compare=False)


# In rising precedence (tile, template, object), so the last of two spellings of a name wins.
Properties: TypeAlias = Mapping[str, Property]


class Shape(StrEnum):
    POINT = "point"
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TILE = "tile"
    TEXT = "text"


@dataclass(frozen=True)
class Tile:
    """One tile of a tileset."""

    class_name: str
    properties: Properties


@dataclass(frozen=True)
class MapObject:
    """An object, with its template and tile folded in. A hidden one is listed too."""

    id: int
    name: str
    class_name: str
    class_from_tile: bool
    shape: Shape
    width: float
    height: float
    rotation: float
    outline: tuple[tuple[float, float], ...]
    """On the map, after rotation and alignment: a point's position, a polygon's or polyline's
    points, or else the corners of the box, clockwise from its own top left."""
    properties: Properties
    source: Source = field(compare=False)

    @property
    def centre(self) -> tuple[float, float]:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@dataclass(frozen=True)
class Map:
    path: Path = field(compare=False)
    width: int
    height: int
    tile_width: int
    tile_height: int
    background: Color | None
    properties: Properties
    objects: tuple[MapObject, ...]
    source: Source = field(compare=False)
    files: frozenset[Path] = field(compare=False)
    """The map and every tileset, template and image that it names, found or not."""
    faults: tuple[Fault, ...] = field(compare=False)
    """What is wrong, though the map could be read."""
    incomplete: bool = field(compare=False)
    """A fault hid part of the map (a lost template, say), so what seems absent may not be."""
