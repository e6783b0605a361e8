"""All the tilesets of a map and its templates, and the tile that an id stands for."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path

from . import fields
from .cache import Cache, version
from .context import Context
from .document import load
from .model import Fault, MapError, Source, Tile
from .node import Node
from .tileset import ID_BITS, Tileset

Numbering = list[tuple[int, Tileset | None]]
"""Tilesets by their first id, in rising order. A lost one is None."""

# More unknown ids than this are one mistake, such as a tileset that was taken out.
_SEPARATE_UNKNOWN_IDS = 3

# Levels share their tilesets, which take most of a reading. Each is kept with the files that it came from.
_faultless = Cache[tuple[Tileset, dict[Path, Hashable]]](20_000)  # tiles and properties


class Catalogue:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._files: dict[Path, Tileset | None] = {}
        self._unknown: dict[tuple[Path, int], Fault] = {}

    def numbering(self, links: list[Node]) -> Numbering:
        """How one file numbers the tiles of the tilesets that it links or embeds."""
        by_first = {}
        for node in links:
            link = fields.checked(node, fields.TILESET_LINK, "the tileset")
            by_first[link["firstgid"]] = self._linked(link) if link["source"] else self._read(node)
        return sorted(by_first.items())

    def tile(
        self,
        gid: int,
        numbering: Numbering,
        user: Callable[[], str],
        source: Source,
        object_id: int | None = None,
    ) -> Tile | None:
        """The tile for an id. `user` says where it is used, in case there is no such tile."""
        tile_id = gid & ID_BITS
        tile = None
        if index := bisect_right(numbering, tile_id, key=lambda entry: entry[0]):
            first, tileset = numbering[index - 1]
            if tileset is None:
                self._context.incomplete = True
                return None
            tile = tileset.tile(tile_id - first)
        key = source.file, tile_id
        if tile is None and key not in self._unknown and len(self._unknown) <= _SEPARATE_UNKNOWN_IDS:
            message = f"{user()} has tile {tile_id}, which is in no tileset"
            help = "erase or replace it in Tiled, or add its tileset with Map > Add External Tileset"
            self._unknown[key] = Fault("unknown-tile", message, help, source, object_id)
        return tile

    def unknown_tiles(self) -> list[Fault]:
        faults = list(self._unknown.values())
        if len(faults) <= _SEPARATE_UNKNOWN_IDS:
            return faults
        return [replace(faults[0], message=f"{faults[0].message}; nor are several other tiles")]

    def _linked(self, link: Node) -> Tileset | None:
        path = self._context.locate(link["source"], link.at("source"), "tileset")
        if path and path not in self._files:
            self._files[path] = self._read(path)
        return self._files[path] if path else None

    def _read(self, written: Node | Path) -> Tileset | None:
        try:
            return self._from_file(written) if isinstance(written, Path) else Tileset(written, self._context)
        except MapError as error:
            self._context.faults += error.faults
            return None

    def _from_file(self, path: Path) -> Tileset:
        kept = _faultless.get(path)
        if kept is None or any(version(file) != seen for file, seen in kept[1].items()):
            alone = Context(path)
            document = load(path, "tileset")
            kept = Tileset(document, alone), alone.files
            if alone.faults:  # The map's own context leaves out those that it has reported.
                return Tileset(document, self._context)
            _faultless.keep(path, kept, kept[0].weight)
        self._context.files.update(kept[1])
        return kept[0]
