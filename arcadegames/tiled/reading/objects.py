"""Reads a layer's objects, and places them on the map."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, cast

from pytiled_parser import tiled_object
from pytiled_parser.parsers.json.tiled_object import parse as parse_object

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE, DUPLICATE_ID, UNREADABLE
from arcadegames.engine.findings import Finding
from arcadegames.tiled.faults import MapError, too_large
from arcadegames.tiled.geometry import Point, corners, turned
from arcadegames.tiled.model import Appearance, Layer, MapObject, Shape, Tile
from arcadegames.tiled.placement import object_corners
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node, too_many_elements
from arcadegames.tiled.reading.numbering import Numbering
from arcadegames.tiled.reading.properties import overridden
from arcadegames.tiled.reading.templates import Templates
from arcadegames.tiled.reading.values import as_whole

_SHAPES = {
    tiled_object.Point: Shape.POINT,
    tiled_object.Rectangle: Shape.RECTANGLE,
    tiled_object.Ellipse: Shape.ELLIPSE,
    tiled_object.Polygon: Shape.POLYGON,
    tiled_object.Polyline: Shape.POLYLINE,
    tiled_object.Tile: Shape.TILE,
    tiled_object.Text: Shape.TEXT,
}


class ObjectReader:
    """Reads the objects of one map or tileset. An object with a fault is reported and left out."""

    def __init__(self, log: Log, read_tilesets: Callable[[list[Node]], Numbering]) -> None:
        self._log = log
        self._templates = Templates(log, read_tilesets)
        self._points_and_properties = 0

    def read(self, objects: list[Node], numbering: Numbering, layer: Layer) -> Iterator[MapObject]:
        for written in objects:
            # A large template may be placed thousands of times.
            if self._points_and_properties > limits.ELEMENTS:
                raise too_many_elements(written.source)
            if obj := self._read_one(written, numbering, layer):
                self._points_and_properties += len(obj.outline) + len(obj.properties)
                yield obj
            else:
                self._log.incomplete = True

    def _read_one(self, written: Node, numbering: Numbering, layer: Layer) -> MapObject | None:
        try:
            node = self._templates.complete(written, numbering)
            return _placed(node, layer) if node else None
        except MapError as error:
            fault = error.faults[0]
            if fault.file == written.source.file:
                check = BAD_VALUE if fault.check is UNREADABLE else fault.check
                self._log.report(replace(fault, check=check, object_id=as_whole(written.get("id"))))
            else:  # The mistake is in its template.
                self._log.report(fault, about=fault.file)
            return None


def duplicate_ids(objects: Iterable[MapObject]) -> Iterator[Finding]:
    """One note for each id that objects share, at the second of them. An id of 0 is no id."""
    by_id: dict[int, list[MapObject]] = {}
    for obj in objects:
        by_id.setdefault(obj.id, []).append(obj)
    help = "cut all but one and paste them in place (Ctrl+X, Ctrl+Shift+V), and Tiled gives them new ids"
    for object_id, sharing in by_id.items():
        if object_id and len(sharing) > 1:
            line = sharing[0].source.line
            message = f"{len(sharing)} objects have the id {object_id}; the first is on line {line}"
            yield Finding(DUPLICATE_ID, message, help, *sharing[1].source, object_id)


def _placed(node: Node, layer: Layer) -> MapObject:
    tile: Tile | None = node["tile"]
    if tile:
        _size_tile_object(node, tile)
    properties = node.pop("properties")
    parsed = parse_object(cast(Any, node), "utf-8")
    shape = _SHAPES[type(parsed)]
    origin = layer.x + parsed.coordinates.x, layer.y + parsed.coordinates.y
    class_name = parsed.class_ if parsed.class_.strip() else ""
    return MapObject(
        parsed=parsed,
        class_name=class_name or (tile.class_name if tile else ""),
        class_from_tile=bool(tile and tile.class_name and not class_name),
        shape=Shape.CAPSULE if shape is Shape.RECTANGLE and node["capsule"] else shape,
        outline=turned(_points(parsed, tile), parsed.rotation, origin),
        properties=overridden(tile.properties, properties) if tile else properties,
        layer_properties=layer.properties,
        source=node.source,
        class_source=node["class_source"],
        name_source=node["name_source"],
        shape_source=node["shape_source"],
        tile=tile,
        appearance=Appearance(parsed.visible, node["opacity"], layer.appearance.tint),
    )


def _size_tile_object(node: Node, tile: Tile) -> None:
    """Gives a tile object with no size that of its tile, and holds it to the limit."""
    width = node["width"] = float(node["width"] or tile.size[0])
    height = node["height"] = float(node["height"] or tile.size[1])
    if max(width, height) > limits.SIDE:
        message = f"the tile object is {width:,g}×{height:,g} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, node["shape_source"], "make it smaller")


def _points(parsed: tiled_object.TiledObject, tile: Tile | None) -> list[Point]:
    """The outline, measured from the object's position and before it is turned."""
    width, height = parsed.size
    match parsed:
        case tiled_object.Polygon() | tiled_object.Polyline():
            return list(parsed.points)
        case tiled_object.Point():
            return [(0, 0)]
        case tiled_object.Tile():
            return object_corners(tile, width, height) if tile else corners(0, -height, width, height)
    return corners(0, 0, width, height)
