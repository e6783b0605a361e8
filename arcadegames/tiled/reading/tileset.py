"""Reads one tileset: its tiles, with their images, properties and collision shapes."""

from pathlib import Path
from typing import Any, cast

import pytiled_parser
from pytiled_parser.parsers.json.tileset import parse as parse_tileset

from arcadegames.engine.checks import IMAGE_SIZE
from arcadegames.engine.findings import Finding
from arcadegames.text import quoted
from arcadegames.tiled.faults import unreadable
from arcadegames.tiled.model import ImageRegion, Layer, MapObject, Properties, Tile
from arcadegames.tiled.reading import fields
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node
from arcadegames.tiled.reading.numbering import ID_BITS, Numbering
from arcadegames.tiled.reading.objects import ObjectReader
from arcadegames.tiled.reading.old_json import list_old_tiles
from arcadegames.tiled.reading.pictures import read_image
from arcadegames.tiled.reading.properties import read_properties


class Tileset:
    """One sheet cut into tiles, or a collection of images. A tile is made when it is first used."""

    def __init__(self, written: Node, log: Log) -> None:
        list_old_tiles(written)
        node = fields.checked(written, fields.TILESET, "the tileset")
        written_tiles, node["tiles"] = node["tiles"], [_checked_tile(tile) for tile in node["tiles"]]
        node["tileoffset"] = fields.checked(
            node["tileoffset"] or node.holding(()), fields.POINT, "the offset"
        )
        if node["image"] and not (node["tilewidth"] and node["tileheight"]):
            raise unreadable("the tileset has no tile width or height", node.source)
        self._parsed = parse_tileset(cast(Any, node), 1, "utf-8")
        self._source = node.source
        self._entries = self._parsed.tiles or {}
        self._written = {tile["id"]: raw for tile, raw in zip(node["tiles"], written_tiles, strict=True)}
        self._tile_properties = {
            tile_id: read_properties(tile, log, from_tile=True) for tile_id, tile in self._written.items()
        }
        self._properties: Properties = {}
        with log.optional_part(node.source.file, "the tileset's properties are ignored") as part:
            self._properties = read_properties(written, part)
        self._shapes: dict[int, tuple[MapObject, ...]] = {}
        with log.optional_part(node.source.file, "a collision shape may be left out") as part:
            self._read_shapes(written, part)
        self._sheet = _image(node, log)
        self._sheet_tiles = self._count_sheet_tiles() if node["image"] else 0
        self._images = {tile["id"]: _image(tile, log) for tile in node["tiles"] if tile["image"]}
        self._tiles: dict[int, Tile] = {}

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id not in self._tiles and (tile_id < self._sheet_tiles or tile_id in self._entries):
            self._tiles[tile_id] = self._make(self._entries.get(tile_id) or pytiled_parser.Tile(id=tile_id))
        return self._tiles.get(tile_id)

    def _read_shapes(self, written: Node, log: Log) -> None:
        """Reads the objects that the Collision Editor drew on each tile."""
        no_tiles = Numbering({}, log)
        reader = ObjectReader(log, lambda _: no_tiles)
        for tile_id, tile in self._written.items():
            if group := fields.checked(tile, fields.TILE_SHAPES, "a tile")["objectgroup"]:
                objects = fields.checked(group, fields.OBJECTS, "a tile")["objects"]
                layer = Layer(pytiled_parser.Layer(name=""), tile.source)
                self._shapes[tile_id] = tuple(reader.read(objects, no_tiles, layer))
        grid = written.get("grid")
        if isinstance(grid, Node) and grid.get("orientation") == "isometric" and any(self._shapes.values()):
            message = "the tileset's grid is isometric, and its collision shapes are not slanted to match"
            help = "in Tileset > Tileset Properties, set Orientation to Orthogonal"
            log.note_ignored(message, help, grid.source, is_met_in_play=True)

    def _make(self, entry: pytiled_parser.Tile) -> Tile:
        frames = entry.animation or [pytiled_parser.Frame(entry.id, 0)]
        regions = {frame.tile_id: region for frame in frames if (region := self._region(frame.tile_id))}
        return Tile(
            id=entry.id,
            class_name=entry.class_ or "",
            properties=self._tile_properties.get(entry.id, {}),
            tileset_properties=self._properties,
            shapes=self._shapes.get(entry.id, ()),
            source=self._written[entry.id].source if entry.id in self._written else self._source,
            size=self._size(entry),
            tileset=self._parsed,
            frames=tuple(frame for frame in frames if frame.tile_id in regions),
            regions=regions,
            image=self._region(entry.id),
            tiles_with_properties=self._tiles_with_properties,
        )

    def _tiles_with_properties(self) -> list[Tile]:
        tiles = (self.tile(tile_id) for tile_id, properties in self._tile_properties.items() if properties)
        return [tile for tile in tiles if tile]

    def _size(self, entry: pytiled_parser.Tile) -> tuple[int, int]:
        if region := self._region(entry.id):
            return region.size
        return (
            entry.width or entry.image_width or self._parsed.tile_width or 1,
            entry.height or entry.image_height or self._parsed.tile_height or 1,
        )

    def _grid(self, width: int, height: int) -> tuple[int, int]:
        """The columns and rows of tiles in a sheet of this size."""
        parsed = self._parsed
        spare = parsed.spacing - parsed.margin
        return (
            max(0, (width + spare) // (parsed.tile_width + parsed.spacing)),
            max(0, (height + spare) // (parsed.tile_height + parsed.spacing)),
        )

    def _count_sheet_tiles(self) -> int:
        """Tiles that were lost with a missing or shrunken image still count, since that has its own fault."""
        stated = self._grid(self._parsed.image_width or 0, self._parsed.image_height or 0)
        real = self._grid(*self._sheet.size) if self._sheet else (0, 0)
        count = max(self._parsed.tile_count, stated[0] * stated[1], real[0] * real[1])
        if count == 0 and self._sheet is None:
            return ID_BITS  # Nothing tells how many there were, so any id may be one of them.
        return count

    def _region(self, tile_id: int) -> ImageRegion | None:
        parsed = self._parsed
        if image := self._images.get(tile_id):
            entry = self._entries[tile_id]
            width, height = image.size
            right = min(width, entry.x + (entry.width or width))
            bottom = min(height, entry.y + (entry.height or height))
            is_inside = entry.x < right and entry.y < bottom
            return image._replace(box=(entry.x, entry.y, right, bottom)) if is_inside else None
        if self._sheet is None:
            return None
        columns, rows = self._grid(*self._sheet.size)  # Tiled too goes by the image, not by the file.
        if tile_id >= columns * rows:
            return None
        row, column = divmod(tile_id, columns)
        left = parsed.margin + column * (parsed.tile_width + parsed.spacing)
        top = parsed.margin + row * (parsed.tile_height + parsed.spacing)
        return self._sheet._replace(box=(left, top, left + parsed.tile_width, top + parsed.tile_height))


def _checked_tile(written: Node) -> Node:
    fields.unify_class(written)
    node = fields.checked(written, fields.TILE, "a tile")
    node["animation"] = [fields.checked(frame, fields.FRAME, "a frame") for frame in node["animation"]]
    return node


def _image(node: Node, log: Log) -> ImageRegion | None:
    """The image of a tileset or tile, with a warning if its size is not the one that the tileset states."""
    region = read_image(node, log)
    stated = node["imagewidth"], node["imageheight"]
    if region and isinstance(region.file, Path) and all(stated) and stated != region.size:
        message = (
            f"the image {quoted(region.file.name)} is {region.size[0]}×{region.size[1]} px, "
            f"but the tileset was made for {stated[0]}×{stated[1]}"
        )
        help = "open the tileset in Tiled, check its tiles and save it, or restore the image's old size"
        log.report(Finding(IMAGE_SIZE, message, help, *node.at("image")), about=region.file)
    return region
