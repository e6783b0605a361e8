"""The ground: stretches of pavement, kerb and road, each two tiles wide and three high."""

from kit.color import mix
from kit.paint import fade
from kit.scatter import Scatter
from kit.shapes import box
from kit.svg import ellipse, group, line, path, place, rect
from lucky_rat.palette import (
    BASIL,
    CHEESE,
    CREAM,
    CRUST,
    LAMP,
    NAVY,
    PINK,
    SAND,
    SKY,
    SLATE,
    WHITE,
    glow,
    lit,
    matte,
    shaded,
)

WIDTH, HEIGHT = 80, 120
FLAG = shaded(mix(SLATE, SAND, 0.17), 0.1)
ROAD = mix(NAVY, SLATE, 0.28)


def _stretch(seed: int, *details: str) -> str:
    scatter = Scatter(seed)
    grit = [
        ellipse(
            scatter.between(3, 77), y, scatter.between(0.8, 2), 0.7, scatter.pick((NAVY, CREAM)), opacity=0.13
        )
        for y in range(6, 118, 3)
    ]
    flags = [
        rect(
            x,
            y,
            width,
            height,
            scatter.pick((FLAG, lit(FLAG, 0.07), shaded(FLAG, 0.07), mix(FLAG, CRUST, 0.07))),
            rx=2,
        )
        + rect(x + 1, y, width - 2, 1.2, lit(FLAG, 0.2))
        for x, y, width, height in ((1, 0, 38, 15), (41, 0, 38, 15), (1, 17, 78, 25), (1, 44, 78, 35))
    ]
    return group(
        rect(0, 0, WIDTH, 80, shaded(FLAG, 0.17)),
        *flags,
        fade(box(0, 0, WIDTH, 26), NAVY + "77", NAVY + "00"),
        rect(0, 80, WIDTH, 7, lit(FLAG, 0.35)),
        rect(0, 87, WIDTH, 10, shaded(FLAG, 0.2)),
        rect(39, 80, 1.5, 17, shaded(FLAG, 0.4)),
        fade(box(0, 97, WIDTH, 23), shaded(ROAD, 0.5), ROAD, ROAD),
        *grit,
        *details,
    )


def stretches() -> list[str]:
    """Two plain, then cracked, grating, drain, manhole, crossing and fallen leaves."""
    seam = shaded(FLAG, 0.25)
    crack = line("M18 44l7 8l-4 6l10 7l2 13M25 52l12 2", seam, 1.1)
    weed = line("M60 17l-4 -7m4 7v-9m0 9l5 -6", shaded(BASIL, 0.1), 1.6)
    grating = rect(8, 22, 64, 16, lit(FLAG, 0.12), rx=2) + line(
        "".join(f"M{x} 25v10" for x in range(13, 70, 5)), shaded(FLAG, 0.45), 2.4
    )
    drain = rect(16, 88, 48, 9, shaded(NAVY, 0.7), rx=3) + line("M28 88v9M40 88v9M52 88v9", seam, 2)
    manhole = ellipse(40, 110, 30, 7.5, shaded(ROAD, 0.4)) + ellipse(40, 109, 27, 6, lit(ROAD, 0.14))
    manhole += ellipse(40, 109, 18, 3.4, "none", stroke=ROAD, stroke_width=1.6, stroke_dasharray="3 4")
    zebra = path("M10 101h22l3 19h-28ZM50 101h22l3 19h-28Z", CREAM, opacity=0.6)
    leaves = [
        place(path("M-5 0Q0 -4 5 0Q0 4 -5 0Z", mix(CRUST, FLAG, 0.25)), x=x, y=y, turn=x * 7 % 50 - 25)
        for x, y in ((12, 12), (24, 18), (58, 30), (30, 102), (41, 105), (66, 101))
    ]
    details = ("", "", crack + weed, grating, drain, manhole, zebra, "".join(leaves))
    return [_stretch(seed, detail) for seed, detail in enumerate(details)]


def snowbanks() -> str:
    """Laid over 240 px of pavement. The rat's lane is swept clear."""
    drift = "M0 14Q20 22 50 16T120 17T190 18T240 14V4Q210 -3 180 3T120 3T60 2T0 4Z"
    heap = "M0 90Q30 96 60 90T130 92T190 89T240 90V81Q215 75 185 80T120 79T55 80T0 81Z"
    slush = path("M0 98H240V104Q200 110 160 104T80 105T0 104Z", WHITE, opacity=0.45)
    return (
        slush
        + path(drift + heap, mix(SKY, SLATE, 0.3), transform="translate(0 3)")
        + path(drift + heap, WHITE)
    )


def snowdrift() -> str:
    """A heap that fills the pavement, 260 by 90."""
    d = "M2 84Q0 50 30 40Q44 8 90 14Q130 0 160 26Q200 24 216 52Q250 58 258 84Q130 94 2 84Z"
    folds = line("M40 58q30 -20 60 -2M130 50q26 -12 50 10M84 76q30 -12 60 0", mix(WHITE, SLATE, 0.25), 3)
    return matte(d, WHITE, folds, depth=9)


def puddle() -> str:
    d = "M6 12Q0 6 26 5Q44 0 76 3Q118 2 114 10Q120 17 84 17Q60 22 36 17Q8 19 6 12Z"
    return fade(d, lit(SKY, 0.3) + "88", SKY + "44") + line("M26 9h26m10 4h30", WHITE, 1.2, opacity=0.4)


def hopscotch() -> str:
    squares = ((8, 13), (38, 13), (68, 3), (68, 22), (98, 13), (128, 3), (128, 22), (158, 13))
    chalks = (CHEESE, PINK, SKY)
    marks = (line(box(x, y, 27, 16), chalks[index % 3], 1.8) for index, (x, y) in enumerate(squares))
    return group(*marks, opacity=0.5, transform="translate(12 0) skewX(-18)")


def contact_shadow() -> str:
    """Apart from the props, because a layer's tint turns half-clear pixels pale."""
    return glow(50, 8, 50, 8, shaded(NAVY, 0.7), 0.9)


def dapple() -> str:
    """The shade under a tree."""
    scatter = Scatter(3)
    spots = ((scatter.between(-1, 1), scatter.between(-1, 1)) for _ in range(46))
    leaves = (ellipse(120 + x * 98, 32 + y * 25 * (1 - x * x / 2), 18, 4.5, NAVY) for x, y in spots)
    return group(*leaves, opacity=0.22)


def pool_of_light() -> str:
    return glow(120, 32, 120, 32, LAMP, 0.5)
