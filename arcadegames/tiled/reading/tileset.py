"""One tileset, and the images of its tiles."""

from pathlib import Path
from typing import Any, cast

import pytiled_parser
from pytiled_parser.parsers.json.tileset import parse as parse_tileset

from ..faults import Fault, quoted, unreadable
from ..model import ImageRegion, Layer, MapObject, Tile
from . import fields
from .context import Context
from .node import Node
from .numbering import ID_BITS, Numbering
from .object_repair import ObjectRepairer
from .objects import place_objects
from .properties import repair_properties, with_sources
from .repairs import list_old_tiles, unify_class, unpack_embedded_image


class TilesetReader:
    """Reads one sheet cut into tiles, or a collection of images. A tile is made when it is first used."""

    def __init__(self, written: Node, context: Context) -> None:
        node = _repaired_tileset(written, context)
        self._parsed = parse_tileset(cast(Any, node), 1, "utf-8")
        self._source = node.source
        self._properties = with_sources(self._parsed.properties, node["properties"])
        self._entries = self._parsed.tiles or {}
        self._nodes: dict[int, Node] = {tile["id"]: tile for tile in node["tiles"]}
        self._sheet = _whole_image(node, context)
        self._count = self._tile_count() if node["image"] else 0
        self._images = {tile["id"]: _whole_image(tile, context) for tile in node["tiles"] if tile["image"]}
        self._tiles: dict[int, Tile] = {}

    @property
    def weight(self) -> int:
        """A rough measure of the memory that the tileset can come to hold."""
        parts = sum(len(tile["properties"]) + len(_shape_nodes(tile)) for tile in self._nodes.values())
        files = (each.file for each in (self._sheet, *self._images.values()) if each)
        kilobytes = sum(len(file) for file in files if isinstance(file, bytes)) // 1000
        return 1 + max(self._count, len(self._entries)) + len(self._properties) + parts + kilobytes

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id not in self._tiles and (tile_id < self._count or tile_id in self._entries):
            self._tiles[tile_id] = self._make(self._entries.get(tile_id) or pytiled_parser.Tile(id=tile_id))
        return self._tiles.get(tile_id)

    def _make(self, entry: pytiled_parser.Tile) -> Tile:
        node = self._nodes.get(entry.id)
        frames = entry.animation or [pytiled_parser.Frame(entry.id, 0)]
        regions = {frame.tile_id: region for frame in frames if (region := self._region(frame.tile_id))}
        return Tile(
            id=entry.id,
            class_name=entry.class_ or "",
            properties=with_sources(entry.properties, node["properties"] if node else (), from_tile=True),
            tileset_properties=self._properties,
            shapes=_shapes(entry, node) if node else (),
            source=node.source if node else self._source,
            size=self._size(entry),
            tileset=self._parsed,
            frames=tuple(frame for frame in frames if frame.tile_id in regions),
            regions=regions,
        )

    def _size(self, entry: pytiled_parser.Tile) -> tuple[int, int]:
        if region := self._region(entry.id):
            return region.size
        return (
            entry.width or entry.image_width or self._parsed.tile_width or 1,
            entry.height or entry.image_height or self._parsed.tile_height or 1,
        )

    def _grid(self, width: int, height: int) -> tuple[int, int]:
        """The columns and rows of a sheet. Like Tiled, go by the image and not by what the file says."""
        parsed = self._parsed
        spare = parsed.spacing - parsed.margin
        return (
            max(0, (width + spare) // (parsed.tile_width + parsed.spacing)),
            max(0, (height + spare) // (parsed.tile_height + parsed.spacing)),
        )

    def _tile_count(self) -> int:
        """Tiles lost with a missing or shrunken image still count, since that has its own fault."""
        stated = self._grid(self._parsed.image_width or 0, self._parsed.image_height or 0)
        real = self._grid(*self._sheet.size) if self._sheet else (0, 0)
        count = max(self._parsed.tile_count, stated[0] * stated[1], real[0] * real[1])
        return count if count or self._sheet else ID_BITS

    def _region(self, tile_id: int) -> ImageRegion | None:
        parsed = self._parsed
        if image := self._images.get(tile_id):
            entry = self._entries[tile_id]
            width, height = image.size
            right = min(width, entry.x + (entry.width or width))
            bottom = min(height, entry.y + (entry.height or height))
            inside = entry.x < right and entry.y < bottom
            return image._replace(box=(entry.x, entry.y, right, bottom)) if inside else None
        if self._sheet is None:
            return None
        columns, rows = self._grid(*self._sheet.size)
        if tile_id >= columns * rows:
            return None
        left = parsed.margin + tile_id % columns * (parsed.tile_width + parsed.spacing)
        top = parsed.margin + tile_id // columns * (parsed.tile_height + parsed.spacing)
        return self._sheet._replace(box=(left, top, left + parsed.tile_width, top + parsed.tile_height))


def _repaired_tileset(written: Node, context: Context) -> Node:
    list_old_tiles(written)
    node = fields.checked(written, fields.TILESET, "the tileset")
    unpack_embedded_image(node)
    written_tiles = node["tiles"]
    node["tiles"] = [_repaired_tile(tile, context) for tile in written_tiles]
    node["tileoffset"] = fields.checked(node["tileoffset"] or node.holding(()), fields.POINT, "the offset")
    if node["image"] and not (node["tilewidth"] and node["tileheight"]):
        raise unreadable("the tileset has no tile width or height", node.source)
    node["properties"] = []
    with context.forgiving(node.source.file, "the tileset's properties are ignored") as aside:
        node["properties"] = repair_properties(written, aside)
    with context.forgiving(node.source.file, "a collision shape may be left out") as aside:
        _add_shapes(written_tiles, node["tiles"], aside)
    _note_slanted_shapes(written, node["tiles"], context)
    return node


def _repaired_tile(written: Node, context: Context) -> Node:
    unify_class(written)
    node = fields.checked(written, fields.TILE, "a tile")
    unpack_embedded_image(node)
    node["animation"] = [fields.checked(frame, fields.FRAME, "a frame") for frame in node["animation"]]
    node["properties"] = repair_properties(written, context)
    return node


def _add_shapes(written_tiles: list[Node], tiles: list[Node], context: Context) -> None:
    """Gives each repaired tile the layer of objects that the Collision Editor drew on it."""
    no_tiles = Numbering({}, context)
    repairer = ObjectRepairer(context, lambda _: no_tiles)
    for written, tile in zip(written_tiles, tiles, strict=True):
        if group := fields.checked(written, fields.SHAPES, "a tile")["objectgroup"]:
            layer = fields.checked(group.holding(group | {"type": "objectgroup"}), fields.LAYER, "a tile")
            layer["objects"] = repairer.repair(layer["objects"], no_tiles)
            tile["objectgroup"] = layer


def _note_slanted_shapes(written: Node, tiles: list[Node], context: Context) -> None:
    grid = written.get("grid")
    if isinstance(grid, Node) and grid.get("orientation") == "isometric" and any(map(_shape_nodes, tiles)):
        message = "the tileset's grid is isometric, and its collision shapes are not slanted to match"
        context.note_ignored(
            message, "in Tileset > Tileset Properties, set Orientation to Orthogonal", grid.source
        )


def _shape_nodes(tile: Node) -> list[Node]:
    nodes: list[Node] = tile["objectgroup"]["objects"] if "objectgroup" in tile else []
    return nodes


def _shapes(entry: pytiled_parser.Tile, node: Node) -> tuple[MapObject, ...]:
    if not isinstance(entry.objects, pytiled_parser.ObjectLayer):
        return ()
    return tuple(place_objects(Layer(entry.objects, node.source), node["objectgroup"]))


def _whole_image(node: Node, context: Context) -> ImageRegion | None:
    region = context.image(node)
    stated = node["imagewidth"], node["imageheight"]
    if region and isinstance(region.file, Path) and all(stated) and stated != region.size:
        message = (
            f"the image {quoted(region.file.name)} is {region.size[0]}×{region.size[1]} px, "
            f"but the tileset was made for {stated[0]}×{stated[1]}"
        )
        help = "open the tileset in Tiled, check its tiles and save it, or restore the image's old size"
        context.report_once(region.file, Fault("image-size", message, help, node.at("image")))
    return region
