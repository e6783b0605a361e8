"""Follows a map's or a template's links to its tilesets."""

from functools import lru_cache, partial
from pathlib import Path

from arcadegames.tiled.faults import MapError
from arcadegames.tiled.files import version
from arcadegames.tiled.model import Tile
from arcadegames.tiled.reading import fields
from arcadegames.tiled.reading.document import read_document
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node
from arcadegames.tiled.reading.numbering import Numbering, TileById
from arcadegames.tiled.reading.tileset import Tileset

_AUTOMAPPING_TILESET = (":/automap-tiles.tsx", "qrc:/automap-tiles.tsx")
_AUTOMAPPING_MARKERS = 5


class TilesetLinks:
    """Reads the tilesets of one map and its templates, each file once."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._files: dict[Path, TileById | None] = {}

    def numbering(self, links: list[Node]) -> Numbering:
        """How one file numbers the tiles of the tilesets that it links or embeds."""
        by_first_id: dict[int, TileById | None] = {}
        for written in links:
            link = fields.checked(written, fields.TILESET_LINK, "the tileset")
            if link["source"] in _AUTOMAPPING_TILESET:
                by_first_id[link["firstgid"]] = partial(self._automapping_marker, link)
            elif link["source"]:
                by_first_id[link["firstgid"]] = self._linked(link)
            else:
                by_first_id[link["firstgid"]] = _read(written, self._log)
        return Numbering(by_first_id, self._log)

    def _automapping_marker(self, link: Node, tile_id: int) -> Tile | None:
        """A tile of the tileset that is built into Tiled. It has no image here."""
        if tile_id >= _AUTOMAPPING_MARKERS:
            return None
        message = "the map uses Tiled's Automapping markers, which are not drawn"
        help = "erase them; if this is a rule map, list it in rules.txt"
        self._log.note_ignored(message, help, link.source, is_met_in_play=False)
        markers = link.holding({"tilewidth": 32, "tileheight": 32, "tiles": [link.holding({"id": tile_id})]})
        return Tileset(markers, self._log).tile(tile_id)

    def _linked(self, link: Node) -> TileById | None:
        path = self._log.locate(link["source"], link.at("source"), "tileset")
        if path is None:
            return None
        if path not in self._files:
            _, log = _read_file(path)
            if any(version(file) != seen for file, seen in log.versions.items()):
                _read_file.cache_clear()
            self._files[path], log = _read_file(path)
            self._log.include(log)
        return self._files[path]


@lru_cache(maxsize=32)
def _read_file(path: Path) -> tuple[TileById | None, Log]:
    """Reads a tileset file. It is cached, since levels share their tilesets, which are most of the work."""
    log = Log(path)
    return _read(path, log), log


def _read(tileset: Node | Path, log: Log) -> TileById | None:
    try:
        return Tileset(read_document(tileset, "tileset") if isinstance(tileset, Path) else tileset, log).tile
    except MapError as error:
        log.report(*error.faults)
        return None
