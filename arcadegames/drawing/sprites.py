"""A built-in sprite as a level shows it: our own picture, or the one that the level puts in its place."""

import contextlib
import functools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arcadegames.drawing.images import ART_DENSITY, asset, cells, padded
from arcadegames.levels.assets import Replacement
from arcadegames.levels.level import Level
from arcadegames.levels.own_art.replacements import is_cut_like
from arcadegames.tiled import MapError, shared_image


class SpriteFile(NamedTuple):
    path: Path
    own: Replacement | None = None

    @classmethod
    def of(cls, level: Level, name: str) -> "SpriteFile":
        path = level.assets.sprite(name)
        return cls(path, level.replacements.get(path))

    def cells(self, columns: int = 1, rows: int = 1, *, density: int = ART_DENSITY) -> Sequence[Image.Image]:
        """The cells row by row, at `density` times their size on the map. They must not be changed."""
        return _cells(self, columns, rows, density)


@functools.lru_cache(maxsize=32)
def _cells(sprite: SpriteFile, columns: int, rows: int, density: int) -> Sequence[Image.Image]:
    built_in = asset(sprite.path)
    found = cells(built_in, columns, rows)
    if sprite.own:
        with contextlib.suppress(MapError):  # It was spoilt after the level loaded.
            found = _in_place_of(built_in, shared_image(sprite.own.file), columns, rows)
    return [cell.reduce(ART_DENSITY // density) for cell in found]


def _in_place_of(built_in: Image.Image, own: Image.Image, columns: int, rows: int) -> list[Image.Image]:
    """A picture with the whole sprite's proportions is cut as the sprite is. Any other fills every cell."""
    size = built_in.width // columns, built_in.height // rows
    if columns == rows == 1:
        return [_over_drawing(built_in, own)]
    if is_cut_like(own, built_in) and own.width >= columns and own.height >= rows:
        return [padded(cell, size) for cell in cells(own, columns, rows)]
    return [padded(own, size)] * (columns * rows)


def _over_drawing(built_in: Image.Image, own: Image.Image) -> Image.Image:
    """Clear margins do not count, so a picture is as large as the drawing that fits the hit box."""
    left, top, right, bottom = built_in.getbbox() or (0, 0, *built_in.size)
    page = Image.new("RGBA", built_in.size)
    page.paste(padded(own.crop(own.getbbox()), (right - left, bottom - top)), (left, top))
    return page
