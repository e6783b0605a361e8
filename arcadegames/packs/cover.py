"""A pack's cover picture."""

from collections.abc import Sequence

from PIL import Image, ImageOps

from arcadegames.drawing.level_art import thumbnail
from arcadegames.drawing.overlay import some
from arcadegames.drawing.palette import INK
from arcadegames.levels.loading import Loaded
from arcadegames.packs.pack import Pack, PackError
from arcadegames.tiled import MapError, open_image

SIZE = 900, 600
GAP = 8
LAYOUTS: dict[int, list[tuple[float, ...]]] = {
    1: [(0, 0, 1, 1)],
    2: [(0, 0, 1 / 2, 1), (1 / 2, 0, 1, 1)],
    3: [(0, 0, 3 / 5, 1), (3 / 5, 0, 1, 1 / 2), (3 / 5, 1 / 2, 1, 1)],
    4: [(0, 0, 1 / 2, 1 / 2), (1 / 2, 0, 1, 1 / 2), (0, 1 / 2, 1 / 2, 1), (1 / 2, 1 / 2, 1, 1)],
}
"""For so many levels, the left, top, right and bottom of each, as shares of the cover."""


def cover(pack: Pack, maps: Sequence[Loaded]) -> Image.Image:
    """The designer's own cover, or else one made of levels. Raises PackError if it cannot be drawn."""
    if pack.cover:
        try:
            return ImageOps.fit(open_image(pack.cover), SIZE)
        except MapError as error:
            raise PackError(error.faults) from None
    levels = some([each.level for each in maps if each.level], len(LAYOUTS))
    picture = Image.new("RGB", SIZE, INK)
    width, height = SIZE[0] + GAP, SIZE[1] + GAP
    for level, (left, top, right, bottom) in zip(levels, LAYOUTS[len(levels)], strict=True):
        x, y = round(left * width), round(top * height)
        size = round(right * width) - x - GAP, round(bottom * height) - y - GAP
        picture.paste(ImageOps.fit(thumbnail(level), size), (x, y))
    return picture
