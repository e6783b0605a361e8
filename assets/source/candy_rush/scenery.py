"""What gives each mine its character: growth, ice, water, relics and molten caramel."""

import math

from candy_rush.floor import slab
from candy_rush.palette import (
    BARK,
    BRUSH,
    CREAM,
    DUSK,
    FROST,
    GOLD,
    ICE,
    IRON,
    MOSS,
    ORANGE,
    WOOD,
    Stone,
    cel,
    contact,
    glint,
    glow,
    lit,
    matte,
    oval,
    shaded,
    softened,
)
from candy_rush.rock import Block, block, heap
from candy_rush.timber import beam, nail
from kit.color import mix
from kit.paint import gleam, inside, linear, radial
from kit.scatter import Scatter
from kit.shapes import box, ring, rounded
from kit.svg import circle, ellipse, group, line, pair, path, place, rect

CARAMEL = mix(ORANGE, GOLD, 0.4)


def toadstools(color: str) -> str:
    """80 px square."""
    spots = ellipse(-9, -33, 4, 2.6, CREAM) + ellipse(6, -37, 3, 2, CREAM) + ellipse(12, -28, 3.4, 2.4, CREAM)
    one = (
        matte("M-4 -22Q-3 -10 -7 -1Q0 3 7 -1Q3 -10 4 -22Z", mix(CREAM, color, 0.2))
        + matte(oval(0, -23, 18, 4.5), lit(color, 0.6), depth=0.5)
        + matte("M-21 -24C-19 -47 19 -47 21 -24Q0 -21 -21 -24Z", color, spots, depth=3)
    )
    clump = ((38, 63, -4, 1.15), (60, 68, 16, 0.66), (19, 70, -18, 0.55))
    body = "".join(place(one, x=x, y=y, turn=turn, size=size) for x, y, turn, size in clump)
    return glow(40, 40, 40, 38, color, 0.5) + contact(40, 68, 32, 9) + body


def _leaf(x: float, y: float, turn: float, size: float, color: str) -> str:
    blade = path("M0 0Q-5 -6 0 -13Q5 -6 0 0Z", color, stroke=shaded(color, 0.45), stroke_width=0.7)
    return place(blade, path("M0 0Q-5 -6 0 -13Z", lit(color, 0.22)), x=x, y=y, turn=turn, size=size)


def fern() -> str:
    """60 by 44."""
    fronds = ((-78, 1.8), (78, 1.7), (-48, 2.2), (46, 2.3), (-18, 2.5), (14, 2.2))
    leaves = (_leaf(30, 36, turn, size, shaded(MOSS, abs(turn) / 300)) for turn, size in fronds)
    return contact(30, 37, 24, 6) + "".join(leaves)


def vines() -> str:
    """80 px square, to hang from a ledge."""
    dice, drawing = Scatter(3), ""
    for x, length in ((12, 34), (28, 62), (48, 44), (66, 56)):
        drawing += line(f"M{x} 8q4 {length / 2} 0 {length}", shaded(MOSS, 0.4), 1.8)
        for index, y in enumerate(range(8, length + 8, 6)):
            turn = 180 + (index % 2 * 2 - 1) * dice.between(35, 75)
            drawing += _leaf(x + 1.5, y, turn, 0.95 - y / 170, shaded(MOSS, dice.between(0, 0.25)))
    return drawing


def drift(color: str) -> str:
    """160 by 100: a dusting of sugar, frost or sand, thickest in the middle."""
    dice, grains = Scatter(21), ""
    for _ in range(130):
        reach, angle = dice.between(0.05, 1), dice.between(0, math.tau)
        size = dice.between(0.5, 2.6 - reach * 1.6)
        grains += oval(80 + 76 * reach * math.cos(angle), 50 + 46 * reach * math.sin(angle), size, size * 0.7)
    return glow(80, 50, 80, 50, color, 0.34) + path(grains, lit(color, 0.2), opacity=0.42)


def moss() -> str:
    """160 by 100."""
    dice, color = Scatter(5), shaded(MOSS, 0.3)
    lobes = [
        (80 + dice.between(-50, 50), 50 + dice.between(-24, 24), dice.between(10, 26)) for _ in range(16)
    ]
    spread = "".join(rounded(ring(x, y, r, r * 0.62, dice, 12)) for x, y, r in lobes)
    tufts = "".join(f"M{x} {y}l-3 -4m3 4v-6m0 6l3 -4" for x, y, _ in lobes)
    mat = place(path(spread, shaded(color)), y=2) + path(spread, color)
    return group(mat, opacity=0.6) + line(tufts, MOSS, 1.3, opacity=0.6)


def puddle(color: str) -> str:
    """140 by 80: shallow water or ice, level with the floor."""
    shore = rounded(
        [(4, 40), (22, 10), (56, 18), (84, 2), (126, 12), (116, 36), (140, 56), (98, 78), (66, 62), (26, 74)]
    )
    water = linear(shore, (0, shaded(color, 0.55), 0.75), (1, shaded(color, 0.1), 0.5))
    glints = line("M34 36h18m6 0h5M78 26h22M72 50h26m6 0h4M30 54h12", lit(color, 0.6), 1.8, opacity=0.45)
    return (
        line(shore, DUSK, 7, opacity=0.16)
        + water
        + BRUSH.crescent(shore, -1.5, lit(color), opacity=0.6)
        + glints
    )


