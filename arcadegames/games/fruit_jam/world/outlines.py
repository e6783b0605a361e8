"""Questions about a drawn shape."""

import itertools
import math

from arcadegames.engine.geometry import Box, Point, Polyline


def sides(outline: Polyline) -> list[tuple[Point, Point]]:
    """An outline's sides, without those of no length."""
    return [(a, b) for a, b in outline.sides if a != b]


def encloses(outline: Polyline, point: Point) -> bool:
    """Whether a point is inside an outline. A spot that was snapped to an edge is not."""

    def holds(x: float, y: float) -> bool:
        crossed = ((a, b) for a, b in sides(outline) if (a.y > y) != (b.y > y))
        return sum(x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) for a, b in crossed) % 2 == 1

    if not (outline.closed and Box.around(outline.points).holds(*point)):
        return False
    return all(holds(*corner) for corner in Box(*point, *point).grown(0.01).corners)


def is_convex(outline: Polyline) -> bool:
    """Whether an outline is closed, and its sides turn one way and go round once."""
    headings = [math.atan2(b.y - a.y, b.x - a.x) for a, b in sides(outline)]
    turns = [abs(math.remainder(b - a, math.tau)) for a, b in itertools.pairwise(headings + headings[:1])]
    return outline.closed and max(turns) < math.pi - 1e-6 and math.fsum(turns) < math.tau + 1e-6


def shape_count(outline: Polyline) -> int:
    """How many shapes the physics makes of an outline."""
    return 1 if is_convex(outline) else len(outline.points)
