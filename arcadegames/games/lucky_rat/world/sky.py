"""Everything that can hit a rat, worked out in advance.

Most skies never depend on a rat, so one is worked out for the whole level and shared by its rounds. Once a
switch or a fallen rat changes it, a round goes on with skies of its own, each of which looks a little ahead.
"""

import functools
import itertools
import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from arcadegames import limits
from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.world.dropping import NEVER, WARNING_TICKS, Dropping, Strip
from arcadegames.games.lucky_rat.world.overhead import Overhead
from arcadegames.games.lucky_rat.world.shelter import Cover, ShelterSearch
from arcadegames.games.lucky_rat.world.stays import Stays, holds, stays_by_clock, stays_by_presence
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, RAT_WIDTH, Edges, Run, joined, runs_of
from arcadegames.games.lucky_rat.world.traits import Rhythm
from arcadegames.wiring.presence import WARNING, Presence

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block

GRACE_TICKS = ticks(0.75)
"""How long a rat is safe after a hit."""

Danger = Mapping[int, Edges]
"""The places that are hit, for each tick that has any, in the order of the ticks."""


class Mark(NamedTuple):
    """The warning on the street of where an announced drop will land."""

    dropper: int
    shown: int
    """The tick on which it appears."""
    strip: Strip


class Timetable(NamedTuple):
    """What the sky does, by tick."""

    marks: Mapping[int, list[Mark]]
    spent_marks: Mapping[int, list[Mark]]
    announcers: Mapping[int, list[int]]
    """The numbers of the pieces that announce a drop."""
    starts: Mapping[int, list[Dropping]]
    ends: Mapping[int, list[Dropping]]


class Handover(NamedTuple):
    """What a sky takes over from the one before it."""

    first_tick: int
    falling: Iterable[Dropping]
    shelter_hits: Mapping[int, int]


@functools.lru_cache(maxsize=2)
def sky_of(level: "Block") -> "Sky":
    """A level's whole sky if no switch is pressed. Equal levels share one.

    Raises `TooCrowdedError`, except under the first rules, which had no such limit.
    """
    overhead = Overhead(level)
    return Sky(overhead, stays_by_presence(Presence(level, set()), overhead.last_tick), overhead.last_tick)


def fullest_sky(level: "Block") -> "Sky":
    """A level's whole sky if every switch let everything be there."""
    sky = sky_of(level)
    return (
        Sky(sky.overhead, stays_by_clock(sky.last_tick), sky.last_tick) if sky.overhead.is_switched else sky
    )


