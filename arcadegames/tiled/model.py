"""A Tiled map as plain values. Positions are map pixels, y down, with every layer offset applied."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntFlag, StrEnum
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


WHITE = Color(255, 255, 255)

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


class Flip(IntFlag):
    """The top bits of a tile id, as a map stores it."""

    NONE = 0
    DIAGONAL = 1 << 29
    VERTICAL = 1 << 30
    HORIZONTAL = 1 << 31

    @classmethod
    def of(cls, gid: int) -> "Flip":
        return cls(gid >> 29 << 29)


class Picture(NamedTuple):
    """A rectangle of an image file."""

    file: Path
    box: tuple[int, int, int, int]
    """Left, top, right and bottom."""
    transparent: Color | None = None

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.box
        return right - left, bottom - top


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int


class TileStyle(NamedTuple):
    """How a tileset places its tiles."""

    offset: tuple[float, float] = (0, 0)
    anchor: tuple[float, float] = (0, 1)
    """Where in its box a tile object's position lies, as shares of the width and height."""
    fills_cell: bool = False
    keeps_aspect: bool = False

    def scale(self, size: tuple[int, int], box: tuple[float, float]) -> tuple[float, float]:
        """How much a picture of this size is stretched to go in the box."""
        across, down = box[0] / size[0], box[1] / size[1]
        return (min(across, down),) * 2 if self.keeps_aspect else (across, down)


@dataclass(frozen=True)
class Tile:
    """One tile of a tileset."""

    class_name: str
    properties: Properties
    size: tuple[int, int] = field(default=(1, 1), compare=False)
    frames: tuple[Frame, ...] = field(default=(), compare=False)
    """One for a still tile, and none if its image is missing."""
    style: TileStyle = field(default=TileStyle(), compare=False)


class Look(NamedTuple):
    """How a layer or object is drawn, with that of its groups multiplied in."""

    visible: bool = True
    opacity: float = 1
    tint: Color = WHITE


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
    class_source: Source = field(compare=False, repr=False)
    """The object's own place, or its template's if the class is written there."""
    tile: Tile | None = field(default=None, compare=False, repr=False)
    flip: Flip = field(default=Flip.NONE, compare=False, repr=False)
    look: Look = field(default=Look(), compare=False, repr=False)
    """Its own visibility and opacity, and its layer's tint."""

    @property
    def centre(self) -> tuple[float, float]:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@dataclass(frozen=True)
class Layer:
    """A layer with its groups folded in. `x` and `y` are where its origin lies on the map."""

    x: float = 0
    y: float = 0
    look: Look = field(default=Look())
    foreground: bool = False


class Run(NamedTuple):
    """Cells side by side in one row. Each is a tile id with its flip bits, or 0."""

    row: int
    column: int
    gids: Sequence[int]


@dataclass(frozen=True, kw_only=True)
class TileLayer(Layer):
    runs: tuple[Run, ...]
    tiles: Mapping[int, Tile]
    """By the ids in `runs`. Unknown ones are left out."""


@dataclass(frozen=True, kw_only=True)
class ImageLayer(Layer):
    picture: Picture
    repeat_x: bool
    repeat_y: bool


@dataclass(frozen=True, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    """In drawing order."""


@dataclass(frozen=True)
class Map:
    """`width` and `height` are in pixels."""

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
    layers: tuple[Layer, ...] = field(default=(), compare=False, repr=False)
    """Back to front, hidden ones too."""
    render_order: str = field(default="right-down", compare=False)

    def cells(self) -> Iterator[tuple[float, float, Tile]]:
        """The top left and the tile of each painted cell whose tile has a property, hidden or not."""
        for layer in self.layers:
            if not isinstance(layer, TileLayer):
                continue
            wanted = {gid: tile for gid, tile in layer.tiles.items() if tile.properties}
            for row, start, gids in layer.runs if wanted else ():
                y = layer.y + row * self.tile_height
                for column, gid in enumerate(gids, start):
                    if gid in wanted:
                        yield layer.x + column * self.tile_width, y, wanted[gid]
