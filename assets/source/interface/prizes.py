"""Medals, badges, the cup and its podium."""

from interface.palette import (
    AQUA,
    BRONZE,
    CHERRY,
    CREAM,
    GOLD,
    LEAF,
    NIGHT,
    ORANGE,
    ORCHID,
    PLUM,
    SILVER,
    VIOLET,
    WHITE,
    bar,
    solid,
)
from kit.color import INK, Tones, mix
from kit.paint import gleam, inside, sparkle
from kit.shading import embossed
from kit.shapes import box, oval, polar, polygon, rounded, star, through
from kit.svg import circle, ellipse, group, line, mirrored, pair, path, place, rect

DIGITS = (
    "M-7 -8L2 -14V14",
    "M-8 -8C-5 -18 9 -16 8 -6C7 1 -8 7 -8 14H9",
    "M-7 -11C0 -18 15 -9 -1 -1C16 0 7 21 -8 11",
    "M4 14V-14L-10 6H10",
)


def _stamp(shape: str, tones: Tones) -> str:
    """A mark pressed into metal."""
    return place(path(shape, tones.light), y=1.2) + path(shape, mix(tones.shade, INK, 0.35))


def _medal(rim: str, tones: Tones, ribbon: Tones, stars: str) -> str:
    strap = solid("M-17 -33H-6L5 -14L-5 -12Z", ribbon) + line("M-11.5 -33L0 -13", CREAM.base, 2.4)
    face = circle(0, 0, 15.5, tones.shade) + circle(0.3, 0.6, 14.2, tones.base)
    return place(
        mirrored(strap),
        strap,
        solid(rim, tones),
        face,
        _stamp(stars, tones),
        gleam(-11, -12, 4, 1.5, -45),
        x=32,
        y=38,
    )


def medals() -> list[str]:
    """64 px square: an empty socket, then bronze, silver and gold, which differ in outline and in stars."""
    hexagon = polygon(polar(0, 0, 21.5, turn) for turn in range(0, 360, 60))
    sunburst = polygon(polar(0, 0, 18.5 if step % 2 else 22, step * 15) for step in range(24))
    dim = mix(PLUM.light, VIOLET.light, 0.4)
    socket = circle(32, 38, 20.5, dim) + circle(32, 38, 18, NIGHT) + circle(32, 39.5, 16, PLUM.shade)
    return [
        socket + path(star(32, 40, 10, 4.8), dim),
        _medal(oval(0, 0, 18, 18), BRONZE, LEAF, star(0, 0.6, 10, 4.6)),
        _medal(hexagon, SILVER, AQUA, star(-6.6, 0.6, 7, 3.3) + star(6.6, 0.6, 7, 3.3)),
        _medal(
            sunburst, GOLD, CHERRY, "".join(star(*polar(0, 0.6, 7.2, turn), 6.2, 3) for turn in (0, 120, 240))
        ),
    ]


def _gem(x: float, y: float, radius: float, tones: Tones) -> str:
    return circle(x, y, radius + 1.3, INK) + embossed(circle(x, y, radius, tones.base), tones, radius * 0.45)


def _crown() -> str:
    points = solid("M15 54L9 24L24 37L36 16L48 37L63 24L57 54Z", GOLD, depth=4)
    tips = "".join(_gem(x, y, 4.2, GOLD) for x, y in ((9, 22), (36, 13), (63, 22)))
    band = solid("M14 52Q36 48 58 52V59Q36 56 14 59Z", GOLD)
    return points + tips + band + _gem(36, 39, 5, CHERRY) + pair(_gem(22, 44, 2.8, AQUA), about=36)


def _rosette() -> str:
    tail = solid("M24 36L15 63L24 61L29 67L37 40Z", AQUA)
    frill = rounded([polar(36, 28, 19 if step % 2 else 26, step * 360 / 28) for step in range(28)])
    pleats = "".join(
        through([polar(36, 28, 14, turn), polar(36, 28, 21, turn)])
        for turn in (360 / 28 + step * 360 / 14 for step in range(14))
    )
    heart = solid(oval(36, 28, 11, 11)) + path(star(36, 28.6, 9.5, 4.6), GOLD.shade)
    return pair(tail, about=36) + solid(frill, CHERRY) + line(pleats, CHERRY.shade, 1.4) + heart