def icicles() -> str:
    """120 by 50."""
    dice, drawing = Scatter(6), ""
    for x in range(10, 114, 9):
        tip = dice.between(20, 48)
        drawing += path(f"M{x - 4.5} 9L{x} {tip}L{x + 4.5} 9Z", ICE) + path(
            f"M{x - 4.5} 9L{x} {tip}V9Z", "#fff"
        )
    snow = "".join(oval(x, dice.between(7, 9), 13, dice.between(4, 6)) for x in range(15, 110, 15))
    return drawing + place(path(snow, ICE), y=2) + path(snow, lit(ICE, 0.8))


def pillar() -> str:
    """88 by 104: a snow-capped column that stands on two by two tiles of wall."""
    feet = [
        Block(15, 68, 11, 8, 22, 3, 0.2),
        Block(73, 76, 11, 7, 15, 9, 0.3),
        Block(30, 88, 11, 6, 7, 4, 0.2),
    ]
    bands = line("M12 58l20 8l22 -2M50 76l14 -3M60 56l18 -6", lit(FROST.face, 0.3), 1.2, opacity=0.5)
    cap = "M4 30C2 12 24 6 44 6S86 12 84 30Q84 46 79 44Q76 40 73 44Q71 60 66 56Q64 48 58 49Q52 56 46 51"
    cap += "Q41 50 40 60Q36 68 32 59Q32 49 26 48Q19 55 15 45Q12 41 10 47Q3 50 4 30Z"
    snow = cel(cap, lit(ICE, 0.5), ellipse(41, 25, 35, 17, "#fff", opacity=0.65), edge=1, ink=FROST.face)
    return block(FROST, Block(44, 30, 40, 22, 48, 14)) + bands + heap(FROST, feet) + snow


def mosaic(stone: Stone) -> str:
    """280 by 200: a worn round of flagstones."""
    dice, drawing = Scatter(2), ellipse(140, 100, 108, 76, shaded(stone.floor, 0.24))
    for band, count in enumerate((5, 10, 15, 20, 25)):
        inner, outer = band * 26 + 5, band * 26 + 28
        for index in range(count):
            start, end = ((index + band * 0.4 + at) * math.tau / count for at in (0.04, 0.96))
            middle = (start + end) / 2
            corners = ((inner, start), (outer, start), (outer, middle), (outer, end), (inner, end))
            points = [(140 + r * math.cos(a), 100 + r * 0.7 * math.sin(a)) for r, a in corners]
            color = mix(stone.floor, stone.top, dice.between(0.1, 0.22) + (band in (0, 2)) * 0.12)
            if dice.between(0, 1) > (0.4 if band == 4 else 0):
                drawing += slab(points, color)
    return drawing


def fossil() -> str:
    """100 by 50: a fish, long since part of the stone."""
    ribs = "".join(
        f"M{x + 5} {25 - r}Q{x - 4} 25 {x + 5} {25 + r}" for x, r in ((38, 15), (48, 14), (58, 11), (68, 7))
    )
    skull = "M30 11Q12 12 5 24L17 26L8 30Q16 38 30 38Q25 25 30 11Z" + oval(20, 20, 2.6, 2.6)

    def bones(color: str) -> str:
        return line(f"M30 25H80L92 14M80 25L92 36M80 25H90{ribs}", color, 3) + path(
            skull, color, fill_rule="evenodd"
        )

    return group(place(bones(DUSK), y=1.5), bones(CREAM), opacity=0.34)


def adit() -> str:
    """90 by 68: an old tunnel, boarded up, to go behind a pit prop."""
    dark = linear(box(2, 2, 86, 66, 2), (0, DUSK, 1), (0.7, DUSK, 0.95), (1, DUSK, 0.6))
    return dark + beam(45, 32, 86, 8, 9, BARK) + beam(45, 46, 86, 8, -7, mix(BARK, WOOD, 0.4))


def ladder() -> str:
    """40 by 80."""
    rungs = "".join(beam(20, y, 28, 4) for y in range(14, 72, 13))
    return rungs + beam(9, 40, 76, 4.5, 90) + beam(31, 40, 76, 4.5, 90)


def sacks() -> str:
    """70 by 56: sugar, ready for the carts."""
    cloth = mix(CREAM, WOOD, 0.4)
    marks = line("M-16 -10Q0 -4 16 -10", mix(WOOD, BARK, 0.4), 3)
    one = matte("M-11 -27Q-20 -8 -14 -2Q0 3 14 -2Q20 -8 11 -27Z", cloth, marks, depth=3)
    one += matte(oval(0, -27, 13, 5), cloth, depth=1) + matte(
        "M-10 -27Q0 -44 10 -27Q0 -23 -10 -27Z", "#ffffff", depth=1.5
    )
    return contact(36, 48, 34, 8) + place(one, x=46, y=45, turn=7) + place(one, x=23, y=51, turn=-5)


