"""The shared look of buttons, panels and score displays."""

import math
from collections.abc import Sequence
from enum import IntEnum

from arcadegames.drawing.palette import CREAM, INK
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.levels.assets import INTERFACE
from arcadegames.ui.canvas import CENTRE, LEFT, WHITE, Canvas
from arcadegames.ui.pictures import Picture, Sheet, text_width, wrapped

SCREEN = Box(0, 0, 1200, 800)
"""Menus and score displays are laid out in this space."""
MUTED, FAINT, GROOVE = "#c9b3e0", "#8c809c", "#4c3668"
PROSE_LETTERS_SHOWN, PROSE_MIN_SIZE = 600, 14

PANEL = Sheet(INTERFACE.sprite("panel"))
FRAME = Sheet(INTERFACE.sprite("frame"))
BAR = Sheet(INTERFACE.sprite("bar"))
FACES = Sheet(INTERFACE.sprite("buttons"), 4)
ICONS = Sheet(INTERFACE.sprite("icons"), 23)
MEDALS = Sheet(INTERFACE.sprite("medals"), 4)
BADGES = Sheet(INTERFACE.sprite("badges"), 3)
CUP_LOGO = INTERFACE.sprite("cup-logo")


class Face(IntEnum):
    NORMAL, LIT, SUNKEN, KEY = range(4)


class Icon(IntEnum):
    PLAY, PAUSE, RESET, LEFT, RIGHT, LOCK, STAR, CLOCK, WARNING, TROPHY, KNOB = range(11)
    STEP_BACK, STEP_ON, SLOW, SAVE, BIN, FILM, PARCEL, INFINITY, CALENDAR, GHOST, TICK, PLUS = range(11, 23)


class Badge(IntEnum):
    CROWN, ROSETTE, ROBOT = range(3)


class ParticleKind(IntEnum):
    DOT, SPARKLE, RING, PUFF, CONFETTI, SHARD, DROP, SHADOW, SKULL = range(9)


PARTICLES = [Sheet(INTERFACE.sprite(f"particles/{kind.name.lower()}"))[0] for kind in ParticleKind]


def panel(canvas: Canvas, box: Box, style: Sheet = PANEL, *, hollow: bool = False) -> None:
    canvas.frame(style[0], 32, box, hollow=hollow)


def face(canvas: Canvas, box: Box, kind: Face = Face.NORMAL, tint: str = WHITE) -> None:
    canvas.frame(FACES[kind], 16, box, tint)


def border(canvas: Canvas, box: Box, color: str) -> None:
    """Draws a border round a picture that fills the box."""
    canvas.frame(FRAME[0], 16, box.grown(5), color, hollow=True)


def bar(canvas: Canvas, box: Box, share: float, color: str, *, from_right: bool = False) -> None:
    """A gauge, with this share of it filled."""
    canvas.stretch(BAR[0], box, GROOVE)
    inside = box.grown(-2)
    empty = inside.width * (1 - clamp(share, 0, 1))
    filled = (
        inside._replace(left=inside.left + empty)
        if from_right
        else inside._replace(right=inside.right - empty)
    )
    canvas.stretch(BAR[0], filled, color)


def label(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: int,
    fit: float,
    *,
    lit: bool,
    color: str = CREAM,
    anchor: float = CENTRE,
) -> None:
    """Words on a face: dark on a lit one, and outlined on any other."""
    canvas.text(text, x, y, size, INK if lit else color, anchor=anchor, fit=fit, outlined=not lit)


def captioned(
    canvas: Canvas,
    picture: Picture,
    text: str,
    at: Point,
    size: int,
    side: float,
    color: str = CREAM,
    fit: float = math.inf,
) -> None:
    """A picture that is `side` across, and words after it, centred together."""
    width, room = min(fit, text_width(text, size)), max(side * 0.9, size * 1.7)
    left = at.x - (width + room + 6) / 2
    canvas.draw(picture, left + room / 2, at.y, scale=side / picture.width)
    canvas.text(text, left + room + 6, at.y, size, color, anchor=LEFT, fit=fit)


def portrait(
    canvas: Canvas,
    picture: Picture,
    at: Point,
    side: float,
    *,
    angle: float = 0,
    tint: str = WHITE,
    is_bot: bool = False,
) -> None:
    canvas.draw(picture, *at, scale=side / max(picture.width, picture.height), angle=angle, tint=tint)
    if is_bot:
        canvas.draw(
            BADGES[Badge.ROBOT], at.x + side * 0.44, at.y + side * 0.28, scale=max(24, side * 0.36) / 72
        )


def prose(
    canvas: Canvas, paragraphs: Sequence[str], box: Box, size: int, color: str = CREAM, anchor: float = CENTRE
) -> None:
    """Wrapped text, halfway down the box. It is set smaller, and at worst cut short, until it fits."""
    while True:
        blocks = [wrapped(paragraph[:PROSE_LETTERS_SHOWN], size, box.width) for paragraph in paragraphs]
        pitch, gap = size * 1.26, size * 0.36
        height = pitch * sum(map(len, blocks)) + gap * (len(blocks) - 1)
        if height <= box.height or size <= PROSE_MIN_SIZE:
            break
        size -= 1
    x, y = box.left + box.width * anchor, max(box.top, box.centre.y - height / 2) + pitch / 2
    for block in blocks:
        for line in block:
            is_last = y + pitch * 1.5 > box.bottom and height > box.height
            canvas.text(f"{line}…" if is_last else line, x, y, size, color, anchor=anchor, fit=box.width)
            if is_last:
                return
            y += pitch
        y += gap
