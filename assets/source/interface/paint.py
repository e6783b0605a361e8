"""The interface's colours, and the ways of shading that its pictures share."""

import math
from typing import NamedTuple

from svg import group, tag


class Tones(NamedTuple):
    light: str
    base: str
    shade: str


WHITE = "#ffffff"
NIGHT = "#1d1030"
PLUM = Tones("#4d3168", "#3b2450", "#27163a")
VIOLET = Tones("#a37cf0", "#7549cc", "#47288c")
CREAM = Tones(WHITE, "#fff3dc", "#d4ac88")
GOLD = Tones("#fff0a0", "#ffc93c", "#d9821a")
AQUA = Tones("#b8f4ff", "#3fc1e0", "#1f7cb4")
ORANGE = Tones("#ffbc8c", "#ff7a45", "#c4452c")
CHERRY = Tones("#ff9fae", "#f0446a", "#ad2052")
SNOW = Tones(WHITE, WHITE, "#cfcfcf")


def _stops(colors: tuple[str, ...]) -> str:
    return "".join(
        tag("stop", offset=round(index / (len(colors) - 1), 3), stop_color=color)
        for index, color in enumerate(colors)
    )


def fade(name: str, *colors: str) -> str:
    """Defines the fill `url(#name)`, which runs through evenly spaced colours from top to bottom."""
    return tag("linearGradient", _stops(colors), id=name, x2=0, y2=1)


def glow(name: str, color: str, *opacities: float) -> str:
    """Defines the fill `url(#name)`, one colour that thins out from the middle."""
    colors = tuple(f"{color}{round(opacity * 255):02x}" for opacity in (*opacities, 0))
    return tag("radialGradient", _stops(colors), id=name)


def _rim(color: str, dx: float, dy: float, result: str) -> str:
    """Filter steps that colour what a shape leaves uncovered when it slides by (dx, dy)."""
    return (
        f'<feOffset in="SourceAlpha" dx="{dx}" dy="{dy}" result="slid"/><feFlood flood-color="{color}"/>'
        f'<feComposite in2="slid" operator="out"/>'
        f'<feComposite in2="{result}" operator="atop" result="shaded"/>'
    )


def shaded(shape: str, tones: Tones, depth: float) -> str:
    """Cel shading for any shape: a lit rim at the upper left and a dark one at the lower right."""
    name = f"cel{tones.base[1:]}-{depth}"
    steps = _rim(tones.shade, -depth * 0.45, -depth, "SourceGraphic")
    steps += _rim(tones.light, depth * 0.3, depth * 0.6, "shaded")
    cel = tag("filter", steps, id=name, color_interpolation_filters="sRGB")
    return cel + group(shape, filter=f"url(#{name})")


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """The point at a distance from (x, y), clockwise from straight up."""
    angle = math.radians(degrees)
    return round(x + radius * math.sin(angle), 2), round(y - radius * math.cos(angle), 2)


def star(x: float, y: float, outer: float, inner: float) -> str:
    corners = (polar(x, y, inner if step % 2 else outer, step * 36) for step in range(10))
    return "M" + "L".join(f"{a} {b}" for a, b in corners) + "Z"


def sparkle(x: float, y: float, radius: float) -> str:
    waist = radius * 0.12
    return (
        f"M{x} {y - radius}Q{x + waist} {y - waist} {x + radius} {y}Q{x + waist} {y + waist} {x} {y + radius}"
        f"Q{x - waist} {y + waist} {x - radius} {y}Q{x - waist} {y - waist} {x} {y - radius}Z"
    )
