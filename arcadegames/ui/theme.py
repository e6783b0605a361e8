"""The shared look of buttons, panels and score displays."""

from enum import IntEnum

from arcadegames.engine.art import CREAM, INK
from arcadegames.engine.assets import INTERFACE
from arcadegames.engine.geometry import Box, clamp
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import Sheet, text_width

SCREEN = Box(0, 0, 1200, 800)
"""Menus and score displays are laid out in this space."""
MUTED, FAINT, GROOVE = "#c9b3e0", "#8c809c", "#4c3668"
ARROW_ANGLES = {"Right": 0, "Down": 90, "Left": 180, "Up": 270}

PANEL = Sheet(INTERFACE.sprite("panel"))
FRAME = Sheet(INTERFACE.sprite("frame"))
BAR = Sheet(INTERFACE.sprite("bar"))
FACES = Sheet(INTERFACE.sprite("buttons"), 4)
ICONS = Sheet(INTERFACE.sprite("icons"), 11)
PARTICLES = Sheet(INTERFACE.sprite("motes"), 9)


class Face(IntEnum):
    NORMAL, LIT, SUNKEN, KEY = range(4)


class Icon(IntEnum):
    PLAY, PAUSE, RESET, LEFT, RIGHT, LOCK, STAR, CLOCK, WARNING, TROPHY, KNOB = range(11)


class ParticleKind(IntEnum):
    DOT, SPARKLE, RING, PUFF, CONFETTI, SHARD, DROP, SHADOW, SKULL = range(9)


def panel(canvas: Canvas, box: Box) -> None:
    canvas.frame(PANEL[0], 32, box)


def face(canvas: Canvas, box: Box, kind: Face = Face.NORMAL, tint: str = WHITE) -> None:
    canvas.frame(FACES[kind], 16, box, tint)


def border(canvas: Canvas, box: Box, color: str) -> None:
    """Round a picture that fills the box."""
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


def key_caps(canvas: Canvas, captions: list[str], right: float, y: float, room: float) -> None:
    """A row of keys that ends at `right`, squeezed if it is wider than `room`. An empty caption is a gap."""
    widths = [_cap_width(caption) for caption in captions]
    squeeze = min(1, room / (sum(widths) + 3 * len(widths)))
    for caption, width in zip(reversed(captions), reversed(widths), strict=True):
        cap = Box(right - width * squeeze, y - 17, right, y + 17)
        if caption:
            face(canvas, cap, Face.KEY)
        if caption in ARROW_ANGLES:
            canvas.draw(
                ICONS[Icon.RIGHT], cap.centre.x, y - 3, scale=0.45, angle=ARROW_ANGLES[caption], tint=INK
            )
        elif caption:
            canvas.text(caption, cap.centre.x, y - 3, 16, INK, fit=cap.width - 6, outlined=False)
        right = cap.left - 3


def _cap_width(caption: str) -> float:
    if not caption:
        return 12
    return 32 if caption in ARROW_ANGLES else max(32, text_width(caption, 16) + 18)


def label(
    canvas: Canvas, text: str, x: float, y: float, size: int, fit: float, *, lit: bool, color: str = CREAM
) -> None:
    """Words on a face: dark on a lit one, and outlined on any other."""
    canvas.text(text, x, y, size, INK if lit else color, fit=fit, outlined=not lit)


def shadow(canvas: Canvas, x: float, y: float, width: float, alpha: float = 0.4) -> None:
    canvas.draw(PARTICLES[ParticleKind.SHADOW], x, y, size=(width, width * 0.8), tint=INK, alpha=alpha)
