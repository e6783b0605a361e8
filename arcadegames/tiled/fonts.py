"""Fredoka One, and Arcade's Liberation fonts, which are found without importing Arcade and so OpenGL."""

import importlib.util
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from font_fredoka_one import FredokaOne
from PIL import ImageFont
from pytiled_parser.tiled_object import Text

from arcadegames.text import composed

Face = Literal["Sans", "Serif", "Mono"]

_FAMILIES: dict[str, Face] = {
    "sans-serif": "Sans", "sans serif": "Sans", "sans": "Sans", "liberation sans": "Sans",
    "serif": "Serif", "liberation serif": "Serif",
    "monospace": "Mono", "liberation mono": "Mono",
}  # fmt: skip
# The first of these words that a family's name holds tells which face is most like it.
_HINTS: dict[str, Face] = {
    "mono": "Mono", "courier": "Mono", "consol": "Mono", "sans": "Sans",
    "serif": "Serif", "times": "Serif", "georgia": "Serif", "garamond": "Serif",
}  # fmt: skip
_DISPLAY_FAMILY = "fredoka one"
_NO_LETTER = "\uffff"
PROBE_SIZE = 24


def font_of(text: Text, size: int) -> ImageFont.FreeTypeFont:
    """A text object's font. Liberation Sans stands in for Fredoka One where that lacks a letter."""
    if text.font_family.strip().lower() == _DISPLAY_FAMILY:
        probe = display_font(PROBE_SIZE)
        if all(has_letter(probe, letter) for letter in set(composed(text.text))):
            return display_font(size)
    return liberation_font(size, face_for(text.font_family), bold=text.bold, italic=text.italic)


@lru_cache(maxsize=64)
def display_font(size: int) -> ImageFont.FreeTypeFont:
    """Fredoka One, the game's own. It has one style, and Western letters only."""
    return ImageFont.truetype(FredokaOne, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=64)
def liberation_font(
    size: int, face: Face = "Sans", *, bold: bool = False, italic: bool = False
) -> ImageFont.FreeTypeFont:
    """The font at this size in pixels. Its plain layout is the same on every system."""
    spec = importlib.util.find_spec("arcade")
    arcade = Path(spec.origin).parent if spec and spec.origin else Path()
    style = ("Bold" if bold else "") + ("Italic" if italic else "") or "Regular"
    file = arcade / f"resources/system/fonts/ttf/Liberation/Liberation_{face}_{style}.ttf"
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def kerning(font: ImageFont.FreeTypeFont, pair: str) -> float:
    """The pixels to add between two letters."""
    return _kerning_gain() * _measured_kerning(font, pair)


def _measured_kerning(font: ImageFont.FreeTypeFont, pair: str) -> float:
    return font.getlength(pair) - sum(map(font.getlength, pair))


@cache
def _kerning_gain() -> int:
    """What to multiply measured kerning by. Pillow 11's basic layout applies only a 64th of it."""
    # The true kerning of "AV" at this size is -7 px.
    return 64 if _measured_kerning(liberation_font(100), "AV") > -1 else 1


def has_family(family: str) -> bool:
    return family.strip().lower() in (*_FAMILIES, _DISPLAY_FAMILY)


def face_for(family: str) -> Face:
    """The face that draws a family, or that stands in for it."""
    name = family.strip().lower()
    return _FAMILIES.get(name) or next((face for word, face in _HINTS.items() if word in name), "Sans")


@lru_cache(maxsize=4096)
def has_letter(font: ImageFont.FreeTypeFont, letter: str) -> bool:
    """Whether the font draws the letter, and not the box that stands for a missing one."""
    return letter.isascii() or bytes(font.getmask(letter)) != bytes(font.getmask(_NO_LETTER))


def runs_leftward(letter: str) -> bool:
    """Whether the letter is of a script that is written from right to left, which the layout does not do."""
    return unicodedata.bidirectional(letter) in ("R", "AL")
