"""Telling a template's picture, for which the game draws its own art, from a designer's tile."""

import functools
from pathlib import Path

from arcadegames.levels.level import Piece
from arcadegames.tiled import MapError, read_bytes


def wears_stand_in(piece: Piece) -> bool:
    """It goes by the picture's bytes, so a workspace's copy counts until the designer paints over it."""
    tile = piece.origin and piece.origin.tile
    if not tile or len(tile.regions) != 1:
        return False
    (region,) = tile.regions.values()
    stand_ins = set(map(_stand_in, piece.stand_ins))
    try:
        return isinstance(region.file, Path) and bool(stand_ins) and read_bytes(region.file) in stand_ins
    except MapError:
        return False


@functools.cache
def _stand_in(path: Path) -> bytes:
    return path.read_bytes()
