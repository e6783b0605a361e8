"""Telling a template's picture, for which the game draws its own art, from a designer's tile."""

import functools
from pathlib import Path

from arcadegames.levels.level import Piece
from arcadegames.tiled import MapError, read_bytes


def wears_stand_in(piece: Piece) -> bool:
    return stand_in_of(piece) is not None


def stand_in_of(piece: Piece) -> Path | None:
    """The template's picture that a piece has as its tile.

    It goes by the picture's bytes, so a workspace's copy counts until the designer paints over it.
    """
    tile = piece.origin and piece.origin.tile
    if not (tile and piece.stand_ins) or len(tile.regions) != 1:
        return None
    (region,) = tile.regions.values()
    try:
        picture = read_bytes(region.file) if isinstance(region.file, Path) else None
    except MapError:
        return None
    return next((path for path in piece.stand_ins if _stand_in(path) == picture), None)


@functools.cache
def _stand_in(path: Path) -> bytes:
    return path.read_bytes()
