"""A Tiled map as values. Positions are map pixels, y down, with every layer offset applied.

What pytiled-parser reads stays in its types, under `parsed`. The types here add what it does not give.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntFlag, StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pytiled_parser
from pytiled_parser import Color, tiled_object

from arcadegames.engine.findings import Finding, Source
from arcadegames.tiled.geometry import PixelBox, Point

WHITE = Color(255, 255, 255, 255)


class Null(Enum):
    """The value of a property that JSON gives as `null`. Tiled never writes that, even for an unset one."""

    NULL = "null"

    def __str__(self) -> str:
        return self.value


Value: TypeAlias = "str | bool | int | float | Path | Color | list[Value] | dict[str, Value] | Null | None"


@dataclass(frozen=True)
class Property:
    """A custom property. An unset file, colour or object is None; text unfit for its type stays text."""

    value: Value
    source: Source = field(compare=False)
    from_tile: bool = field(default=False, compare=False)


# A tile's come first, then a template's, then the object's own: the last of two spellings of a name wins.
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


ImageFile: TypeAlias = Path | bytes
"""An image file, or the content of one that is embedded in a Tiled file."""


class ImageRegion(NamedTuple):
    """A rectangle of an image file."""

    file: ImageFile
    box: PixelBox
    transparent: Color | None = None

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.box
        return right - left, bottom - top


class Appearance(NamedTuple):
    """How a layer or object is drawn, including the effect of the groups that it is in."""

    visible: bool = True
    opacity: float = 1
    tint: Color = WHITE
    blend_mode: str = "normal"
    """A layer's own. Tiled passes no blend mode down from a group."""


@dataclass(frozen=True)
class Tile:
    """One tile of a tileset."""

    id: int = field(compare=False)
    class_name: str
    properties: Properties
    tileset_properties: Properties
    """The properties of the tile's tileset. They are not among `properties`."""
    shapes: tuple["MapObject", ...]
    """The objects from Tiled's Collision Editor, in the tile's own pixels. `map_position` places them."""
    source: Source = field(compare=False)
    """Where the tile's settings are written, or its tileset if it has none."""
    size: tuple[int, int] = field(compare=False)
    """The width and height of the tile's own image."""
    tileset: pytiled_parser.Tileset = field(compare=False, repr=False)
    frames: tuple[pytiled_parser.Frame, ...] = field(compare=False, repr=False)
    """A still tile has one frame. A frame whose image is missing is left out."""
    regions: Mapping[int, ImageRegion] = field(compare=False, repr=False)
    """The image of each frame, by the frame's tile id."""
    image: ImageRegion | None = field(compare=False, repr=False)
    """The tile's own image, which need not be among its frames."""
    tiles_with_properties: Callable[[], list["Tile"]] = field(compare=False, repr=False)
    """Lists the tiles of its tileset that have any."""

    def without_animation(self) -> "Tile":
        regions = {self.id: self.image} if self.image else {}
        return replace(self, frames=tuple(pytiled_parser.Frame(each, 0) for each in regions), regions=regions)


