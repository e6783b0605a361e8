"""What tells the seats apart: score plates, the discs that heroes stand on, and the pointers over them."""

from candy_rush.palette import BARK, CREAM, DUSK, GOLD, ORANGE, WOOD, cel, lit, oval, shaded
from candy_rush.timber import nail
from kit.color import INK, SEATS, mix
from kit.shapes import box, polar, polygon
from kit.svg import ellipse, line, path

DIGITS = (
    "M11.5 10.5L16 7.5V20",
    "M11 10.5Q11.5 7.2 15 7.2Q19 7.2 19 10.6Q19 13.5 11 19.6H19.4",
    "M11.2 8.8Q12.6 7.2 15 7.2Q18.6 7.2 18.6 10.2Q18.6 13.2 14.6 13.3"
    "Q19 13.4 19 16.6Q19 19.8 15 19.8Q12 19.8 11 18",
    "M17.4 20V7.4L10.4 16.2H20",
)


def plates() -> list[str]:
    """180 by 60, with a socket for a portrait on the left, and room for a name over a score."""
    board = cel(box(22, 4, 156, 53, 9), WOOD, depth=2.4, edge=2)
    board += cel(box(40, 9, 132, 43, 5), mix(BARK, DUSK, 0.55), depth=-1.6, edge=0.8, ink=shaded(BARK, 0.5))
    board += nail(172, 9.5, 1.6) + nail(172, 51.5, 1.6)
    return [
        board
        + cel(oval(30, 30, 28, 28), color, edge=2)
        + cel(oval(30, 30, 23, 23), lit(color, 0.72), depth=-1.2, edge=0.6)
        for color in SEATS
    ]


def bases() -> list[str]:
    """60 by 34."""
    return [
        line(oval(30, 17, 26, 13), INK, 7)
        + ellipse(30, 17, 26, 13, color)
        + line(oval(30, 17, 26, 13), lit(color, 0.75), 3.4)
        for color in SEATS
    ]


def pointers() -> list[str]:
    """30 by 34, each with its player's number."""
    drop = "M15 32L7.4 23.6A12.4 12.4 0 1 1 22.6 23.6Z"
    return [
        cel(drop, lit(color, 0.2), depth=1.4, edge=1.8) + line(digit, INK, 3)
        for color, digit in zip(SEATS, DIGITS, strict=True)
    ]


def pow_star() -> str:
    """80 px square: the flash of a shove."""

    def flash(outer: float) -> str:
        return polygon([polar(40, 40, outer * (1, 0.55, 0.82, 0.55)[n % 4], n * 18) for n in range(20)])

    return path(flash(37), GOLD, stroke=ORANGE, stroke_width=3) + path(flash(23), CREAM)
