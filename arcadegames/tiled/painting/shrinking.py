"""A small picture of a large map."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from PIL import Image

from ..model import Map
from .painter import Skip, draw, layer_stamps
from .sprites import Sprites, Stamp

_SHRUNK_TILES_KEPT = 512


def shrunk(stamps: Iterable[Stamp], scale: float) -> Iterator[Stamp]:
    """Edges go to whole pixels, so tiles still meet. Equal tiles still share their frames."""
    if scale == 1:
        yield from stamps
        return
    kept: dict[tuple[int, int, int], tuple[Stamp, tuple[Image.Image, ...]]] = {}  # Holding one keeps its id.
    for stamp in stamps:
        left, top, right, bottom = (round(edge * scale) for edge in stamp.box)
        if right > left and bottom > top:
            key = id(stamp.frames), right - left, bottom - top
            if key not in kept:
                if len(kept) > _SHRUNK_TILES_KEPT:
                    kept.clear()
                kept[key] = stamp, tuple(each.resize(key[1:], Image.Resampling.BOX) for each in stamp.frames)
            yield replace(stamp, x=left, y=top, frames=kept[key][1])


def paint_shrunk(map_: Map, skip: Skip, size: tuple[int, int]) -> Image.Image:
    """Like `paint`, but each tile is shrunk before it is laid, so that a huge map takes little memory."""
    canvas, sprites = Image.new("RGBA", size), Sprites(animated=False)
    for layer in map_.layers:
        for each in shrunk(
            layer_stamps(map_, layer, skip, sprites), max(size) / max(map_.width, map_.height)
        ):
            draw(canvas, each)
    return canvas
