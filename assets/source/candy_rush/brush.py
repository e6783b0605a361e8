"""Strokes that every subject shares: cel shading, outlines, glows and sparkles."""

import math
import zlib
from collections.abc import Iterable

from svg import INK, Scatter, ellipse, group, line, path, place, tag

from .palette import CREAM, DUSK, lit, shaded

Point = tuple[float, float]


def _name(kind: str, content: str) -> str:
    """An id that follows from the content, so drawings can be combined freely."""
    return f"{kind}{zlib.crc32(content.encode()):x}"


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx} {y}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}Z"
    )


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def rounded(points: list[Point], share: float = 0.5) -> str:
    """A polygon whose corners are curves that take `share` of each side."""
    d = ""
    for index, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[index - 1], points[(index + 1) % len(points)]
        d += f"{'L' if d else 'M'}{x + (ax - x) * share:.2f} {y + (ay - y) * share:.2f}"
        d += f"Q{x:.2f} {y:.2f} {x + (bx - x) * share:.2f} {y + (by - y) * share:.2f}"
    return d + "Z"


def ring(x: float, y: float, rx: float, ry: float, dice: Scatter, corners: int = 7) -> list[Point]:
    """Uneven points round an ellipse, clockwise."""
    start = dice.between(0, 6)
    points = []
    for corner in range(corners):
        angle = start + (corner + dice.between(-0.22, 0.22)) * math.tau / corners
        reach = dice.between(0.86, 1.04)
        points.append((x + rx * reach * math.cos(angle), y + ry * reach * math.sin(angle)))
    return points


def bevelled(points: list[Point], light: str, color: str, share: float = 0.2) -> str:
    """A flat top with a lit upper left edge."""
    right, bottom = max(x for x, _ in points), max(y for _, y in points)
    width, height = right - min(x for x, _ in points), bottom - min(y for _, y in points)
    inner = [(x + (right - x) * 1.5 / width, y + (bottom - y) * 1.8 / height) for x, y in points]
    return path(rounded(points, share), light) + path(rounded(inner, share), color)


def inside(d: str, *children: str) -> str:
    name = _name("clip", d)
    return tag("clipPath", path(d, "#000"), id=name) + group(*children, clip_path=f"url(#{name})")


def crescent(d: str, shift: float, color: str, **attributes: object) -> str:
    """The part of a shape that it uncovers when moved down and right."""
    name = _name("mask", f"{d}{shift}")
    mask = tag("mask", path(d, "#fff"), place(path(d, "#000"), x=shift * 0.8, y=shift), id=name)
    return mask + path(d, color, mask=f"url(#{name})", **attributes)


def cel(d: str, color: str, *marks: str, depth: float = 2, edge: float = 1.6, ink: str = INK) -> str:
    """An outlined shape, lit from the upper left, with `marks` painted on it."""
    light = crescent(d, depth * 0.55, lit(color, 0.6), fill_opacity=0.6)
    shade = crescent(d, -depth, shaded(color, 0.75), fill_opacity=0.36)
    body = path(d, color, stroke=ink, stroke_width=edge * 2, paint_order="stroke")
    return body + (inside(d, *marks) if marks else "") + light + shade


def matte(d: str, color: str, *marks: str, depth: float = 2) -> str:
    """Like `cel`, for scenery: the outline is a darker tone of the thing itself."""
    return cel(d, color, *marks, depth=depth, edge=1, ink=shaded(color, 0.68))


def limb(d: str, color: str, width: float, edge: float = 1.6) -> str:
    return line(d, INK, width + edge * 2) + line(d, color, width)


def mirrored(*children: str, about: float = 0) -> str:
    return group(*children, transform=f"translate({about * 2} 0) scale(-1 1)")


def pair(*children: str, about: float = 0) -> str:
    return group(*children) + mirrored(*children, about=about)


def _gradient(kind: str, stops: Iterable[tuple[float, str, float]], **attributes: object) -> tuple[str, str]:
    body = "".join(tag("stop", offset=at, stop_color=color, stop_opacity=alpha) for at, color, alpha in stops)
    name = _name(kind, body)
    return tag(kind, body, id=name, **attributes), f"url(#{name})"


def radial(d: str, *stops: tuple[float, str, float]) -> str:
    """A shape filled from its middle outward. A stop is an offset, a colour and an opacity."""
    definition, fill = _gradient("radialGradient", stops)
    return definition + path(d, fill)


def downward(d: str, *stops: tuple[float, str, float]) -> str:
    definition, fill = _gradient("linearGradient", stops, x2=0, y2=1)
    return definition + path(d, fill)


def glow(x: float, y: float, rx: float, ry: float, color: str, strength: float) -> str:
    falloff = ((0, 1), (0.2, 0.84), (0.45, 0.45), (0.7, 0.14), (0.87, 0.03), (1, 0))
    return radial(oval(x, y, rx, ry), *((at, color, strength * share) for at, share in falloff))


def blurred(radius: float, *children: str) -> str:
    name = f"blur{radius}"
    region = {"filterUnits": "userSpaceOnUse", "x": -60, "y": -60, "width": 660, "height": 520}
    blur = tag("filter", tag("feGaussianBlur", stdDeviation=radius), id=name, **region)
    return blur + group(*children, filter=f"url(#{name})")


def contact(x: float, y: float, rx: float, ry: float) -> str:
    """The shadow under something that stands on the ground."""
    return radial(oval(x, y, rx, ry), (0.55, DUSK, 0.45), (1, DUSK, 0))


def sparkle(x: float, y: float, radius: float, color: str = CREAM) -> str:
    star = path("M0 -1Q.14 -.14 1 0Q.14 .14 0 1Q-.14 .14 -1 0Q-.14 -.14 0 -1Z", color)
    return place(star, x=x, y=y, size=radius)


def gleam(x: float, y: float, rx: float, ry: float, turn: float = -35, opacity: float = 0.85) -> str:
    return place(ellipse(0, 0, rx, ry, "#fff", opacity=opacity), x=x, y=y, turn=turn)