class Sky:
    def __init__(
        self, overhead: Overhead, stays: Stays, last_tick: int, handover: Handover | None = None
    ) -> None:
        """It holds what is dropped up to `last_tick`, from the level's start or from a handover."""
        self.overhead, self.track, self.last_tick = overhead, overhead.track, last_tick
        self._handover = handover or Handover(1, (), {})
        self._stays = {schedule: stays(schedule) for schedule in overhead.schedules}
        self.hazards = [(hurts.box_on, self._stays[hurts.schedule]) for hurts in overhead.hazards]
        self.visits = [drops.visits(self._stays.__getitem__) for drops in overhead.droppers]
        """By the number of each piece that drops: its rhythm on each of its stays."""
        self.drop_ticks: list[list[int]] = [[] for _ in self.visits]
        self._fans = list(self._fans_taken_over())
        for number, visits in enumerate(self.visits):
            for visit in visits:
                self._fans += self._fans_of(number, visit)
        self._fans.sort(key=lambda fan: fan[0].dropper)
        self.droppings = [dropping for fan in self._fans for dropping in fan]
        is_limited = handover is None and not overhead.is_first_rules
        self._stop_at_covers(Budget(limits.SHELTER_STEPS if is_limited else math.inf))
        self.threats = sorted((each for each in self.droppings if each.is_threat), key=lambda each: each.low)
        """The droppings that get down to the rat's height, in the order in which they do."""

    @functools.cached_property
    def timetable(self) -> Timetable:
        table = Timetable(*(defaultdict(list) for _ in Timetable._fields))
        for fan in self._fans:
            dropper, shown = fan[0].dropper, fan[0].first_seen
            if fan[0].is_announced:
                table.announcers[shown].append(dropper)
                for mark in (Mark(dropper, shown, strip) for strip in _strips(fan)):
                    table.marks[shown].append(mark)
                    table.spent_marks[mark.strip.gone].append(mark)
            for dropping in fan:
                table.starts[dropping.born].append(dropping)
                table.ends[dropping.gone].append(dropping)
        return table

    @functools.cached_property
    def danger(self) -> Danger:
        danger, track = {}, self.track
        waiting = self.threats[::-1]
        low: list[Dropping] = []
        for tick in range(self._handover.first_tick, self.last_tick + 1):
            while waiting and waiting[-1].low <= tick:
                low.append(waiting.pop())
            if low or self.hazards:
                runs = [each.places_hit(tick, track) for each in low] + self.hazard_runs(tick)
                if edges := joined(runs):
                    danger[tick] = edges
                low = [each for each in low if each.gone > tick]
        return danger

    def dry_places(self) -> Edges:
        """The places on which nothing ever lands."""
        wet = joined({run for edges in self.danger.values() for run in runs_of(edges)})
        return self.track.outside(wet)

    def hazard_boxes(self, tick: int) -> list[Box]:
        """The boxes of the pieces that hurt to touch."""
        return [box_on(tick) for box_on, stays in self.hazards if holds(stays, tick)]

    def hazard_runs(self, tick: int) -> list[Run]:
        return [self.track.touching(box) for box in self.hazard_boxes(tick)] if self.hazards else []

    def dropping_at(self, tick: int, place: int) -> Dropping | None:
        """The dropping that hits this place on this tick, if any."""
        low = (each for each in self.threats if each.low <= tick <= each.gone)
        return next((each for each in low if place in range(*each.places_hit(tick, self.track))), None)

    def _fans_taken_over(self) -> Iterator[list[Dropping]]:
        for _, fan in itertools.groupby(self._handover.falling, key=lambda each: (each.dropper, each.born)):
            yield [self.overhead.let_fall(dropping.unstopped()) for dropping in fan]

    def _fans_of(self, number: int, visit: Rhythm) -> Iterator[list[Dropping]]:
        """One piece's droppings on one visit, drop by drop, as they would fall with nothing in the way."""
        overhead, drops = self.overhead, self.overhead.droppers[number]
        drop_ticks = overhead.drop_ticks(number, visit)
        drop_ticks = drop_ticks[bisect_left(drop_ticks, self._handover.first_tick) :]
        if self.last_tick < overhead.last_tick:
            drop_ticks = drop_ticks[: bisect_right(drop_ticks, self.last_tick)]
        self.drop_ticks[number] += drop_ticks
        velocities = list(drops.fan.velocities()) if drop_ticks else []
        # A piece that a switch brings can give no warning before the switch is pressed.
        earliest_mark = max(1, ticks(visit.enter_at) - WARNING + 1) if drops.schedule else 1
        for tick in drop_ticks:
            x, y = drops.place(tick * TICK - visit.enter_at, overhead.width)
            seen = max(earliest_mark, tick - WARNING_TICKS) if drops.is_announced else tick
            if 0 <= x <= overhead.width:
                yield [
                    overhead.let_fall(
                        Dropping(number, tick, x, y, vx, vy, drops.fan.acceleration, seen, drops.is_announced)
                    )
                    for vx, vy in velocities
                ]

    def _stop_at_covers(self, budget: Budget) -> None:
        """Ends the flight of each dropping that a shelter or a roof stops."""
        shelters, covers = self.overhead.shelters, []
        for number, shelter in enumerate(shelters):
            hits_left = shelter.hits - self._handover.shelter_hits.get(number, 0) if shelter.hits else 0
            is_torn = shelter.hits and not hits_left
            stays = [] if is_torn else self._stays[shelter.schedule]
            covers.append(Cover(shelter.box.grown(DROPPING_RADIUS), hits_left, stays))
        for box, schedule in self.overhead.roofs:
            covers.append(Cover(box.grown(DROPPING_RADIUS), 0, self._stays[schedule]))
        if not covers:
            return
        search = ShelterSearch(covers, budget, follows_lobs=not self.overhead.is_first_rules)
        for dropping, tick, cover, tore in search.stops(self._fans, self._handover.first_tick):
            dropping.gone, dropping.low = tick, NEVER
            if cover < len(shelters):
                dropping.shelter, dropping.tears_shelter = cover, tore


def _strips(fan: Sequence[Dropping]) -> list[Strip]:
    """Where a fan lands. Strips that leave no room for a rat between them are joined."""
    strips: list[Strip] = []
    for left, right, low, gone in sorted(each.strip for each in fan if each.is_threat):
        if strips and left - strips[-1].right < RAT_WIDTH:
            last = strips[-1]
            strips[-1] = Strip(last.left, max(last.right, right), min(last.low, low), max(last.gone, gone))
        else:
            strips.append(Strip(left, right, low, gone))
    return strips
