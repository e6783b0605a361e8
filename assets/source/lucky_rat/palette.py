"""The colours of the street, as they look at noon. Maps tint them for the other hours."""

from functools import partial

from kit.color import mix
from kit.paint import halo
from kit.shading import Brush, Edge

WHITE = "#fffdf6"
CREAM = "#f8e7c4"
CHEESE = "#ffcb45"
CRUST = "#dd8f42"
TOMATO = "#e2463a"
PINK = "#ff9fae"
BRICK = "#bd6149"
BROWN = "#8d5b49"
SAND = "#dfbb8c"
BASIL = "#4fa862"
TEAL = "#2f8f8b"
SKY = "#8fcbea"
SLATE = "#7d86a8"
FUR = "#cbc1d4"
PLUM = "#7a4a86"
NAVY = "#33355c"
LAMP = "#ffd98a"


def shaded(color: str, share: float = 0.25) -> str:
    """Shadows lean to violet, never to grey."""
    return mix(color, "#35204f", share)


def lit(color: str, share: float = 0.25) -> str:
    return mix(color, "#fff8e4", share)


BRUSH = Brush(
    light=Edge(partial(lit, share=0.9), opacity=0.45, width=0.8),
    shade=Edge(partial(shaded, share=0.8), opacity=0.3),
    slant=0.6,
    depth=3,
    outline=1.7,
    limb_outline=1.5,
)
cel, limb = BRUSH.cel, BRUSH.limb
matte = partial(cel, edge=0)
"""Scenery has no outline."""


def glow(x: float, y: float, rx: float, ry: float, color: str, strength: float = 0.6) -> str:
    return halo(x, y, rx, ry, color, strength, falloff=((0, 1), (0.3, 0.6), (0.65, 0.18), (1, 0)))
