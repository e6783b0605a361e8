"""Setting a line of text. Each word is in the display face if that can spell it, or else in a fallback."""

import functools
import re
from collections.abc import Callable, Iterator

from PIL import ImageDraw, ImageFont

from arcadegames.text import composed
from arcadegames.tiled.fonts import PROBE_SIZE, display_font, has_letter, liberation_font

Face = Callable[[int], ImageFont.FreeTypeFont]

SYSTEM_FONTS = (
    *("msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf"),  # Windows
    *("Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Arial Unicode.ttf"),  # macOS
    *("NotoSansCJK-Bold.ttc", "DroidSansFallbackFull.ttf", "DejaVuSans-Bold.ttf"),  # Linux
)
"""Looked for only when neither of our own faces has a letter."""
STAND_IN = "•"
"""Shown in place of a letter that no face has."""
SPACE = 0.32
"""The width of a space, in ems. The display face's own is so narrow that outlined words run together."""


def line_width(text: str, size: int) -> float:
    return sum(_advance(run, face, size) for run, face in _runs(text))


def write_line(
    pen: ImageDraw.ImageDraw, text: str, left: float, baseline: float, size: int, color: str
) -> None:
    for run, face in _runs(text):
        if run != " ":
            pen.text((round(left), baseline), run, color, face(size), "ls")
        left += _advance(run, face, size)


def can_write(letter: str) -> bool:
    return any(has_letter(face(PROBE_SIZE), letter) for face in _faces())


@functools.lru_cache(maxsize=1024)
def _runs(text: str) -> list[tuple[str, Face]]:
    words = re.findall(" |[^ ]+", composed(text))
    return [part for word in words for part in _spelled(word)]


@functools.lru_cache(maxsize=4096)
def _advance(run: str, face: Face, size: int) -> float:
    return size * SPACE if run == " " else face(size).getlength(run)


def _spelled(word: str) -> list[tuple[str, Face]]:
    """A word stays in one face where it can, since two faces in one word look like a misprint."""
    for face in _faces():
        if all(has_letter(face(PROBE_SIZE), letter) for letter in word):
            return [(word, face)]
    return [part for letter in word for part in _spelled(letter if can_write(letter) else STAND_IN)]


def _faces() -> Iterator[Face]:
    yield display_font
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
