"""Where something that sways, spins or follows a path is on each tick. Nothing that players do changes it."""

import cmath
import math
from collections.abc import Sequence

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.engine.round import TICK


def swing(sway: float, period: float, tick: float) -> float:
    """How far something that sways is above its place."""
    return sway * math.sin(math.tau * tick * TICK / period)


class Motion:
    """The movement of some outlines, whose middle starts at `home`.

    If that is beside the path, the middle stays as far beside it all the way.
    """

    def __init__(
        self,
        outlines: Sequence[Polyline],
        home: Point,
        *,
        sway: float = 0,
        period: float = 1,
        spin: float = 0,
        path: Polyline | None = None,
        speed: float = 0,
    ) -> None:
        self.home, self.sway, self._period = home, sway, period
        self.outlines = [self.centred(outline) for outline in outlines]
        self.turning = math.radians(spin)
        """Clockwise, in radians a second."""
        corners = [point for outline in self.outlines for point in outline.points]
        radius = max(math.hypot(*corner) for corner in corners)
        self.extent = Box.centred(0, 0, 2 * radius, 2 * radius) if spin else Box.around(corners)
        """The box that holds it however it is turned, measured from its middle."""
        self._circuit = Circuit(path) if path and speed else None
        self._speed = speed if self._circuit else 0
        self._start = self._circuit.distance_to(home) if self._circuit else 0
        first = self._circuit.at(self._start) if self._circuit else home
        self._beside_path = Point(home.x - first.x, home.y - first.y)
        self.top_speed = abs(sway) * math.tau / period + abs(self.turning) * radius + abs(self._speed)
        """The speed of its fastest part."""

    @property
    def lap(self) -> float:
        """The seconds that the slowest of its movements takes to come round."""
        return max(
            self._period if self.sway else 0,
            math.tau / abs(self.turning) if self.turning else 0,
            self._circuit.length / abs(self._speed) if self._circuit else 0,
        )

    @property
    def track(self) -> list[Point]:
        """The line that its middle follows, its sway aside."""
        dx, dy = self._beside_path
        return [Point(x + dx, y + dy) for x, y in self._circuit.points] if self._circuit else [self.home]

    @property
    def sweep(self) -> Box:
        """The box that it never leaves."""
        track, extent, sway = Box.around(self.track), self.extent, abs(self.sway)
        return Box(
            track.left + extent.left,
            track.top + extent.top - sway,
            track.right + extent.right,
            track.bottom + extent.bottom + sway,
        )

    def centred(self, outline: Polyline) -> Polyline:
        """An outline of the map, measured from the middle instead."""
        points = tuple(Point(x - self.home.x, y - self.home.y) for x, y in outline.points)
        return Polyline(points, outline.closed)

    def middle(self, tick: float) -> Point:
        x, y = self.home
        if self._circuit:
            x, y = self._circuit.at(self._start + self._speed * tick * TICK)
            x, y = x + self._beside_path.x, y + self._beside_path.y
        if self.sway:
            y -= swing(self.sway, self._period, tick)
        return Point(x, y)

    def angle(self, tick: float) -> float:
        """How far it has turned clockwise, in radians."""
        return self.turning * tick * TICK

    def placed(self, tick: float) -> list[Polyline]:
        """Its outlines, where they are on the map on this tick."""
        middle, turn = complex(*self.middle(tick)), cmath.rect(1, self.angle(tick))
        return [
            Polyline(tuple(_point(middle + complex(*point) * turn) for point in points), closed)
            for points, closed in self.outlines
        ]

    def from_middle(self, point: Point, tick: float) -> Point:
        """Where a point of the map lies among its `outlines` on this tick."""
        return _point((complex(*point) - complex(*self.middle(tick))) * cmath.rect(1, -self.angle(tick)))


def _point(number: complex) -> Point:
    return Point(number.real, number.imag)
