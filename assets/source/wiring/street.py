"""luckyRat's pedal, key and pickups. Nothing stops a rat, so it has no door."""

from kit.color import INK, SEATS, mix
from kit.paint import gleam
from kit.shapes import box, oval
from kit.svg import circle, ellipse, line, path, place, rect
from lucky_rat.palette import (
    BASIL,
    BRICK,
    BRUSH,
    CHEESE,
    CREAM,
    CRUST,
    NAVY,
    SKY,
    SLATE,
    TOMATO,
    WHITE,
    cel,
    glow,
    limb,
    lit,
    shaded,
)
from lucky_rat.pieces import ORANGE
from wiring.parts import golden_key, token

SWITCH_SIZE = (72, 48)


def switch(*, is_on: bool) -> str:
    """A pedal on a striped plinth."""
    color, top = (SEATS[2], 22) if is_on else (TOMATO, 8)
    stripes = [path(f"M{x} 44l9 -12h7l-9 12Z", INK) for x in range(-4, 72, 14)]
    plinth = cel("M8 33H64L69 43H3Z", CHEESE, *stripes, depth=1.5)
    spring = "" if is_on else limb("M28 32L44 29L28 25.5L44 22", lit(SLATE, 0.6), 2.2, 1.3)
    cap = "M13 11Q13 0 26 0H46Q59 0 59 11Q59 13 57 13H15Q13 13 13 11Z"
    pedal = place(cel(cap, color, gleam(24, 4.4, 5, 1.6, -12), depth=2.6), y=top)
    light = glow(36, 26, 35, 21, color, 0.7) if is_on else ""
    return ellipse(36, 44, 35, 3.5, INK, opacity=0.3) + light + spring + pedal + plinth


def key() -> str:
    holes = [
        circle(x, y, radius, shaded(CRUST, 0.15))
        for x, y, radius in ((-5, -4, 3.4), (5, -6, 2.2), (4, 3.4, 3), (-4, 6, 1.7), (12, -1, 2.4))
    ]
    return golden_key(BRUSH, oval(0, 0, 12.5, 12.5), *holes)


def _umbrella() -> str:
    canopy = "M-18 1C-16 -10 -8 -14 0 -14C8 -14 16 -10 18 1" + "q-6 -5 -12 0" * 3 + "Z"
    panel = path("M0 -15Q-7 -9 -6 2H6Q7 -9 0 -15Z", WHITE)
    handle = limb("M0 -16V12A3.6 3.6 0 0 1 -7.2 12", CREAM, 2.2, 1.4)
    return place(handle, cel(canopy, TOMATO, panel, depth=2), turn=14)


def _skate() -> str:
    marks = (
        rect(-14, 3.4, 32, 5, TOMATO)
        + rect(-13, -17, 18, 4.6, TOMATO)
        + line("M-1 -8H3M0 -4.4H4.4", NAVY, 1.4)
    )
    boot = cel("M-11 -16H2.5V-7Q5 -3.5 10 -3Q15 -1.5 14.5 7H-12Z", WHITE, marks, depth=2)
    wheel = cel(oval(0, 0, 4.4, 4.4), CHEESE, circle(0, 0, 1.5, INK), depth=1, edge=1.5)
    return place(boot, place(wheel, x=-6.5, y=11), place(wheel, x=8.5, y=11), x=-0.6, turn=-8)


def _oven() -> str:
    joints = line("M-17 3H17M-15 -4H15M-6 -12V-4M5 -12V-4M-12 -4V3M12 -4V3", shaded(BRICK, 0.35), 1)
    dome = cel("M-16 11V3C-16 -7 -9 -12 0 -12C9 -12 16 -7 16 3V11Z", lit(BRICK, 0.1), joints, depth=2)
    flame = "M0 -3C2 1 6 3 6 7Q6 11 0 11Q-6 11 -6 7Q-6 4 -3.6 2L-2.4 4Q-0.4 1 0 -3Z"
    fire = path(flame, ORANGE) + place(path(flame, CHEESE), y=4.4, size=0.6)
    mouth = cel("M-9 11V4A9 9 0 0 1 9 4V11Z", INK, fire, depth=0, edge=1.2, ink=CREAM)
    chimney = cel(box(-3.6, -17, 7.2, 7, 1), SLATE, depth=1, edge=1.5)
    return chimney + dome + mouth + cel(box(-15, 10.6, 30, 3.8, 1.6), CREAM, depth=0.8, edge=1.4)


def pickups() -> dict[str, str]:
    return {
        "umbrella": token(BRUSH, mix(SKY, SEATS[0], 0.6), _umbrella()),
        "skates": token(BRUSH, BASIL, _skate()),
        "oven": token(BRUSH, CHEESE, _oven()),
    }
