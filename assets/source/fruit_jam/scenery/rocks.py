"""Stone and driftwood."""

from fruit_jam.palette import CREAM, STONE, STRAW, WOOD, cel, lit, shaded, shadow
from fruit_jam.scenery.plants import grass
from kit.color import mix
from kit.svg import ellipse, group, line, path, place, rect

_COBBLES = (
    ("M4 6Q20-2 40 3Q46 16 40 28Q20 33 4 27Q0 16 4 6Z", 0.1),
    ("M48-4Q62-10 77-3Q80 8 77 19Q62 24 48 19Q45 8 48-4Z", 0.3),
    ("M46 26Q62 25 78 24Q85 36 80 47Q62 52 47 47Q42 36 46 26Z", 0),
    ("M7 33Q22 35 39 33Q43 44 39 53Q22 57 8 52Q4 42 7 33Z", 0.35),
    ("M-14 54Q2 52 16 58Q20 68 16 77Q4 82-2 76L-14 68Q-18 60-14 54Z", 0.2),
    ("M22 59Q40 55 46 52Q56 53 61 55Q63 62 60 68Q46 70 42 78Q30 79 22 76Q19 68 22 59Z", 0.05),
)


def cobbles() -> str:
    """An 80 px square that repeats without a seam."""
    stones = "".join(cel(outline, mix(STONE, STRAW, warmth), edge=0) for outline, warmth in _COBBLES)
    stones += line("M12 12l8-2M56 34l7 1M16 42l5 1M30 66l6-2", lit(STONE), 1.6)
    copies = [place(stones, x=x, y=y) for x in (-80, 0, 80) for y in (-80, 0, 80)]
    return group(rect(0, 0, 80, 80, shaded(STONE, 0.45)), *copies)


def boulders() -> str:
    color = mix(STONE, STRAW, 0.25)
    lit_top = path("M-40-34L-22-60L14-62L30-42L-4-34Z", lit(color, 0.25))
    flank = path("M-4-34L30-42L50 0H4Z", shaded(color, 0.12))
    crack = line("M-20-24l5 8-3 9", shaded(color, 0.3), 1.5)
    outline = "M-42 0Q-46-16-38-36L-24-54Q-4-62 14-56L32-40Q42-20 42 0Z"
    boulder = cel(outline, color, lit_top, flank, crack, edge=0)
    return group(
        shadow(8, -2, 78, 7),
        place(boulder, x=-8, y=-3),
        place(boulder, x=42, size=0.56),
        place(boulder, x=-52, y=1, size=0.34),
        place(grass(), x=14, y=1, size=0.5),
    )


def driftwood() -> str:
    color = mix(WOOD, CREAM, 0.42)
    grain = line("M-58-14Q-20-22 10-15T60-16M-44-7Q-10-11 30-7M-30-23l18-1", shaded(color, 0.26), 1.4)
    knot = ellipse(18, -19, 5, 2.6, shaded(color, 0.36))
    outline = "M-64-26Q-30-32-4-27L8-46L16-44L11-26Q36-28 56-24L70-32L73-26L62-14L68-6Q20 2-64 0Z"
    end = ellipse(-64, -13, 7, 13, lit(color, 0.5)) + line(
        "M-64-20c-5 0-5 14 0 14c4 0 3-9 0-8", shaded(color), 1.2
    )
    return group(shadow(2, -1, 76, 5), cel(outline, color, grain, knot, depth=5, edge=0), end)
