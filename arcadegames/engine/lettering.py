"""Setting a line of text. Each word is in the display face if that can spell it, or else in a fallback."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator

from PIL import ImageDraw, ImageFont

from arcadegames.engine.art import INK, font
from arcadegames.tiled import liberation_font

Face = Callable[[int], ImageFont.FreeTypeFont]

SYSTEM_FONTS = (
    *("msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf"),  # Windows
    *("Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Arial Unicode.ttf"),  # macOS
    *("NotoSansCJK-Bold.ttc", "DroidSansFallbackFull.ttf", "DejaVuSans-Bold.ttf"),  # Linux
)
"""Looked for only when neither of our own faces has a letter."""
STAND_IN = "•"
"""For a letter that no face has."""
PROBE_SIZE = 24


def line_width(text: str, size: int) -> float:
    return sum(face(size).getlength(run) for run, face in _runs(text))


def write_line(
    pen: ImageDraw.ImageDraw,
    text: str,
    left: float,
    baseline: float,
    size: int,
    color: str,
    outline: float = 0,
) -> None:
    for run, face in _runs(text):
        pen.text((left, baseline), run, color, face(size), "ls", stroke_width=outline, stroke_fill=INK)
        left += face(size).getlength(run)


def can_write(letter: str) -> bool:
    return any(_has(face, letter) for face in _faces())


@functools.lru_cache(maxsize=1024)
def _runs(text: str) -> list[tuple[str, Face]]:
    words = re.split("( )", unicodedata.normalize("NFC", text))
    parts = itertools.groupby((part for word in words for part in _spelled(word)), lambda part: part[1])
    return [("".join(letters for letters, _ in run), face) for face, run in parts]


def _spelled(word: str) -> list[tuple[str, Face]]:
    """A word stays in one face where it can, since two faces in one word look like a misprint."""
    for face in _faces():
        if all(_has(face, letter) for letter in word):
            return [(word, face)]
    return [part for letter in word for part in _spelled(letter if can_write(letter) else STAND_IN)]


def _faces() -> Iterator[Face]:
    yield font
    yield _liberation
    yield from _system_faces()


def _liberation(size: int) -> ImageFont.FreeTypeFont:
    return liberation_font(size, bold=True)


@functools.cache
def _system_faces() -> list[Face]:
    faces: list[Face] = []
    for name in SYSTEM_FONTS:
        try:
            found = ImageFont.truetype(name, layout_engine=ImageFont.Layout.BASIC)
        except OSError:
            continue
        faces.append(functools.lru_cache(maxsize=8)(lambda size, found=found: found.font_variant(size=size)))
    return faces


@functools.lru_cache(maxsize=4096)
def _has(face: Face, letter: str) -> bool:
    """What a face lacks looks the same as a code point that is no letter."""
    probe = face(PROBE_SIZE)
    return letter.isascii() or bytes(probe.getmask(letter)) != bytes(probe.getmask("\uffff"))
