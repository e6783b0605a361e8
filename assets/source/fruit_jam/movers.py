"""Obstacles that spin, sway or travel. Each is about the origin and fills a simple convex outline."""

import math

from fruit_jam.palette import (
    CREAM,
    LILAC,
    OCEAN,
    ORANGE,
    PINK,
    RED,
    STONE,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    cel,
    glow,
    lit,
    shaded,
)
from kit.color import INK, mix
from kit.paint import inside
from kit.shapes import box, oval, polar
from kit.svg import circle, ellipse, group, line, pair, path, place, rect


def paddle() -> str:
    """240 by 36, a rectangle: a plank that spins on its hub."""
    grain = line("M-70-6q18-3 40 0M26 6q20 3 44 0M-64 7h22M36-7h24", shaded(STRAW), 1.3)
    paint = pair(rect(78, -18, 44, 36, RED), rect(88, -18, 9, 36, CREAM), rect(105, -18, 6, 36, CREAM))
    bolts = "".join(circle(*polar(0, 0, 9.5, turn), 1.4, INK) for turn in range(0, 360, 60))
    return group(
        cel(box(-118, -16, 236, 32, 8), STRAW, grain, paint),
        cel(oval(0, 0, 14, 14), OCEAN, bolts, depth=2.5),
        cel(oval(0, 0, 4.5, 4.5), YELLOW, depth=1.2, edge=1.3),
    )


def buoy() -> str:
    """88 px across, a circle: a float in a rope net."""
    ball = oval(0, 0, 42, 42)
    band = path("M-44-12Q0 2 44-12V12Q0 28-44 12Z", CREAM)
    cords = "M0-40Q-44-8-16 42M0-40Q44-8 16 42M-40-22Q0-6 40-22M-38 24Q0 38 38 24"
    return group(
        cel(ball, RED, band, depth=9),
        inside(ball, line(cords, shaded(WOOD), 4.4), line(cords, STRAW, 2.4)),
        line("M-33-12Q-31-22-23-28", WHITE, 3.4, opacity=0.85),
        cel(oval(0, -33, 11, 8), YELLOW, depth=2, edge=1.6),
        circle(0, -34, 3.4, INK),
    )


def lantern() -> str:
    """120 by 120, round a circle of 96: a paper lantern, lit from within."""
    ball = oval(0, 0, 46, 44)
    ribs = line("M0-44V44" + "".join(oval(0, 0, width, 44) for width in (17, 33)), mix(RED, ORANGE, 0.4), 1.6)
    return group(
        glow(0, 0, 60, 60, YELLOW, 0.9),
        cel(ball, ORANGE, glow(0, 6, 44, 42, lit(YELLOW, 0.5), 1), ribs, depth=5),
        cel(box(-17, -48, 34, 10, 3), RED, depth=2, edge=1.7),
        cel(box(-17, 38, 34, 10, 3), RED, depth=2, edge=1.7),
    )


def kite() -> str:
    """110 by 140, a kite with its corners at (0, -70), (55, -20), (0, 70) and (-55, -20)."""
    quarters = path("M0-70V-20H56ZM0 70V-20H-56Z", RED) + line("M0-66V66M-52-20H52", shaded(WOOD, 0.1), 2.6)
    hem = "M0-67L52-20L0 67L-52-20Z"
    rays = "".join(place(path("M-5-14L0-25L5-14Z", CREAM), turn=turn) for turn in range(0, 360, 36))
    face = pair(circle(5.5, -3, 2.2, INK), ellipse(9.5, 3, 2.8, 1.8, PINK)) + line("M-5 4Q0 10 5 4", INK, 1.8)
    sun = place(rays, cel(oval(0, 0, 15, 15), CREAM, face, depth=2, edge=1.3), y=-18)
    return cel(hem, YELLOW, quarters, line(hem, CREAM, 6), depth=4) + sun


def barrel() -> str:
    """120 by 84, a rectangle with its corners cut: a barrel on its side."""
    outline = "M-52-30Q0-50 52-30Q58-28 58-20V20Q58 28 52 30Q0 50-52 30Q-58 28-58 20V-20Q-58-28-52-30Z"
    staves = line(
        "M-58-18Q0-30 58-18M-58-6Q0-10 58-6M-58 6Q0 10 58 6M-58 18Q0 30 58 18", shaded(WOOD, 0.3), 1.5
    )
    hoop = "M33-42Q40 0 33 42M50-40Q55 0 50 40"
    rivets = "".join(circle(36.4 - y * y / 500, y, 1.3, INK) for y in (-24, -8, 8, 24))
    hoops = pair(line(hoop, INK, 9), line(hoop, lit(STONE, 0.4), 6.4), rivets)
    anchor = (
        oval(0, -15, 3.4, 3.4) + "M0-11V17M-7-6H7M-14 6Q-12 17 0 17Q12 17 14 6M-17 10l3-5l5 3M17 10l-3-5l-5 3"
    )
    stencil = line(anchor, CREAM, 3.2)
    shine = line("M-24-31Q-10-34 4-34", WHITE, 3, opacity=0.6)
    return cel(outline, mix(WOOD, STRAW, 0.35), staves, hoops, stencil, depth=8) + shine


def pelican(beat: float) -> str:
    """160 by 72, an oval: a pelican flying to the right. `beat` is the share of a wingbeat gone by."""
    feathers = lit(LILAC, 0.88)
    body = "M-77-2L-62-8C-50-28-20-30 2-22C5-37 36-36 38-20L30 14C16 38-44 38-62 12L-76 10L-71 4Z"
    wing = "M6 0C0-26-30-38-58-22Q-50-18-46-17Q-60-14-62-5Q-52-4-46-4Q-53 2-52 9C-30 20 2 18 6 0Z"
    tips = path("M-70-40H-36Q-26-10-36 24H-70Z", mix(VIOLET, STONE, 0.4))
    quills = line("M-46-17L-22-12M-46-4L-20-2M-14-14q6 6 0 10q5 6-2 10", STONE, 1.4)
    return group(
        cel(body, feathers, depth=7),
        cel("M-36 24l-16 2l5-7l-7-4l20 0Z", ORANGE, depth=1.5, edge=1.5),
        place(
            cel(wing, lit(LILAC, 0.7), tips, quills, depth=4, edge=1.7),
            turn=13 * math.sin(math.tau * beat) - 4,
        ),
        cel(
            "M28-12L75-4C72 16 52 28 36 22Q20 14 28-12Z",
            mix(ORANGE, YELLOW, 0.45),
            line("M36 4q8 12 22 6", ORANGE, 1.4),
            depth=5,
        ),
        cel("M30-22Q58-20 75-9Q80-4 76 1L72-4L27-9Q24-17 30-22Z", YELLOW, depth=2, edge=1.7),
        circle(19, -21, 6, WHITE, stroke=INK, stroke_width=1.3),
        circle(20.5, -20.5, 3.4, INK),
        circle(19.4, -22, 1.2, WHITE),
    )
