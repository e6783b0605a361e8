"""Telling what a file really is, when it is not what was expected, so that the help can fit."""

import re
from typing import NamedTuple


class Foreign(NamedTuple):
    """A kind of file. `what` completes the sentence "the file is ..."."""

    what: str
    help: str | None = None
    """None where the only remedy is to use the right file."""


IMAGE = Foreign("an image")
"""An image in one of the formats that the painter reads."""

_UNPACK = "unpack it, and use the file that is inside"
_EXPORT = "export it as a PNG, and use that in Tiled"
_XML_START = rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->).)*+-->\s*)*+"
_HEAD_BYTES = 2048
_SIGNATURES = {
    rb"version https://git-lfs": Foreign("a Git LFS pointer", "run git lfs pull"),
    rb"PK\x03\x04|PK\x05\x06": Foreign("a zip archive", _UNPACK),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar": Foreign("an archive", _UNPACK),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP": IMAGE,
    rb"II\*\0|MM\0\*": Foreign("a TIFF image", _EXPORT),
    rb"8BPS|gimp xcf|....\xe0\xa5": Foreign("a paint program's own file", _EXPORT),
    _XML_START + rb"<(?:!DOCTYPE )?svg\b": Foreign("an SVG drawing", _EXPORT),
    _XML_START + rb"(?i:<(?:!doctype )?html\b)": Foreign(
        "a web page", "download the file itself (on GitHub, with Raw), not the page that shows it"
    ),
    rb"RIFF....WAVE|OggS\0|ID3[\x02-\x04]|fLaC": Foreign("a sound"),
    rb"%PDF-": Foreign("a PDF document"),
    rb"\{\\rtf": Foreign("rich text", "save it again from Tiled, or from an editor of plain text"),
    rb"\0+\Z": Foreign("full of zero bytes, as after a crash", "restore it from version control or a backup"),
}  # fmt: skip


def identify(content: bytes) -> Foreign | None:
    """The kind of file that starts so, if it is a well-known one."""
    head = content[:_HEAD_BYTES]
    return next((kind for start, kind in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), None)
