"""Flipping, scaling and turning an image to the same pixels as Qt, which draws for Tiled."""

import math
from collections.abc import Iterator
from itertools import pairwise, product

from PIL import Image

from arcadegames.tiled.geometry import PixelBox, Point, overlap, snapped, turned
from arcadegames.tiled.model import Flip
from arcadegames.tiled.placement import Pose

_FIXED = 1 << 16
_CORNER_STEP = 1 / 64  # Qt snaps the corners of a slanted box to this.
_BORDER = 1


def bounds(poses: list[Pose], clip: PixelBox | None = None) -> PixelBox | None:
    """The pixels that the poses cover, if any."""
    if any(min(pose.width, pose.height) < 0.01 for pose in poses):
        return None
    points = [point for pose in poses for point in pose.outline]
    xs, ys = [snapped(x) for x, _ in points], [snapped(y) for _, y in points]
    box = min(xs), min(ys), max(xs), max(ys)
    return overlap(box, clip or box)


def posed(image: Image.Image, pose: Pose, box: PixelBox) -> Image.Image:
    """What the box shows of the image, sampled at each pixel's centre with no smoothing."""
    size = box[2] - box[0], box[3] - box[1]
    if not (pose.rotation or pose.flip) and size == image.size == (pose.width, pose.height):
        return image
    source = _padded(image)
    origin, right, below = (_in_image(point, image.size, pose) for point in ((0, 0), (1, 0), (0, 1)))
    # Qt steps through the image in fixed point, and its rounding shows.
    across = [math.trunc(_fixed(right[axis] - origin[axis])) / _FIXED for axis in (0, 1)]
    down = [math.floor(_fixed(below[axis] - origin[axis])) / _FIXED for axis in (0, 1)]
    result = Image.new("RGBA", size)
    for left, top, width, height in _strips(pose, box):
        first_centre = _in_image((left + 0.5, top + 0.5), image.size, pose)
        matrix: list[float] = []
        for first, dx, dy in zip(first_centre, across, down, strict=True):
            # A centre on the line between two pixels takes the first. Pillow adds the half steps back.
            start = math.floor(_fixed(first) - 1) / _FIXED
            matrix += dx, dy, start + _BORDER - (dx + dy) / 2
        strip = source.transform((width, height), Image.Transform.AFFINE, matrix, Image.Resampling.NEAREST)
        result.paste(strip, (left - box[0], top - box[1]))
    return result


def _fixed(pixels: float) -> float:
    """A length in the units of Qt's 16.16 fixed point, rid of floating point's small errors."""
    return round(pixels * _FIXED, 3)


def _in_image(point: Point, size: tuple[int, int], pose: Pose) -> Point:
    """The place in the image that a point of the map shows."""
    ((x, y),) = turned([(point[0] - pose.x, point[1] - pose.y)], -pose.rotation)
    x = 1 - x / pose.width if Flip.HORIZONTAL in pose.flip else x / pose.width
    y = 1 - y / pose.height if Flip.VERTICAL in pose.flip else y / pose.height
    if Flip.DIAGONAL in pose.flip:
        x, y = y, x
    return x * size[0], y * size[1]


def _padded(image: Image.Image) -> Image.Image:
    """The image with a border that repeats its edges, for pixel centres that fall just outside it."""
    padded = Image.new("RGBA", (image.width + 2 * _BORDER, image.height + 2 * _BORDER))
    for left, top in product((0, 2 * _BORDER, _BORDER), repeat=2):
        padded.paste(image, (left, top))
    return padded


def _strips(pose: Pose, box: PixelBox) -> Iterator[tuple[int, int, int, int]]:
    """Left, top, width and height of what the pose covers in the box: row by row, if it is slanted."""
    if pose.rotation % 90 == 0:
        if covered := bounds([pose], box):
            yield covered[0], covered[1], covered[2] - covered[0], covered[3] - covered[1]
        return
    points = [(x - x % _CORNER_STEP, y - y % _CORNER_STEP) for x, y in pose.outline]
    edges = list(pairwise([*points, points[0]]))
    for row in range(box[1], box[3]):
        y = row + 0.5
        crossing = [(start, end) for start, end in edges if (start[1] < y) != (end[1] < y)]
        if xs := [x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in crossing]:
            left, right = max(snapped(min(xs)), box[0]), min(snapped(max(xs)), box[2])
            if left < right:
                yield left, row, right - left, 1
