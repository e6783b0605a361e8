"""The aims that the keys can reach, and the arc of a throw that touches nothing."""

import math
from typing import TYPE_CHECKING, NamedTuple

from arcadegames.engine.geometry import Point, clamp, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import TICK

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach

ANGLE_STEP = 45 * TICK
FORCE_STEP = 400 * TICK
STEEPEST = round(90 / ANGLE_STEP)
FIRST_ANGLE, FIRST_FORCE = 45, 800
TAP_TICKS = 7
"""A key held no longer than this makes one fine step. Held on, it sweeps a step a tick."""


class Aim(NamedTuple):
    """An aim in key steps: up from flat, and up from the least force."""

    angle: int
    power: int

    @property
    def degrees(self) -> float:
        return self.angle * ANGLE_STEP

    def __str__(self) -> str:
        """The figures that the game shows under a thrower."""
        return f"{self.degrees:.0f}° and power {self.power}"


class Arc(NamedTuple):
    """Free flight from a place, at a velocity."""

    x: float
    y: float
    vx: float
    vy: float
    wind: float
    gravity: float

    def at(self, seconds: float) -> Point:
        x, y, vx, vy, wind, gravity = self
        return Point(x + (vx + wind * seconds / 2) * seconds, y + (vy + gravity * seconds / 2) * seconds)

    def falls_to(self, y: float) -> float | None:
        """The seconds until it comes down through this height, if it ever does."""
        square = self.vy**2 + 2 * self.gravity * (y - self.y)
        if square < 0:
            return None
        seconds = (math.sqrt(square) - self.vy) / self.gravity
        return seconds if seconds > 0 else None


class Sling:
    """Turns one thrower's aims into throws. It is mirrored, so an aim means the same from either side."""

    def __init__(self, level: "Beach", spot: int) -> None:
        """`spot` is the place of its thrower among the level's."""
        self.level, self.spot = level, spot
        self.at, self.side = level.throwers[spot].at, level.throwers[spot].side
        self.forward = forward_from(self.side)
        self.full_power = math.ceil((level.max_force - level.min_force) / FORCE_STEP - 1e-9)
        power = round((FIRST_FORCE - level.min_force) / FORCE_STEP)
        self.first_aim = self.clamped(Aim(round(FIRST_ANGLE / ANGLE_STEP), power))

    def clamped(self, aim: Aim) -> Aim:
        """The nearest aim that the keys can reach."""
        return Aim(int(clamp(aim.angle, 0, STEEPEST)), int(clamp(aim.power, 0, self.full_power)))

    def degrees(self, aim: Aim) -> float:
        """The angle anticlockwise from pointing right: 0 to 90 on the left, 180 to 90 on the right."""
        return 90 - self.forward * (90 - aim.degrees)

    def force(self, aim: Aim) -> float:
        """The speed of the launch, in px/s."""
        return min(self.level.min_force + aim.power * FORCE_STEP, self.level.max_force)

    def velocity(self, aim: Aim) -> tuple[float, float]:
        angle, force = math.radians(aim.degrees), self.force(aim)
        return self.forward * force * math.cos(angle), -force * math.sin(angle)

    def arc(self, aim: Aim, gust: float) -> Arc:
        return Arc(*self.at, *self.velocity(aim), self.level.wind + gust, self.level.gravity)

    def through(self, target: Point, seconds: float, gust: float = 0) -> Aim:
        """The aim that passes through a point after so many seconds. It may be beyond the keys' reach."""
        dropped = Arc(*self.at, 0, 0, self.level.wind + gust, self.level.gravity).at(seconds)
        vx, vy = (target.x - dropped.x) / seconds, (target.y - dropped.y) / seconds
        angle = math.degrees(math.atan2(-vy, vx * self.forward))
        return Aim(round(angle / ANGLE_STEP), round((math.hypot(vx, vy) - self.level.min_force) / FORCE_STEP))

    def keys_toward(self, now: Aim, wanted: Aim) -> Input:
        return pressing(self.forward * sign(wanted.power - now.power), sign(now.angle - wanted.angle))


def forward_from(side: int) -> int:
    """The sign of x towards the other side."""
    return 1 if side == 0 else -1


def ticks_to_turn(now: Aim, wanted: Aim) -> int:
    steps = max(abs(wanted.angle - now.angle), abs(wanted.power - now.power))
    return steps + TAP_TICKS if steps > 1 else steps
