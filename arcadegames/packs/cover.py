"""A pack's cover picture."""

from collections.abc import Sequence

from PIL import Image, ImageOps

from arcadegames.drawing.level_art import thumbnail
from arcadegames.drawing.palette import INK
from arcadegames.levels.checks import finding_of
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
    """The designer's own, or else up to four of the levels. Raises PackError if it cannot be drawn."""
    if pack.cover:
        try:
            return ImageOps.fit(open_image(pack.cover), SIZE)
        except MapError as error:
            raise PackError([finding_of(fault) for fault in error.faults]) from None
    levels = [each.level for each in maps if each.level]
    layout = LAYOUTS[min(len(levels), len(LAYOUTS))]
    picture = Image.new("RGB", SIZE, INK)
    for index, shares in enumerate(layout):
        level = levels[index * len(levels) // len(layout)]
        left, top, right, bottom = (round(share * (SIZE[at % 2] + GAP)) for at, share in enumerate(shares))
        picture.paste(ImageOps.fit(thumbnail(level), (right - left - GAP, bottom - top - GAP)), (left, top))
    return picture
