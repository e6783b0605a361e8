"""The logo, and the key art of the main menu."""

from candy_rush import heroes
from candy_rush.candies import candy
from candy_rush.crystals import cluster
from candy_rush.fixtures import cave
from candy_rush.floor import ground, vignette
from candy_rush.palette import (
    BARK,
    BERRY,
    CREAM,
    DUSK,
    GOLD,
    ICE,
    IRON,
    MAUVE,
    ORANGE,
    PINK,
    STEEL,
    VIOLET,
    WOOD,
    cel,
    contact,
    glint,
    glow,
    lit,
    oval,
    shaded,
)
from candy_rush.rock import cliff
from candy_rush.timber import nail, pickaxe, torch
from kit.color import INK, mix
from kit.paint import gleam, linear
from kit.shapes import box
from kit.svg import circle, group, line, mirrored, pair, path, place, rect, tag

# Each letter is one thick stroke on a baseline at y = 0: its path, and where it starts.
CANDY = (
    ("M46 -52C30 -68 0 -58 0 -29C0 0 30 8 47 -8", 0),
    ("M36 -38V0M36 -19C36 -45 0 -45 0 -19C0 7 36 7 36 -19", 69),
    ("M0 -38V0M0 -18C0 -44 33 -46 33 -21V0", 132),
    ("M36 -60V0M36 -19C36 -45 0 -45 0 -19C0 7 36 7 36 -19", 191),
    ("M0 -38V-22C0 4 33 2 33 -22M33 -38V4C33 24 14 26 4 19", 254),
)
RUSH = (
    ("M0 0V-54H16C42 -54 42 -23 16 -23H0M18 -23L38 0", 0),
    ("M0 -35V-19C0 6 32 6 32 -17M32 -35V0", 63),
    ("M31 -37C18 -45 0 -42 1 -31C2 -18 33 -24 33 -10C33 3 11 5 -1 -2", 122),
    ("M0 -58V0M0 -16C0 -41 32 -43 32 -19V0", 184),
)


def _strokes(word: tuple[tuple[str, int], ...], color: str, width: float, **attributes: object) -> str:
    return "".join(
        place(line(d, color, width, **attributes), x=x, y=index % 2 * 2) for index, (d, x) in enumerate(word)
    )


def _word(word: tuple[tuple[str, int], ...], paint: str, under: str) -> str:
    outline = _strokes(word, INK, 28) + place(_strokes(word, INK, 28), y=5)
    body = place(_strokes(word, under, 19), y=4) + _strokes(word, paint, 19)
    shine = _strokes(word, "#fff", 3.2, stroke_dasharray="12 400", opacity=0.8)
    return outline + body + place(shine, x=-3.5, y=-2)


def _stripes() -> str:
    """The paint `url(#stripes)`: a candy cane's."""
    bands = rect(-2, 0, 28, 300, mix(PINK, BERRY, 0.45)) + rect(4, 0, 8, 300, lit(PINK, 0.85))
    size = {
        "width": 24,
        "y": -150,
        "height": 300,
        "patternUnits": "userSpaceOnUse",
        "patternTransform": "rotate(48)",
    }
    return tag("pattern", bands, id="stripes", **size)


def _emblem() -> str:
    """A mine cart, tearing along with a heap of candy."""
    swirl = "".join(
        place(path("M0 0Q4 -22 26 -30L38 -12Q16 -18 0 0Z", BERRY), turn=turn) for turn in range(0, 360, 60)
    )
    mint = cel(oval(0, 0, 32, 32), CREAM, swirl, depth=5, edge=4) + gleam(-14, -18, 9, 4)
    load = place(pickaxe(), x=-32, y=-26, turn=-24, size=1.9) + place(mint, x=12, y=-34)
    load += _flying((3, 47, -20, 22, 1.5), (1, -34, -14, -18, 1.6))
    boards = line("M-70 17H70M-70 33H70", BARK, 2)
    straps = pair(line("M42 0L35 52", IRON, 10), nail(40, 17, 2.6), nail(37.6, 33, 2.6))
    tub = cel("M-60 0H60L51 42Q50 48 43 48H-43Q-50 48 -51 42Z", WOOD, boards, straps, depth=6, edge=4)
    lip = cel(box(-66, -6, 132, 13, 6), STEEL, depth=3.5, edge=3.5)
    hub = circle(0, 0, 9, STEEL) + circle(0, 0, 4.5, INK) + circle(0, 0, 3, GOLD)
    wheels = "".join(place(cel(oval(0, 0, 14, 14), IRON, hub, edge=3.5), x=x, y=53) for x in (-31, 31))
    return load + tub + lip + wheels + _flying((0, 0, 26, 0, 1.25))


