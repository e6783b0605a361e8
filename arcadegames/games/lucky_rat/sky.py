"""Everything that falls in a level. It never depends on a rat, so it is worked out once, in advance."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.lucky_rat.dropping import DROPPING_RADIUS, NEVER, Dropping
from arcadegames.games.lucky_rat.pieces import RAT_HEIGHT, RAT_WIDTH, Awning, Pigeon
from arcadegames.games.lucky_rat.shelter import Cover, Shelter

WARNING_TICKS = ticks(1)
PAVEMENT_RISE = 40
"""A pavement is drawn in perspective, so it may reach this far above the back of the rat that runs on it."""
MOST_SHELTER_STEPS = 600_000


class Strip(NamedTuple):
    """A stretch of street that droppings sweep at the rat's height, from tick `low` to tick `gone`."""

    left: float
    right: float
    low: int
    gone: int

    @classmethod
    def of(cls, dropping: Dropping) -> "Strip":
        left, right = sorted((dropping.place(dropping.low).x, dropping.place(dropping.gone).x))
        return cls(left - DROPPING_RADIUS, right + DROPPING_RADIUS, dropping.low, dropping.gone)


@dataclass(frozen=True)
class Dropped(Event):
    dropping: Dropping


@dataclass(frozen=True)
class Splatted(Event):
    """On the ground or on a solid, or off the map."""

    dropping: Dropping


@dataclass(frozen=True)
class Blocked(Event):
    dropping: Dropping
    awning: int
    tore: bool


@dataclass(frozen=True)
class Announced(Event):
    """A big pigeon shows where its next volley will land."""

    pigeon: int
    strips: tuple[Strip, ...]
    """A rat fits between any two of them."""


class Sky:
    def __init__(
        self,
        pigeons: Sequence[Pigeon],
        awnings: Sequence[Awning],
        solids: Sequence[Box],
        *,
        width: int,
        rat_y: float,
        duration: float,
        seed: int,
        first_rules: bool,
    ) -> None:
        self.width, self.rat_y, self._pigeons = width, rat_y, pigeons
        self.ground = rat_y + RAT_HEIGHT / 2
        self.head_height = rat_y - RAT_HEIGHT / 2 - DROPPING_RADIUS
        self.roofs = [] if first_rules else [roof for solid in solids if (roof := self._roof(solid))]
        """The parts of the solids that stop droppings."""
        self.drop_ticks = [
            list(_drop_ticks(pigeon, duration, Chance(seed, f"pigeon {index}")))
            for index, pigeon in enumerate(pigeons)
        ]
        self.droppings: list[Dropping] = []
        self._fans: list[list[Dropping]] = []
        self._blocked: dict[Dropping, Blocked] = {}
        self._awnings, self._first_rules = awnings, first_rules

    @cached_property
    def events(self) -> dict[int, list[Event]]:
        """What happens on each tick."""
        events: defaultdict[int, list[Event]] = defaultdict(list)
        for fan in self._fans:
            if self._pigeons[fan[0].pigeon].big:
                events[max(1, fan[0].born - WARNING_TICKS)].append(Announced(fan[0].pigeon, _strips(fan)))
            for dropping in fan:
                events[dropping.born].append(Dropped(dropping))
                events[dropping.gone].append(self._blocked.get(dropping) or Splatted(dropping))
        return dict(events)

    @cached_property
    def threats(self) -> list[Dropping]:
        """The droppings that get down to the rat's height, in the order in which they do."""
        return sorted((each for each in self.droppings if each.low <= each.gone), key=lambda each: each.low)

    def fill(self) -> Iterator[None]:
        """It is empty until these short steps have been gone through, once.

        Raises `TooCrowdedError`, except under the first rules, which had no such limit.
        """
        for index, pigeon in enumerate(self._pigeons):
            yield None
            self._fans += (
                fan for tick in self.drop_ticks[index] if (fan := list(self._fan(index, pigeon, tick)))
            )
        self.droppings += (dropping for fan in self._fans for dropping in fan)
        if self._awnings or self.roofs:
            yield from self._shelter(self._awnings, self._first_rules)

    def _roof(self, solid: Box) -> Box | None:
        """The rat runs in front of whatever comes down to its height."""
        if solid.bottom <= self.head_height:
            return solid
        if solid.top >= self.rat_y - RAT_HEIGHT / 2 - PAVEMENT_RISE:
            return None
        return solid._replace(bottom=self.head_height - DROPPING_RADIUS)

    def _fan(self, index: int, pigeon: Pigeon, tick: int) -> Iterator[Dropping]:
        x, y = pigeon.place(tick * TICK, self.width)
        if not 0 <= x <= self.width:  # Its path has led it off the map.
            return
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

    def _shelter(self, awnings: Sequence[Awning], first_rules: bool) -> Iterator[None]:
        """Ends the droppings that are stopped, and notes those that an awning stops."""
        covers = [Cover(awning.box.grown(DROPPING_RADIUS), awning.hits) for awning in awnings]
        covers += (Cover(roof.grown(DROPPING_RADIUS), 0) for roof in self.roofs)
        shelter = Shelter(covers, not first_rules, math.inf if first_rules else MOST_SHELTER_STEPS)
        for stop in shelter.stops(self._fans):
            yield None
            if stop:
                tick, dropping, cover, tore = stop
                dropping.gone, dropping.low = tick, NEVER
                if cover < len(awnings):
                    self._blocked[dropping] = Blocked(dropping, cover, tore)


def _drop_ticks(pigeon: Pigeon, duration: float, chance: Chance) -> Iterator[int]:
    for number in range(1, pigeon.drops_within(duration) + 1):
        late = chance.between(-0.5, 0.5) * pigeon.drop_jitter
        yield max(1, ticks(min(pigeon.enter_at + (number + late) * pigeon.drop_every, pigeon.leave_at)))


def _strips(fan: Sequence[Dropping]) -> tuple[Strip, ...]:
    strips: list[Strip] = []
    for left, right, low, gone in sorted(Strip.of(each) for each in fan if each.low <= each.gone):
        if strips and left - strips[-1].right < RAT_WIDTH:
            last = strips[-1]
            strips[-1] = Strip(last.left, max(last.right, right), min(last.low, low), max(last.gone, gone))
        else:
            strips.append(Strip(left, right, low, gone))
    return tuple(strips)
