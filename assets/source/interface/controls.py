"""A pad's buttons, a keyboard and a gamepad."""

from interface.icons import DISC
from interface.palette import AQUA, CHERRY, CREAM, GOLD, LEAF, SILVER, VIOLET, bar, solid
from kit.color import INK
from kit.shapes import box, oval, polar
from kit.svg import circle, line, pair, path, place, rect

LETTERS = {
    "A": "M-5.5 6.5L0 -7L5.5 6.5M-3.6 3H3.6",
    "B": "M-4 -6.6V6.6H1C7 6.6 7 -.4 1 -.4H-4H.4C5.8 -.4 5.8 -6.6 .4 -6.6Z",
    "X": "M-5 -6.4L5 6.4M5 -6.4L-5 6.4",
    "Y": "M-5.4 -6.4L0 .6L5.4 -6.4M0 .6V7",
    "L": "M-3 -6.4V6.4H4.6",
    "R": "M-4 6.6V-6.6H.6C6.6 -6.6 6.6 1 .6 1H-4M.4 1L4.8 6.6",
}
FACES = {"A": LEAF, "B": CHERRY, "X": AQUA, "Y": GOLD}


def _letter(letter: str, size: float = 1) -> str:
    return place(line(LETTERS[letter], INK, 3.2), x=20, y=19.6, size=size)


def _cross(x: float, y: float, reach: float, half: float) -> str:
    arm = reach - half
    return (
        f"M{x - half} {y - reach}h{2 * half}v{arm}h{arm}v{2 * half}h{-arm}v{arm}"
        f"h{-2 * half}v{-arm}h{-arm}v{-2 * half}h{arm}Z"
    )


def _stick() -> str:
    cap = solid(oval(20, 13, 10.5, 6.5)) + line(oval(20, 12, 6.6, 3.4), CREAM.shade, 1.5)
    return solid(oval(20, 28, 14.5, 6.5), VIOLET) + bar("M20 16V27", 6, SILVER) + cap


def buttons() -> list[str]:
    """40 px square: A, B, X, Y, Start, the left and right shoulders, a stick and the d-pad."""
    shoulder = "M35.5 28H4.5V22Q4.5 11 18 11H33Q35.5 11 35.5 13.5Z"
    flipped = "M4.5 28H35.5V22Q35.5 11 22 11H7Q4.5 11 4.5 13.5Z"
    arrows = "".join(
        place(path("M0 -12.6L3.2 -8H-3.2Z", INK), x=20, y=19.7, turn=turn) for turn in range(0, 360, 90)
    )
    return [
        *(solid(DISC, tones) + _letter(letter) for letter, tones in FACES.items()),
        solid(box(4.5, 11, 31, 18, 9)) + line("M14 15H26M14 19.6H26M14 24.2H26", INK, 2.3),
        solid(shoulder) + _letter("L", 0.8),
        solid(flipped) + _letter("R", 0.8),
        _stick(),
        solid(_cross(20, 20, 14.5, 4.6)) + arrows,
    ]


def devices() -> list[str]:
    """72 by 48: a keyboard and a gamepad."""
    keys = [(10.5 + 8.8 * column, y, 7.0) for y in (14, 21.5) for column in range(6)]
    keys += [(10.5, 29, 7), (19.3, 29, 33.4), (54.5, 29, 7)]
    keyboard = solid(box(6, 10, 60, 29, 4)) + "".join(
        rect(x, y, width, 5.6, VIOLET.shade, rx=1.5) for x, y, width in keys
    )
    shell = "M21 10H51C62 10 65 22 67 34C68 43 58 44 50 33H22C14 44 4 43 5 34C7 22 10 10 21 10Z"
    faces = "".join(
        circle(*polar(52, 21, 5.2, turn), 2.7, tones.base, stroke=INK, stroke_width=1.1)
        for turn, tones in zip((180, 90, 270, 0), FACES.values(), strict=True)
    )
    bumpers = pair(bar("M15 8.5Q19 6 25 6.5", 3.4, VIOLET), about=36)
    cross = path(_cross(20, 21, 7, 2.5), VIOLET.shade) + line("M31.5 19h2M38 19h2", VIOLET.shade, 2.4)
    return [keyboard, bumpers + solid(shell, depth=3) + cross + faces]
