"""What all heroes share, and the ninja and the warrior. Each stands on x = 0 with the feet at y = 52.

A `step` is -1 or 1 for the two strides, and 0 for standing.
"""

from collections.abc import Callable
from dataclasses import dataclass

from candy_rush.palette import (
    BARK,
    BERRY,
    CREAM,
    GOLD,
    IRON,
    NAVY,
    ORANGE,
    SKIN,
    STEEL,
    TEAL,
    WOOD,
    cel,
    limb,
    lit,
    oval,
    shaded,
)
from kit.color import INK, mix
from kit.paint import gleam
from kit.shapes import box
from kit.svg import circle, ellipse, line, mirrored, pair, path, place, rect

HOOD = "M0 6.5C10 6.5 15.5 13 15.5 21C15.5 29 9 33 0 33C-9 33 -15.5 29 -15.5 21C-15.5 13 -10 6.5 0 6.5Z"
HELMET = "M-14 18C-14 9 -8 5 0 5C8 5 14 9 14 18Q0 15 -14 18Z"
GINGER = mix(ORANGE, GOLD, 0.18)
TUNIC = mix(ORANGE, BERRY, 0.4)


@dataclass(frozen=True)
class Outfit:
    coat: str
    sleeve: str
    belt: str
    trousers: str
    boot: str
    girth: float
    skin: str = SKIN


SUIT = Outfit(NAVY, lit(NAVY, 0.12), TEAL, NAVY, TEAL, girth=7.5)
ARMOUR = Outfit(TUNIC, SKIN, BARK, shaded(TUNIC), lit(WOOD, 0.15), girth=9)


def eye(x: float, y: float, look: float = 0) -> str:
    return (
        ellipse(x, y, 3.4, 3.7, "#fff")
        + ellipse(x + look, y + 0.2, 2.3, 2.9, INK)
        + circle(x + look - 0.8, y - 0.9, 1, "#fff")
    )


def hand(x: float, y: float, skin: str = SKIN) -> str:
    return cel(oval(x, y, 2.6, 2.6), skin, depth=1, edge=1.4)


def torso(outfit: Outfit, half: float, *marks: str) -> str:
    shape = f"M{1 - half} 30H{half - 1}Q{half + 1} 38 {half} 44Q0 47 {-half} 44Q{-half - 1} 38 {1 - half} 30Z"
    return cel(shape, outfit.coat, line("M-11 40.5Q0 43.5 11 40.5", outfit.belt, 3), *marks)


def facing_legs(outfit: Outfit, step: int) -> str:
    legs = ""
    for side in (-1, 1):
        x, y = side * 4.6, {1: 50.6, 0: 49, -1: 45}[side * step]
        size = 1 + 0.12 * side * step
        boot = cel(oval(x, y, 3.6 * size, 2.6 * size), outfit.boot, depth=1.3)
        legs += limb(f"M{side * 4} 41L{x} {y - 1}", outfit.trousers, 5) + boot
    return legs


def facing_arm(outfit: Outfit, side: int, step: int) -> str:
    reach, y = {1: (5.5, 36), 0: (4.5, 40), -1: (2, 42.5)}[side * step]
    x = side * (outfit.girth + reach)
    return limb(f"M{side * outfit.girth} 34L{x} {y}", outfit.sleeve, 4.2) + hand(x, y, outfit.skin)


def facing_body(outfit: Outfit, step: int, *marks: str) -> str:
    arms = facing_arm(outfit, -1, step) + facing_arm(outfit, 1, step)
    return facing_legs(outfit, step) + arms + torso(outfit, outfit.girth, *marks)


def side_leg(outfit: Outfit, swing: int, shade: float) -> str:
    shoe = "M-3.2 5.4H2.4Q7 6 6.6 9Q6.4 10.4 4 10.4H-2Q-3.6 10.4 -3.2 5.4Z"
    leg = limb("M0 0V5", shaded(outfit.trousers, shade), 5.4) + cel(
        shoe, shaded(outfit.boot, shade), depth=1, edge=1.4
    )
    return place(leg, x=swing * 2.4 - 1.5 + shade * 9, y=40.8 + abs(swing) * 1.6, turn=-swing * 42)


def side_arm(outfit: Outfit, swing: int, shade: float) -> str:
    arm = limb("M0 0V6", shaded(outfit.sleeve, shade), 4.2) + hand(0, 7.5, outfit.skin)
    return place(arm, x=swing * (2 + shade * 8) - 1, y=34.5, turn=-swing * 68)


def side_body(outfit: Outfit, step: int) -> str:
    far = side_arm(outfit, step, 0.3) + side_leg(outfit, -step, 0.2)
    return far + side_leg(outfit, step, 0) + torso(outfit, outfit.girth - 0.5) + side_arm(outfit, -step, 0)


