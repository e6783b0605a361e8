"""Where a moving obstacle is on each tick. Nothing that the players do changes it."""

import cmath
import math

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.pieces import Obstacle


def swing(sway: float, period: float, tick: float) -> float:
    """How far something that sways is above its place."""
    return sway * math.sin(math.tau * tick * TICK / period)


class Course:
    """It starts where the map has it. If that is beside its path, it stays that far beside it."""

    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle
        self.home = home = Box.around(obstacle.points).centre
        self.outlines = [
            Polyline(tuple(Point(x - home.x, y - home.y) for x, y in points), closed)
            for points, closed in obstacle.outlines
        ]
        """Measured from its middle."""
        self.turning = math.radians(obstacle.spin)
        corners = [point for outline in self.outlines for point in outline.points]
        radius = max(math.hypot(*corner) for corner in corners)
        self.extent = Box.centred(0, 0, 2 * radius, 2 * radius) if obstacle.spin else Box.around(corners)
        """Round its middle: the box that holds it, however it is turned."""
        self._circuit = Circuit(obstacle.path) if obstacle.path and obstacle.speed else None
        self._start = self._circuit.distance_to(home) if self._circuit else 0
        first = self._circuit.at(self._start) if self._circuit else home
        self._beside = Point(home.x - first.x, home.y - first.y)
        swaying = abs(obstacle.sway) * math.tau / obstacle.period
        self.top_speed = swaying + abs(self.turning) * radius + abs(obstacle.speed) * bool(self._circuit)
        """Of any part of it."""

    @property
    def lap(self) -> float:
        """The seconds that the slowest of its movements takes to come round."""
        obstacle = self.obstacle
        return max(
            obstacle.period if obstacle.sway else 0,
            360 / abs(obstacle.spin) if obstacle.spin else 0,
            self._circuit.length / abs(obstacle.speed) if self._circuit else 0,
        )

    @property
    def track(self) -> list[Point]:
        """The line that its middle follows, its sway aside."""
        dx, dy = self._beside
        return [Point(x + dx, y + dy) for x, y in self._circuit.points] if self._circuit else [self.home]

    @property
    def sweep(self) -> Box:
        """The box that it never leaves."""
        track, extent, sway = Box.around(self.track), self.extent, abs(self.obstacle.sway)
        return Box(
            track.left + extent.left,
            track.top + extent.top - sway,
            track.right + extent.right,
            track.bottom + extent.bottom + sway,
        )

    def middle(self, tick: float) -> Point:
        obstacle, (x, y) = self.obstacle, self.home
        if self._circuit:
            x, y = self._circuit.at(self._start + obstacle.speed * tick * TICK)
            x, y = x + self._beside.x, y + self._beside.y
        return Point(x, y - swing(obstacle.sway, obstacle.period, tick) if obstacle.sway else y)

    def angle(self, tick: float) -> float:
        """Clockwise, in radians."""
        return self.turning * tick * TICK

    def placed(self, tick: float) -> list[Polyline]:
        middle, turn = complex(*self.middle(tick)), cmath.rect(1, self.angle(tick))
        return [
            Polyline(tuple(_point(middle + complex(*point) * turn) for point in points), closed)
            for points, closed in self.outlines
        ]

    def from_middle(self, point: Point, tick: float) -> Point:
        """Where a point of the map lies among its `outlines`."""
        return _point((complex(*point) - complex(*self.middle(tick))) * cmath.rect(1, -self.angle(tick)))


def _point(number: complex) -> Point:
    return Point(number.real, number.imag)
