"""What a level's foreground hides, and when."""

import itertools
from collections import defaultdict
from collections.abc import Container, Sequence
from functools import reduce

from PIL import Image, ImageChops

from arcadegames.drawing.level_art import level_art
from arcadegames.engine.geometry import Point
from arcadegames.levels.level import Level
from arcadegames.levels.timing import Schedule
from arcadegames.limits import TIMED_LAYERS
from arcadegames.tiled import PaintedMap, Stamp

OPAQUE = 200
"""Of 255."""
PICTURE_SIDE = 600


def small_art(level: Level) -> tuple[PaintedMap, float]:
    """A level's art at the size at which verdicts look at it, with its scale."""
    scale = min(1, PICTURE_SIDE / max(level.width, level.height))
    return level_art(level, (max(1, round(level.width * scale)), max(1, round(level.height * scale)))), scale


def has_foreground(level: Level) -> bool:
    return level.origin is not None and any(layer.foreground for layer in level.origin.layers)


class Foreground:
    def __init__(self, art: PaintedMap, scale: float) -> None:
        parts: defaultdict[Schedule, list[Stamp]] = defaultdict(list)
        for stamp in art.front:
            parts[stamp.owner].append(stamp)
        within_limit = itertools.islice(parts.items(), TIMED_LAYERS + 1)
        self._covers = {schedule: _cover(stamps, art.backdrop.size) for schedule, stamps in within_limit}
        self._scale, self._size = scale, art.backdrop.size

    def hides(self, at: Point, tick: int, switches_on: Container[int]) -> bool:
        x, y = at.x * self._scale, at.y * self._scale
        width, height = self._size
        if not (0 <= x < width and 0 <= y < height):
            return False
        return any(
            all(timing.fits_switches(switches_on) and tick in timing.stay_at(tick) for timing in schedule)
            for schedule, cover in self._covers.items()
            if cover[int(y) * width + int(x)] >= OPAQUE
        )


def _cover(front: Sequence[Stamp], size: tuple[int, int]) -> bytes:
    """How much these stamps hide at each pixel: how little they show of the difference between shades."""
    shades = [Image.new("RGBA", size, shade) for shade in ("black", "grey", "white")]
    for shade, stamp in itertools.product(shades, front):
        stamp.draw_on(shade)
    lightest, darkest = reduce(ImageChops.lighter, shades), reduce(ImageChops.darker, shades)
    return ImageChops.invert(ImageChops.difference(lightest, darkest).convert("L")).tobytes()
