"""Looks up the tile that an id stands for, in one map or template."""

from bisect import bisect_right
from collections.abc import Callable, Mapping

from arcadegames.tiled.model import Tile
from arcadegames.tiled.reading.log import Log

ID_BITS = (1 << 28) - 1
"""The bits of a cell that hold the id. Above them are the three flips, and one for hexagonal maps."""

TileById = Callable[[int], Tile | None]


class UnknownTileError(Exception):
    """No tileset has a tile with this id."""


class Numbering:
    """A file's tilesets by their first id. One that could not be read is None."""

    def __init__(self, tilesets: Mapping[int, TileById | None], log: Log) -> None:
        self._tilesets = tilesets
        self._first_ids = sorted(tilesets)
        self._log = log

    def tile(self, gid: int) -> Tile | None:
        """The tile for an id, or None if its tileset could not be read. Raises UnknownTileError."""
        tile_id = gid & ID_BITS
        if index := bisect_right(self._first_ids, tile_id):
            first_id = self._first_ids[index - 1]
            tile_by_id = self._tilesets[first_id]
            if tile_by_id is None:
                self._log.incomplete = True
                return None
            if tile := tile_by_id(tile_id - first_id):
                return tile
        raise UnknownTileError
