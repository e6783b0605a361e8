"""Things left on the sand. They have no ink outline, since nothing bounces off them.

Each stands on the origin.
"""

from functools import partial

from fruit_jam.palette import (
    CREAM,
    OCEAN,
    PINK,
    RED,
    SAND,
    STONE,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    glow,
    lit,
    matte,
    shaded,
    shadow,
    tube,
)
from fruit_jam.scenery.plants import hibiscus
from kit.color import mix
from kit.shapes import along, box, oval
from kit.svg import circle, ellipse, group, line, pair, path, place, rect

rod = partial(tube, edge=0)


def pennant(x: float, y: float, color: str) -> str:
    return place(line("M0 0V-22", WOOD, 2), path("M1-22Q8-23 17-17Q8-15 1-11Z", color), x=x, y=y)


def sandcastle() -> str:
    color = mix(SAND, STRAW, 0.72)
    hollow = shaded(color, 0.4)
    courses = line("M-10-30h7M4-22h8M-8-12h7", shaded(color, 0.18), 1.4)
    tower = matte("M-17 0L-13-40L-16-43V-53h7v5h5v-5h8v5h5v-5h7v10L13-40L17 0Z", color, courses, depth=6)
    tower += path("M-3-28v-6q3-6 6 0v6Z", hollow)
    wall = matte("M-34 0V-32h9v5h6v-5h9v5h5v-5h10v5h5v-5h9v5h6v-5h9V0Z", shaded(color, 0.05))
    bucket = matte("M-13-24H13L10 0H-10Z", RED) + rod("M-13-23H13", lit(RED), 4)
    return group(
        shadow(12, -2, 84, 8),
        place(tower, pennant(0, -50, RED), y=-26, size=1.05),
        place(wall, path("M-9 0v-12q9-14 18 0V0Z", hollow), y=-4),
        pair(place(tower, x=42, y=-4)),
        matte("M-72 0Q-56-12-30-5Q0-2 30-6Q56-12 70 0Q0 6-72 0Z", lit(color, 0.3), depth=2),
        place(rod("M2-20L10-42M6-44l9 3", OCEAN, 4), bucket, line("M-13-20Q0 0 13-20", YELLOW, 2), x=80, y=2),
    )


def deckchair() -> str:
    canvas = "M-38-66L-16-70Q-4-28 40-30L22-22Q-24-16-38-66Z"
    stripes = line("M-33-68Q-18-20 27-25M-22-70Q-8-24 36-29", WHITE, 4.4)
    drink = matte("M-9-15H9Q11 0 0 0Q-11 0-9-15Z", WOOD) + ellipse(0, -15, 9, 3, CREAM)
    return group(
        shadow(6, -2, 56, 7),
        rod("M-16-70L34-4M42-30L-22-4", shaded(WOOD, 0.1), 4),
        matte(canvas, RED, stripes),
        rod("M-39-67L16 0M24-22L-40 0M-30-52L-36-2", lit(WOOD), 4.4),
        place(drink, line("M2-15l3-12 6-2", PINK, 2), x=52, y=2),
    )


def beach_hut(color: str) -> str:
    walls = "M-40-8V-76L0-106L40-76V-8Z"
    boards = line("".join(f"M{x} 0V-110" for x in range(-35, 40, 20)), CREAM, 10)
    eaves = line("M-44-68L0-101L44-68", shaded(color, 0.5), 10, opacity=0.35)
    return group(
        shadow(8, -2, 60, 7),
        rod("M-34-8V-2M34-8V-2", WOOD, 6),
        matte(walls, color, boards, eaves, depth=6),
        matte("M-15-8V-56Q0-72 15-56V-8Z", shaded(color, 0.18), depth=3),
        circle(0, -48, 6.5, lit(TEAL, 0.6), stroke=CREAM, stroke_width=2.4),
        circle(9, -30, 1.8, YELLOW),
        rod("M-47-72L0-108L47-72", shaded(color, 0.14), 8),
        rod("M-43-9H43M-16-3H16", lit(WOOD), 5),
    )


def lifeguard_tower() -> str:
    siding = line("".join(f"M-40 {-y}H40" for y in range(72, 124, 9)), shaded(CREAM, 0.1), 1.2)
    ring = line(oval(0, 0, 9, 9), WHITE, 6) + group(
        line(oval(0, 0, 9, 9), RED, 6, stroke_dasharray=7.07), stroke_linecap="butt"
    )
    rungs = "".join(f"M{-60 + step * 4} {-8 - step * 11}h15" for step in range(5))
    return group(
        shadow(4, -2, 70, 8),
        rod("M-32-10L28-58M32-10L-28-58", shaded(WOOD, 0.1), 4),
        rod("M-36-2L-28-62M36-2L28-62", WOOD, 7),
        matte(
            "M-32-62L-36-120H36L32-62Z", CREAM, siding, rect(-40, -120, 80, 9, STONE, opacity=0.4), depth=6
        ),
        matte(
            box(-24, -108, 48, 20),
            mix(TEAL, OCEAN, 0.5),
            line("M-16-86l12-24M-4-86l12-24", lit(TEAL), 3),
            depth=2,
        ),
        pennant(0, -138, YELLOW),
        matte("M-50-118L-26-140H26L50-118Z", lit(RED, 0.12)),
        rod("M-46-80H46M-44-80v18M-22-80v18M0-80v18M22-80v18M44-80v18", lit(WOOD, 0.5), 3.4),
        rod("M-50-61H50", lit(WOOD, 0.2), 7),
        rod("M-63 0L-41-60M-47 0L-25-60" + rungs, lit(WOOD, 0.3), 3.2),
        place(ring, x=24, y=-72),
    )


