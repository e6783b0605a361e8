"""The aims that the keys can reach, and the arc of a throw that touches nothing."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.geometry import Point, clamp, sign
from arcadegames.engine.inputs import Input, direction, pressing
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.level import Beach

ANGLE_STEP = 45 * TICK
FORCE_STEP = 400 * TICK
STEEPEST = round(90 / ANGLE_STEP)
FIRST_ANGLE, FIRST_FORCE = 45, 800
TAP_TICKS = 7
"""A key held no longer than this makes one fine step. Held on, it sweeps a step a tick."""


class Aim(NamedTuple):
    """In steps: up from flat, and up from the least force."""

    angle: int
    force: int


class Arc(NamedTuple):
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
        seconds = (math.sqrt(square) - self.vy) / self.gravity if square >= 0 else -1
        return seconds if seconds > 0 else None


class Sling:
    """One seat's aims. Mirrored, so the same aim means the same throw from either side."""

    def __init__(self, level: Beach, seat: int) -> None:
        self.level, self.seat = level, seat
        self.at = level.throwers[seat].at
        self.forward = 1 - 2 * seat
        self.strongest = math.ceil((level.max_force - level.min_force) / FORCE_STEP - 1e-9)
        first = round((FIRST_FORCE - level.min_force) / FORCE_STEP)
        self.first = self.within(Aim(round(FIRST_ANGLE / ANGLE_STEP), first))

    def within(self, aim: Aim) -> Aim:
        return Aim(int(clamp(aim.angle, 0, STEEPEST)), int(clamp(aim.force, 0, self.strongest)))

    def degrees(self, aim: Aim) -> float:
        """Anticlockwise from pointing right: 0 to 90 on the left, 180 to 90 on the right."""
        return 90 - self.forward * (90 - aim.angle * ANGLE_STEP)

    def force(self, aim: Aim) -> float:
        return min(self.level.min_force + aim.force * FORCE_STEP, self.level.max_force)

    def velocity(self, aim: Aim) -> tuple[float, float]:
        angle, force = math.radians(aim.angle * ANGLE_STEP), self.force(aim)
        return self.forward * force * math.cos(angle), -force * math.sin(angle)

    def through(self, target: Point, seconds: float, gust: float = 0) -> Aim:
        """The ballistic solution, to the nearest step. It may be beyond the keys: see `within`."""
        fall = Arc(*self.at, 0, 0, self.level.wind + gust, self.level.gravity).at(seconds)
        vx, vy = (target.x - fall.x) / seconds, (target.y - fall.y) / seconds
        angle = math.degrees(math.atan2(-vy, vx * self.forward))
        return Aim(round(angle / ANGLE_STEP), round((math.hypot(vx, vy) - self.level.min_force) / FORCE_STEP))

    def keys_toward(self, now: Aim, wanted: Aim) -> Input:
        return pressing(self.forward * sign(wanted.force - now.force), sign(now.angle - wanted.angle))


def ticks_to_turn(now: Aim, wanted: Aim) -> int:
    steps = max(abs(wanted.angle - now.angle), abs(wanted.force - now.force))
    return steps + TAP_TICKS * (steps > 1)


@dataclass(slots=True)
class Dial:
    """Turns a held key into steps."""

    pushed: int = 0
    held_for: int = 0

    def step(self, push: int) -> int:
        self.held_for = self.held_for + 1 if push == self.pushed else 1
        self.pushed = push
        return push if self.held_for == 1 or self.held_for > TAP_TICKS else 0


class Aimer:
    """The aim that a seat's keys have set."""

    def __init__(self, sling: Sling) -> None:
        self.sling = sling
        self.aim = sling.first
        self._angle, self._force = Dial(), Dial()

    def turn(self, held: Input) -> None:
        dx, dy = direction(held)
        if not (dx or dy or self._angle.pushed or self._force.pushed):
            return
        steeper, stronger = self._angle.step(-dy), self._force.step(dx * self.sling.forward)
        if steeper or stronger:
            self.aim = self.sling.within(Aim(self.aim.angle + steeper, self.aim.force + stronger))