def bob(step: int, *head: str) -> str:
    """The head dips and rolls with each stride."""
    return place(place(*head, y=-30), y=30 + abs(step) * 0.9, turn=step * 2.5)


def ribbons(x: float, y: float, turn: float) -> str:
    upper = cel("M0 0Q4 -7 11 -6Q9 0 0 1Z", TEAL, depth=1.2, edge=1.4)
    lower = cel("M0 0Q7 -1 11 5Q3 7 0 1Z", TEAL, depth=1.2, edge=1.4)
    return place(lower, upper, x=x, y=y, turn=turn)


def katana(x: float, y: float, turn: float) -> str:
    wrap = line("M-1.3 -13l2.6 -1M-1.3 -16l2.6 -1", NAVY, 0.9)
    hilt = limb("M0 -10V-18", CREAM, 2.6, 1.4) + wrap + limb("M-3 -10H3", GOLD, 1.8, 1.3)
    return place(limb("M0 -9V12", IRON, 2.8, 1.4), hilt, x=x, y=y, turn=turn)


def hood(*marks: str) -> str:
    band = line("M-17 16Q0 11 17 16", TEAL, 5.6)
    return cel(HOOD, NAVY, *marks, band, depth=2.6, edge=1.9) + gleam(-6.5, 9.2, 3, 1, -20, 0.5)


def ninja_head(step: int = 0) -> str:
    slit = path("M-12.5 19Q0 14 12.5 19Q14 27 7 27.5Q0 25.5 -7 27.5Q-14 27 -12.5 19Z", SKIN)
    eyes = eye(-5.8, 22, 0.5) + eye(5.8, 22, -0.5) + pair(line("M2.4 19.3L9.6 17.4", INK, 1.6))
    badge = cel(box(-4, 11.2, 8, 4.2, 1.4), STEEL, circle(0, 13.3, 1, NAVY), depth=0.8, edge=0.7)
    return ribbons(13, 14, step * 10 - 20) + hood(slit, eyes) + badge


def scarf(half: float) -> str:
    return cel(f"M{-half} 30H{half}Q{half + 1} 36 0 37Q{-half - 1} 36 {-half} 30Z", TEAL, depth=1.2, edge=1.3)


def ninja_down(step: int) -> str:
    knot = circle(2.5, 42, 1.8, lit(TEAL))
    return katana(-7, 35, -56) + facing_body(SUIT, step, knot) + scarf(9.5) + bob(step, ninja_head(step))


def ninja_up(step: int) -> str:
    head = bob(step, hood(), ribbons(0, 15, 90 + step * 20), cel(oval(0, 14.5, 2.6, 2.4), TEAL, edge=1.2))
    return facing_body(SUIT, -step) + scarf(9.5) + head + katana(3, 37, 58)


def ninja_right(step: int) -> str:
    slit = path("M17 17Q6 15 -1 19Q-3 27 4 27.5Q10 26 17 27Z", SKIN)
    face = eye(5, 22, 0.9) + eye(13, 22, 0.3) + line("M1.4 17.6L8.4 19.2M11 19.2L15 18", INK, 1.6)
    badge = cel(box(7, 11.8, 6, 4.2, 1.4), STEEL, depth=0.8, edge=0.7)
    head = bob(step, mirrored(ribbons(14, 16, step * 16)), hood(slit, face), badge)
    return katana(-6, 37, -62) + side_body(SUIT, step) + place(scarf(8), y=-1) + place(head, x=1)


def horn() -> str:
    rings = line("M15 9.5l3.5 3M17 6.5l4 1", mix(CREAM, WOOD, 0.5), 0.9)
    return cel("M11 10Q17.5 10 17.5 2.6Q23 7 20.5 12.5Q18 16.5 12 16.5Z", CREAM, rings, depth=1.5)


def helmet(ridge: float) -> str:
    crest = line(f"M{ridge * 0.4} 4Q{ridge} 8 {ridge} 16", ORANGE, 4.6)
    studs = "".join(circle(x, 15.3 + x * x / 110, 0.85, BARK) for x in (-11, -5.5, 0, 5.5, 11))
    band = cel("M-14.5 15Q0 11.6 14.5 15V18.8Q0 15.6 -14.5 18.8Z", GOLD, studs, depth=1, edge=1.2)
    return cel(HELMET, STEEL, crest, depth=2.6, edge=1.9) + band + gleam(-7, 9.3, 2.8, 1.1)


