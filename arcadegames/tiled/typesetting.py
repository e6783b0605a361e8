"""Where each letter of a text object goes in its box, as Tiled sets it."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from pytiled_parser.tiled_object import Text

from arcadegames.text import composed
from arcadegames.tiled.fonts import font_of, kerning

SLACK = 1
"""A line may be this many pixels wider than its box, since Tiled's measure differs by system."""
# Letters are measured at this size. At their own, each width is rounded, and a line drifts from Tiled's.
_DESIGN_SIZE = 2048
# The share of the spare room that goes before the text, for each alignment.
_SHARES = {"center": 0.5, "right": 1.0, "bottom": 1.0}
# A line may break after a space or a hyphen.
_WORD = re.compile(r"[^ -]*-* *")


class Line(NamedTuple):
    """One line, measured from the top left of the box."""

    letters: str
    edges: list[float]
    """Where each letter starts, and then where the last one ends."""
    baseline: float


def drawn_letters(text: str) -> str:
    """The text with its accents joined on, and without the characters that only steer a layout."""
    spaced = composed(text).replace("\t", " ")
    return "\n".join(
        "".join(each for each in line if unicodedata.category(each) not in ("Cc", "Cf"))
        for line in spaced.splitlines()
    )


class Typesetter:
    """Sets one text object, a letter at a time, so that the cost follows the number of letters."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self.font = font_of(text, int(text.font_size))
        ruler, scale = font_of(text, _DESIGN_SIZE), int(text.font_size) / _DESIGN_SIZE
        self._width = cache(lambda letter: ruler.getlength(letter) * scale)
        self._kerning = cache(lambda pair: kerning(ruler, pair) * scale if text.kerning else 0)

    def lines(self) -> list[Line]:
        text = self._text
        broken = [
            each for paragraph in drawn_letters(text.text).split("\n") for each in self._broken(paragraph)
        ]
        ascent, _ = self.font.getmetrics()
        step = self.font.font.height
        in_box = min(len(broken), math.ceil(text.size.height / step))  # Tiled aligns only these lines.
        top = (text.size.height - step * in_box) * _SHARES.get(text.vertical_align, 0)
        return [
            Line(letters, self._aligned(letters, is_wrapped), top + index * step + ascent)
            for index, (letters, is_wrapped) in enumerate(broken)
        ]

    def _broken(self, paragraph: str) -> Iterator[tuple[str, bool]]:
        """Each line of the paragraph, and whether it was wrapped. A word wider than the box is split."""
        if not self._text.wrap:
            yield paragraph, False
            return
        word_ends = {word.end() for word in _WORD.finditer(paragraph)}
        start = last_break = index = 0
        x = 0.0
        while index < len(paragraph):
            if index in word_ends:
                last_break = index
            if index > start:
                x += self._kerning(paragraph[index - 1 : index + 1])
            x += self._width(paragraph[index])
            if x > self._text.size.width + SLACK and index > start and paragraph[index] != " ":
                index = last_break if last_break > start else index
                yield paragraph[start:index].rstrip(" "), True
                start, x = index, 0.0
            else:
                index += 1
        yield paragraph[start:].rstrip(" "), False

    def _aligned(self, letters: str, is_wrapped: bool) -> list[float]:
        steps = [
            self._width(letter) + self._kerning(letters[at : at + 2]) for at, letter in enumerate(letters)
        ]
        spare = self._text.size.width - sum(steps)
        if self._text.horizontal_align == "justify" and is_wrapped and " " in letters:
            gap = spare / letters.count(" ")
            steps = [
                step + gap if letter == " " else step for step, letter in zip(steps, letters, strict=True)
            ]
        return list(accumulate(steps, initial=spare * _SHARES.get(self._text.horizontal_align, 0)))
