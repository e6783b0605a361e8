"""Everything that falls in a level. It never depends on the rat, so it is worked out once, in advance."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK, TICKS_PER_SECOND, Event, ticks
from arcadegames.games.lucky_rat.pieces import RAT_HEIGHT, RAT_WIDTH, Awning, Pigeon

DROPPING_RADIUS = 6
NEVER = 10**7
COLUMN = 64
"""A dropping is tried against the awnings in the columns that it crosses, and no others."""


@dataclass(slots=True, eq=False)
class Dropping:
    """In the air from tick `born` to tick `gone`, and low enough to hit the rat from tick `low`."""

    pigeon: int
    born: int
    x: float
    y: float
    vx: float
    vy: float
    acceleration: float
    low: int = NEVER
    gone: int = NEVER

    def place(self, tick: float) -> Point:
        age = (tick - self.born) * TICK
        return Point(self.x + self.vx * age, self.y + (self.vy + self.acceleration * age / 2) * age)

    def falls_to(self, y: float) -> int:
        """The first tick on which it is this far down."""
        if self.y >= y:
            return self.born
        speeds = self.vy + math.sqrt(self.vy**2 + 2 * self.acceleration * (y - self.y))
        return self._after(2 * (y - self.y) / speeds) if speeds > 1e-6 else NEVER

    def meets(self, box: Box, follows_lobs: bool) -> int:
        """The first tick on which it is in the box, or has passed through it."""
        for first, last in self._level_with(box, follows_lobs):
            if not box.left <= (x := self.place(first).x) <= box.right:
                closing = (box.left - x) * self.vx > 0
                first = self.leaves(box.right, box.left) if closing else NEVER
            if first <= last:
                return first
        return NEVER

    def _level_with(self, box: Box, follows_lobs: bool) -> Iterator[tuple[int, int]]:
        """The spans of ticks in which it is as high as the box: two, if it rises past it and falls back."""
        if not (follows_lobs and self.vy < 0 and self.y >= box.top):
            if self.y < box.bottom:
                yield self.falls_to(box.top), self.falls_to(box.bottom)
            return
        within = self._above(box.bottom)
        if within is None:
            return
        if over := self._above(box.top):
            yield within[0], over[0]
            yield over[1], within[1]
        else:
            yield within

    def _above(self, y: float) -> tuple[int, int] | None:
        """For one that is lobbed: the ticks on which it rises past this height, and falls past it."""
        square = self.vy**2 + 2 * self.acceleration * (y - self.y)
        if square < 0:
            return None
        speeds = math.sqrt(square) - self.vy
        rises = self._after(max(0, 2 * (self.y - y) / speeds))
        return rises, self._after(speeds / self.acceleration) if self.acceleration else NEVER

    def leaves(self, left: float, right: float) -> int:
        return self._after(((right if self.vx > 0 else left) - self.x) / self.vx) if self.vx else NEVER

    def _after(self, seconds: float) -> int:
        return min(self.born + math.ceil(seconds * TICKS_PER_SECOND), NEVER)


@dataclass(frozen=True)
class Dropped(Event):
    dropping: Dropping


@dataclass(frozen=True)
class Splatted(Event):
    dropping: Dropping


@dataclass(frozen=True)
class Blocked(Event):
    dropping: Dropping
    awning: int
    tore: bool


class Sky:
    def __init__(
        self,
        pigeons: Sequence[Pigeon],
        awnings: Sequence[Awning],
        *,
        width: int,
        rat_y: float,
        duration: float,
        seed: int,
        stops_lobs: bool,
    ) -> None:
        self.width, self.rat_y, self._stops_lobs = width, rat_y, stops_lobs
        self.ground = rat_y + RAT_HEIGHT / 2
        self.head_height = rat_y - RAT_HEIGHT / 2 - DROPPING_RADIUS
        self.drop_ticks = [
            list(_drop_ticks(pigeon, duration, Chance(seed, f"pigeon {index}")))
            for index, pigeon in enumerate(pigeons)
        ]
        self.droppings = [
            dropping
            for index, pigeon in enumerate(pigeons)
            for tick in self.drop_ticks[index]
            for dropping in self._fan(index, pigeon, tick)
        ]
        self._blocked = self._shelter(awnings)

    @cached_property
    def events(self) -> dict[int, list[Event]]:
        """What happens on each tick."""
        events: defaultdict[int, list[Event]] = defaultdict(list)
        for dropping in self.droppings:
            events[dropping.born].append(Dropped(dropping))
            events[dropping.gone].append(self._blocked.get(dropping) or Splatted(dropping))
        return dict(events)

    def reach(self, dropping: Dropping) -> Iterator[tuple[int, float, float]]:
        """For each tick on which it can hit: the tick, and the span in which a rat's centre is hit."""
        for tick in range(dropping.low, dropping.gone + 1):
            x, y = dropping.place(tick)
            # On its last tick it counts as on the ground, so however fast it is, it cannot skip the rat.
            above = max(0.0, self.rat_y - RAT_HEIGHT / 2 - y)
            if above < DROPPING_RADIUS:
                half = RAT_WIDTH / 2 + math.sqrt(DROPPING_RADIUS**2 - above**2)
                yield tick, x - half, x + half

    def _fan(self, index: int, pigeon: Pigeon, tick: int) -> Iterator[Dropping]:
        x, y = pigeon.place(tick * TICK, self.width)
        for number in range(pigeon.drop_count):
            share = number / (pigeon.drop_count - 1) - 0.5 if pigeon.drop_count > 1 else 0
            angle = math.radians(pigeon.drop_angle + pigeon.drop_spread * share)
            vx, vy = (round(pigeon.drop_speed * part, 6) for part in (math.sin(angle), math.cos(angle)))
            dropping = Dropping(index, tick, x, y, vx, vy, pigeon.drop_acceleration)
            off_map = dropping.leaves(-DROPPING_RADIUS, self.width + DROPPING_RADIUS)
            dropping.gone = min(dropping.falls_to(self.ground), off_map)
            if y <= self.ground + DROPPING_RADIUS:
                dropping.low = dropping.falls_to(self.head_height)
            yield dropping

    def _columns(self, left: float, right: float) -> range:
        first, last = (int(clamp(x, 0, self.width) // COLUMN) for x in (left, right))
        return range(first, last + 1)

    def _shelter(self, awnings: Sequence[Awning]) -> dict[Dropping, Blocked]:
        """Ends the droppings that an awning stops, in the order in which they arrive."""
        boxes = [awning.box.grown(DROPPING_RADIUS) for awning in awnings]
        by_column: defaultdict[int, set[int]] = defaultdict(set)
        for index, box in enumerate(boxes):
            for column in self._columns(box.left, box.right):
                by_column[column].add(index)
        arrivals = []
        for number, dropping in enumerate(self.droppings):
            left, right = sorted((dropping.x, dropping.place(dropping.gone).x))
            for index in set[int]().union(*(by_column[column] for column in self._columns(left, right))):
                box = boxes[index]
                if left <= box.right and right >= box.left:
                    first = dropping.meets(box, self._stops_lobs)
                    if first <= min(dropping.gone, NEVER - 1):
                        arrivals.append((first, number, index))
        blocked: dict[Dropping, Blocked] = {}
        taken = [0] * len(awnings)
        for tick, number, index in sorted(arrivals):
            dropping, hits = self.droppings[number], awnings[index].hits
            if dropping not in blocked and (not hits or taken[index] < hits):
                taken[index] += 1
                dropping.gone, dropping.low = tick, NEVER
                blocked[dropping] = Blocked(dropping, index, tore=taken[index] == hits)
        return blocked


def _drop_ticks(pigeon: Pigeon, duration: float, chance: Chance) -> Iterator[int]:
    for number in range(1, pigeon.drops_within(duration) + 1):
        late = chance.between(-0.5, 0.5) * pigeon.drop_jitter
        yield max(1, ticks(min(pigeon.enter_at + (number + late) * pigeon.drop_every, pigeon.leave_at)))
