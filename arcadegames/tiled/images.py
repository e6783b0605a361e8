"""Checks and decodes image files. Results are kept until a file changes."""

import io
import threading
import warnings
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from cachetools import LRUCache, cached
from PIL import Image, ImageChops, UnidentifiedImageError

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.text import quoted
from arcadegames.tiled.faults import NOWHERE, MapError, refuse_lfs_pointer, too_large, unreadable
from arcadegames.tiled.files import find_file, read_bytes, version
from arcadegames.tiled.geometry import PixelBox, enclosing
from arcadegames.tiled.model import ImageFile, ImageRegion, Tile

# The formats that Tiled reads too. Some of Pillow's others start outside programs.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# A PNG up to this size is checked by decoding it. For a larger one that is slow, and its checksums must do.
_SMALL_PIXELS = 256 * 256
_CACHED_PIXELS = 2_000_000
_PNG_BIT_DEPTH_OFFSET = 24
_FAINTEST_VISIBLE_ALPHA = 24
_VISIBLE_ALPHAS = [255 if alpha >= _FAINTEST_VISIBLE_ALPHA else 0 for alpha in range(256)]


def open_image(path: Path) -> Image.Image:
    """The image as RGBA, for the caller to keep or change. Raises MapError."""
    if fault := find_file(path, Source(path, 1), "image"):
        raise MapError(fault)
    return shared_image(path).copy()


def _cache_key(file: ImageFile) -> Hashable:
    return (file, version(file)) if isinstance(file, Path) else file


@cached(LRUCache(_CACHED_PIXELS, lambda image: image.width * image.height), _cache_key, threading.Lock())
def shared_image(file: ImageFile) -> Image.Image:
    """The image as RGBA, which must not be changed. Raises MapError."""
    content = _content(file)
    with _opened(content, file) as image:
        image.load()
        return _as_rgba(image, content[_PNG_BIT_DEPTH_OFFSET] if image.format == "PNG" else 8)


def is_blank(tile: Tile) -> bool:
    """Whether every frame of a tile is clear, or too faint to see."""
    return bool(tile.regions) and visible_box(tile) is None


def is_blank_image(file: Path) -> bool:
    return shared_image(file).getchannel("A").point(_VISIBLE_ALPHAS).getbbox() is None


def visible_box(tile: Tile) -> PixelBox | None:
    """The box, in the tile's own pixels, round all that can be seen in any of its frames."""
    boxes = [box for region in tile.regions.values() if (box := _visible_part(region))]
    return enclosing(boxes) if boxes else None


def _visible_part(region: ImageRegion) -> PixelBox | None:
    try:
        alpha = shared_image(region.file).crop(region.box).getchannel("A")
    except MapError:  # The reader has reported the image.
        return 0, 0, *region.size
    return alpha.point(_VISIBLE_ALPHAS).getbbox()


def image_size(file: ImageFile) -> tuple[int, int]:
    """The size of an image that is whole and within the limits. Raises MapError."""
    return _cached_size(file, version(file)) if isinstance(file, Path) else _checked_size(file)


@lru_cache(maxsize=4096)
def _cached_size(path: Path, _version: Hashable) -> tuple[int, int]:
    return _checked_size(path)


def _checked_size(file: ImageFile) -> tuple[int, int]:
    content = _content(file)
    with _opened(content, file) as image:
        image.verify()
    if image.format != "PNG" or image.width * image.height <= _SMALL_PIXELS:
        with _opened(content, file) as again:  # An image cannot be loaded once it has been verified.
            again.load()
    return image.size


def _content(file: ImageFile) -> bytes:
    return read_bytes(file) if isinstance(file, Path) else file


def _as_rgba(image: Image.Image, bit_depth: int) -> Image.Image:
    """Converts to RGBA. Pillow scales a PNG's pixels to 8 bits, but not its transparent colour."""
    clear = image.info.get("transparency")
    white = 2**bit_depth - 1
    if image.mode == "I;16":  # Pillow would clip 16-bit grey to white.
        grey = image.point(lambda level: level / 257).convert("L")
        alpha = ImageChops.constant(grey, 255)
        if clear is not None:
            alphas = [0 if level == clear else 255 for level in range(white + 1)]
            alpha = image.convert("I").point(alphas, "L")
        return Image.merge("RGBA", (grey, grey, grey, alpha))
    if image.mode in ("1", "L") and clear is not None and clear <= white:
        image = image.convert("L")
        image.info["transparency"] = clear * 255 // white
    elif image.mode == "RGB" and clear is not None and bit_depth == 16:
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    return image if image.mode == "RGBA" else image.convert("RGBA")


@contextmanager
def _opened(content: bytes, file: ImageFile) -> Iterator[Image.Image]:
    """The image with only its header read. Whatever goes wrong with it becomes a MapError."""
    if isinstance(file, Path):
        name, source = f"the image {quoted(file.name)}", Source(file, 1)
    else:
        name, source = "the embedded image", NOWHERE
    refuse_lfs_pointer(content, name, source)
    try:
        with io.BytesIO(content) as stream, warnings.catch_warnings(action="ignore"):
            image = Image.open(stream, formats=_FORMATS)
            if max(image.size) > limits.SIDE:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        message = f"{name} is over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, source, "scale it down, or cut it into several images") from None
    except UnidentifiedImageError:
        message = f"{name} is not a PNG, JPEG, GIF, BMP or WebP file"
        raise unreadable(message, source, "export it as a PNG, and use that in Tiled") from None
    except Exception:  # Pillow's decoders raise many kinds, SyntaxError among them.
        message = f"{name} is damaged or cut short"
        raise unreadable(message, source, "export it again, or restore it") from None
