"""Following a drawn path."""

import bisect
import itertools
import math

from arcadegames.engine.geometry import Point, Polyline


class Circuit:
    """A path as it is travelled for ever: round and round a polygon, or to and fro along a line."""

    def __init__(self, path: Polyline) -> None:
        back = path.points[:1] if path.closed else path.points[-2::-1]
        self.points = [point for point, _ in itertools.groupby((*path.points, *back))]
        sides = itertools.starmap(math.dist, itertools.pairwise(self.points))
        self._distances = list(itertools.accumulate(sides, initial=0.0))
        self.length = self._distances[-1]
        """Of one lap, or of the way there and back."""

    def at(self, distance: float) -> Point:
        """The place this far on from the first point. A negative distance goes the other way."""
        distance %= self.length
        side = min(bisect.bisect_right(self._distances, distance), len(self.points) - 1)
        start, end = self._distances[side - 1 : side + 1]
        return self.points[side - 1].toward(self.points[side], (distance - start) / (end - start))

    def distance_to(self, point: Point) -> float:
        """How far on the path first comes nearest to a point, such as the spot where a piece starts."""
        nearest = []
        for (a, b), start in zip(itertools.pairwise(self.points), self._distances, strict=False):
            length = math.dist(a, b)
            along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / length
            along = min(max(along, 0), length)
            nearest.append((round(math.dist(point, a.toward(b, along / length)), 3), start + along))
        return min(nearest)[1]
