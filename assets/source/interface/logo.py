"""The name, lettered in fat round strokes with a joystick for the d's stem, and the window's icon."""

from collections.abc import Callable

from interface.palette import AQUA, CHERRY, CREAM, GOLD, PLUM, VIOLET, WHITE
from kit.color import INK, Tones
from kit.paint import fade
from kit.shading import embossed
from kit.shapes import box, four_points
from kit.svg import circle, ellipse, line, path, place, rect

BOWL = "M40 0a20 22 0 1 0 -40 0a20 22 0 1 0 40 0"
# For each letter: its width, its strokes about the middle of the line, and where the light glints.
LETTERS = {
    "a": (40, BOWL + "M40 -22V22", "M-1 -9Q2 -20 12 -23"),
    "c": (34, "M34 -16A20 22 0 1 0 34 16", "M-1 -9Q2 -20 12 -23"),
    "d": (40, BOWL + "M40 -42V22", "M-1 -9Q2 -20 12 -23"),
    "e": (40, "M2 1L40 -1C40 -31 0 -31 0 0C0 21 18 26 34 21", "M-1 -9Q2 -20 12 -23"),
    "g": (
        40,
        "M40 -3a20 19 0 1 0 -40 0a20 19 0 1 0 40 0M40 -22V20Q40 39 20 39Q12 39 6 35",
        "M-1 -11Q2 -20 12 -23",
    ),
    "m": (58, "M0 22V-22M0 -6C0 -27 29 -27 29 -6V22M29 -6C29 -27 58 -27 58 -6V22", "M-2.5 -22V-10"),
    "p": (40, BOWL + "M0 -22V42", "M-2.5 -22V-10"),
    "r": (25, "M0 22V-22M0 2Q2 -22 25 -21", "M-2.5 -22V-10"),
    "s": (31, "M28 -19C14 -27 0 -22 1 -11C2 1 31 -2 31 11C31 24 12 26 0 18", "M-1 -15Q1 -22 10 -24"),
    "u": (38, "M0 -22V4C0 29 38 29 38 2M38 -22V22", "M-2.5 -22V-10"),
}
WEIGHT = 17
GAP = 22


def _ball(x: float, y: float, radius: float) -> str:
    return (
        circle(x, y, radius + 2.5, INK)
        + embossed(circle(x, y, radius, CHERRY.base), CHERRY, radius * 0.3)
        + ellipse(x - radius * 0.35, y - radius * 0.4, radius * 0.27, radius * 0.2, WHITE)
    )


def face(letter: str, tones: Tones) -> str:
    _, strokes, glint = LETTERS[letter]
    return (
        line(strokes, INK, WEIGHT + 6)
        + embossed(line(strokes, tones.base, WEIGHT), tones, 4.5)
        + line(glint, WHITE, 3, opacity=0.9)
        + (_ball(40, -44.5, 11.5) if letter == "d" else "")
    )


def _spell(draw: Callable[[str, Tones], str]) -> str:
    """The letters in a row, rocking from side to side."""
    letters, x = [], 33
    for index, letter in enumerate("arcadegames"):
        y, turn = (69, -3) if index % 2 == 0 else (70, 2)
        letters.append(place(draw(letter, GOLD if index < 6 else AQUA), x=x, y=y, turn=turn))
        x += LETTERS[letter][0] + GAP
    return "".join(letters)


def _plate(color: str, margin: float) -> str:
    """The word's silhouette, grown by a margin and with its holes filled."""

    def grown(letter: str, _: Tones) -> str:
        ball = circle(40, -45.5, 10 + margin, color) if letter == "d" else ""
        return line(LETTERS[letter][1], color, WEIGHT + 2 * margin) + ball

    return place(_spell(grown), y=1) + rect(40, 55, 630, 30 + margin, color)


def wordmark() -> str:
    glints = "".join(
        path(four_points(*spot), WHITE, stroke=INK, stroke_width=3, paint_order="stroke")
        for spot in ((27, 36, 14), (690, 100, 11))
    )
    return _plate(INK, 12) + _plate(CREAM.base, 9.5) + _plate(INK, 6) + _spell(face) + glints


def badge() -> str:
    base = "M11 45Q11 39 18 39H46Q53 39 53 45V50Q53 55 46 55H18Q11 55 11 50Z"
    return (
        fade(box(1, 1, 62, 62, 14), VIOLET.base, PLUM.base)
        + line(box(1, 1, 62, 62, 14), INK, 2)
        + line("M41 37h5", INK, 11)
        + line("M41 37h5", AQUA.base, 7)
        + line("M25 42L28 20", INK, 10)
        + line("M25 42L28 20", CREAM.base, 6)
        + line(base, INK, 4)
        + embossed(path(base, GOLD.base), GOLD, 4.5)
        + _ball(28, 17.5, 10)
    )
