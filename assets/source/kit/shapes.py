"""Shapes as path data, and the geometry that places things."""

import math
from collections.abc import Iterable

from kit.scatter import Scatter

Point = tuple[float, float]


def oval(x: float, y: float, rx: float, ry: float, clockwise: bool = True) -> str:
    arc = f"a{rx} {ry} 0 1 {int(clockwise)}"
    return f"M{x - rx} {y}{arc} {2 * rx} 0{arc} {-2 * rx} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x} {y}h{width}v{height}h{-width}Z"
    across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}Z"
    )


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def through(points: Iterable[Point]) -> str:
    """An open line through the points."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def rounded(points: list[Point], share: float = 0.5) -> str:
    """A polygon whose corners are curves that take `share` of each side."""
    d = ""
    for index, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[index - 1], points[(index + 1) % len(points)]
        d += f"{'L' if d else 'M'}{x + (ax - x) * share:.2f} {y + (ay - y) * share:.2f}"
        d += f"Q{x:.2f} {y:.2f} {x + (bx - x) * share:.2f} {y + (by - y) * share:.2f}"
    return d + "Z"


def star(x: float, y: float, outer: float, inner: float) -> str:
    corners = (polar(x, y, inner if step % 2 else outer, step * 36) for step in range(10))
    return "M" + "L".join(f"{a} {b}" for a, b in corners) + "Z"


def four_points(x: float, y: float, radius: float, waist: float = 0.12) -> str:
    """A star with four points and hollow sides."""
    near = radius * waist
    return (
        f"M{x} {y - radius}Q{x + near} {y - near} {x + radius} {y}Q{x + near} {y + near} {x} {y + radius}"
        f"Q{x - near} {y + near} {x - radius} {y}Q{x - near} {y - near} {x} {y - radius}Z"
    )


def ring(x: float, y: float, rx: float, ry: float, dice: Scatter, corners: int = 7) -> list[Point]:
    """Uneven points round an ellipse, clockwise."""
    start = dice.between(0, 6)
    points = []
    for corner in range(corners):
        angle = start + (corner + dice.between(-0.22, 0.22)) * math.tau / corners
        reach = dice.between(0.86, 1.04)
        points.append((x + rx * reach * math.cos(angle), y + ry * reach * math.sin(angle)))
    return points


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """The point at a distance from (x, y), clockwise from straight up."""
    angle = math.radians(degrees)
    return round(x + radius * math.sin(angle), 2), round(y - radius * math.cos(angle), 2)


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
