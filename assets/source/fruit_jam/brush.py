"""Ways of painting a shape that all of FruitJam's pictures share."""

import math
import zlib
from collections.abc import Sequence

from fruit_jam.palette import CREAM, PINK, RED, VIOLET, WHITE, dark, mix, pale
from svg import INK, circle, ellipse, group, line, path, place, tag

Point = tuple[float, float]


def _name(*parts: object) -> str:
    """An id that is the same for the same definition, so that repeats do no harm."""
    return f"d{zlib.crc32(repr(parts).encode()):x}"


def clip(outline: str, *children: str) -> str:
    name = _name(outline)
    return tag("clipPath", path(outline, WHITE), id=name) + group(*children, clip_path=f"url(#{name})")


def cel(outline: str, color: str, *details: str, depth: float = 4, ink: float = 2) -> str:
    """A shape with details inside it, a lit edge at the upper left and shade at the lower right."""

    def crescent(shift: float, fill: str, opacity: float) -> str:
        hole = place(path(outline, "black"), x=shift, y=shift)
        name = _name(outline, shift)
        mask = tag("mask", path(outline, WHITE), hole, id=name)
        return mask + path(outline, fill, opacity=opacity, mask=f"url(#{name})")

    return group(
        line(outline, INK, 2 * ink) if ink else "",
        path(outline, color),
        clip(outline, *details) if details else "",
        crescent(-depth, dark(color, 0.66), 0.36),
        crescent(depth * 0.45, pale(color, 0.8), 0.5),
    )


def tube(spine: str, color: str, width: float, ink: float = 2) -> str:
    """A shaded rod along a path: an arm, a rope, a cane."""
    return group(
        line(spine, INK, width + 2 * ink) if ink else "",
        line(spine, dark(color), width),
        place(line(spine, color, width * 0.66), x=-width * 0.1, y=-width * 0.13),
        place(line(spine, pale(color), width * 0.18), x=-width * 0.2, y=-width * 0.24),
    )


def fade(outline: str, *colors: str, across: bool = False) -> str:
    """A shape filled with evenly spaced colours, from the top down or from left to right."""
    name = _name(colors, across)
    gradient = tag("linearGradient", _stops(colors), id=name, x2=int(across), y2=int(not across))
    return gradient + path(outline, f"url(#{name})")


def glow(x: float, y: float, rx: float, ry: float, color: str, strength: float = 1) -> str:
    name = _name("glow", color)
    stops = _stops([color + alpha for alpha in ("ff", "a0", "50", "1c", "00")])
    return tag("radialGradient", stops, id=name) + ellipse(x, y, rx, ry, f"url(#{name})", opacity=strength)


def _stops(colors: Sequence[str]) -> str:
    last = len(colors) - 1
    return "".join(tag("stop", offset=index / last, stop_color=color) for index, color in enumerate(colors))


def shadow(x: float, y: float, rx: float, ry: float = 4) -> str:
    return "".join(ellipse(x, y, rx * part, ry * part, VIOLET, opacity=0.14) for part in (1, 0.78))


def stretch(*children: str, x: float = 1, y: float = 1) -> str:
    return group(*children, transform=f"scale({x} {y})")


def mirror(*children: str, about: float = 0) -> str:
    return place(stretch(*children, x=-1), x=2 * about)


def both_sides(*children: str, about: float = 0) -> str:
    return group(*children, mirror(*children, about=about))


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx} {y}a{rx} {ry} 0 1 1 {2 * rx} 0a{rx} {ry} 0 1 1 {-2 * rx} 0Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}Z"


def through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def along(start: Point, bend: Point, end: Point, share: float) -> tuple[float, float, float]:
    """The place and heading, in degrees, part of the way along a quadratic curve."""
    a, b, c = complex(*start), complex(*bend), complex(*end)
    near, far = a + (b - a) * share, b + (c - b) * share
    spot, heading = near + (far - near) * share, far - near
    return (
        round(spot.real, 2),
        round(spot.imag, 2),
        round(math.degrees(math.atan2(heading.imag, heading.real)), 2),
    )


def twinkle(x: float, y: float, size: float, color: str = CREAM) -> str:
    return place(path("M0-1Q.12-.12 1 0Q.12 .12 0 1Q-.12 .12-1 0Q-.12-.12 0-1Z", color), x=x, y=y, size=size)


def hibiscus(x: float, y: float, size: float, color: str = PINK, ink: float = 0) -> str:
    def petals(fill: str, grown: float) -> str:
        return "".join(place(ellipse(0, -5, 4.4 + grown, 5 + grown, fill), turn=72 * n) for n in range(5))

    heart = circle(0, 0, 3.8, mix(color, RED, 0.6)) + line("M0 0L4-4", CREAM, 1.4) + circle(4, -4, 1.6, CREAM)
    return place(petals(INK, ink) if ink else "", petals(color, 0), heart, x=x, y=y, size=size)
