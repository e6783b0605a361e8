"""Parsed objects, with their tiles folded in and their outlines placed on the map."""

from typing import cast

from pytiled_parser import ObjectLayer, tiled_object

from ..geometry import Point, corners, turned
from ..model import Appearance, Layer, MapObject, Properties, Shape, Tile
from ..placement import object_corners
from .node import Node
from .properties import with_sources

_SHAPES = {
    tiled_object.Point: Shape.POINT,
    tiled_object.Rectangle: Shape.RECTANGLE,
    tiled_object.Ellipse: Shape.ELLIPSE,
    tiled_object.Polygon: Shape.POLYGON,
    tiled_object.Polyline: Shape.POLYLINE,
    tiled_object.Tile: Shape.TILE,
    tiled_object.Text: Shape.TEXT,
}


def place_objects(layer: Layer, node: Node) -> list[MapObject]:
    """An object layer's objects in the order that they are written. The parser read the layer from `node`."""
    pairs = zip(cast(ObjectLayer, layer.parsed).tiled_objects, node["objects"], strict=True)
    return [_placed(parsed, repaired, layer) for parsed, repaired in pairs]


def _placed(parsed: tiled_object.TiledObject, node: Node, layer: Layer) -> MapObject:
    tile: Tile | None = node["tile"]
    shape = _SHAPES[type(parsed)]
    origin = layer.x + parsed.coordinates.x, layer.y + parsed.coordinates.y
    class_name = parsed.class_ if parsed.class_.strip() else ""
    properties = with_sources(parsed.properties, node["properties"])
    return MapObject(
        parsed=parsed,
        class_name=class_name or (tile.class_name if tile else ""),
        class_from_tile=bool(tile and tile.class_name and not class_name),
        shape=Shape.CAPSULE if shape is Shape.RECTANGLE and node["capsule"] else shape,
        outline=turned(_points(parsed, tile), parsed.rotation, origin),
        properties=_overlay(tile.properties, properties) if tile else properties,
        layer_properties=layer.properties,
        source=node.source,
        class_source=node["class_source"],
        name_source=node["name_source"],
        shape_source=node["shape_source"],
        tile=tile,
        appearance=Appearance(parsed.visible, node["opacity"], layer.appearance.tint),
    )


def _points(parsed: tiled_object.TiledObject, tile: Tile | None) -> list[Point]:
    """The outline about the object's position, before it is turned."""
    width, height = parsed.size
    match parsed:
        case tiled_object.Polygon() | tiled_object.Polyline():
            return list(parsed.points)
        case tiled_object.Point():
            return [(0, 0)]
        case tiled_object.Tile():
            return object_corners(tile, width, height) if tile else corners(0, -height, width, height)
    return corners(0, 0, width, height)


def _overlay(below: Properties, above: Properties) -> Properties:
    """Both sets of properties, with those that win coming last."""
    if not (below and above):
        return below or above
    return {name: each for name, each in below.items() if name not in above} | dict(above)
