"""FruitJam's colours, and how it shades them."""

from functools import partial

from kit.color import INK, SEATS, mix, multiply
from kit.paint import halo
from kit.shading import Brush, Edge
from kit.svg import ellipse, group, line, place

TEAL, ORANGE, GREEN, ROSE = SEATS
RED = "#ee3548"
PINK = "#ff8fab"
WINE = "#8a1f55"
YELLOW = "#ffd23f"
LIME = "#b9dc3c"
LEAF = "#43b05c"
JUNGLE = "#1d7a5c"
OCEAN = "#1f7fc4"
VIOLET = "#3d2a6b"
LILAC = "#a98af0"
SAND = "#fbe0a6"
STRAW = "#e8b25c"
WOOD = "#a9683a"
STONE = "#9a8d9c"
CREAM = "#fff6e2"
WHITE = "#ffffff"


def shaded(color: str, share: float = 0.25) -> str:
    """The colour in shadow, which leans to violet and so stays rich."""
    return mix(color, mix(multiply(color, color), VIOLET, 0.6), min(1, share * 1.5))


def lit(color: str, share: float = 0.35) -> str:
    return mix(color, CREAM, share)


BRUSH = Brush(
    light=Edge(partial(lit, share=0.8), opacity=0.5, width=0.45),
    shade=Edge(partial(shaded, share=0.66), opacity=0.36),
    slant=1,
    depth=4,
    outline=2,
    limb_outline=2,
)
cel = BRUSH.cel
matte = partial(cel, edge=0)
"""Scenery has no outline."""
glow = partial(halo, falloff=((0, 1), (0.25, 160 / 255), (0.5, 80 / 255), (0.75, 28 / 255), (1, 0)))


def tube(spine: str, color: str, width: float, edge: float = 2) -> str:
    """A shaded rod along a path: an arm, a rope, a cane."""
    return group(
        line(spine, INK, width + 2 * edge) if edge else "",
        line(spine, shaded(color), width),
        place(line(spine, color, width * 0.66), x=-width * 0.1, y=-width * 0.13),
        place(line(spine, lit(color), width * 0.18), x=-width * 0.2, y=-width * 0.24),
    )


def shadow(x: float, y: float, rx: float, ry: float = 4) -> str:
    return "".join(ellipse(x, y, rx * part, ry * part, VIOLET, opacity=0.14) for part in (1, 0.78))
