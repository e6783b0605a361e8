"""The six wrapped candies, each centred on the origin."""

import math

from candy_rush.palette import BARK, BRUSH, CREAM, GOLD, cel, contact, glint, glow, lit, oval, shaded
from kit.color import INK, mix
from kit.paint import fade, gleam, inside
from kit.shapes import polar, rounded
from kit.svg import group, line, pair, path, place

_STAR = [
    (math.sin(tip * math.pi / 5) * reach, 0.8 - math.cos(tip * math.pi / 5) * reach)
    for tip, reach in enumerate([14, 6.4] * 5)
]
_HEART = (
    "M0 11C-5 7 -11.5 2.5 -11.5 -3.5C-11.5 -11 -2.5 -12 0 -5.5C2.5 -12 11.5 -11 11.5 -3.5C11.5 2.5 5 7 0 11Z"
)

# Colour, body, and where the highlight sits.
KINDS = (
    ("#FF0011", _HEART, (-6.2, -5)),
    ("#BA00FF", rounded(_STAR, 0.2), (-2, -3)),
    ("#2500FF", oval(0, 0, 10.2, 10.2), (-4, -4.6)),
    ("#00FFE8", rounded([(0, -14), (10.8, 0), (0, 14), (-10.8, 0)], 0.1), (-2.6, -4.2)),
    ("#00FF01", rounded([(0, -13.5), (13, 9.5), (-13, 9.5)], 0.12), (-2, -2.8)),
    ("#FFAF00", rounded([(-9.4, -9.4), (9.4, -9.4), (9.4, 9.4), (-9.4, 9.4)], 0.14), (-4.4, -5)),
)


def candy(kind: int) -> str:
    color, body, (x, y) = KINDS[kind]
    frill = "M8 0L15.6 -4.8Q18 -3 16.8 -1.4Q18.2 0 16.8 1.4Q18 3 15.6 4.8Z"
    wrapper = path(frill, INK, stroke=INK, stroke_width=3) + path(frill, mix(color, "#ffffff", 0.55))
    pleats = line("M11 -.5L16 -1.6M11 .5L16 1.6", color, 0.7)
    shading = inside(
        body,
        BRUSH.crescent(body, -2.8, shaded(color, 0.28)),
        BRUSH.crescent(body, 1.8, lit(color, 0.35)),
        gleam(x, y, 2.9, 1.6, -42, 0.92),
    )
    rim = line(body, INK, 6.6) + line(body, CREAM, 3.6)
    return group(place(pair(wrapper, pleats), turn=-14), rim, path(body, color), shading)


def candy_cells() -> list[str]:
    return [place(candy(kind), x=20, y=20) for kind in range(len(KINDS))]


def floating_cells() -> list[str]:
    """52 px square, each over its shadow."""
    return [contact(28, 46, 12, 5) + place(candy(kind), x=26, y=23, size=1.28) for kind in range(len(KINDS))]


def large_cells() -> list[str]:
    """120 px square."""
    return [place(candy(kind), x=60, y=60, size=3) for kind in range(len(KINDS))]


def golden_cells() -> list[str]:
    """72 px square: the candy that settles a tie, in four frames of turning rays."""
    amber = mix(GOLD, BARK, 0.45)
    pleats = line("M14 -1L23 -4.6M14 1L23 4.6M15 0H24", amber, 0.9)
    foil = cel("M11 0L22 -9Q26 -7 24 -3.6Q27 0 24 3.6Q26 7 22 9Z", lit(GOLD, 0.3), pleats, depth=1.4)
    ball = oval(0, 0, 14, 14)
    crown = path("M-7 6L-9 -5L-4 -1L0 -8L4 -1L9 -5L7 6Z", CREAM, stroke=amber, stroke_width=1.3)
    face = cel(ball, GOLD, line(oval(0, 0, 12, 12), amber, 0.8, opacity=0.6), crown, depth=3, edge=1.9)
    body = place(pair(foil), turn=-14) + face + gleam(-7, -8, 3.6, 1.6, -42, 0.95)
    ray = fade("M0 0L-7 -35H7Z", CREAM + "00", CREAM + "cc", CREAM)
    cells = []
    for frame in range(4):
        rays = (place(ray, turn=turn + frame * 45 / 4) for turn in range(0, 360, 45))
        glints = glint(*polar(0, 0, 21, frame * 90 + 30), 6) + glint(*polar(0, 0, 26, frame * 90 + 190), 4)
        cells.append(place(glow(0, 0, 35, 35, GOLD, 1), *rays, body, glints, x=36, y=36))
    return cells
