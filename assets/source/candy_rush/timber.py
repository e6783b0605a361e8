"""What the miners built: props, rails, carts, stores and torches."""

import math

from candy_rush.crystals import shard
from candy_rush.palette import (
    BARK,
    BERRY,
    CREAM,
    DUSK,
    GOLD,
    IRON,
    ORANGE,
    STEEL,
    WOOD,
    cel,
    contact,
    glint,
    glow,
    lit,
    matte,
    oval,
    shaded,
)
from kit.color import mix
from kit.scatter import Scatter
from kit.shapes import box
from kit.svg import circle, line, pair, path, place, rect


def nail(x: float, y: float, radius: float = 1.3) -> str:
    return circle(x, y, radius, shaded(IRON, 0.5)) + circle(x - 0.3, y - 0.3, radius * 0.6, STEEL)


def beam(x: float, y: float, length: float, width: float, turn: float = 0, color: str = WOOD) -> str:
    """A squared log centred on (x, y)."""
    dice = Scatter(int(x * 7 + y * 3 + length))
    grain = "".join(
        f"M{dice.between(-0.55, 0.3) * length} {dice.between(-0.35, 0.35) * width}"
        f"q{length / 8} {dice.between(-1.5, 1.5)} {length / 3.5} 0"
        for _ in range(2 + int(length * width / 300))
    )
    marks = line(grain, shaded(color, 0.22), 0.8)
    if turn == 90:  # Drawn upright, to keep the light on its left.
        shape = matte(box(-width / 2, -length / 2, width, length, 2), color, place(marks, turn=90), depth=2.6)
        return place(shape, x=x, y=y)
    return place(matte(box(-length / 2, -width / 2, length, width, 2), color, marks), x=x, y=y, turn=turn)


def frame(width: float, height: float) -> str:
    """Two posts and a lintel, with the middle of the lintel at the origin."""
    x = width / 2 - 10
    braces = pair(beam(x - 9, 12, 27, 6, 45, mix(WOOD, BARK, 0.55)))
    posts = beam(-x, height / 2, height, 11, 90) + beam(x, height / 2, height, 11, 90)
    straps = pair(matte(box(x - 6, height - 12, 12, 4.5, 1), IRON, depth=1), nail(x, height - 9.8))
    return braces + posts + straps + beam(0, 0, width, 12) + pair(nail(x, 0, 1.7))


def pit_prop() -> str:
    """120 by 80, to stand against a cliff."""
    return place(place(frame(112, 62)), x=60, y=15)


def _sleeper(x: float, y: float, turn: float) -> str:
    board = rect(-4.6, -16, 9.6, 33, shaded(BARK, 0.5), rx=2) + rect(-3.8, -15.2, 7.4, 30.4, BARK, rx=1.5)
    return place(board, line("M-2.4 -13.6V13", mix(BARK, WOOD, 0.8), 1.2), x=x, y=y, turn=turn)


def _bed(d: str) -> str:
    return line(d, DUSK, 37, opacity=0.13)


def _rails(d: str) -> str:
    under = place(line(d, DUSK, 4.2, opacity=0.45, stroke_linecap="butt"), x=0.6, y=1.2)
    return (
        under + line(d, shaded(IRON, 0.15), 3.6) + place(line(d, mix(IRON, STEEL, 0.7), 1.2), x=-0.5, y=-0.5)
    )


def rail_tiles() -> list[str]:
    """Across, down, four bends (east to south first, then clockwise), four ends (leaving east first)."""
    sleepers = _sleeper(-10, 0, 2) + _sleeper(10, 0, -2)
    straight = _bed("M-24 0H24") + sleepers + _rails("M-24 -9H24M-24 9H24")
    bend = _bed("M24 0H20A20 20 0 0 0 0 20V24") + "".join(
        _sleeper(20 - 20 * math.sin(math.radians(angle)), 20 - 20 * math.cos(math.radians(angle)), -angle)
        for angle in (20, 70)
    )
    bend += _rails("M24 -9H20A29 29 0 0 0 -9 20V24M24 9H20A11 11 0 0 0 9 20V24")
    end = _bed("M-2 0H24") + sleepers + _rails("M-13 -9H24M-8 9H24")
    turns = [(straight, 0), (straight, 90)] + [(d, turn) for d in (bend, end) for turn in (0, 90, 180, 270)]
    return [place(shape, x=20, y=20, turn=turn) for shape, turn in turns]


def deck_tiles() -> list[str]:
    """Floor boards: the left end, two middles and the right end."""
    tiles = []
    for index, (left, right) in enumerate(((3, 50), (-10, 50), (-10, 50), (-10, 37))):
        dice, boards = Scatter(index), ""
        for row in range(3):
            color, y = lit(mix(BARK, WOOD, (0.95, 0.75, 1)[row]), 0.1), row * 40 / 3
            start, end = left + dice.between(-2, 2), right + dice.between(-2, 2)
            boards += rect(start - 1, y, end - start + 3, 13.4, shaded(BARK, 0.5), rx=1.5)
            boards += rect(start, y + 0.8, end - start, 10.8, color, rx=1.5)
            boards += line(f"M{start + 1} {y + 1.4}H{end - 1}", lit(color, 0.14), 1)
            grain = f"M{dice.between(5, 16)} {y + dice.between(4, 9)}q8 -2 17 0"
            boards += line(grain, shaded(color, 0.14), 0.9)
            if row == index % 3 and 0 < index < 3:
                boards += line(f"M20 {y}v12", shaded(BARK, 0.35), 1.2)
            elif index in (0, 3):
                boards += circle(9 if index == 0 else 31, y + 6, 1.1, shaded(BARK, 0.4))
        tiles.append(boards)
    return tiles


