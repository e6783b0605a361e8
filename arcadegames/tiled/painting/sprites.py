"""One tile or image as Tiled would draw it: cut out, tinted, flipped, scaled and turned."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from PIL import Image, ImageChops
from pytiled_parser import Color

from ..cache import Cache
from ..faults import MapError
from ..geometry import Box
from ..images import shared_image
from ..model import WHITE, Appearance, ImageFile, Tile
from ..placement import Pose, fitted
from .sampling import bounds, posed


@dataclass(frozen=True, slots=True)
class Stamp:
    """A still or animated picture, with its top left on the map. Its frames are of one size, and shared."""

    x: int
    y: int
    frames: tuple[Image.Image, ...]
    ends: tuple[int, ...] = ()
    """The millisecond at which each frame of an animation ends."""
    opaque: bool = False
    """Known to hide all that lies under it."""

    def frame_at(self, seconds: float) -> int:
        if not self.ends:
            return 0
        return bisect_right(self.ends, math.floor(seconds * 1000 + 1e-6) % self.ends[-1])

    @property
    def durations(self) -> tuple[int, ...]:
        """The milliseconds for which each frame of an animation shows. A still picture has none."""
        return tuple(end - start for start, end in pairwise((0, *self.ends)))

    @property
    def box(self) -> Box:
        width, height = self.frames[0].size
        return self.x, self.y, self.x + width, self.y + height

    def moved(self, x: int, y: int) -> "Stamp":
        return Stamp(self.x + x, self.y + y, self.frames, self.ends, self.opaque)


class Sprites:
    """Makes the stamps of one painting. Equal tiles get the same images."""

    def __init__(self, *, animated: bool) -> None:
        self._animated = animated
        self._sheets: dict[ImageFile, Image.Image | None] = {}
        self._stamps = Cache[Stamp](4_000_000)  # pixels

    def tile(self, tile: Tile, pose: Pose, appearance: Appearance, within: Box | None = None) -> Stamp | None:
        """None if nothing of it shows. One that is larger than `within` is cut down to that."""
        x, y = math.floor(pose.x), math.floor(pose.y)
        pose = pose._replace(x=pose.x - x, y=pose.y - y)
        clip = None
        if within and (pose.width > within[2] - within[0] or pose.height > within[3] - within[1]):
            clip = within[0] - x, within[1] - y, within[2] - x, within[3] - y
        key = id(tile), pose, appearance, clip
        stamp = self._stamps.get(key)
        if stamp is None and (stamp := self._render(tile, pose, appearance, clip)):
            self._stamps.keep(key, stamp, math.prod(stamp.frames[0].size) * len(stamp.frames))
        return stamp.moved(x, y) if stamp else None

    def _render(self, tile: Tile, pose: Pose, appearance: Appearance, clip: Box | None) -> Stamp | None:
        frames = [frame for frame in tile.frames if frame.duration] if self._animated else []
        regions = [tile.regions[frame.tile_id] for frame in frames or tile.frames[:1]]
        poses = {region: fitted(region.size, tile.tileset, pose) for region in regions}
        box = bounds(list(poses.values()), clip) if poses else None
        if box is None:
            return None
        images = {}
        for region, covered in poses.items():
            if region.file not in self._sheets:
                self._sheets[region.file] = load(region.file)
            if (sheet := self._sheets[region.file]) is None:
                return None
            images[region] = posed(
                shaded(sheet.crop(region.box), region.transparent, appearance), covered, box
            )
        opaque = all(image.getchannel("A").getextrema()[0] == 255 for image in images.values())
        if len(images) == 1:
            return Stamp(box[0], box[1], (images[regions[0]],), opaque=opaque)
        ends = tuple(accumulate(frame.duration for frame in frames))
        return Stamp(box[0], box[1], tuple(images[region] for region in regions), ends, opaque)


def load(file: ImageFile) -> Image.Image | None:
    """None for an image that was lost or damaged after the map was read, or whose damage did not show."""
    try:
        return shared_image(file)
    except MapError:
        return None


def shaded(image: Image.Image, transparent: Color | None, appearance: Appearance) -> Image.Image:
    """The image with its transparent colour taken out, and the tint and opacity applied."""
    if transparent:
        difference = ImageChops.difference(image, Image.new("RGBA", image.size, transparent))
        red, green, blue, alpha = difference.point([0, *[255] * 255] * 4).split()
        differs = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
        image = Image.composite(image, Image.new("RGBA", image.size), differs)
    if appearance.tint == WHITE and appearance.opacity == 1:
        return image
    if appearance.tint != WHITE:
        # Tiled multiplies as if the image lay on white, which lightens its half-transparent pixels.
        alpha = image.getchannel("A")
        if alpha.getextrema()[0] != 255:
            image = Image.composite(image, Image.new("RGBA", image.size, WHITE), alpha)
            image.putalpha(alpha)
    factors = *appearance.tint[:3], appearance.tint.alpha * appearance.opacity
    return image.point([level for factor in factors for level in _ramp(factor)])


@lru_cache(maxsize=256)
def _ramp(top: float) -> list[int]:
    return [round(level * top / 255) for level in range(256)]
