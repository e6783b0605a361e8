"""Objects, with their templates and tiles folded in and their outlines placed on the map."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, cast

from pytiled_parser import tiled_object as parsed_types
from pytiled_parser.parsers.json.tiled_object import parse as parse_object

from . import fields, limits
from .catalogue import Catalogue, Numbering
from .context import Context
from .document import load
from .faults import too_large, unreadable
from .geometry import Point, corners, turned
from .model import Flip, Layer, Look, MapError, MapObject, Properties, Shape, Source, Tile
from .node import Node, too_many_elements
from .properties import overlay, read_properties
from .repairs import apply_template, list_points, unify_class
from .values import as_whole

_SHAPES = {
    parsed_types.Point: Shape.POINT,
    parsed_types.Ellipse: Shape.ELLIPSE,
    parsed_types.Polygon: Shape.POLYGON,
    parsed_types.Polyline: Shape.POLYLINE,
    parsed_types.Tile: Shape.TILE,
}


class _Merged(NamedTuple):
    """An object as written, over its template."""

    node: Node
    properties: Properties
    tile: Tile | None
    class_source: Source


class ObjectReader:
    def __init__(self, context: Context, catalogue: Catalogue, numbering: Numbering) -> None:
        self._context = context
        self._catalogue = catalogue
        self._numbering = numbering
        self._templates: dict[Path, _Merged | None] = {}
        self._parts = 0

    def read(self, node: Node, layer: Layer) -> tuple[float, MapObject] | None:
        """The y that Tiled sorts the object by, and the object. None if a fault has lost it."""
        if self._parts > limits.ELEMENTS:  # A large template may be placed thousands of times.
            raise too_many_elements(node.source)
        try:
            if merged := self._merge(node, self._numbering):
                y, placed = _place(merged, layer)
                self._parts += len(placed.outline) + len(placed.properties)
                return y, placed
        except MapError as error:
            for fault in error.faults:
                rule = "bad-value" if fault.rule == "unreadable" else fault.rule
                self._context.faults.append(replace(fault, rule=rule, object_id=as_whole(node.get("id"))))
        self._context.incomplete = True
        return None

    def _merge(self, node: Node, numbering: Numbering, depth: int = 0) -> _Merged | None:
        unify_class(node)
        list_points(node)
        own = fields.checked(node, fields.OBJECT, "the object")
        for key in ("polygon", "polyline"):
            if own[key]:
                own[key] = [fields.checked(point, fields.POINT, "a point") for point in own[key]]
        own["text"] = node.get("text")
        merged = _Merged(own, read_properties(node, self._context), None, node.source)
        if own["template"]:
            template = self._template(own["template"], node.at("template"), depth)
            if template is None:
                return None
            properties = overlay(template.properties, merged.properties)
            class_source = node.source if own["type"] else template.class_source
            merged = _Merged(
                apply_template(node, own, template.node), properties, template.tile, class_source
            )
        if own["gid"]:
            tile = self._catalogue.tile(
                own["gid"], numbering, lambda: "the object", node.source, own["id"] or None
            )
            self._context.incomplete |= tile is None and not merged.node["type"]
            merged = merged._replace(tile=tile)
        return merged

    def _template(self, written: str, source: Source, depth: int) -> _Merged | None:
        path = self._context.locate(written, source, "template")
        if path is None:
            return None
        if depth > limits.GROUP_DEPTH:
            raise unreadable("the template is made from itself", source, "detach it from its own template")
        if path not in self._templates:
            try:
                template = fields.checked(load(path, "template"), fields.TEMPLATE, "the template")
                numbering = self._catalogue.numbering([template["tileset"]] if template["tileset"] else [])
                self._templates[path] = self._merge(template["object"], numbering, depth + 1)
            except MapError as error:
                self._templates[path] = None
                self._context.faults += error.faults
        return self._templates[path]


def _place(merged: _Merged, layer: Layer) -> tuple[float, MapObject]:
    node, properties, tile, class_source = merged
    parsed = parse_object(cast(Any, node | {"template": None, "text": None}), "utf-8")
    shape = _SHAPES.get(type(parsed)) or _box_shape(node)
    width, height = parsed.size
    points: list[Point]
    if isinstance(parsed, parsed_types.Polygon | parsed_types.Polyline):
        points = list(parsed.points)
    elif shape is Shape.POINT:
        points = [(0, 0)]
    elif tile:
        width, height = float(width or tile.size[0]), float(height or tile.size[1])
        points = _tile_corners(tile, width, height, node.source)
    else:
        points = corners(0, -height if shape is Shape.TILE else 0, width, height)
    origin = layer.x + parsed.coordinates.x, layer.y + parsed.coordinates.y
    class_name = parsed.class_ if parsed.class_.strip() else ""
    return parsed.coordinates.y, MapObject(
        id=parsed.id,
        name=parsed.name,
        class_name=class_name or (tile.class_name if tile else ""),
        class_from_tile=bool(tile and tile.class_name and not class_name),
        shape=shape,
        width=width,
        height=height,
        rotation=parsed.rotation,
        outline=turned(points, parsed.rotation, origin),
        properties=overlay(tile.properties if tile else {}, properties),
        source=node.source,
        class_source=class_source,
        tile=tile,
        flip=Flip.of(node["gid"]),
        look=Look(parsed.visible, node["opacity"], layer.look.tint),
    )


def _box_shape(node: Node) -> Shape:
    """The parser takes a capsule for a rectangle, and refuses a text object without words."""
    if node["capsule"]:
        return Shape.CAPSULE
    return Shape.RECTANGLE if node["text"] is None else Shape.TEXT


def _tile_corners(tile: Tile, width: float, height: float, source: Source) -> list[Point]:
    """The box that Tiled shows, moved by the tileset's alignment and drawing offset."""
    if max(width, height) > limits.SIDE:
        message = f"the tile object is {width:,g}×{height:,g} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, source, "make it smaller")
    style = tile.style
    across, down = style.scale(tile.size, (width, height))
    left = style.offset[0] * across - style.anchor[0] * width
    top = style.offset[1] * down - style.anchor[1] * height
    return corners(left, top, width, height)