def crate() -> str:
    lid = matte(box(1.5, 1.5, 37, 15, 2), lit(WOOD, 0.22), line("M0 6.5H40M0 11.5H40", WOOD, 1), depth=1.2)
    dark = mix(WOOD, BARK, 0.7)
    slats = line("M4 36L36 18", shaded(dark), 6) + line("M4 35.5L36 17.5", WOOD, 4)
    front = matte(box(1.5, 15, 37, 23.5, 2), dark, slats, line(box(3, 16.5, 34, 20.5, 2), WOOD, 4))
    return (
        line(box(2, 2, 36, 36, 2), DUSK, 4)
        + front
        + lid
        + pair(nail(4.6, 19.5, 1), nail(4.6, 35, 1), about=20)
    )


def barrel() -> str:
    staves = line("M10 10Q7 24 11 39M20 10V40M30 10Q33 24 29 39", BARK, 1)
    hoops = line("M1 17Q20 27 39 17M2 28Q20 38 38 28", IRON, 3.2)
    shape = "M4 9Q-1 22 5 34Q20 43 35 34Q41 22 36 9Z"
    body = line(shape + oval(20, 9.5, 16, 8), DUSK, 3) + matte(
        shape, mix(WOOD, BARK, 0.3), staves, hoops, depth=3
    )
    boards = line("M0 7H40M0 12H40", WOOD, 1) + line(oval(20, 9.5, 16, 8), WOOD, 4)
    return body + matte(oval(20, 9.5, 16, 8), lit(WOOD, 0.25), boards, depth=1)


def cart(ore: str) -> str:
    """80 px square; the tub and wheels fill the lower half."""
    shards = ((19, 44, 20, -32), (61, 44, 21, 30), (31, 43, 28, -12), (50, 43, 25, 14), (40, 46, 18, 2))
    load = "".join(place(shard(size, 12, ore), x=x, y=y, turn=turn) for x, y, size, turn in shards)
    steel = mix(IRON, STEEL, 0.25)
    ribs = line("M22 44L24 70M58 44L56 70", shaded(IRON, 0.2), 4)
    rivets = pair(nail(22.8, 52), nail(23.5, 61), about=40)
    tub = matte("M5 44H75L69 66Q68 69 64 69H16Q12 69 11 66Z", steel, ribs, rivets, depth=3.5)
    wheel = matte(oval(22, 70, 8, 8), shaded(IRON), circle(22, 70, 4.6, IRON), circle(22, 70, 2, GOLD))
    back = matte(box(5, 32, 70, 14, 4), shaded(IRON, 0.45))
    lip = matte(box(2, 41, 76, 6.5, 3), lit(steel, 0.3), depth=1.4)
    return contact(41, 71, 39, 9) + back + load + tub + lip + pair(wheel, about=40) + glint(27, 19, 5)


def torch(phase: float) -> str:
    """A torch in a 40 px cell, at `phase` (0 to 1) of its flicker."""
    sway, rise = math.sin(phase * math.tau) * 2.6, math.cos(phase * math.tau * 2) * 1.6
    tongue = (
        f"M0 0C-9 0 -8 -8 {-5 - sway / 3} {-13 + rise}L-3 -10Q{sway - 3} -15 {sway} {-19.5 - rise}"
        f"Q{4 - sway / 2} -14 6 -9C8 -4 6 0 0 0Z"
    )
    tones = ((mix(ORANGE, BERRY, 0.15), 1), (GOLD, 0.72), (CREAM, 0.4))
    flame = "".join(place(path(tongue, color), size=size) for color, size in tones)
    ember = circle(27 - phase * 3, 12 - phase * 10, 1.1, GOLD, opacity=1 - phase)
    handle = matte("M17 25H23L21.6 38H18.4Z", WOOD, depth=1) + matte(box(16, 31, 8, 3, 1), IRON, depth=0.8)
    cup = matte("M13.5 21.5H26.5L24 27H16Z", IRON, depth=1.2)
    return glow(20, 17, 19, 17, GOLD, 0.6 + rise / 14) + handle + place(flame, x=20, y=23) + cup + ember


def lantern() -> str:
    """40 px square."""
    glass = matte(box(14, 15, 12, 15, 3), GOLD, circle(20, 23, 4, CREAM), depth=1)
    caps = matte("M12 16L17 10H23L28 16Z", IRON, depth=1) + matte(box(12.5, 29, 15, 4, 1.5), IRON, depth=1)
    return glow(20, 22, 20, 18, GOLD, 0.7) + line(oval(20, 7, 3, 4), shaded(IRON), 1.6) + glass + caps


def pickaxe() -> str:
    """Upright, centred on the origin."""
    head = cel("M-15 -13Q0 -29 15 -13Q0 -18.5 -15 -13Z", STEEL, depth=1.2, edge=1.1)
    handle = cel(box(-2.2, -24, 4.4, 48, 2), WOOD, depth=1.2, edge=1.1)
    return handle + head + cel(box(-3, -22, 6, 7.5, 1.5), GOLD, depth=1, edge=0.9)


def banner(color: str, emblem: str) -> str:
    """40 by 60."""
    trim = line("M7 43L20 52L33 43", CREAM, 1.6)
    cloth = matte("M7 6H33V47L20 56L7 47Z", shaded(color, 0.12), trim, place(emblem, x=20, y=27, size=0.5))
    return cloth + beam(20, 6, 36, 5)
