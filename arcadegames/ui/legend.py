"""Keys and pad buttons as pictures, each beside what it does."""

import itertools
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from arcadegames.drawing.palette import INK
from arcadegames.engine.geometry import Box
from arcadegames.levels.assets import INTERFACE
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.pictures import Sheet, text_width
from arcadegames.ui.theme import ICONS, Face, Icon

PAD_BUTTONS = Sheet(INTERFACE.sprite("pad-buttons"), 9)
ARROW_ANGLES = {"Right": 0, "Down": 90, "Left": 180, "Up": 270}
NUMBER_PAD = "Num "
COLUMN_GAP = 12
CAP, GAP, WORDS = 30, 3, 17
"""The height of a key, the gap between two, and the size of the words beside them."""


class PadButton(IntEnum):
    A, B, X, Y, START, L, R, STICK, DPAD = range(9)


class Prompt(NamedTuple):
    what: str
    keys: Sequence[str]
    """What is printed on each key. An empty caption is a gap."""
    pad: Sequence[PadButton] = ()


def table(
    canvas: Canvas, rows: Sequence[tuple[str, Sequence[Prompt]]], box: Box, headings: Sequence[str] = ()
) -> None:
    """Draws rows of prompts in columns, with a label before each row. A prompt's own words are left out."""
    count = len(rows) + bool(headings)
    pitch = min(CAP + 7, box.height / count)
    labels = min(box.width * 0.34, max(text_width(label, WORDS) for label, _ in rows)) + 12
    widths = [max(map(_width, column)) for column in zip(*(row for _, row in rows), strict=True)]
    for column, heading in enumerate(headings):
        widths[column] = max(widths[column], text_width(heading, WORDS))
    whole = sum(widths) + COLUMN_GAP * (len(widths) - 1)
    scale = min(1, (pitch - 2) / CAP, (box.width - labels) / whole)
    first = box.right - whole * scale
    lefts = list(itertools.accumulate([(width + COLUMN_GAP) * scale for width in widths[:-1]], initial=first))
    y = box.centre.y - pitch * (count - 1) / 2
    if headings:
        for heading, left, width in zip(headings, lefts, widths, strict=True):
            canvas.text(heading, left, y, WORDS, theme.MUTED, anchor=LEFT, fit=width * scale + 4)
        y += pitch
    for label, prompts in rows:
        canvas.text(label, first - labels, y, WORDS, theme.MUTED, anchor=LEFT, fit=labels - 11)
        for prompt, left in zip(prompts, lefts, strict=True):
            _keys_and_buttons(canvas, prompt, left, y, scale)
        y += pitch


def line(canvas: Canvas, prompts: Sequence[Prompt], x: float, y: float, *, is_backed: bool = False) -> None:
    """Draws prompts side by side, centred on x."""
    widths = [_width(each) + text_width(each.what, WORDS) + 10 for each in prompts]
    left = x - (sum(widths) + 28 * (len(prompts) - 1)) / 2
    if is_backed:
        theme.face(canvas, Box(left - 14, y - 21, 2 * x - left + 16, y + 21), Face.SUNKEN)
    for prompt, width in zip(prompts, widths, strict=True):
        _keys_and_buttons(canvas, prompt, left, y)
        canvas.text(prompt.what, left + width - text_width(prompt.what, WORDS), y, WORDS, anchor=LEFT)
        left += width + 28


def key_caps(canvas: Canvas, captions: Sequence[str], left: float, y: float, scale: float = 1) -> None:
    for caption in _shortened(captions):
        cap = Box(left, y - CAP / 2 * scale, left + _cap_width(caption) * scale, y + CAP / 2 * scale)
        x, top = cap.centre.x, y - 2.5 * scale
        if caption:
            theme.face(canvas, cap, Face.KEY)
        if caption in ARROW_ANGLES:
            canvas.draw(ICONS[Icon.RIGHT], x, top, scale=0.45 * scale, angle=ARROW_ANGLES[caption], tint=INK)
        elif caption:
            canvas.text(caption, x, top, round(15 * scale), INK, fit=cap.width - 6, outlined=False)
        left = cap.right + GAP * scale


def keys_width(captions: Sequence[str]) -> float:
    return sum(_cap_width(caption) + GAP for caption in _shortened(captions))


def _shortened(captions: Sequence[str]) -> list[str]:
    """The captions, with "Num" only on the first of a row of keys on the number pad."""
    pairs = itertools.pairwise(["", *captions])
    return [now.removeprefix(NUMBER_PAD) if last.startswith(NUMBER_PAD) else now for last, now in pairs]


def _cap_width(caption: str) -> float:
    if not caption:
        return 8
    return CAP if caption in ARROW_ANGLES else min(110, max(CAP, text_width(caption, 15) + 16))


def _width(prompt: Prompt) -> float:
    return keys_width(prompt.keys) + CAP * len(prompt.pad)


def _keys_and_buttons(canvas: Canvas, prompt: Prompt, left: float, y: float, scale: float = 1) -> None:
    key_caps(canvas, prompt.keys, left, y, scale)
    for place, button in enumerate(prompt.pad):
        x = left + (keys_width(prompt.keys) + CAP * (place + 0.5)) * scale
        canvas.draw(PAD_BUTTONS[button], x, y, scale=0.76 * scale)
