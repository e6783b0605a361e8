"""Particles on a 32 px cell, in white and grey so that the game can tint them."""

from interface.palette import SNOW, WHITE
from kit.color import INK
from kit.paint import halo, sparkle
from kit.shading import embossed
from kit.svg import circle, ellipse, line, path

MIST = "#e8e8e8"


def _puff() -> str:
    billows = [(9, 18, 7), (14, 11, 7.5), (22.5, 13.5, 6.5), (23, 20.5, 6.5), (15.5, 21.5, 7)]
    cloud = "".join(circle(x, y, radius, WHITE) for x, y, radius in billows)
    return embossed(cloud, SNOW, 3) + line("M12 18q3 3.5 7 .5", MIST, 1.5)


def _skull() -> str:
    bone = (
        "M16 3.5C24 3.5 28 8.5 28 14.5Q28 20.5 22.5 22.5V26Q22.5 28.5 20 28.5"
        "H12Q9.5 28.5 9.5 26V22.5Q4 20.5 4 14.5C4 8.5 8 3.5 16 3.5Z"
    )
    return (
        line(bone, INK, 3.6)
        + embossed(path(bone, WHITE), SNOW, 2)
        + ellipse(11, 15, 3.3, 3.7, INK)
        + ellipse(21, 15, 3.3, 3.7, INK)
        + path("M16 18.5l2 3.5h-4Z", INK)
        + line("M13.8 25.5v3M18.2 25.5v3", INK, 1.3)
    )


def drawings() -> dict[str, str]:
    drop = path("M16 2C19 9 25.5 14 25.5 20.5a9.5 9.5 0 0 1 -19 0C6.5 14 13 9 16 2Z", MIST)
    return {
        "dot": embossed(circle(16, 16, 14, WHITE), SNOW, 3),
        "sparkle": sparkle(16, 16, 15.5, WHITE),
        "ring": circle(16, 16, 14, "none", stroke=WHITE, stroke_width=2),
        "puff": _puff(),
        "confetti": path("M10 3H21Q18 10 21 16T22 29H11Q13 22 10 16T10 3Z", WHITE)
        + path("M10 16H21Q24 22 22 29H11Q13 22 10 16Z", MIST),
        "shard": path("M19 2L26 21L13 30L6 18Z", MIST)
        + path("M19 2L15 20L6 18Z", WHITE)
        + path("M15 20L26 21L13 30Z", SNOW.shade),
        "drop": embossed(drop, SNOW, 2.6) + line("M11 20q0-3 2.5-6", WHITE, 2.4),
        "shadow": halo(16, 16, 15.5, 8, WHITE, falloff=((0, 1), (0.25, 1), (0.5, 0.9), (0.75, 0.55), (1, 0))),
        "skull": _skull(),
    }
