"""A hero in play: how it walks, dashes, is shoved, and rides conveyors and tunnels."""

import math
from dataclasses import dataclass

from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import THROWING, Input, direction
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.candy_rush.events import Dashed, Tunnelled
from arcadegames.games.candy_rush.ground.floor import LONGEST_STEP, NOWHERE, Floor, Room
from arcadegames.games.candy_rush.ground.routes import TUNNEL_TICKS
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces import CANDY_SIZE, FACINGS, HERO_SIZE

TOUCH = (HERO_SIZE + CANDY_SIZE) / 2
SAFE_TICKS = ticks(1)
DASH_TICKS, DASH_COOLDOWN = 10, ticks(1.25)
DASH_PACE = 3
"""Times the hero's own speed."""
SHOVE_REACH = 38
"""A dash lands once the two centres are this near, which is a little before the figures meet."""
SHOVE_TICKS = 19
"""A shoved hero slides as many px on each tick as there are ticks left."""
SHOVE_LENGTH = SHOVE_TICKS * (SHOVE_TICKS + 1) // 2
BLAME_TICKS = ticks(0.25)
"""A mishap this soon after the slide is still the shove's doing."""
SURFACING_TICKS = ticks(0.6)
"""How long a hero is safe after a tunnel."""
HELP_REACH, HELP_PACE = 18, 0.06
"""What each step of a handicap adds: px of reach for edible candy, and a share of the hero's speed."""
DIAGONAL = math.hypot(1, 1)


def touches(hero: tuple[float, float], x: float, y: float, reach: float = 0) -> bool:
    """Whether a hero's square meets the candy's circle."""
    across, down = abs(hero[0] - x) - HERO_SIZE / 2, abs(hero[1] - y) - HERO_SIZE / 2
    return math.hypot(max(across, 0), max(down, 0)) < CANDY_SIZE / 2 + reach


@dataclass(slots=True)
class Walker:
    """`step` is its speed in px a tick. Each `until` is the last tick on which that state holds."""

    seat: int
    floor: Floor
    spawn: Point
    step: float
    reach: float
    at: Point
    was: Point
    room: Room
    dash_from: float
    """The first tick on which it can dash again."""
    heading: tuple[int, int] = (0, -1)
    facing: int = 0
    walked: int = 0
    safe_until: int = 0
    hidden_until: int = 0
    dash_until: int = 0
    shoved_until: int = 0
    shoved_by: int | None = None
    rush: tuple[float, float] = (0, 0)
    """The direction of its dash or its slide, one px long."""

    @classmethod
    def at_home(cls, level: Mine, seat: int, help_: int) -> "Walker":
        hero, floor = level.heroes[seat], level.hero_floor
        at, step = level.spawn(hero), min(LONGEST_STEP, hero.speed * TICK * (1 + HELP_PACE * help_))
        room, dash_from = floor.room_at(*at) or NOWHERE, 0 if level.dash else math.inf
        return cls(seat, floor, at, step, HELP_REACH * help_, at, at, room, dash_from)

    @property
    def dash_step(self) -> float:
        return min(LONGEST_STEP, DASH_PACE * self.step)

    def move(self, held: Input, tick: int, events: list[Event]) -> None:
        self.was, room = self.at, self.room
        if tick <= self.hidden_until:
            return
        if tick <= self.shoved_until:
            self._rush(self.shoved_until - tick + 1)
        elif tick <= self.dash_until:
            self._rush(self.dash_step)
        else:
            self._steer(held, tick, events)
        if room.drift:
            self._go(*room.drift)
        if self.room.exit and not room.exit:
            events.append(Tunnelled(self.seat, self.at, self.room.exit))
            self._appear(self.room.exit, tick + TUNNEL_TICKS + SURFACING_TICKS)
            self.hidden_until = tick + TUNNEL_TICKS

    def shove(self, by: int, rush: tuple[float, float], tick: int) -> None:
        self.shoved_by, self.rush = by, rush
        self.shoved_until, self.dash_until = tick + SHOVE_TICKS, 0

    def blames(self, tick: int) -> int | None:
        return self.shoved_by if tick <= self.shoved_until + BLAME_TICKS else None

    def respawn(self, tick: int) -> None:
        self._appear(self.spawn, tick + SAFE_TICKS)

    def _steer(self, held: Input, tick: int, events: list[Event]) -> None:
        dx, dy = direction(held)
        self.walked = self.walked + 1 if dx or dy else 0
        if (dx or dy) and (dx, dy) != self.heading:
            self.heading = dx, dy
            if FACINGS[self.facing] not in ((dx, 0), (0, dy)):
                self.facing = FACINGS.index((dx, 0) if dx else (0, dy))
        if tick >= self.dash_from and held in THROWING:
            events.append(Dashed(self.seat, self.at))
            self.dash_from, self.dash_until = tick + DASH_COOLDOWN, tick + DASH_TICKS - 1
            self.rush = unit(self.heading)
            self._rush(self.dash_step)
        elif dx or dy:
            step = self.step / DIAGONAL if dx and dy else self.step
            self._go(dx * step, dy * step)
            if self.room.drift and not (dx and dy) and (spare := step - math.dist(self.was, self.at)) > 0.01:
                self._go(dx * spare, dy * spare)  # Or the conveyor would undo each slide round a corner.

    def _rush(self, step: float) -> None:
        self._go(self.rush[0] * step, self.rush[1] * step)

    def _go(self, dx: float, dy: float) -> None:
        x, y = self.at.x + dx, self.at.y + dy
        left, top, right, bottom = self.room.edges
        if not (left + 0.01 < x < right - 0.01 and top + 0.01 < y < bottom - 0.01):
            x, y = self.floor.walk(self.at.x, self.at.y, dx, dy)
            self.room = self.floor.room_at(x, y) or NOWHERE
        self.at = Point(x, y)

    def _appear(self, at: Point, safe_until: int) -> None:
        self.at = self.was = at
        self.room = self.floor.room_at(*at) or NOWHERE
        self.safe_until, self.dash_until, self.shoved_until, self.shoved_by = safe_until, 0, 0, None


def unit(heading: tuple[int, int]) -> tuple[float, float]:
    dx, dy = heading
    return (dx / DIAGONAL, dy / DIAGONAL) if dx and dy else (dx, dy)