def canoe() -> str:
    hull = "M-92-50Q-80-26-50-26H50Q82-26 94-54Q100-4 54-2H-54Q-96-4-92-50Z"
    zigzag = line("M-84-13" + "l6-6 6 6" * 14, CREAM, 2)
    sail = "M-6-30Q-52-80-44-136Q-6-112 44-130Q36-72-6-30Z"
    bands = line("M-50-108Q-4-84 46-104M-40-72Q-4-56 36-70", lit(RED, 0.2), 9)
    return group(
        shadow(4, -1, 96, 8),
        matte(sail, CREAM, bands, depth=6),
        rod("M-6-26Q-52-80-45-140M-6-26Q36-72 45-134", WOOD, 4),
        matte(hull, WOOD, line("M-96-16H96", shaded(WOOD, 0.3), 12), zigzag, depth=5),
        rod("M-30-27Q-42-26-46 4M36-27Q24-26 20 4", STRAW, 4),
        rod("M-70 2Q-14 9 44 2", lit(WOOD, 0.2), 8),
    )


def treasure() -> str:
    straps = line("M-18-60V0M18-60V0", YELLOW, 6)
    coins = [
        matte(oval(x, y, 4.4, 2.8), YELLOW, depth=1.4) for x, y in ((40, 0), (50, -3), (-42, 1), (34, 3))
    ]
    return group(
        shadow(4, -1, 50, 6),
        matte("M-30-28L-34-52Q0-68 34-52L30-28Z", shaded(WOOD, 0.25), straps),
        matte("M-28-26q2-10 10-9q4-9 14-6q8-6 14 2q12-2 12 7l6 6Z", YELLOW, depth=3),
        path("M4-42l6 5-6 7-6-7Z", RED),
        matte("M-32-28H32L29 0H-29Z", WOOD, line("M-32-18H32M-32-9H32", shaded(WOOD), 1.2), straps),
        matte(box(-5, -27, 10, 13), YELLOW, circle(0, -21, 2, shaded(WOOD, 0.5)), depth=1.5),
        matte("M-44 2Q-24-12 0-3Q24-8 42 2Q0 6-44 2Z", lit(SAND, 0.2), depth=0),
        *coins,
    )


def tiki() -> str:
    groove = shaded(WOOD, 0.5)
    half_face = group(
        path("M4-62Q12-74 21-64Q14-52 4-58Z", CREAM),
        circle(11, -62, 3, groove),
        line("M2-66Q12-80 24-68", TEAL, 3.4),
        line("M0-10l7-6 7 6 7-6 7 6", YELLOW, 2.6),
    )
    mouth = rect(-17, -42, 34, 18, CREAM, rx=8, stroke=RED, stroke_width=4) + line(
        "M-14-33H14M-7-39v12M0-39v12M7-39v12", groove, 1.2
    )
    crest = [
        place(matte("M0 0Q-12-20 0-40Q12-20 0 0Z", STRAW, depth=3), y=-72, turn=turn)
        for turn in (-48, 48, -24, 24, 0)
    ]
    return group(
        shadow(4, -1, 36, 5),
        *crest,
        matte("M-22 0Q-28-44-24-82Q0-90 24-82Q28-44 22 0Z", WOOD, pair(half_face), mouth, depth=6),
        matte("M-2-66H2L8-48Q0-44-8-48Z", lit(WOOD, 0.2), depth=2),
    )


def drums() -> str:
    lacing = line("M-18-38l6 22 6-22 6 22 6-22 6 22 6-22", CREAM, 1.5) + line("M-20-14H20", RED, 4)
    drum = matte("M-17-42H17Q21-20 11 0H-11Q-21-20-17-42Z", WOOD, lacing, depth=5) + matte(
        oval(0, -42, 18, 5), CREAM, depth=2
    )
    return group(
        shadow(2, -1, 44, 5), place(drum, x=-14, y=-2), place(drum, x=18, size=0.76), hibiscus(-30, -5, 0.9)
    )


def starfish() -> str:
    arm = path("M-5 0L-2-15Q0-18 2-15L5 0Z", lit(RED, 0.3)) + line(
        "M0-3V-13", CREAM, 1.5, stroke_dasharray="0 4"
    )
    return group(*(place(arm, turn=12 + 72 * n) for n in range(5)), transform="translate(0 -8) scale(1 .66)")


def shell() -> str:
    ribs = line("M0 0L-9-12M0 0L-3-16M0 0L3-16M0 0L9-12", shaded(PINK, 0.08), 1.1)
    return shadow(1, 0, 13, 2.4) + matte(
        "M-4 0L-12-8Q-12-17 0-17Q12-17 12-8L4 0Z", lit(PINK, 0.55), ribs, depth=2
    )


def fairy_lights() -> str:
    """A string 520 long, hung by its ends."""
    bulbs = []
    for step in range(1, 22):
        x, y, _ = along((-260, 0), (0, 76), (260, 0), step / 22)
        color = (YELLOW, PINK, TEAL)[step % 3]
        bulbs += [glow(x, y + 4, 15, 15, color, 0.8), ellipse(x, y + 4, 2.4, 3.4, lit(color, 0.6))]
    return group(line("M-260 0Q0 76 260 0", shaded(STONE, 0.6), 1.4), *bulbs)


def footprints() -> str:
    foot = ellipse(0, 0, 6, 2.4, WOOD) + line("M8-2.4h0M9.5 0h0M8 2.4h0", WOOD, 2)
    steps = [place(foot, x=step * 21, y=step % 2 * 7 - step * step / 3, turn=-step * 2) for step in range(9)]
    return group(*steps, opacity=0.24)
