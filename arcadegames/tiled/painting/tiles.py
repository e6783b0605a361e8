"""Paints one tile or image as Tiled would: cut out, tinted, flipped, scaled and turned."""

import math
from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import accumulate

from cachetools import LRUCache
from PIL import Image, ImageChops
from pytiled_parser import Color

from arcadegames.tiled.faults import MapError
from arcadegames.tiled.geometry import PixelBox
from arcadegames.tiled.images import shared_image
from arcadegames.tiled.model import WHITE, Appearance, ImageFile, Tile
from arcadegames.tiled.painting.blending import blend_of
from arcadegames.tiled.painting.sampling import bounds, posed
from arcadegames.tiled.painting.stamps import Stamp, is_opaque
from arcadegames.tiled.placement import Pose, fitted

_CACHED_PIXELS = 4_000_000


class TilePainter:
    """Makes the tile stamps of one painting. Tiles that look the same share their frames."""

    def __init__(self, *, animated: bool) -> None:
        self._animated = animated
        self._sheet = cache(image_if_readable)
        self._stamps: LRUCache[Hashable, Stamp] = LRUCache(_CACHED_PIXELS, _pixels)

    def stamp(
        self, tile: Tile, pose: Pose, appearance: Appearance, within: PixelBox | None = None
    ) -> Stamp | None:
        """The tile's stamp, or None if nothing of it shows. One larger than `within` is cut down to that."""
        x, y = math.floor(pose.x), math.floor(pose.y)
        pose = pose._replace(x=pose.x - x, y=pose.y - y)
        clip = None
        if within and (pose.width > within[2] - within[0] or pose.height > within[3] - within[1]):
            clip = within[0] - x, within[1] - y, within[2] - x, within[3] - y
        key = id(tile), pose, appearance, clip
        stamp = self._stamps.get(key) or self._paint(tile, pose, appearance, clip)
        if stamp is None:
            return None
        if _pixels(stamp) <= _CACHED_PIXELS:
            self._stamps[key] = stamp
        return stamp.moved(x, y)

    def _paint(self, tile: Tile, pose: Pose, appearance: Appearance, clip: PixelBox | None) -> Stamp | None:
        frames = [frame for frame in tile.frames if frame.duration] if self._animated else []
        regions = [tile.regions[frame.tile_id] for frame in frames or tile.frames[:1]]
        poses = {region: fitted(region.size, tile.tileset, pose) for region in regions}
        box = bounds(list(poses.values()), clip) if poses else None
        if box is None:
            return None
        images = {}
        for region, region_pose in poses.items():
            sheet = self._sheet(region.file)
            if sheet is None:
                return None
            image = shaded(sheet.crop(region.box), region.transparent, appearance)
            images[region] = posed(image, region_pose, box)
        opaque, blend = all(map(is_opaque, images.values())), blend_of(appearance)
        if len(images) == 1:
            return Stamp(box[0], box[1], (images[regions[0]],), (), opaque, blend)
        ends = tuple(accumulate(frame.duration for frame in frames))
        return Stamp(box[0], box[1], tuple(images[region] for region in regions), ends, opaque, blend)


def _pixels(stamp: Stamp) -> int:
    return math.prod(stamp.frames[0].size) * len(stamp.frames)


def image_if_readable(file: ImageFile) -> Image.Image | None:
    """The image, or None if it was lost or damaged after the map was read."""
    try:
        return shared_image(file)
    except MapError:
        return None


def shaded(image: Image.Image, transparent: Color | None, appearance: Appearance) -> Image.Image:
    """The image with its transparent colour taken out, and the tint and opacity applied."""
    if transparent:
        difference = ImageChops.difference(image, Image.new("RGBA", image.size, transparent))
        red, green, blue, alpha = difference.point(lambda level: 255 if level else 0).split()
        differs = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
        image = Image.composite(image, Image.new("RGBA", image.size), differs)
    if appearance.tint == WHITE and appearance.opacity == 1:
        return image
    if appearance.tint != WHITE and not is_opaque(image):
        # Tiled multiplies as if the image lay on white, which lightens its half-transparent pixels.
        alpha = image.getchannel("A")
        image = Image.composite(image, Image.new("RGBA", image.size, WHITE), alpha)
        image.putalpha(alpha)
    factors = *appearance.tint[:3], appearance.tint.alpha * appearance.opacity
    return image.point([level for factor in factors for level in _levels_up_to(factor)])


@lru_cache(maxsize=256)
def _levels_up_to(brightest: float) -> list[int]:
    return [round(level * brightest / 255) for level in range(256)]
