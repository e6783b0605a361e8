"""Finding colours in a picture."""

from functools import reduce

from PIL import Image, ImageChops, ImageStat

from arcadegames.engine.geometry import Box


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def extent(picture, color, area=None, within=6):
    """The box round the pixels of this colour, give or take `within`, or None if the area has none."""
    area = area or Box(0, 0, *picture.size)
    part = picture.crop(area).convert("RGB")
    gaps = reduce(ImageChops.lighter, ImageChops.difference(part, Image.new("RGB", part.size, color)).split())
    found = gaps.point(lambda gap: gap <= within).getbbox()
    return found and Box(*(edge + start for edge, start in zip(found, area[:2] * 2, strict=True)))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)
