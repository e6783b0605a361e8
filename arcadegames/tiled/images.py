"""Checking and decoding image files. Results are kept until a file changes."""

import io
import warnings
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PIL import Image

from . import limits
from .cache import Cache, version
from .faults import MapError, Source, quoted, too_large, unreadable
from .files import find_file, read_bytes

# Those that Tiled reads too. Some of Pillow's others start outside programs.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# A PNG up to this size is decoded in about a millisecond. For a larger one, its checksums must do.
_SMALL_PIXELS = 256 * 256

_decoded = Cache[Image.Image](4_000_000)  # pixels


def open_image(path: Path) -> Image.Image:
    """The image as RGBA, for the caller to keep or change. Raises MapError."""
    if fault := find_file(path, Source(path, 1), "image"):
        raise MapError(fault)
    return shared_image(path).copy()


def shared_image(path: Path) -> Image.Image:
    """The image as RGBA, which must not be changed. Raises MapError."""
    key = path, version(path)
    image = _decoded.get(key)
    if image is None:
        with _opened(path) as image:
            image.load()
            if image.mode == "I;16":  # Pillow would clip 16-bit grey to white.
                image = image.point(lambda level: level / 257)
            if image.mode != "RGBA":
                image = image.convert("RGBA")
        _decoded.keep(key, image, image.width * image.height)
    return image


def image_size(path: Path) -> tuple[int, int]:
    """The size of an image that is whole and within the limits. Raises MapError."""
    return _checked_size(path, version(path))


@lru_cache(maxsize=4096)
def _checked_size(path: Path, _version: Hashable) -> tuple[int, int]:
    with _opened(path) as image:
        if image.format != "PNG" or image.width * image.height <= _SMALL_PIXELS:
            shared_image(path)
        image.verify()
        return image.size


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    """The image with only its header read. Whatever goes wrong with it becomes a MapError."""
    name, source = quoted(path.name), Source(path, 1)
    content = io.BytesIO(read_bytes(path))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(content, formats=_FORMATS)
            if max(image.size) > limits.SIDE:
                raise Image.DecompressionBombError
            yield image
    except MapError:
        raise
    except Image.DecompressionBombError:
        message = f"the image {name} is over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, source, "scale it down, or cut it into several images") from None
    except Exception:  # Pillow's decoders raise many kinds, SyntaxError among them.
        if content.getvalue().startswith(b"version https://git-lfs"):
            raise unreadable(f"the image {name} is a Git LFS pointer", source, "run git lfs pull") from None
        message = f"the image {name} is damaged, or is not a PNG, JPEG, GIF, BMP or WebP file"
        raise unreadable(message, source, "export it again as a PNG") from None
    finally:
        content.close()
