"""What a hero looks like, in the game and in previews alike: its sheet, else its own tile, else ours."""

import functools
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from arcadegames.drawing.costumes import costume, sharpened
from arcadegames.drawing.images import asset
from arcadegames.drawing.palette import CREAM
from arcadegames.drawing.walk_sheets.sheet import (
    LAYOUTS,
    Grid,
    SheetError,
    SheetLayout,
    SheetSettings,
    Walk,
    cut,
    grid_of,
)
from arcadegames.levels.level import Piece
from arcadegames.tiled import MapError, open_image

FIGURE_SIZE = 68
"""A sheet's frames are scaled to fit this square."""
FEET = 24
"""How far below a hero's centre its figure ends."""
RIM = 3
DENSITY = 2


def own_walk(settings: SheetSettings) -> Walk | None:
    """From its sheet, at twice the size at which it is drawn. None if it has none, or a faulty one."""
    if settings.sheet is None:
        return None
    try:
        image = open_image(settings.sheet)
        return _fitted(cut(image, grid_of(settings, image), settings.sheet_layout))
    except (MapError, SheetError):
        return None


@functools.cache
def usual_walk(sheet: Path) -> Walk:
    image = asset(sheet)
    return _fitted(cut(image, Grid((0, 0, *image.size), *LAYOUTS[SheetLayout.CLASSIC]), SheetLayout.CLASSIC))


def own_portrait(hero: Piece, settings: SheetSettings, side: int) -> Image.Image | None:
    """The head and shoulders from its sheet, or the whole of its tile. None if it has neither."""
    if walk := own_walk(settings):
        figure = walk.stands()
        figure = figure.crop(figure.getbbox())
        kept = min(figure.height, max(round(0.62 * figure.height), round(0.8 * figure.width)))
        figure = figure.crop((0, 0, figure.width, kept))
    elif worn := costume(hero):
        figure = worn.stamp.frames[0]
    else:
        return None
    return ImageOps.pad(figure, (side, side), Image.Resampling.BICUBIC)


def rimmed(frame: Image.Image) -> Image.Image:
    """With a bright edge, which sets a figure off from any floor."""
    frame = ImageOps.expand(frame, (RIM + 1) * DENSITY)
    spread = frame.getchannel("A").filter(ImageFilter.GaussianBlur(0.65 * RIM * DENSITY))
    rim = Image.new("RGBA", frame.size, CREAM)
    rim.putalpha(spread.point([min(255, max(0, 16 * (level - 12))) for level in range(256)]))
    rim.alpha_composite(frame)
    return rim


def _fitted(walk: Walk) -> Walk:
    """Small frames are first enlarged pixel by pixel, so that they stay crisp."""
    side = FIGURE_SIZE * DENSITY

    def fitted(frame: Image.Image) -> Image.Image:
        return ImageOps.contain(sharpened(frame), (side, side), Image.Resampling.BILINEAR)

    return replace(walk, rows=tuple(tuple(map(fitted, row)) for row in walk.rows))
