"""What the pieces of a street do, beyond the shared `Blocks` and `Hurts`.

A piece is known to the sky and to events by its number: its place in `level.traits` of its kind.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.world.stays import Stays
from arcadegames.games.lucky_rat.world.track import RAT_HEIGHT, RAT_WIDTH, ROUNDING, Track
from arcadegames.levels.traits import Blocks, Trait

TOPPING_SIDE = 44


class Rhythm(NamedTuple):
    """When something drops, in seconds. The first drop comes one interval after it enters."""

    enter_at: float
    leave_at: float
    interval: float
    jitter: float = 0
    """Each drop is early or late by up to half this share of the interval."""

    def count_within(self, duration: float) -> int:
        return max(0, math.floor((min(self.leave_at, duration) - self.enter_at) / self.interval + ROUNDING))

    def ticks_within(self, duration: float, chance: Chance) -> Iterator[int]:
        for number in range(1, self.count_within(duration) + 1):
            late = chance.between(-0.5, 0.5) * self.jitter
            yield max(1, ticks(min(self.enter_at + (number + late) * self.interval, self.leave_at)))


class Fan(NamedTuple):
    """The droppings of one drop, spread evenly round an angle. Angles are in degrees from straight down."""

    droppings: int
    angle: float
    spread: float
    speed: float
    acceleration: float

    def velocities(self) -> Iterator[tuple[float, float]]:
        """They are rounded, so that another system's sines give the same sky."""
        for number in range(self.droppings):
            share = number / (self.droppings - 1) - 0.5 if self.droppings > 1 else 0
            angle = math.radians(self.angle + self.spread * share)
            yield round(self.speed * math.sin(angle), 6), round(self.speed * math.cos(angle), 6)


@dataclass(frozen=True, eq=False)
class Drops(Trait):
    """It lets droppings fall."""

    needs_warning = True

    place: Callable[[float, float], Point]
    """Where it is, given the seconds since it entered and the map's width."""
    rhythm: Rhythm
    """If the piece has a schedule, each of its stays gives the seconds at which it enters and leaves."""
    fan: Fan
    picture: Path
    """What a preview shows, unless the piece has the designer's art."""
    is_announced: bool = False
    """Where each drop will land is marked on the street beforehand."""
    crossing_seconds: Callable[[float], float] = lambda _map_width: 0
    """How much of its flight a preview draws, given the map's width."""

    def most_droppings(self, duration: float) -> int:
        """How many it drops in a level, at most. One that keeps coming back counts as always there."""
        drops = self.rhythm.count_within(duration)
        if periods := [timing.repeat_every for timing in self.schedule if timing.repeat_every]:
            drops = math.ceil(duration / min(self.rhythm.interval, *periods))
        return drops * self.fan.droppings

    def visits(self, stays: Stays) -> list[Rhythm]:
        """Its rhythm on each of its stays."""
        if not self.schedule:
            return [self.rhythm]
        return [
            self.rhythm._replace(enter_at=stay.start * TICK, leave_at=(stay.stop - 1) * TICK)
            for stay in stays(self.schedule)
        ]


@dataclass(frozen=True, eq=False)
class Shelters(Blocks):
    """It stops droppings until it tears."""

    hits: int
    """How many it stops; 0 for all."""
    picture: Path | None
    """What a preview stretches over it. None if it is traced over the map's own art."""


@dataclass(frozen=True, eq=False)
class Feeds(Trait):
    """It lies on the street for a while, and counts as a topping for the first rat that touches it."""

    at: Point
    stay: float
    """For how many seconds it lies there each time that its schedule brings it."""
    picture: Path
    """What a preview shows, unless the piece has the designer's art."""

    @property
    def box(self) -> Box:
        return Box.centred(*self.at, TOPPING_SIDE, TOPPING_SIDE)

    def ticks_during(self, stay: range) -> range:
        """The ticks on which it lies there during one of its schedule's stays."""
        first = max(1, stay.start)
        return range(first, min(first + ticks(self.stay), stay.stop))

    def spans(self, stays: Stays, last_tick: int) -> list[range]:
        """The ticks of each time that it lies there, if nobody takes it."""
        spans = map(self.ticks_during, stays(self.schedule))
        return [range(span.start, min(span.stop, last_tick + 1)) for span in spans if span]

    def places_on(self, track: Track, more_reach: float = 0) -> range:
        """The places from which a rat touches it."""
        if abs(self.at.y - track.y) >= (RAT_HEIGHT + TOPPING_SIDE) / 2:
            return range(0)
        reach = (RAT_WIDTH + TOPPING_SIDE) / 2 + more_reach
        return range(*track.between(self.at.x - reach, self.at.x + reach))
