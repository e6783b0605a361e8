"""Springy things to bank a shot off, each about the origin. Ink shows that they are solid."""

from fruit_jam.palette import CREAM, ORANGE, PINK, RED, WHITE, YELLOW, cel, tube
from fruit_jam.scenery.plants import hibiscus
from kit.color import INK
from kit.svg import circle, group, line, path


def surfboard() -> str:
    """48 by 300, nose up."""
    outline = "M0-148C20-126 22-90 22-40V60C22 110 18 134 11 148L0 141"
    outline += "L-11 148C-18 134-22 110-22 60V-40C-22-90-20-126 0-148Z"
    paint = group(
        path("M-24-150H24V-84L0-100L-24-84ZM-24 150H24V104L0 88L-24 104Z", RED),
        line("M-24-74L0-90L24-74M-24 94L0 78L24 94", CREAM, 6),
        line("M0-78V70", ORANGE, 4),
        hibiscus(0, -4, 1.8, WHITE),
        hibiscus(0, -42, 1.1, PINK),
        hibiscus(0, 34, 1.1, PINK),
    )
    return cel(outline, YELLOW, paint, depth=6) + line("M-14-60V-84Q-13-104-8-116", WHITE, 3, opacity=0.8)


def parasol() -> str:
    """A canopy 170 wide and 50 tall that rests on the origin, with a handle hinged for a tilt of 65°."""
    outline = (
        "M-84 0C-70-36-34-48 0-48C34-48 70-36 84 0q-16-8-30 2q-18-9-35 1q-19-9-38 0q-17-10-35-1q-14-10-30-2Z"
    )
    panels = path("M0-50Q-44-36-55 6H-19Q-16-30 0-50Q16-30 19 6H55Q44-36 0-50Z", CREAM)
    return group(
        tube("M0-52V20L72 54", CREAM, 4, edge=1.4),
        circle(0, 20, 4, YELLOW, stroke=INK, stroke_width=1.4),
        cel(outline, RED, panels, depth=6),
    )
