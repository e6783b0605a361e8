"""A map's art, at the size at which a preview shows it."""

from PIL import Image

from arcadegames.engine.art import PLUM, still_picture
from arcadegames.engine.loading import Loaded
from arcadegames.tiled import Map, paint
from arcadegames.tiled.painter import Skip, layer_stamps
from arcadegames.tiled.sprites import Sprites

LARGEST_PAINTED_WHOLE = 4_000_000
"""In pixels. The largest map would take a gigabyte, so past this each tile is shrunk before it is laid."""
SHRUNK_TILES_KEPT = 512


def backdrop(loaded: Loaded, map_: Map, size: tuple[int, int], *, plain: bool = False) -> Image.Image:
    if map_.width * map_.height > LARGEST_PAINTED_WHOLE:
        art = _shrunk(map_, loaded.is_gameplay, size)
    else:
        whole = still_picture(loaded.draft) if loaded.draft and not plain else paint(map_, loaded.is_gameplay)
        art = whole.resize(size, Image.Resampling.LANCZOS)
    ground = Image.new("RGBA", size, (*map_.background[:3], 255) if map_.background else PLUM)
    return Image.alpha_composite(ground, art)


def _shrunk(map_: Map, skip: Skip, size: tuple[int, int]) -> Image.Image:
    canvas, sprites = Image.new("RGBA", size), Sprites(animated=False)
    scale = max(size) / max(map_.width, map_.height)
    kept: dict[tuple[int, int, int], tuple[Image.Image, Image.Image]] = {}  # Holding a tile keeps its id.
    for layer in map_.layers:
        for stamp in layer_stamps(map_, layer, skip, sprites):
            left, top, right, bottom = (round(edge * scale) for edge in stamp.box)
            if right > left and bottom > top:
                tile = stamp.frames[0]
                key = id(tile), right - left, bottom - top
                if key not in kept:
                    if len(kept) > SHRUNK_TILES_KEPT:
                        kept.clear()
                    kept[key] = tile, tile.resize(key[1:], Image.Resampling.BOX)
                canvas.alpha_composite(kept[key][1], (left, top))
    return canvas
