"""What the game draws besides its cast: the cave mouth, the sign, the spawn pads, a dash and its panel."""

from dataclasses import replace

from candy_rush.crystals import shard
from candy_rush.palette import (
    BARK,
    BERRY,
    CREAM,
    DUSK,
    GOLD,
    ICE,
    IRON,
    LIME,
    MAUVE,
    ORANGE,
    ORCHID,
    PINK,
    STEEL,
    TEAL,
    WOOD,
    cel,
    contact,
    glint,
    glow,
    lit,
    oval,
    shaded,
)
from candy_rush.rock import Block, heap
from candy_rush.timber import beam, frame, nail
from kit.color import INK, mix
from kit.paint import fade, inside, linear, radial
from kit.scatter import Scatter
from kit.shapes import box, polygon
from kit.svg import circle, group, line, mirrored, pair, path, place, rect, stretch

SHURIKEN = path(
    "M0 -19L5 -5L19 0L5 5L0 19L-5 5L-19 0L-5 -5ZM-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z",
    CREAM,
    fill_rule="evenodd",
)
HORNED_HELMET = pair(
    path("M-.2 -10Q11 -10 11.5 3H-.2ZM-.2 5H12.5V9H2.4V15H-.2Z", CREAM),
    path("M11 -5Q16 -6 15.5 -15Q23 -5 13.4 1Z", CREAM),
)
BOW_AND_ARROW = place(
    line("M-3 -16Q15 0 -3 16", CREAM, 4) + line("M-3 -16L-9 0L-3 16", CREAM, 1.4),
    line("M-16 0H13", CREAM, 2.6) + path("M11 -5.5L20 0L11 5.5Z", CREAM),
    turn=-45,
)
POINTED_HAT = path(
    "M-18 10Q-14 6 -9 6H9Q14 6 18 10Q0 18 -18 10ZM-8.4 3.5Q-6 -12 1 -16Q9 -17 13 -10Q7 -12 4.5 -9L8.4 3.5Z",
    CREAM,
)
# Grey enough to sit in the rock of any mine.
GRANITE = replace(MAUVE, top="#aea2ba", face="#52466a")


def cave() -> str:
    """96 by 88."""
    spots = ((48, 11, 19, 30), (26, 15, 15, 40), (70, 15, 15, 40), (13, 36, 11, 34), (83, 36, 11, 34))
    mound = heap(GRANITE, [Block(x, y, r, 9, height, x) for x, y, r, height in spots])
    rubble = heap(GRANITE, [Block(10, 70, 9, 6, 8, 2), Block(86, 71, 9, 6, 7, 6)])
    mouth = box(22, 24, 52, 57, 1)
    arches = "".join(
        path(f"M{48 - r} 82V{62 - r * 0.3}a{r} {r} 0 0 1 {r * 2} 0V82Z", color)
        for r, color in (
            (23, shaded(BERRY, 0.62)),
            (17, shaded(BERRY, 0.3)),
            (11.5, PINK),
            (6.5, lit(PINK, 0.7)),
        )
    )
    path_out = linear("M42 70H54L74 82H22Z", (0, CREAM, 1), (1, PINK, 0.9))
    depths = path(mouth, DUSK) + inside(mouth, arches, path_out, glow(48, 63, 30, 30, PINK, 0.7))
    icing = "M15 21Q15 15 22 15H74Q81 15 81 21Q81 27 77 25Q74 21 70 23Q68 31 64 24Q58 20 52 23Q49 28 45 23"
    icing += "Q38 20 33 23Q31 32 27 24Q23 21 19 25Q15 26 15 21Z"
    dice = Scatter(4)
    sugar = "".join(circle(x, dice.between(17, 20), 0.9, dice.pick([PINK, GOLD])) for x in range(21, 78, 6))
    return group(
        contact(48, 76, 48, 12),
        mound,
        depths,
        glow(48, 80, 34, 8, PINK, 0.9),
        place(frame(76, 56), x=48, y=24),
        cel(icing, lit(PINK, 0.8), sugar, depth=1.2, edge=0.7, ink=BARK),
        rubble,
        glint(37, 52, 4) + glint(59, 45, 3) + glint(61, 64, 2.4),
    )


def boards() -> str:
    """68 by 56: what shuts a cave until its time."""
    planks = "".join(
        beam(34, y, 62, 12, turn) + nail(9, y - 0.43 * turn) + nail(59, y + 0.43 * turn)
        for y, turn in ((11, -5), (27, 4), (44, -3))
    )
    return path(box(11, 2, 46, 53, 3), DUSK, opacity=0.88) + planks


