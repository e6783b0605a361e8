"""The tile that an id stands for, in one map or template."""

from bisect import bisect_right
from collections.abc import Callable, Mapping

from ..faults import Source
from ..model import Tile
from .context import Context

# Below the three flip bits, and a fourth that only hexagonal maps use.
ID_BITS = (1 << 28) - 1

TileById = Callable[[int], Tile | None]


class Numbering:
    """A file's tilesets by their first id. A lost one is None."""

    def __init__(self, tilesets: Mapping[int, TileById | None], context: Context) -> None:
        self._tilesets = tilesets
        self._firsts = sorted(tilesets)
        self._context = context

    def tile(
        self, gid: int, user: Callable[[], str], source: Source, object_id: int | None = None
    ) -> Tile | None:
        """The tile for an id. `user` says where it is used, in case there is no such tile."""
        tile_id = gid & ID_BITS
        if index := bisect_right(self._firsts, tile_id):
            first = self._firsts[index - 1]
            tile_by_id = self._tilesets[first]
            if tile_by_id is None:
                self._context.incomplete = True
                return None
            if tile := tile_by_id(tile_id - first):
                return tile
        self._context.unknown_tile(tile_id, user, source, object_id)
        return None
