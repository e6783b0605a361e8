"""A hero in play: how it walks, dashes, is shoved, rides belts and goes through passages."""

import math
from collections.abc import Mapping

from arcadegames.engine.directions import HEADINGS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import THROWING, Input, direction
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.candy_rush.events import Dashed, WentUnderground
from arcadegames.games.candy_rush.world.floor import NOWHERE, TOP_STEP, Floor, Room
from arcadegames.games.candy_rush.world.routes import (
    DASH_COOLDOWN,
    DASH_TICKS,
    UNDERGROUND_TICKS,
    Gait,
    Way,
    ways_from,
)
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE

SAFE_TICKS = ticks(1)
"""How long a hero is safe after it was sent home."""
SURFACING_TICKS = ticks(0.6)
"""How long a hero is safe after a passage."""
DASH_PACE, BOOTS_PACE = 3, 1.5
"""Times the hero's own speed."""
SHOVE_REACH = 38
"""A dash lands once the two centres are this near, which is a little before the figures meet."""
SHOVE_TICKS = 19
"""A shoved hero slides as many px on each tick as there are ticks left."""
SHOVE_LENGTH = SHOVE_TICKS * (SHOVE_TICKS + 1) // 2
BLAME_TICKS = ticks(0.25)
"""A mishap this soon after the slide is still the shove's doing."""
HELP_REACH = 18
"""The px of reach for edible candy that each step of a handicap adds."""
HELP_PACE = 0.06
"""The share of the hero's speed that each step of a handicap adds."""
DIAGONAL = math.hypot(1, 1)
FACINGS = list(HEADINGS.values())

Heading = tuple[int, int]


class Walker:
    """Steps are in px a tick. Each `until` is the last tick on which that state holds."""

    def __init__(
        self, seat: int, floor: Floor, at: Point, speed: float, *, can_dash: bool, help_: int = 0
    ) -> None:
        self.seat = seat
        self.floor = floor
        self.spawn = self.at = self.was = floor.bounds.nearest(*at)
        self.room = floor.room_at(*self.at) or NOWHERE
        self.step = min(TOP_STEP, speed * TICK * (1 + HELP_PACE * help_))
        self.dash_step = min(TOP_STEP, DASH_PACE * self.step) if can_dash else 0
        self.gait = Gait(self.step, self.dash_step)
        self._home = self.spawn
        self.reach = HELP_REACH * help_
        self.heading: Heading = (0, -1)
        self.facing = 0
        """The row of its walk sheet."""
        self.ticks_walked = 0
        self.dash_from = 0 if can_dash else math.inf
        """The first tick on which it can dash again."""
        self.safe_until = self.hidden_until = self.dash_until = self.shoved_until = self.fast_until = 0
        self.shoved_by: int | None = None
        self.rush: tuple[float, float] = (0, 0)
        """The direction of its dash or its slide, one px long."""

    @property
    def box(self) -> Box:
        (x, y), half = self.at, HERO_SIZE / 2
        return Box(x - half, y - half, x + half, y + half)

    def ways(self) -> Mapping[Room, Way]:
        """The way to every room that it can get to from its spawn."""
        return ways_from(self.floor, self.spawn, self.gait)

    def move(self, held: Input, tick: int, events: list[Event]) -> None:
        """Plays one tick, and adds what happened to `events`."""
        self.was, stood_on = self.at, self.room.patch
        if tick <= self.hidden_until:
            return
        if self.fast_until:
            self.step = (
                min(TOP_STEP, BOOTS_PACE * self.gait.step) if tick <= self.fast_until else self.gait.step
            )
        if tick <= self.shoved_until:
            self._rush(self.shoved_until - tick + 1)
        elif tick <= self.dash_until:
            self._rush(self.dash_step)
        else:
            self._steer(held, tick, events)
        if stood_on.drift:
            self._go(*stood_on.drift)
        if (exit_ := self.room.patch.exit) and not stood_on.exit:
            events.append(WentUnderground(self.seat, self.at, exit_))
            self.hidden_until = tick + UNDERGROUND_TICKS
            self._appear(exit_, self.hidden_until + SURFACING_TICKS)

    def can_shove(self, rival: "Walker") -> bool:
        """Whether its dash lands on a rival: one who is within reach, and was not behind it."""
        if rival is self or math.dist(self.at, rival.at) >= SHOVE_REACH:
            return False
        (x, y), (dx, dy) = self.was, self.rush
        return (rival.was.x - x) * dx + (rival.was.y - y) * dy > -0.01

    def be_shoved(self, by: int, rush: tuple[float, float], tick: int) -> None:
        self.shoved_by, self.rush = by, rush
        self.shoved_until, self.dash_until = tick + SHOVE_TICKS, 0

    def blames(self, tick: int) -> int | None:
        """The seat whose shove caused a mishap on this tick."""
        return self.shoved_by if tick <= self.shoved_until + BLAME_TICKS else None

    def respawn(self, tick: int) -> None:
        self._appear(self.spawn, tick + SAFE_TICKS)

    def change_floor(self, floor: Floor) -> None:
        """A hero whose place is walled up steps to the nearest free one."""
        self.floor = floor
        self.spawn = floor.nearest(*self._home) or self._home
        self.at = floor.nearest(*self.at) or self.at
        self.room = floor.room_at(*self.at) or NOWHERE

    def _steer(self, held: Input, tick: int, events: list[Event]) -> None:
        dx, dy = direction(held)
        self.ticks_walked = self.ticks_walked + 1 if dx or dy else 0
        if (dx or dy) and (dx, dy) != self.heading:
            self.heading = dx, dy
            if FACINGS[self.facing] not in ((dx, 0), (0, dy)):
                self.facing = FACINGS.index((dx, 0) if dx else (0, dy))
        if tick >= self.dash_from and held in THROWING:
            events.append(Dashed(self.seat, self.at))
            self.dash_from, self.dash_until = tick + DASH_COOLDOWN, tick + DASH_TICKS - 1
            self.rush = unit(self.heading)
            self._rush(self.dash_step)
        elif dx and dy:
            self._go(dx * self.step / DIAGONAL, dy * self.step / DIAGONAL)
        elif dx or dy:
            self._go(dx * self.step, dy * self.step)
            # On a belt it uses up the whole step, or the belt would undo each slide round a corner.
            if self.room.patch.drift and (spare := self.step - math.dist(self.was, self.at)) > 0.01:
                self._go(dx * spare, dy * spare)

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
        self.at = self.was = self.floor.nearest(*at) or at
        self.room = self.floor.room_at(*self.at) or NOWHERE
        self.safe_until = safe_until
        self.dash_until = self.shoved_until = 0
        self.shoved_by = None


def unit(heading: Heading) -> tuple[float, float]:
    """The step of one px that goes that way."""
    dx, dy = heading
    return (dx / DIAGONAL, dy / DIAGONAL) if dx and dy else (dx, dy)
