"""The logo: fat lettering, with jam running off it, under a burst of fruit."""

from fruit_jam.palette import CREAM, JUNGLE, LEAF, ORANGE, RED, WHITE, WINE, YELLOW, cel, lit
from fruit_jam.scenery.plants import frond
from fruit_jam.things import apple, bottle, pear
from kit.color import INK, mix
from kit.paint import sparkle
from kit.shapes import oval
from kit.svg import circle, group, line, place

# Each letter's strokes on a baseline of y=0, then its x, y and tilt.
_FRUIT = (
    ("M0 0V-76H38M0-38H28", 42, 136, -6),
    ("M0 0V-44M0-22Q6-46 27-43", 98, 136, -3),
    ("M0-44V-18C0 6 33 6 33-18M33-44V0", 154, 134, 2),
    ("M0 0V-42", 218, 133, -2),
    ("M0-66V-16Q0 2 18 0M-9-43H17", 254, 134, 3),
)
_JAM = (
    ("M14-76H38V-24C38 8 0 8-2-16", 298, 138, -3),
    ("M-2-22C-2-54 36-54 36-22C36 10-2 10-2-22M37-44V0", 365, 135, 2),
    ("M0 0V-44M0-26C2-50 29-50 29-26V0M29-26C31-50 58-50 58-26V0", 432, 135, 4),
)
_DRIPS = "M316 140v17M382 136v12M458 138v20M486 140v9"


def _strokes(word: tuple[tuple[str, int, int, int], ...], color: str, width: float, shift: float = 0) -> str:
    return "".join(
        place(line(strokes, color, width), x=x + shift * 0.6, y=y + shift, turn=turn)
        for strokes, x, y, turn in word
    )


def _face(word: tuple[tuple[str, int, int, int], ...], color: str, shade: str) -> str:
    return group(
        _strokes(word, shade, 22),
        _strokes(word, color, 16, -2.4),
        group(_strokes(word, lit(color, 0.85), 3.6, -6), stroke_dasharray="11 7 0.1 300"),
    )


def logo() -> str:
    letters = _FRUIT + _JAM
    leaves = [
        place(frond(length, bend, color), x=x, y=92, turn=turn)
        for x, length, turn, bend, color in (
            (240, 150, -160, -20, JUNGLE),
            (280, 150, -20, 20, JUNGLE),
            (250, 112, -134, -18, LEAF),
            (270, 112, -46, 18, LEAF),
        )
    ]
    return group(
        *leaves,
        place(bottle(), x=446, y=50, turn=-30, size=1.3),
        place(pear(), x=378, y=50, turn=8, size=1.2),
        _strokes(letters, INK, 47, 4),
        line(_DRIPS, INK, 29),
        _strokes(letters, CREAM, 39, 2),
        line(_DRIPS, CREAM, 21),
        _strokes(letters, INK, 30, 1.5),
        line(_DRIPS, INK, 14),
        line(_DRIPS, mix(RED, WINE, 0.5), 8),
        _face(_FRUIT, YELLOW, mix(YELLOW, ORANGE, 0.7)),
        _face(_JAM, lit(RED, 0.1), mix(RED, WINE, 0.5)),
        place(apple(), x=215, y=56, turn=-12, size=1.25),
        *(cel(oval(x, y, r, r), RED, depth=2) for x, y, r in ((496, 58, 6), (508, 76, 3.5), (504, 38, 3))),
        circle(494, 56, 1.6, WHITE),
        sparkle(36, 50, 12, WHITE),
        sparkle(276, 34, 9, YELLOW),
    )