@dataclass(frozen=True)
class MapObject:
    """An object, with what it takes from its template and its tile. A hidden one is listed too."""

    parsed: tiled_object.TiledObject
    class_name: str
    class_from_tile: bool
    shape: Shape
    outline: tuple[Point, ...]
    """On the map, after rotation and alignment: a point's position, a polygon's or polyline's
    points, or else the corners of the box, clockwise from its own top left."""
    properties: Properties
    layer_properties: tuple[Properties, ...] = field(compare=False, repr=False)
    """The `properties` of the object's layer, nearest first. A collision shape has none."""
    source: Source = field(compare=False)
    class_source: Source = field(compare=False, repr=False)
    """The object's own place, or its template's if the class is written there."""
    name_source: Source = field(compare=False, repr=False)
    """The object's own place, or its template's if the name is written there."""
    shape_source: Source = field(compare=False, repr=False)
    """The object's own place, or its template's if that alone gives its shape, size and rotation."""
    tile: Tile | None = field(compare=False, repr=False)
    appearance: Appearance = field(compare=False, repr=False)
    """The object's own visibility and opacity, and its layer's tint."""
    text: tiled_object.Text | None = field(default=None, compare=False, repr=False)
    """What a text object draws. It draws nothing if it is hidden or past the limit on text."""

    @property
    def id(self) -> int:
        return self.parsed.id

    @property
    def name(self) -> str:
        return self.parsed.name

    @property
    def width(self) -> float:
        return self.parsed.size.width

    @property
    def height(self) -> float:
        return self.parsed.size.height

    @property
    def rotation(self) -> float:
        return self.parsed.rotation

    @property
    def flip(self) -> Flip:
        return Flip.of(self.parsed.gid) if isinstance(self.parsed, tiled_object.Tile) else Flip.NONE

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@dataclass(frozen=True)
class Layer:
    """A layer of tiles, of objects or of one image, with what it inherits from its groups."""

    parsed: pytiled_parser.Layer = field(repr=False)
    source: Source
    properties: tuple[Properties, ...] = ()
    """The properties of the layer and then of each group round it, nearest first."""
    x: float = 0
    y: float = 0
    """`x` and `y` are where the layer's origin lies on the map."""
    appearance: Appearance = field(default=Appearance())
    foreground: bool = False
    tiles: Mapping[int, Tile] = field(default_factory=dict)
    """The tile for each id in `rows`. Unknown ones are left out."""
    objects: tuple[MapObject, ...] = ()
    """The objects are in drawing order."""
    image: ImageRegion | None = None

    @property
    def name(self) -> str:
        return self.parsed.name

    def rows(self) -> Iterator[tuple[int, int, Sequence[int]]]:
        """The row, first column and cells of each row of a chunk that has a tile, as Tiled numbers them.

        A cell is a tile id with its flip bits, or 0.
        """
        chunks = self.parsed.chunks if isinstance(self.parsed, pytiled_parser.TileLayer) else None
        for chunk in chunks or ():
            for row, gids in enumerate(chunk.data, int(chunk.coordinates.y)):
                if any(gids):
                    yield row, int(chunk.coordinates.x), gids


class PaintedTile(NamedTuple):
    """One tile, flipped one way, and the cells of a layer that show it so."""

    tile: Tile
    flip: Flip
    cell_size: tuple[int, int]
    cells: list[Point]
    """The top left of each cell, on the map."""


@dataclass(frozen=True)
class Map:
    """A map, with its tilesets and templates. `width` and `height` are in pixels."""

    path: Path = field(compare=False)
    width: int
    height: int
    tile_width: int
    tile_height: int
    class_name: str
    background: Color | None
    properties: Properties
    objects: tuple[MapObject, ...]
    source: Source = field(compare=False)
    files: frozenset[Path] = field(compare=False)
    """The map and every tileset, template and image that it names, found or not."""
    references: Mapping[Path, Source] = field(compare=False)
    """Each tileset, template, image and file property, found or not, and the first place that names it."""
    faults: tuple[Finding, ...] = field(compare=False)
    """What is wrong, though the map could be read."""
    notes: tuple[Finding, ...] = field(compare=False)
    """What does not stop the map from being played, such as a setting that the game ignores."""
    incomplete: bool = field(compare=False)
    """A fault hid part of the map (a lost template, say), so what seems absent may not be."""
    layers: tuple[Layer, ...] = field(default=(), compare=False, repr=False)
    """Back to front, hidden ones too."""
    render_order: str = field(default="right-down", compare=False)
    tiled_origin: tuple[int, int] = (0, 0)
    """Where Tiled shows the map's top left, which only an infinite map has away from (0, 0)."""

    def tiled_position(self, x: float, y: float) -> Point:
        """The coordinates that Tiled shows for a position on the map. Use them in messages."""
        return x + self.tiled_origin[0], y + self.tiled_origin[1]

    def painted(self, layer: Layer, wanted: Callable[[Tile], bool] = lambda _: True) -> list[PaintedTile]:
        """The layer's painted cells by tile and flip, hidden or not. Only a tile layer has any.

        `wanted` is asked once for each tile and flip, and the cells are walked only if it takes one.
        """
        size = width, height = self.tile_width, self.tile_height
        found = {
            gid: PaintedTile(tile, Flip.of(gid), size, [])
            for gid, tile in layer.tiles.items()
            if wanted(tile)
        }
        for row, start, gids in layer.rows() if found else ():
            y = layer.y + row * height
            for column, gid in enumerate(gids, start):
                if gid in found:
                    found[gid].cells.append((layer.x + column * width, y))
        return list(found.values())
