"""Reading the bundled pictures, cutting and fitting images, and writing PNGs."""

import io
import math
from pathlib import Path

from PIL import Image

ART_DENSITY = 2
"""Sprites are drawn at twice their size, to stay sharp in full screen."""


def asset(path: Path) -> Image.Image:
    with Image.open(path) as image:
        converted: Image.Image = image.convert("RGBA")
    return converted


def cells(image: Image.Image, columns: int, rows: int) -> list[Image.Image]:
    """Equal parts of the image, row by row."""
    width, height = image.width // columns, image.height // rows
    corners = ((column * width, row * height) for row in range(rows) for column in range(columns))
    return [image.crop((x, y, x + width, y + height)) for x, y in corners]


def scaled(image: Image.Image, scale: float) -> Image.Image:
    """A small image is first enlarged pixel by pixel, so that pixel art stays crisp."""
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    if scale >= 2:
        times = math.ceil(scale)
        image = image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
    return image.resize(size, Image.Resampling.BILINEAR)


def padded(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """The image as large as it fits, in the middle of a clear one of this size."""
    image = scaled(image, min(size[0] / image.width, size[1] / image.height))
    page = Image.new("RGBA", size)
    page.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
    return page


def png(image: Image.Image, compress_level: int = 6) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=compress_level)
    return data.getvalue()
