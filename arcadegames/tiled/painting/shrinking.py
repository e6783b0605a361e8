"""A small picture of a large map."""

from PIL import Image

from ..model import Map
from .painter import Skip, layer_stamps
from .sprites import Sprites

_SHRUNK_TILES_KEPT = 512


def paint_shrunk(map_: Map, skip: Skip, size: tuple[int, int]) -> Image.Image:
    """Like `paint`, but each tile is shrunk before it is laid, so that a huge map takes little memory."""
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
                    if len(kept) > _SHRUNK_TILES_KEPT:
                        kept.clear()
                    kept[key] = tile, tile.resize(key[1:], Image.Resampling.BOX)
                canvas.alpha_composite(kept[key][1], (left, top))
    return canvas
