"""Player 3: a turtle in a sun visor, who is quicker than she looks."""

from fruit_jam.palette import (
    CREAM,
    GREEN,
    JUNGLE,
    PINK,
    RED,
    SAND,
    STRAW,
    WHITE,
    WOOD,
    cel,
    lit,
    shaded,
    tube,
)
from fruit_jam.poses import Pose, eyes, mouth, paw
from kit.color import INK
from kit.svg import circle, ellipse, group, line, path, place

_HEAD = "M42 52C41 33 55 24 72 25C88 25 97 35 100 46C109 52 107 70 94 76C80 83 44 82 42 52Z"
_SHELL = "M52 70C22 64 8 92 11 114C13 134 30 144 54 140Z"


def _shell() -> str:
    plates = "M14 92l14 2 7-14M28 94l3 18-19 5M31 112l9 12-9 15M40 124h12"
    return cel(_SHELL, JUNGLE, line(plates, lit(JUNGLE, 0.45), 2.4), depth=5)


def _belly() -> str:
    seams = line("M46 96Q68 102 90 95M46 111Q68 117 90 110M48 126Q68 131 88 124M69 80v60", STRAW, 2)
    front = cel("M48 76H80C93 96 92 140 64 141C44 141 40 110 48 76Z", SAND, seams, depth=5)
    return front + tube("M50 74C38 92 37 124 50 139", WOOD, 7)


def _visor() -> str:
    band = cel("M43 40Q62 22 88 27L90 34Q64 31 44 48Z", WHITE, depth=2, edge=1.7)
    peak = cel("M70 28Q92 15 114 27Q102 36 88 34Q78 33 70 28Z", RED, depth=2.5, edge=1.8)
    return place(band, peak, y=-3)


def leg() -> str:
    nails = "".join(circle(x, 14.5, 1.7, CREAM) for x in (2, 6.5, 11))
    return cel("M-7-6H7V6Q16 8 15 17H-8Z", GREEN, nails, depth=3)


def figure(pose: Pose) -> str:
    spots = "".join(ellipse(x, y, 2.6, 2, shaded(GREEN, 0.2)) for x, y in ((48, 54), (53, 60), (47, 62)))
    return group(
        paw((78, 96), pose.throwing_arm, GREEN, 12),
        path("M20 130L5 141L28 140Z", GREEN, stroke=INK, stroke_width=2),
        _shell(),
        _belly(),
        cel(_HEAD, GREEN, spots, ellipse(61, 64, 5.5, 3.4, PINK, opacity=0.7), depth=5),
        ellipse(99, 54, 1.6, 1.2, INK),
        place(mouth(pose.mood), x=81, y=65, turn=-6),
        _visor(),
        place(eyes(pose.mood, GREEN), x=76, y=47, turn=-4),
        paw((46, 92), pose.free_arm, GREEN, 12),
    )
