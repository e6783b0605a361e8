"""One tileset, and the pictures of its tiles."""

from typing import Any, cast

import pytiled_parser
from pytiled_parser.parsers.json.tileset import parse as parse_tileset
from pytiled_parser.util import parse_color

from . import fields
from .context import Context
from .faults import quoted, unreadable
from .model import Color, Fault, Frame, Picture, Tile, TileStyle
from .node import Node
from .properties import read_properties
from .repairs import list_old_tiles, unify_class

# Below the three flip bits, and a fourth that only hexagonal maps use.
ID_BITS = (1 << 28) - 1

_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class Tileset:
    """One sheet cut into tiles, or a collection of images."""

    def __init__(self, node: Node, context: Context) -> None:
        list_old_tiles(node)
        raw = fields.checked(node, fields.TILESET, "the tileset")
        tile_nodes = raw["tiles"]
        raw["tiles"] = [_repaired_tile(tile) for tile in tile_nodes]
        raw["tileoffset"] = fields.checked(raw["tileoffset"] or node.holding(()), fields.POINT, "the offset")
        self._parsed = parsed = parse_tileset(cast(Any, raw), 1, "utf-8")
        self._entries = parsed.tiles or {}
        self._properties = {
            tile["id"]: read_properties(written, context, from_tile=True)
            for tile, written in zip(raw["tiles"], tile_nodes, strict=True)
        }
        self._style = TileStyle(
            parsed.tile_offset or (0, 0),
            _ANCHORS.get(parsed.alignment or "", _ANCHORS["bottomleft"]),
            fills_cell=parsed.tile_render_size == "grid",
            keeps_aspect=parsed.fill_mode == "preserve-aspect-fit",
        )
        if raw["image"] and not (parsed.tile_width and parsed.tile_height):
            raise unreadable("the tileset has no tile width or height", node.source)
        self._sheet = _whole_image(raw, context)
        self._count = self._tile_count() if raw["image"] else 0
        self._images = {tile["id"]: _whole_image(tile, context) for tile in raw["tiles"]}
        self._tiles: dict[int, Tile] = {}

    @property
    def weight(self) -> int:
        """A rough measure of the memory that it can come to hold."""
        return 1 + max(self._count, len(self._entries)) + sum(map(len, self._properties.values()))

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id not in self._tiles and (tile_id < self._count or tile_id in self._entries):
            entry = self._entries.get(tile_id) or pytiled_parser.Tile(id=tile_id)
            steps = entry.animation or [pytiled_parser.Frame(tile_id, 0)]
            pictures = ((self._picture(step.tile_id), step.duration) for step in steps)
            frames = tuple(Frame(picture, duration) for picture, duration in pictures if picture)
            properties = self._properties.get(tile_id, {})
            self._tiles[tile_id] = Tile(
                entry.class_ or "", properties, self._size(entry), frames, self._style
            )
        return self._tiles.get(tile_id)

    def _size(self, entry: pytiled_parser.Tile) -> tuple[int, int]:
        if picture := self._picture(entry.id):
            return picture.size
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

    def _picture(self, tile_id: int) -> Picture | None:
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


def _repaired_tile(node: Node) -> Node:
    unify_class(node)
    tile = fields.checked(node, fields.TILE, "a tile")
    tile["animation"] = [fields.checked(frame, fields.FRAME, "a frame") for frame in tile["animation"]]
    return tile


def read_picture(node: Node, context: Context) -> Picture | None:
    """The image of a checked tileset, tile or image layer."""
    found = context.image(node["image"], node.at("image"))
    if found is None:
        return None
    key = node["transparentcolor"]
    return Picture(found[0], (0, 0, *found[1]), Color(*parse_color(key)) if key else None)


def _whole_image(node: Node, context: Context) -> Picture | None:
    picture = read_picture(node, context)
    stated = node["imagewidth"], node["imageheight"]
    if picture and all(stated) and stated != picture.size:
        message = (
            f"the image {quoted(picture.file.name)} is {picture.size[0]}×{picture.size[1]} px, "
            f"but the tileset was made for {stated[0]}×{stated[1]}"
        )
        help = "open the tileset in Tiled, check its tiles and save it, or restore the image's old size"
        context.warn_once(picture.file, Fault("image-size", message, help, node.at("image")))
    return picture
