"""Reads a map file into a `Map`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pytiled_parser.util import parse_color

from arcadegames import limits
from arcadegames.engine.checks import NOT_ORTHOGONAL
from arcadegames.engine.findings import Finding, Source
from arcadegames.text import quoted
from arcadegames.tiled.faults import MapError, too_large, unreadable
from arcadegames.tiled.files import OutsideError, find_file, is_file, normalised
from arcadegames.tiled.geometry import PixelBox, enclosing, snapped
from arcadegames.tiled.model import Layer, Map, MapObject, Tile
from arcadegames.tiled.reading import fields
from arcadegames.tiled.reading.document import read_document
from arcadegames.tiled.reading.layers import layer_name, read_layers
from arcadegames.tiled.reading.log import SEPARATE_UNKNOWN_TILES, Log
from arcadegames.tiled.reading.node import Node, too_many_cells
from arcadegames.tiled.reading.numbering import ID_BITS, Numbering, UnknownTileError
from arcadegames.tiled.reading.objects import ObjectReader, duplicate_ids
from arcadegames.tiled.reading.pictures import read_image
from arcadegames.tiled.reading.properties import read_properties
from arcadegames.tiled.reading.texts import TextChecker
from arcadegames.tiled.reading.tileset_links import TilesetLinks


def read_map(path: Path) -> Map:
    """Raises MapError if the map cannot be read. Faults that leave the rest readable are in `Map.faults`."""
    try:
        return _read_map(normalised(path))
    except OutsideError as error:
        raise MapError(error.fault) from None


def _read_map(path: Path) -> Map:
    if os.path.isdir(path) and not os.access(path, os.R_OK):  # noqa: PTH112 - it never raises.
        message = f"the folder {quoted(path.name)} cannot be opened, so any maps in it were not read"
        raise unreadable(message, Source(path, 1), "check that you are allowed to read the folder")
    if not is_file(path) and (fault := find_file(path, Source(path, 1), "map")):
        raise MapError(fault)
    written = read_document(path, "map")
    node = fields.checked(written, fields.MAP, "the map")
    _check_orientation(node)
    log = Log(path)
    stated_area = None if node["infinite"] else _area(node, [])
    bare_layers = read_layers(node, log)
    left, top, right, bottom = stated_area or _area(node, [layer for layer, _ in bare_layers])
    properties = read_properties(written, log)
    contents = _LayerContents(node["tilesets"], log)
    layers = tuple(
        contents.fill(replace(layer, x=layer.x - left, y=layer.y - top), layer_node)
        for layer, layer_node in bare_layers
    )
    return Map(
        path=path,
        width=right - left,
        height=bottom - top,
        tile_width=node["tilewidth"],
        tile_height=node["tileheight"],
        class_name=node["class"],
        background=parse_color(node["backgroundcolor"]) if node["backgroundcolor"] else None,
        properties=properties,
        objects=tuple(contents.objects),
        source=node.source,
        files=frozenset(log.versions),
        references=log.references,
        faults=tuple(log.faults),
        notes=(*log.notes.values(), *duplicate_ids(contents.objects)),
        incomplete=log.incomplete,
        layers=layers,
        render_order=node["renderorder"],
        tiled_origin=(left, top),
    )


class _LayerContents:
    """Looks up the tiles, objects or image of each layer."""

    def __init__(self, tileset_links: list[Node], log: Log) -> None:
        self.objects: list[MapObject] = []
        """All the objects so far, in the order that they are written."""
        self._log = log
        links = TilesetLinks(log)
        self._numbering: Numbering = links.numbering(tileset_links)
        self._object_reader = ObjectReader(log, links.numbering)
        self._texts = TextChecker(log)

    def fill(self, layer: Layer, node: Node) -> Layer:
        if node["type"] == "tilelayer":
            return replace(layer, tiles=self._tiles(layer, node))
        if node["type"] == "objectgroup":
            return replace(layer, objects=self._objects(layer, node))
        return replace(layer, image=read_image(node, self._log))

    def _tiles(self, layer: Layer, node: Node) -> dict[int, Tile]:
        tiles = {}
        unknown: dict[int, int] = {}
        for gid in sorted(set().union(*(gids for _, _, gids in layer.rows()))):
            try:
                if gid & ID_BITS and (tile := self._numbering.tile(gid)):
                    tiles[gid] = tile
            except UnknownTileError:
                unknown.setdefault(gid & ID_BITS, gid)
        for tile_id, gid in list(unknown.items())[: SEPARATE_UNKNOWN_TILES + 1]:
            row, start, gids = next(each for each in layer.rows() if gid in each[2])
            cell = f"cell ({start + gids.index(gid)}, {row}) of {layer_name(node)}"
            self._log.report_unknown_tile(tile_id, cell, node.source)
        return tiles

    def _objects(self, layer: Layer, node: Node) -> tuple[MapObject, ...]:
        read = self._object_reader.read(node["objects"], self._numbering, layer)
        objects = [self._texts.with_drawn_text(obj, layer) for obj in read]
        self.objects += objects
        if node["draworder"] != "index":
            objects.sort(key=lambda obj: obj.parsed.coordinates.y)
        return tuple(objects)


def _check_orientation(node: Node) -> None:
    orientation = node["orientation"]
    if orientation != "orthogonal":
        message = f"the map's orientation is {quoted(orientation)}, and only orthogonal maps can be used"
        help = "in Tiled, open Map > Map Properties and set Orientation to Orthogonal"
        raise MapError(Finding(NOT_ORTHOGONAL, message, help, *node.at("orientation")))


def _area(node: Node, layers: list[Layer]) -> PixelBox:
    """The box round the layers' painted cells, or the map's stated size if they have none."""
    tile_width, tile_height = node["tilewidth"], node["tileheight"]
    if rows := [box for layer in layers for box in _painted_rows(layer, tile_width, tile_height)]:
        left, top, right, bottom = enclosing(rows)
        help = "erase the tiles that lie far from the rest, or reduce their layer's offset"
    else:
        left, top, right, bottom = 0, 0, node["width"] * tile_width, node["height"] * tile_height
        help = "change its size with Map > Resize Map"
    width, height = right - left, bottom - top
    across, down = width // tile_width, height // tile_height
    if not (width and height):
        raise unreadable(f"the map is {across}×{down} tiles, so it has no area", node.source, help)
    if max(width, height) > limits.SIDE:
        message = f"the map is {width:,}×{height:,} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, node.source, help)
    if across * down > limits.CELLS:
        raise too_many_cells(node.source)
    return left, top, right, bottom


def _painted_rows(layer: Layer, tile_width: int, tile_height: int) -> Iterator[PixelBox]:
    """Where each row is drawn, from its first painted cell to its last."""
    x, y = snapped(layer.x), snapped(layer.y)
    for row, start, gids in layer.rows():
        columns = [column for column, gid in enumerate(gids, start) if gid]
        top = y + row * tile_height
        yield x + columns[0] * tile_width, top, x + (columns[-1] + 1) * tile_width, top + tile_height
