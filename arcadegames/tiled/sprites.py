"""One tile or image as Tiled would draw it: cut out, tinted, flipped, scaled and turned."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageChops

from .cache import Cache
from .geometry import turned
from .images import shared_image
from .model import WHITE, Color, Flip, Look, MapError, Picture, Tile
from .sampling import Box, Pose, bounds, posed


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
    def box(self) -> Box:
        width, height = self.frames[0].size
        return self.x, self.y, self.x + width, self.y + height

    def moved(self, x: int, y: int) -> "Stamp":
        return Stamp(self.x + x, self.y + y, self.frames, self.ends, self.opaque)


class Sprites:
    """Makes the stamps of one painting. Equal tiles get the same images."""

    def __init__(self, *, animated: bool) -> None:
        self._animated = animated
        self._sheets: dict[Path, Image.Image | None] = {}
        self._stamps = Cache[Stamp](4_000_000)  # pixels

    def tile(self, tile: Tile, pose: Pose, look: Look, within: Box | None = None) -> Stamp | None:
        """None if nothing of it shows. One that is larger than `within` is cut down to that."""
        x, y = math.floor(pose.x), math.floor(pose.y)
        pose = pose._replace(x=pose.x - x, y=pose.y - y)
        clip = None
        if within and (pose.width > within[2] - within[0] or pose.height > within[3] - within[1]):
            clip = within[0] - x, within[1] - y, within[2] - x, within[3] - y
        key = id(tile), pose, look, clip
        stamp = self._stamps.get(key)
        if stamp is None and (stamp := self._render(tile, pose, look, clip)):
            self._stamps.keep(key, stamp, math.prod(stamp.frames[0].size) * len(stamp.frames))
        return stamp.moved(x, y) if stamp else None

    def _render(self, tile: Tile, pose: Pose, look: Look, clip: Box | None) -> Stamp | None:
        frames = [frame for frame in tile.frames if frame.milliseconds] if self._animated else []
        pictures = [frame.picture for frame in frames or tile.frames[:1]]
        poses = {picture: _fitted(picture, tile, pose) for picture in pictures}
        box = bounds(list(poses.values()), clip) if poses else None
        if box is None:
            return None
        images = {}
        for picture, fitted in poses.items():
            if picture.file not in self._sheets:
                self._sheets[picture.file] = load(picture.file)
            if (sheet := self._sheets[picture.file]) is None:
                return None
            images[picture] = posed(shaded(sheet.crop(picture.box), picture.transparent, look), fitted, box)
        opaque = all(image.getchannel("A").getextrema()[0] == 255 for image in images.values())
        if len(images) == 1:
            return Stamp(box[0], box[1], (images[pictures[0]],), opaque=opaque)
        ends = tuple(accumulate(frame.milliseconds for frame in frames))
        return Stamp(box[0], box[1], tuple(images[picture] for picture in pictures), ends, opaque)


def load(file: Path) -> Image.Image | None:
    """None for an image that was lost or damaged after the map was read, or whose damage did not show."""
    try:
        return shared_image(file)
    except MapError:
        return None


def shaded(image: Image.Image, transparent: Color | None, look: Look) -> Image.Image:
    """The image with its transparent colour taken out, and the tint and opacity applied."""
    if transparent:
        difference = ImageChops.difference(image, Image.new("RGBA", image.size, transparent))
        red, green, blue, alpha = difference.point([0, *[255] * 255] * 4).split()
        differs = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
        image = Image.composite(image, Image.new("RGBA", image.size), differs)
    if look.tint == WHITE and look.opacity == 1:
        return image
    if look.tint != WHITE:
        # Tiled multiplies as if the image lay on white, which lightens its half-transparent pixels.
        alpha = image.getchannel("A")
        if alpha.getextrema()[0] != 255:
            image = Image.composite(image, Image.new("RGBA", image.size, WHITE), alpha)
            image.putalpha(alpha)
    factors = *look.tint[:3], look.tint.alpha * look.opacity
    return image.point([level for factor in factors for level in _ramp(factor)])


@lru_cache(maxsize=256)
def _ramp(top: float) -> list[int]:
    return [round(level * top / 255) for level in range(256)]


def _fitted(picture: Picture, tile: Tile, pose: Pose) -> Pose:
    """The part of the pose's box that the picture covers."""
    width, height = pose.width, pose.height
    if tile.style.keeps_aspect:
        across, down = tile.style.scale(picture.size, (width, height))
        width, height = picture.size[0] * across, picture.size[1] * down
    left, top = (pose.width - width) / 2, (pose.height - height) / 2
    if Flip.DIAGONAL in pose.flip:  # The box lies on its side, and keeps its bottom left.
        left, top, width, height = top, left + pose.height - pose.width, height, width
    ((x, y),) = turned([(left, top)], pose.rotation, (pose.x, pose.y))
    return pose._replace(x=x, y=y, width=width, height=height)
