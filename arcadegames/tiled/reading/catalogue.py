"""All the tilesets of a map and its templates, each read once."""

from functools import partial
from pathlib import Path

from ..cache import Cache
from ..faults import MapError
from ..files import version
from ..model import Tile
from . import fields
from .context import Context
from .document import load
from .node import Node
from .numbering import Numbering, TileById
from .tileset import TilesetReader

_AUTOMAPPING_TILES = (":/automap-tiles.tsx", "qrc:/automap-tiles.tsx")
_AUTOMAPPING_MARKERS = 5

# Levels share their tilesets, which take most of a reading. Each is kept with what its reading met.
_faultless = Cache[tuple[TilesetReader, Context]](20_000)  # tiles and properties


class Catalogue:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._files: dict[Path, TilesetReader | None] = {}

    def numbering(self, links: list[Node]) -> Numbering:
        """How one file numbers the tiles of the tilesets that it links or embeds."""
        by_first: dict[int, TileById | None] = {}
        for node in links:
            link = fields.checked(node, fields.TILESET_LINK, "the tileset")
            if link["source"] in _AUTOMAPPING_TILES:
                by_first[link["firstgid"]] = partial(self._automapping_tile, link)
                continue
            tileset = self._linked(link) if link["source"] else self._read(node)
            by_first[link["firstgid"]] = tileset.tile if tileset else None
        return Numbering(by_first, self._context)

    def _automapping_tile(self, link: Node, tile_id: int) -> Tile | None:
        """A marker from the tileset that is built into Tiled. It has no image here."""
        if tile_id >= _AUTOMAPPING_MARKERS:
            return None
        message = "the map uses Tiled's Automapping markers, which are not drawn"
        self._context.note_ignored(
            message, "erase them; if this is a rule map, list it in rules.txt", link.source
        )
        markers = link.holding({"tilewidth": 32, "tileheight": 32, "tiles": [link.holding({"id": tile_id})]})
        return TilesetReader(markers, self._context).tile(tile_id)

    def _linked(self, link: Node) -> TilesetReader | None:
        path = self._context.locate(link["source"], link.at("source"), "tileset")
        if path and path not in self._files:
            self._files[path] = self._read(path)
        return self._files[path] if path else None

    def _read(self, written: Node | Path) -> TilesetReader | None:
        try:
            return (
                self._from_file(written)
                if isinstance(written, Path)
                else TilesetReader(written, self._context)
            )
        except MapError as error:
            self._context.faults += error.faults
            return None

    def _from_file(self, path: Path) -> TilesetReader:
        kept = _faultless.get(path)
        if kept is None or any(version(file) != seen for file, seen in kept[1].files.items()):
            alone = Context(path)
            document = load(path, "tileset")
            kept = TilesetReader(document, alone), alone
            if alone.faults:  # The map's own context leaves out those that it has reported.
                return TilesetReader(document, self._context)
            _faultless.keep(path, kept, kept[0].weight)
        self._context.absorb(kept[1])
        return kept[0]