def moustache(x: float) -> str:
    half = cel("M0 26.4Q5 24.6 9.5 28.4Q4 31.4 0 28.6Z", lit(GINGER, 0.3), depth=0.8, edge=0.6, ink=BARK)
    nose = cel(oval(0, 25.4, 2.3, 1.9), mix(SKIN, ORANGE, 0.35), depth=0.7, edge=0.5, ink=BARK)
    return place(path("M-3 29.5Q0 34.5 3 29.5Z", INK), pair(half), nose, x=x)


def warrior_head() -> str:
    beard = "M-14 17H14Q17 25 13 30L13 33L9 33Q7 37 4 36L0 39L-4 36Q-7 37 -9 33L-13 33L-13 30Q-17 25 -14 17Z"
    face = path(box(-11.5, 14, 23, 13.5, 5), SKIN) + eye(-5.8, 21.8, 0.5) + eye(5.8, 21.8, -0.5)
    return cel(beard, GINGER, face, edge=1.8) + moustache(0) + pair(horn()) + helmet(0)


def shield(x: float, y: float) -> str:
    quarters = path("M0 0V-8H8V0H-8V8H0Z", CREAM)
    disc = cel(oval(0, 0, 6.2, 6.6), ORANGE, quarters, line(oval(0, 0, 6.2, 6.6), GOLD, 2.2), depth=1.2)
    return place(disc, cel(oval(0, 0, 1.8, 1.8), STEEL, depth=0.7, edge=0.8), x=x, y=y)


def sword(x: float, y: float, turn: float) -> str:
    blade = cel("M-1.9 -4V-14L0 -17L1.9 -14V-4Z", lit(STEEL), depth=1.4, edge=1.3)
    return place(blade, limb("M-3.2 -3.6H3.2", GOLD, 1.7, 1.2), hand(0, 0), x=x, y=y, turn=turn)


def warrior_down(step: int) -> str:
    body = facing_body(ARMOUR, step, rect(-2.2, 40, 4.4, 4, GOLD, rx=1))
    arms = sword(-13.5 + step * 1.5, 39.6 + step * 3, -24) + shield(13.5, 39.5 - step * 2.5)
    return body + bob(step, warrior_head()) + arms


def warrior_up(step: int) -> str:
    locks = line("M-7 21v6M0 21v8M7 21v6", shaded(GINGER, 0.25), 1.1)
    hair = cel("M-14 17H14Q16 25 12 30L8 29L5 32L0 30.5L-5 32L-8 29L-12 30Q-16 25 -14 17Z", GINGER, locks)
    sway = step * 2
    folds = line(f"M-3 33L{sway - 4} 43M3 33L{sway + 4} 43", shaded(TUNIC, 0.25), 1.2)
    cape = cel(f"M-8 29H8L{9.5 + sway} 42Q{sway} 45 {sway - 9.5} 42Z", TUNIC, folds)
    arms = shield(-13.5, 38 - step * 2.5) + sword(13.5 + step * 1.5, 39.6 + step * 3, 24)
    return arms + facing_body(ARMOUR, -step) + cape + bob(step, hair, pair(horn()), helmet(0))


def warrior_right(step: int) -> str:
    beard = "M-13 17H14Q17 25 15 31L12 35L9 34L6 35L3 32Q-3 32 -5 29L-9 30.5L-11 28L-15 28Q-15 22 -13 17Z"
    face = path(box(-2, 14, 19, 13.5, 5), SKIN) + eye(3.8, 21.8, 0.9) + eye(11.6, 21.8, 0.5)
    hair = cel(beard, GINGER, face, edge=1.8) + ellipse(-3, 22.5, 2.2, 2.8, SKIN)
    head = bob(step, place(horn(), x=-2), hair, moustache(8), helmet(8), place(mirrored(horn()), x=2))
    cape = cel(f"M-3 29Q-11 31 {-13 - abs(step) * 4} {41 - abs(step) * 3}Q-10 44 -3 42Z", TUNIC)
    return cape + shield(11 + step * 2, 39) + side_body(ARMOUR, step) + head


def walk(up: Callable[[int], str], right: Callable[[int], str], down: Callable[[int], str]) -> list[str]:
    poses = (up, right, down, lambda step: mirrored(right(step)))
    return [place(pose(step), x=28) for pose in poses for step in (-1, 0, 1)]


def ninja_cells() -> list[str]:
    return walk(ninja_up, ninja_right, ninja_down)


def warrior_cells() -> list[str]:
    return walk(warrior_up, warrior_right, warrior_down)


def portraits() -> list[str]:
    ninja = place(place(scarf(10.5), ninja_head()), x=30, y=4, size=1.5)
    return [ninja, place(warrior_head(), x=36, y=4, size=1.52)]
