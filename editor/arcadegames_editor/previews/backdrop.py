"""A map's art, at the size at which a preview shows it."""

from PIL import Image

from arcadegames.drawing.level_art import still_picture
from arcadegames.drawing.palette import PLUM
from arcadegames.levels.loading import Loaded
from arcadegames.tiled import Map, paint

FULL_SIZE_PIXELS = 4_000_000
"""A larger map has each tile shrunk before it is laid, since the largest would take a gigabyte whole."""


def backdrop(loaded: Loaded, map_: Map, size: tuple[int, int], *, plain: bool = False) -> Image.Image:
    level = None if plain else loaded.draft
    if map_.width * map_.height > FULL_SIZE_PIXELS:
        art = still_picture(level, size, with_ghosts=True) if level else paint(map_, loaded.is_gameplay, size)
    else:
        whole = still_picture(level, with_ghosts=True) if level else paint(map_, loaded.is_gameplay)
        art = whole.resize(size, Image.Resampling.LANCZOS)
    ground = Image.new("RGBA", size, (*map_.background[:3], 255) if map_.background else PLUM)
    return Image.alpha_composite(ground, art)
