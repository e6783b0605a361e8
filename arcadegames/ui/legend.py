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
CAP, GAP, WORDS = 30, 3, 17
"""The height of a key, the gap between two, and the size of the words beside them."""


class PadButton(IntEnum):
    A, B, X, Y, START, L, R, STICK, DPAD = range(9)


class Prompt(NamedTuple):
    what: str
    keys: Sequence[str]
    """What is printed on each key. An empty caption is a gap."""
    pad: Sequence[PadButton] = ()


def table(canvas: Canvas, prompts: Sequence[Prompt], box: Box) -> None:
    """Draws prompts one to a row, in three columns: the words, the keys and the pad's buttons."""
    pitch = min(CAP + 7, box.height / max(1, len(prompts)))
    words = min(box.width * 0.42, max((text_width(each.what, WORDS) for each in prompts), default=0))
    pads = CAP * max((len(each.pad) for each in prompts), default=0)
    widest = max((keys_width(each.keys) for each in prompts), default=1)
    scale = min(1, (pitch - 2) / CAP, (box.width - words - pads - 22) / widest)
    left = box.right - pads - 10 - widest * scale
    for row, prompt in enumerate(prompts):
        y = box.centre.y + pitch * (row - (len(prompts) - 1) / 2)
        canvas.text(prompt.what, left - 12 - words, y, WORDS, theme.MUTED, anchor=LEFT, fit=words)
        key_caps(canvas, prompt.keys, left, y, scale)
        _pad_buttons(canvas, prompt.pad, box.right - pads, y)


def line(canvas: Canvas, prompts: Sequence[Prompt], x: float, y: float, *, is_backed: bool = False) -> None:
    """Draws prompts side by side, centred on x."""
    widths = [
        keys_width(each.keys) + CAP * len(each.pad) + text_width(each.what, WORDS) + 10 for each in prompts
    ]
    left = x - (sum(widths) + 28 * (len(prompts) - 1)) / 2
    if is_backed:
        theme.face(canvas, Box(left - 14, y - 21, 2 * x - left + 16, y + 21), Face.SUNKEN)
    for prompt, width in zip(prompts, widths, strict=True):
        key_caps(canvas, prompt.keys, left, y)
        _pad_buttons(canvas, prompt.pad, left + keys_width(prompt.keys) + 2, y)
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


def _pad_buttons(canvas: Canvas, buttons: Sequence[PadButton], left: float, y: float) -> None:
    for place, button in enumerate(buttons):
        canvas.draw(PAD_BUTTONS[button], left + CAP * (place + 0.5), y, scale=0.76)