def _robot() -> str:
    ears = solid(box(7, 33, 58, 14, 3), CHERRY)
    aerial = bar("M36 22V12", 3, SILVER) + _gem(36, 10, 5.5, CHERRY)
    visor = rect(17, 28, 38, 19, INK, rx=8) + pair(ellipse(27.5, 37.5, 4.8, 5.6, AQUA.light), about=36)
    grille = rect(25, 51, 22, 7, INK, rx=3) + line("M29.5 54v1M36 54v1M42.5 54v1", CREAM.base, 3.4)
    return ears + aerial + solid(box(13, 22, 46, 41, 10), SILVER, depth=4) + visor + grille


def badges() -> list[str]:
    """72 px square: a winner's crown, an award's rosette, and the robot that marks a bot."""
    return [_crown(), _rosette(), _robot()]


def cup() -> str:
    """200 by 220."""
    handles = pair(bar("M54 40C8 18 2 84 66 104", 10, GOLD, edge=3), about=100)
    bowl = "M46 24H154C156 84 140 116 110 126Q106 148 126 164H74Q94 148 90 126C60 116 44 84 46 24Z"
    light = path("M58 34H70Q69 86 88 114Q58 96 58 34Z", GOLD.light) + path(
        "M132 30H156Q156 110 104 128Q134 96 132 30Z", GOLD.shade, opacity=0.45
    )
    sash = line("M40 44Q100 56 160 44", GOLD.shade, 2.4)
    plinth = solid("M64 174H136L142 204H58Z", VIOLET, depth=5, edge=3) + solid(
        box(50, 202, 100, 10, 3), VIOLET, depth=4, edge=3
    )
    gems = "".join(
        _gem(x, 189, 4.6, tones)
        for x, tones in zip((77, 92.3, 107.7, 123), (AQUA, ORANGE, LEAF, ORCHID), strict=True)
    )
    return group(
        handles,
        solid(bowl, GOLD, depth=5, edge=3),
        inside(bowl, light, sash),
        solid(box(85, 126, 30, 7, 3.5), GOLD, edge=2.4),
        plinth,
        gems,
        solid(box(66, 163, 68, 9, 4), GOLD, depth=3.4, edge=3),
        solid(box(40, 16, 120, 12, 6), GOLD, depth=4, edge=3),
        solid(star(100, 81, 23, 11.5), CHERRY, depth=3.4),
        line("M50 19.5H78", WHITE, 2.6),
        sparkle(150, 14, 13, WHITE) + sparkle(60, 84, 8, WHITE),
    )


def podium_step(rank: int) -> str:
    """160 px square, standing on the bottom. Its top is at y = 20 for rank 0, and 28 lower for each next."""
    tones, top = (GOLD, SILVER, BRONZE, CREAM)[rank], 20 + 28 * rank
    front = box(9, top + 8, 142, 147 - top, 4)
    stripes = "".join(rect(x, top, 16, 160, VIOLET.shade, opacity=0.3) for x in range(24, 150, 32))
    swags = "".join(
        path(f"M{x} {top + 10}a14.6 13 0 0 0 29.2 0Z", tones.shade, stroke=INK, stroke_width=2)
        for x in (7 + 29.2 * n for n in range(5))
    )
    size = (1.9, 1.6, 1.15, 0.8)[rank]
    digit = place(bar(DIGITS[rank], 7, tones), x=80, y=(top + (178 if rank < 3 else 168)) / 2, size=size)
    slab = solid(box(4, top, 152, 10, 4), tones, depth=3.4)
    return solid(front, VIOLET, depth=4) + inside(front, stripes) + (swags if rank < 3 else "") + slab + digit
