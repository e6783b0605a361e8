"""The colours of Candy Rush, how it shades them, and the stone of each mine."""

from dataclasses import dataclass
from functools import partial

from kit import shapes
from kit.color import SEATS, mix
from kit.paint import blurred, radial, sparkle
from kit.shading import Brush, Edge

CREAM = "#fff4dc"
DUSK = "#1c1030"
SKIN = "#ffcfa3"
TEAL, ORANGE, LIME, ORCHID = SEATS
NAVY = "#2f62b4"
STEEL = "#c3cde0"
IRON = "#66698a"
GOLD = "#ffc845"
WOOD = "#b8763f"
BARK = "#74452f"
PINK = "#ff7fb8"
BERRY = "#e23a6e"
VIOLET = "#a983f0"
ICE = "#a5e3f7"
MOSS = "#7fae54"


def lit(color: str, share: float = 0.35) -> str:
    return mix(color, CREAM, share)


def shaded(color: str, share: float = 0.3) -> str:
    return mix(color, DUSK, share)


BRUSH = Brush(
    light=Edge(lambda color: lit(color, 0.6) + "99", width=0.55),
    shade=Edge(lambda color: shaded(color, 0.75) + "5c"),
    slant=0.8,
    depth=2,
    outline=1.6,
    limb_outline=1.6,
    shade_on_top=True,
)
cel, limb = BRUSH.cel, BRUSH.limb
# The other way round smooths edges differently, which would change the tiles.
oval = partial(shapes.oval, clockwise=False)
glint = partial(sparkle, color=CREAM, waist=0.14)


def matte(shape: str, color: str, *marks: str, depth: float = 2) -> str:
    """Scenery is outlined in a darker tone of its own colour."""
    return cel(shape, color, *marks, depth=depth, edge=1, ink=shaded(color, 0.68))


def glow(x: float, y: float, rx: float, ry: float, color: str, strength: float) -> str:
    falloff = ((0, 1), (0.2, 0.84), (0.45, 0.45), (0.7, 0.14), (0.87, 0.03), (1, 0))
    return radial(oval(x, y, rx, ry), *((at, color, strength * share) for at, share in falloff))


def softened(radius: float, *children: str) -> str:
    page = {"filterUnits": "userSpaceOnUse", "x": -60, "y": -60, "width": 660, "height": 520}
    return blurred(radius, *children, color_interpolation_filters="linearRGB", **page)


def contact(x: float, y: float, rx: float, ry: float) -> str:
    """The shadow under something that stands on the ground."""
    return radial(oval(x, y, rx, ry), (0.55, DUSK, 0.45), (1, DUSK, 0))


@dataclass(frozen=True)
class Stone:
    """What one mine is made of."""

    name: str
    top: str
    face: str
    floor: str
    joint: str
    """What shows between the floor's slabs."""
    slabs: int
    """How many lie along a side of the floor's square."""
    paved: float
    """How much of the floor they cover, from 0 to 1."""


MAUVE = Stone("mauve", "#b79ad0", "#523770", floor="#9c6a4e", joint="#77493c", slabs=13, paved=0.42)
SANDSTONE = Stone("sandstone", "#eeb571", "#86422f", floor="#6b6280", joint="#524a68", slabs=8, paved=0.75)
FROST = Stone("frost", "#c9ecfb", "#34559e", floor="#7580b8", joint="#8ea4d4", slabs=6, paved=0.95)
MOSSY = Stone("mossy", "#9dbf94", "#2c4456", floor="#86654a", joint="#5d5a38", slabs=14, paved=0.3)
COCOA = Stone("cocoa", "#bd7a5e", "#4a1f2e", floor="#655070", joint="#8a4e4c", slabs=9, paved=1)
STONES = (MAUVE, SANDSTONE, FROST, MOSSY, COCOA)
