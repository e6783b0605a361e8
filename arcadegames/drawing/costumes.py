"""The designer's own art on a piece. It never changes a hit box."""

import math
from dataclasses import dataclass, replace

from PIL import Image

from arcadegames.levels.level import Piece
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.tiled import Stamp, tile_frames

CRISP_SIDE = 128
"""Art that is smaller than this is enlarged pixel by pixel, so that smoothing does not blur it."""
LARGEST_SIDE = 512


@dataclass(frozen=True)
class Costume:
    """The tile of a piece's object, to be drawn as large and as turned as Tiled shows it."""

    stamp: Stamp
    width: float
    height: float
    rotation: float


def costume(piece: Piece) -> Costume | None:
    """None for a piece that is no tile object, or that has its template's picture."""
    obj = piece.origin
    stamp = tile_frames(obj) if obj and not wears_stand_in(piece) else None
    if obj is None or stamp is None:
        return None
    frames = tuple(map(sharpened, stamp.frames))
    return Costume(replace(stamp, frames=frames), obj.width, obj.height, obj.rotation)


def sharpened(image: Image.Image) -> Image.Image:
    """The image at a size that smoothing cannot blur and that does not crowd the graphics card."""
    side = max(image.size)
    if side > LARGEST_SIDE:
        return image.reduce(math.ceil(side / LARGEST_SIDE))
    times = max(1, CRISP_SIDE // side)
    return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
