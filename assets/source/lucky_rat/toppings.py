"""The toppings that a rat can pick up, each about the origin."""

from kit.color import mix
from kit.paint import gleam, silhouette, sparkle
from kit.shapes import oval
from kit.svg import circle, ellipse, group, line, path, place
from lucky_rat.palette import (
    BASIL,
    BROWN,
    CHEESE,
    CREAM,
    CRUST,
    LAMP,
    PINK,
    TOMATO,
    WHITE,
    cel,
    glow,
    limb,
    lit,
    shaded,
)


def _pepperoni() -> str:
    fat = [
        circle(x, y, size, lit(PINK, 0.4))
        for x, y, size in ((-5, -4, 2), (4, -6, 1.4), (6, 2, 2.1), (-1, 6, 1.6), (-7, 4, 1.2), (0, -0.5, 1.1))
    ]
    disc = oval(0, 0, 13.5, 13.5)
    return cel(disc, TOMATO, line(disc, shaded(TOMATO, 0.3), 4), *fat, depth=2)


def _mushroom() -> str:
    cap = "M-15 2C-15 -17 15 -17 15 2Q15 6 8 5H-8Q-15 6 -15 2Z"
    stalk = cel("M-4.5 2H4.5L6.5 12Q0 16 -6.5 12Z", WHITE, depth=2)
    spots = ellipse(-5, -6, 3.4, 2, CREAM) + ellipse(6, -4, 2.2, 1.5, CREAM)
    return stalk + cel(cap, mix(BROWN, CRUST, 0.55), spots, line("M-16 5Q0 1 16 5", CREAM, 4), depth=1.6)


def _olive() -> str:
    green = mix(mix(BASIL, CHEESE, 0.45), BROWN, 0.15)
    stuffing = ellipse(9, 0, 4.4, 5.6, shaded(green, 0.5)) + ellipse(9.6, 0, 3.2, 4.2, TOMATO)
    return place(cel(oval(0, 0, 14.5, 11), green, stuffing), gleam(-4, -5, 4.6, 1.7, -10), turn=-30)


def _cheese() -> str:
    holes = [circle(x, y, size, CRUST) for x, y, size in ((-7, 5, 3), (3, 8, 2), (8, 2, 3.2), (-15, 9, 2.4))]
    top = path("M-15 -1L6 -13Q13 -10 15 -4Z", lit(CHEESE, 0.55)) + line("M-15 -1L15 -4", CRUST, 1)
    return cel("M-14 -1L6 -12Q12 -10 14 -4V10L-14 12Z", CHEESE, top, *holes, depth=1.6)


def _basil() -> str:
    green = mix(BASIL, "#2fd05a", 0.5)
    veins = line("M0 0V-17M0 -6l-4 -4M0 -6l4 -4M0 -12l-3 -3M0 -12l3 -3", shaded(BASIL, 0.3), 1)
    leaf = cel("M0 0C-11 -4 -9 -16 0 -22C9 -16 11 -4 0 0Z", green, veins, depth=2)
    leaves = (place(leaf, y=8, turn=turn, size=size) for turn, size in ((-62, 0.74), (62, 0.74), (0, 1)))
    return limb("M0 6Q0 11 -2 14", BASIL, 2) + group(*leaves)


def cells() -> list[str]:
    """56 px square. A white rim and a warm glow lift each off any street."""
    drawings = (place(draw(), size=1.15) for draw in (_pepperoni, _mushroom, _olive, _cheese, _basil))
    return [
        place(
            glow(0, 0, 28, 28, LAMP, 1),
            silhouette(WHITE, drawing, grow=2),
            drawing,
            sparkle(18, -18, 6, WHITE),
            x=28,
            y=28,
        )
        for drawing in drawings
    ]