def vat() -> str:
    """160 by 140: a copper cauldron of caramel."""
    copper = mix(WOOD, ORANGE, 0.4)
    band = line("M-70 20Q0 62 70 20", copper, 8) + pair(*(nail(x, 41 - x * x / 230, 2) for x in (10, 30, 50)))
    belly = matte("M-62 -14C-78 30 -50 62 0 62C50 62 78 30 62 -14Z", shaded(IRON, 0.3), band, depth=8)
    handles = pair(line(oval(68, 8, 7, 10), shaded(IRON, 0.5), 5.5), line(oval(68, 8, 7, 10), IRON, 3))
    rim = matte(oval(0, -16, 66, 38), lit(copper, 0.2), depth=3)
    well = oval(0, -16, 57, 30)
    brew = radial(oval(0, -8, 60, 30), (0, lit(GOLD, 0.6), 1), (0.5, GOLD, 1), (1, ORANGE, 1))
    swirl = line(
        "M-40 -6C-34 -28 38 -28 36 -8C32 8 -22 8 -18 -8C-14 -18 14 -16 10 -8", CARAMEL, 3, opacity=0.7
    )
    drips = "M-42 4Q-24 13 -4 13Q-4 25 -9 25Q-13 25 -14 21Q-17 20 -18 26"
    drips += "Q-17 42 -23 41Q-28 40 -27 24Q-29 18 -33 22Q-40 25 -42 4Z"
    spill = path(drips, CARAMEL) + BRUSH.crescent(drips, -1.5, ORANGE) + line("M-24 24v11", lit(GOLD), 1.4)
    pot = handles + belly + rim + path(well, shaded(BARK, 0.3)) + inside(well, brew, swirl) + spill
    return contact(82, 112, 78, 27) + place(pot, gleam(-52, 22, 8, 2.5, 55, 0.4), x=80, y=66)


def grate_tiles() -> list[str]:
    """Caramel under iron bars, safe to walk on: across, down, and a drain where runs meet."""
    iron = shaded(IRON, 0.35)

    def bars(d: str, width: float) -> str:
        return line(d, iron, width, stroke_linecap="butt") + place(line(d, IRON, 1), x=-1, y=-1)

    flow = linear(box(-2, 9, 44, 22), (0, shaded(ORANGE, 0.5), 1), (0.6, CARAMEL, 1), (1, shaded(ORANGE), 1))
    run = flow + bars("".join(f"M{x} 9v22" for x in range(4, 40, 8)), 4.6) + bars("M-2 9H42M-2 31H42", 4)
    drain = radial(box(2, 2, 36, 36, 2), (0, GOLD, 1), (1, shaded(ORANGE), 1))
    drain += bars("M12 2v36M20 2v36M28 2v36M2 12h36M2 20h36M2 28h36", 3.6) + bars(box(2.5, 2.5, 35, 35, 2), 5)
    return [run, group(run, transform="matrix(0 1 1 0 0 0)"), drain]


def caramel_fall(phase: float) -> str:
    """40 by 80, at `phase` (0 to 1) of its flow."""
    stream = "M11 19H29Q31 50 31 78H9Q9 50 11 19Z"
    streaks = "".join(
        line(f"M{x} {(start + phase * 40) % 40 + lap}v{length}", color, 2.4)
        for x, start, length, color in (
            (14, 0, 16, CREAM),
            (19, 22, 12, GOLD),
            (23, 8, 18, GOLD),
            (27, 28, 14, ORANGE),
        )
        for lap in (-20, 20, 60)
    )
    spout = matte(oval(20, 19, 15, 13), IRON, circle(20, 19, 10, DUSK))
    froth = "".join(
        circle(x, 76, 4.6 + math.sin(phase * math.tau + x) * 1.4, lit(GOLD)) for x in (9, 16, 24, 31)
    )
    return spout + ellipse(20, 20, 9, 4, GOLD) + path(stream, CARAMEL) + inside(stream, streaks) + froth


def twinkle(phase: float) -> str:
    """Glints that come and go, in a 40 px cell."""
    glints = ((14, 13, 7, 0), (28, 26, 4.5, 0.4))
    return "".join(glint(x, y, r * max(0.01, math.sin((phase + lag) * math.tau))) for x, y, r, lag in glints)


def sunbeam() -> str:
    """200 by 320: daylight through a crack in the roof."""
    shafts = ("M14 0H44L126 300H56Z", "M52 0H64L170 290H136Z")
    light = "".join(linear(d, (0, CREAM, 0), (0.12, CREAM, 0.22), (1, CREAM, 0)) for d in shafts)
    return softened(3, light) + glow(112, 272, 86, 44, CREAM, 0.12)


def field_marker() -> str:
    """40 px square, and even all over, so that it stretches."""
    return rect(0, 0, 40, 40, GOLD, opacity=0.1)
