"""Awnings, barriers, the panel, and the pictures that stand for gameplay objects in Tiled."""

from kit.color import INK, mix
from kit.paint import fade
from kit.shapes import box, oval
from kit.svg import circle, ellipse, group, line, pair, path, place, rect
from lucky_rat.palette import (
    BASIL,
    CHEESE,
    CREAM,
    LAMP,
    NAVY,
    SLATE,
    TEAL,
    TOMATO,
    WHITE,
    cel,
    glow,
    limb,
    lit,
    shaded,
)
from lucky_rat.pizza import one_slice

ORANGE = "#ff8a2b"


def awning() -> str:
    cloth = "M9 2H151L158 25V31" + "a7.8 7 0 0 1 -15.6 0" * 10 + "V25Z"
    stripes = [
        path(f"M{9 + i * 14.2} 2h14.2L{17.6 + i * 15.6} 25V40h-15.6V25Z", TOMATO) for i in range(0, 10, 2)
    ]
    sag = fade(box(0, 2, 160, 23), "#35204f55", "#35204f00", "#ffffff33")
    valance = rect(0, 25, 160, 15, INK, opacity=0.14) + line("M2 25H158", INK, 1, opacity=0.5)
    return cel(cloth, WHITE, *stripes, sag, valance, depth=1.5) + limb("M7 3H153", SLATE, 2.4, 1.3)


def tears() -> list[str]:
    """White where the cloth remains: nicked, badly ripped, torn through."""
    nicked = (
        "M0 0H160V40H121L116 27L113 32L108 21L104 40H47L43 29L38 40H0Z"
        "M66 11l7 3l6 -3l-2 7l3 4l-8 -2l-6 3l2 -6Z"
    )
    ripped = (
        "M0 0H160V40H138L131 22L126 28L117 10L111 22L106 17L98 40H86L80 27L75 40H62L56 19L51 25L43 9L37 24"
        "L32 20L25 40H0ZM66 8l8 3l9 -3l9 2l-5 5l2 6l-9 -3l-9 4l1 -7Z"
    )
    rags = (
        "M0 0H27L21 9L25 15L17 20L18 33L12 27L8 40H0ZM160 0H134L140 8L136 17L143 19L144 34L149 28L153 40H160Z"
    )
    return [path(d, "#fff", fill_rule="evenodd") for d in (nicked, ripped, rags)]


def barrier() -> str:
    stripes = [path(f"M{x} 50l22 -34h8l-22 34Z", ORANGE) for x in range(-20, 48, 16)]
    return group(
        ellipse(24, 61, 23, 3, INK, opacity=0.3),
        limb("M12 20L8 60M36 20L40 60", lit(SLATE, 0.6), 3.4),
        limb("M4.5 60.5h8M35.5 60.5h8", NAVY, 2.6),
        cel(box(3, 20, 42, 11), WHITE, *stripes, depth=1.5),
        cel(box(3, 39, 42, 10), WHITE, *stripes, depth=1.5),
        cel(box(20, 14, 8, 4), NAVY, depth=1, edge=1.2),
        cel(oval(24, 9, 6.5, 6.5), CHEESE, circle(24, 9, 3.5, ORANGE), circle(22, 7, 1.5, WHITE), depth=1),
    )


def canopy() -> str:
    """220×150. Iron on two posts, so that it cannot be taken for an awning that tears."""
    iron = mix(TEAL, WHITE, 0.2)
    post = limb("M30 30V142", shaded(TEAL, 0.35), 6) + limb(
        "M30 62Q34 36 62 32M30 54Q26 36 12 32", shaded(TEAL, 0.2), 3
    )
    foot = ellipse(30, 146, 17, 3.5, INK, opacity=0.3) + cel(
        box(22, 132, 16, 14, 3), shaded(TEAL, 0.25), depth=1.5
    )
    ribs = line("".join(f"M{22 + n * 22} 4L{14 + n * 24} 22" for n in range(9)), shaded(TEAL, 0.3), 1.4)
    rivets = [circle(12 + n * 14, 27, 1.7, CHEESE) for n in range(15)]
    lamp = glow(110, 50, 34, 26, LAMP, 0.8) + cel(
        "M102 33H118L116 44Q110 49 104 44Z", LAMP, depth=1, edge=1.4
    )
    roof = cel("M16 3H204L217 22H3Z", iron, ribs, depth=2.5) + cel(
        box(2, 21, 216, 12, 3), TEAL, *rivets, depth=2
    )
    return pair(post + foot, about=110) + lamp + roof


def umbrella() -> str:
    """A paper one from a cocktail, pale enough to be tinted in its seat's colour."""
    canopy = "M4 30C8 14 22 7 36 7C50 7 64 14 68 30" + "q-8 -6 -16 0" * 4 + "Z"
    panels = path("M36 7Q22 14 20 31H36ZM36 7Q50 14 52 31H72V0Z", shaded(WHITE, 0.22))
    return limb("M36 3V61", CREAM, 2.4, 1.3) + cel(canopy, WHITE, panels, depth=2)


def street_marker() -> str:
    """See-through, with end posts and an arrow that survive stretching."""
    arrow = line("M8 20H152M16 13L8 20L16 27M144 13L152 20L144 27", CHEESE, 2)
    return rect(0, 0, 160, 40, CHEESE, opacity=0.2) + line("M1 0V40M159 0V40", CHEESE, 2) + arrow


def panel() -> str:
    """96 px square, a nine-slice with corners of 32: a pizzeria's chalkboard."""
    slate = mix(INK, TEAL, 0.2)
    frame = cel(box(2, 2, 92, 92, 8), shaded(TOMATO, 0.14), line(box(7, 7, 82, 82, 5), CREAM, 1.4), depth=2)
    board = cel(box(12.5, 12.5, 71, 71, 3), slate, depth=0, edge=1.3) + rect(
        12.5, 12.5, 71, 3, INK, opacity=0.6
    )
    squares = "".join(box(x, y, 5, 5) for x in range(2, 27, 5) for y in range(2, 27, 5) if (x + y) % 10 == 4)
    napkin = cel("M2 9Q2 2 9 2H27L2 27Z", WHITE, path(squares, BASIL), depth=1, edge=1.3)
    return (
        frame
        + board
        + pair(napkin, about=48)
        + place(place(one_slice(), x=-16, y=-16), x=80.5, y=81.5, turn=125, size=0.82)
    )
