"""Stamps: the pictures, each with its place, that a map's art is made of."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from cachetools import LRUCache
from PIL import Image

from arcadegames.tiled.geometry import PixelBox
from arcadegames.tiled.painting.blending import Blend, blended

Frames = tuple[Image.Image, ...]


@dataclass(frozen=True, slots=True)
class Stamp:
    """A still or animated picture, with its top left on the map. Its frames are of one size, and shared."""

    x: int
    y: int
    frames: Frames
    ends: tuple[int, ...] = ()
    """The millisecond at which each frame of an animation ends."""
    opaque: bool = False
    """Known to have no transparent pixel."""
    blend: Blend | None = None
    owner: Any = field(default=(), compare=False, repr=False)
    """What it comes and goes with, in the caller's own terms. Empty for art that is always there."""

    def frame_at(self, seconds: float) -> int:
        if not self.ends:
            return 0
        return bisect_right(self.ends, math.floor(seconds * 1000 + 1e-6) % self.ends[-1])

    @property
    def box(self) -> PixelBox:
        width, height = self.frames[0].size
        return self.x, self.y, self.x + width, self.y + height

    def moved(self, x: int, y: int) -> "Stamp":
        return Stamp(self.x + x, self.y + y, self.frames, self.ends, self.opaque, self.blend, self.owner)

    def draw_on(self, canvas: Image.Image) -> None:
        """Puts the first frame over the canvas."""
        image, box = self.frames[0], self.box
        if self.blend:
            image = blended(canvas.crop(box), image, self.blend)
        elif not self.opaque:
            image = Image.alpha_composite(canvas.crop(box), image)
        canvas.paste(image, box)


def is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema()[0] == 255


def shrunk(stamps: Iterable[Stamp], scale: float) -> Iterator[Stamp]:
    """The stamps at a smaller scale. Tiles that met still meet, and equal tiles still share their frames."""
    if scale == 1:
        yield from stamps
        return
    # Each entry holds the large frames too, so that no other frames can come to have their id.
    cache: LRUCache[tuple[int, tuple[int, int]], tuple[Frames, Frames]] = LRUCache(512)
    for stamp in stamps:
        left, top, right, bottom = (round(edge * scale) for edge in stamp.box)
        if right > left and bottom > top:
            size = right - left, bottom - top
            key = id(stamp.frames), size
            if key not in cache:
                cache[key] = (
                    stamp.frames,
                    tuple(each.resize(size, Image.Resampling.BOX) for each in stamp.frames),
                )
            yield replace(stamp, x=left, y=top, frames=cache[key][1])
