"""Checking and decoding image files. Results are kept until a file changes."""

import io
import warnings
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops

from arcadegames import limits

from .cache import Cache
from .faults import MapError, Source, quoted, too_large, unreadable
from .files import find_file, read_bytes, version
from .foreign import IMAGE, identify
from .model import ImageFile, ImageRegion, Tile

# Those that Tiled reads too. Some of Pillow's others start outside programs.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# A PNG up to this size is decoded in about a millisecond. For a larger one, its checksums must do.
_SMALL_PIXELS = 256 * 256

_PNG_DEPTH_AT = 24
FAINTEST_ALPHA = 24

_decoded = Cache[Image.Image](2_000_000)  # pixels


def open_image(path: Path) -> Image.Image:
    """The image as RGBA, for the caller to keep or change. Raises MapError."""
    if fault := find_file(path, Source(path, 1), "image"):
        raise MapError(fault)
    return shared_image(path).copy()


def shared_image(file: ImageFile) -> Image.Image:
    """The image as RGBA, which must not be changed. Raises MapError."""
    key = (file, version(file)) if isinstance(file, Path) else file
    image = _decoded.get(key)
    if image is None:
        content = _content(file)
        with _opened(content, file) as image:
            image.load()
            image = _as_rgba(image, content[_PNG_DEPTH_AT] if image.format == "PNG" else 8)
        _decoded.keep(key, image, image.width * image.height + (len(file) if isinstance(file, bytes) else 0))
    return image


def is_blank(tile: Tile) -> bool:
    """Whether every frame of a tile is clear, or too faint to see."""
    return bool(tile.regions) and all(map(_is_blank, tile.regions.values()))


def _is_blank(region: ImageRegion) -> bool:
    try:
        alpha = shared_image(region.file).crop(region.box).getchannel("A")
    except MapError:  # The reader has reported the image.
        return False
    return not any(alpha.histogram()[FAINTEST_ALPHA:])


def image_size(file: ImageFile) -> tuple[int, int]:
    """The size of an image that is whole and within the limits. Raises MapError."""
    return _kept_size(file, version(file)) if isinstance(file, Path) else _checked_size(file)


@lru_cache(maxsize=4096)
def _kept_size(path: Path, _version: Hashable) -> tuple[int, int]:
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


def _as_rgba(image: Image.Image, depth: int) -> Image.Image:
    """Pillow brings a PNG's pixels to 8 bits a channel, but leaves its transparent colour at `depth`."""
    clear = image.info.get("transparency")
    top = 2**depth - 1
    if image.mode == "I;16":  # Pillow would clip 16-bit grey to white.
        grey = image.point(lambda level: level / 257).convert("L")
        alpha = ImageChops.constant(grey, 255)
        if clear is not None:
            alpha = image.convert("I").point([0 if level == clear else 255 for level in range(top + 1)], "L")
        return Image.merge("RGBA", (grey, grey, grey, alpha))
    if image.mode in ("1", "L") and clear is not None and clear <= top:
        image = image.convert("L")
        image.info["transparency"] = clear * 255 // top
    elif image.mode == "RGB" and clear is not None and depth == 16:
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    return image if image.mode == "RGBA" else image.convert("RGBA")


@contextmanager
def _opened(content: bytes, file: ImageFile) -> Iterator[Image.Image]:
    """The image with only its header read. Whatever goes wrong with it becomes a MapError."""
    try:
        with io.BytesIO(content) as stream, warnings.catch_warnings(action="ignore"):
            image = Image.open(stream, formats=_FORMATS)
            if max(image.size) > limits.SIDE:
                raise Image.DecompressionBombError
            yield image
    except MapError:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds, SyntaxError among them.
        raise _refusal(error, content, file) from None


def _refusal(error: Exception, content: bytes, file: ImageFile) -> MapError:
    """An embedded image has no place of its own, so its reader must give the fault one."""
    if isinstance(file, Path):
        name, source = f"the image {quoted(file.name)}", Source(file, 1)
    else:
        name, source = "the embedded image", Source(Path(), 1)
    if isinstance(error, Image.DecompressionBombError):
        message = f"{name} is over the limit of {limits.SIDE:,} px a side"
        return too_large(message, source, "scale it down, or cut it into several images")
    kind = identify(content)
    if kind is IMAGE or not content:
        problem = "damaged or cut short" if content else "empty"
        return unreadable(f"{name} is {problem}", source, "export it again, or restore it")
    what = kind.what if kind else "not a PNG, JPEG, GIF, BMP or WebP file"
    return unreadable(
        f"{name} is {what}", source, (kind and kind.help) or "choose an image, or export it as a PNG"
    )
