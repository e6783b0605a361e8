"""Reading the bundled pictures, and writing PNGs."""

import io
from pathlib import Path

from PIL import Image


def asset(path: Path) -> Image.Image:
    with Image.open(path) as image:
        converted: Image.Image = image.convert("RGBA")
    return converted


def png(image: Image.Image, compress_level: int = 6) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=compress_level)
    return data.getvalue()