def sign() -> str:
    """168 by 72, with room for a word on the left and a plate for a candy on the right."""
    dark = mix(BARK, WOOD, 0.12)
    joints = line("M0 26H168M0 45H168", shaded(dark, 0.3), 1.2)
    grain = line("M20 20q14 -3 30 0M58 52q14 3 30 0M18 39q9 -2 18 0M64 32q10 -2 22 0", shaded(dark, 0.16), 1)
    panel = cel(box(11, 15, 140, 41, 5), dark, joints, grain, depth=-2, edge=0.8, ink=shaded(BARK, 0.5))
    legs = cel(box(24, 50, 11, 20, 2), BARK) + cel(box(70, 50, 11, 20, 2), BARK)
    board = cel(box(3, 7, 152, 57, 9), WOOD, depth=2.6, edge=2)
    nails = "".join(nail(x, y, 1.8) for x in (10, 94) for y in (12.5, 58.5))
    plate = cel(oval(128, 36, 33.6, 33.6), GOLD, edge=2) + cel(
        oval(128, 36, 29.5, 29.5), CREAM, depth=-1.2, edge=0.6
    )
    return legs + board + panel + nails + plate


def pad(color: str, emblem: str) -> str:
    """72 px square."""
    stone = mix(IRON, STEEL, 0.35)
    joints = "".join(
        place(line("M0 24V33", shaded(stone, 0.45), 1.2), turn=turn) for turn in range(15, 375, 30)
    )
    rim = cel(oval(0, 0, 31, 31), stone, joints, edge=1.2, ink=shaded(stone, 0.7))
    well = radial(oval(0, 0, 24, 24), (0, shaded(color, 0.2), 1), (1, shaded(color, 0.62), 1))
    light = line(oval(0, 0, 24, 24), INK, 5.4) + line(oval(0, 0, 24, 24), color, 3.6)
    light += line("M-23 -7A24 24 0 0 1 -4 -23.7", lit(color, 0.7), 1.6)
    stud = path(
        polygon([(0, -33), (3.6, -29), (0, -25), (-3.6, -29)]), lit(color), stroke=INK, stroke_width=1
    )
    studs = "".join(place(stud, turn=turn) for turn in range(0, 360, 90))
    mark = group(place(emblem, size=0.88), opacity=0.75)
    return place(contact(0.5, 1, 35, 35), rim, well, mark, light, studs, x=36, y=36)


def pads() -> list[str]:
    return [
        pad(TEAL, SHURIKEN),
        pad(ORANGE, HORNED_HELMET),
        pad(LIME, BOW_AND_ARROW),
        pad(ORCHID, POINTED_HAT),
    ]


def dash() -> str:
    """96 by 40, in white for tinting: the streak behind a hero who dashes to the right."""
    wake = fade("M0 20Q50 5 78 4Q95 20 78 36Q50 35 0 20Z", "#ffffff00", "#ffffff70", "#ffffff90", across=True)
    darts = "".join(
        fade(
            f"M{x} {y}L{end} {y - half}q{half * 2} {half} 0 {half * 2}Z", "#ffffff40", "#ffffff", across=True
        )
        for x, end, y, half in ((22, 74, 8, 2), (2, 84, 20, 3.2), (30, 76, 32, 2))
    )
    return wake + darts


def panel() -> str:
    """96 px square, a nine-slice with corners of 32: pit timber round dark rock."""
    dark = mix(DUSK, MAUVE.face, 0.36)
    grain = line("M0 7.5H96M0 87H96M7.5 0V96M87 0V96", shaded(WOOD, 0.2), 0.9)
    timber = cel(box(2, 2, 92, 92, 7), WOOD, grain, depth=2.2, edge=1.6)
    hollow = cel(box(13, 13, 70, 70, 3), dark, depth=0, edge=1.4) + rect(13, 13, 70, 3, DUSK, opacity=0.6)
    strap = cel("M2 7Q2 2 7 2H26V13.5H13.5V26H2Z", mix(IRON, STEEL, 0.3), depth=1.2, edge=1.3)
    strap += nail(8, 8, 2.2) + nail(20.5, 7.8, 1.6) + nail(7.8, 20.5, 1.6)
    straps = pair(strap, place(stretch(strap, y=-1), y=96), about=48)

    def crystals(color: str) -> str:
        return "".join(
            place(shard(size, 7, color), x=9, y=89, turn=turn)
            for size, turn in ((15, -4), (15, 80), (19, 38))
        )

    return timber + hollow + straps + crystals(PINK) + mirrored(crystals(ICE), about=48)