def _flying(*sweets: tuple[int, float, float, float, float]) -> str:
    return "".join(place(candy(kind), x=x, y=y, turn=turn, size=size) for kind, x, y, turn, size in sweets)


def _sticker(*children: str) -> str:
    """A cream border round the whole, so that it shows on any ground."""
    border = tag(
        "filter",
        tag("feGaussianBlur", stdDeviation=3.4),
        tag("feComponentTransfer", tag("feFuncA", type="linear", slope=22, intercept=-1.2), result="spread"),
        tag("feFlood", flood_color=CREAM),
        tag("feComposite", in2="spread", operator="in"),
        id="border",
    )
    return border + group(*children, filter="url(#border)") + group(*children)


def logo() -> str:
    """520 by 180."""
    rush = group(_word(RUSH, GOLD, shaded(ORANGE, 0.1)), transform="skewX(-10)")
    return _stripes() + _sticker(
        line("M215 56L235 96H390M42 60h20", CREAM, 26),  # Fills the chinks that the border would leave.
        place(_emblem(), x=88, y=98, turn=-7),
        place(_word(CANDY, "url(#stripes)", shaded(BERRY, 0.2)), x=196, y=81, turn=-2.5, size=0.93),
        place(rush, x=200, y=156, turn=-2.5, size=0.92),
        _flying((4, 468, 143, 14, 1.5)),
    )


def _runner(outfit: heroes.Outfit, behind: str, head: str) -> str:
    """A hero in mid-leap to the right, glancing out of the picture."""
    rush = line("M8 196h26M16 207h22M4 218h24", CREAM, 3, opacity=0.55)
    body = heroes.side_body(outfit, 1)
    leap = place(behind, body, place(head, x=2, y=-1.5), x=92, y=78, turn=9, size=2.7)
    return contact(76, 236, 46, 10) + rush + leap


def card() -> str:
    """320 by 300: the heroes race for one candy."""
    wall = rect(0, 0, 320, 60, MAUVE.face) + place(cliff(MAUVE), x=-60, y=-28, size=1.9)
    rays = "".join(
        place(path("M0 0L-17 260H17Z", lit(PINK, 0.6), opacity=0.13), x=160, y=92, turn=turn)
        for turn in range(-75, 76, 25)
    )
    torches = pair(glow(42, 50, 80, 80, ORANGE, 0.5), place(torch(0.2), x=10, y=22, size=1.6), about=160)
    sweets = _flying(
        (1, 104, 52, -20, 1), (5, 222, 44, 18, 1.05), (2, 152, 74, 10, 0.75), (4, 284, 22, 22, 0.9)
    )
    masked = heroes.scarf(8) + mirrored(heroes.ninja_head(1))
    ninja = _runner(heroes.SUIT, heroes.katana(-6, 37, -62), masked)
    warrior = _runner(heroes.ARMOUR, heroes.shield(-14, 37), heroes.warrior_head())
    prize = glow(160, 172, 56, 56, CREAM, 0.8) + place(candy(0), x=160, y=176, turn=-8, size=1.5)
    return group(
        ground(MAUVE),
        linear(box(0, 118, 320, 36), (0, DUSK, 0.6), (1, DUSK, 0)),
        wall,
        place(cave(), x=88, y=6, size=1.5),
        glow(160, 170, 170, 80, PINK, 0.45),
        rays,
        vignette(320, 300),
        torches,
        sweets,
        ninja + mirrored(warrior, about=160),
        prize,
        place(cluster(VIOLET), x=-30, y=216, size=1.2) + place(cluster(ICE), x=254, y=218, size=1.2),
        place(candy(3), x=60, y=22, turn=-25, size=0.8),
        glint(160, 140, 7) + glint(182, 200, 6) + glint(140, 204, 4),
    )
