"""Everything that can hit a rat in a level. It never depends on a rat, so it is worked out in advance."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from arcadegames import limits
from arcadegames.engine.budget import Budget
from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.world.dropping import NEVER, Dropping, Strip
from arcadegames.games.lucky_rat.world.shelter import Cover, ShelterSearch
from arcadegames.games.lucky_rat.world.track import (
    DROPPING_RADIUS,
    RAT_HEIGHT,
    RAT_WIDTH,
    Edges,
    Run,
    joined,
    runs_of,
    track_of,
)
from arcadegames.games.lucky_rat.world.traits import Drops, Shelters
from arcadegames.levels.traits import Blocks, Hurts

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block

GRACE_TICKS = ticks(0.75)
"""How long a rat is safe after a hit."""
PAVEMENT_RISE = 40
"""A pavement is drawn in perspective, so it may reach this far above the back of the rat that runs on it."""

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
    announcers: Mapping[int, list[int]]
    """The numbers of the pieces that announce a drop."""
    starts: Mapping[int, list[Dropping]]
    ends: Mapping[int, list[Dropping]]


@functools.lru_cache(maxsize=2)
def sky_of(level: "Block") -> "Sky":
    """A level's sky. Equal levels share one, so it knows pieces only by their numbers.

    Raises `TooCrowdedError`, except under the first rules, which had no such limit.
    """
    return Sky(level)


class Sky:
    def __init__(self, level: "Block") -> None:
        self.track, self.last_tick = track_of(level), ticks(level.duration)
        self.hazards = [hurts.box_on for hurts in level.traits(Hurts)]
        """For each piece that hurts to touch, its box on a tick."""
        self.drop_ticks: list[list[int]] = []
        """When each piece drops, by its number."""
        self._fans: list[list[Dropping]] = []
        for number, drops in enumerate(level.traits(Drops)):
            chance = Chance(level.seed, f"pigeon {number}")
            self.drop_ticks.append(list(drops.rhythm.ticks_within(level.duration, chance)))
            self._fans += self._fans_of(drops, number, level.width)
        self.droppings = [dropping for fan in self._fans for dropping in fan]
        self._stop_at_covers(level)
        self.threats = sorted((each for each in self.droppings if each.is_threat), key=lambda each: each.low)
        """The droppings that get down to the rat's height, in the order in which they do."""

    @functools.cached_property
    def timetable(self) -> Timetable:
        table = Timetable(defaultdict(list), defaultdict(list), defaultdict(list), defaultdict(list))
        for fan in self._fans:
            dropper, shown = fan[0].dropper, fan[0].first_seen
            if fan[0].is_announced:
                table.announcers[shown].append(dropper)
                table.marks[shown].extend(Mark(dropper, shown, strip) for strip in _strips(fan))
            for dropping in fan:
                table.starts[dropping.born].append(dropping)
                table.ends[dropping.gone].append(dropping)
        return table

    @functools.cached_property
    def danger(self) -> Danger:
        danger, track = {}, self.track
        waiting = self.threats[::-1]
        low: list[Dropping] = []
        for tick in range(1, self.last_tick + 1):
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

    def hazard_runs(self, tick: int) -> list[Run]:
        """The places in which a rat touches a piece that hurts."""
        return [self.track.touching(box_on(tick)) for box_on in self.hazards]

    def dropping_at(self, tick: int, place: int) -> Dropping | None:
        """The dropping that hits this place on this tick, if any."""
        low = (each for each in self.threats if each.low <= tick <= each.gone)
        return next((each for each in low if place in range(*each.places_hit(tick, self.track))), None)

    def _fans_of(self, drops: Drops, number: int, map_width: int) -> Iterator[list[Dropping]]:
        """One piece's droppings, drop by drop, as they would fall with nothing in the way."""
        track, drop_ticks = self.track, self.drop_ticks[number]
        velocities = list(drops.fan.velocities()) if drop_ticks else []
        for tick in drop_ticks:
            x, y = drops.place(tick * TICK, map_width)
            if not 0 <= x <= map_width:
                continue
            fan = [
                Dropping(number, tick, x, y, vx, vy, drops.fan.acceleration, drops.is_announced)
                for vx, vy in velocities
            ]
            for dropping in fan:
                off_map = dropping.drifts_to(-DROPPING_RADIUS, map_width + DROPPING_RADIUS)
                dropping.gone = min(dropping.falls_to(track.ground), off_map)
                if y <= track.ground + DROPPING_RADIUS:
                    dropping.low = dropping.falls_to(track.head_height)
            yield fan

    def _stop_at_covers(self, level: "Block") -> None:
        """Ends the flight of each dropping that a shelter or a roof stops."""
        shelters = level.traits(Shelters)
        covers = [Cover(shelter.box.grown(DROPPING_RADIUS), shelter.hits) for shelter in shelters]
        covers += (Cover(roof.grown(DROPPING_RADIUS), 0) for roof in roofs_of(level))
        if not covers:
            return
        is_first_rules = level.rules_version == 1
        budget = Budget(math.inf if is_first_rules else limits.SHELTER_STEPS)
        search = ShelterSearch(covers, budget, follows_lobs=not is_first_rules)
        for dropping, tick, cover, tore in search.stops(self._fans):
            dropping.gone, dropping.low = tick, NEVER
            if cover < len(shelters):
                dropping.shelter, dropping.tears_shelter = cover, tore


def solids_of(level: "Block") -> list[Box]:
    """The boxes of whatever blocks and never tears."""
    return [blocks.box for blocks in level.traits(Blocks) if not isinstance(blocks, Shelters)]


def roofs_of(level: "Block") -> list[Box]:
    """The parts of the solids that stop droppings. Rats run in front of what comes down to their height."""
    if level.rules_version == 1:
        return []
    track, roofs = track_of(level), []
    for solid in solids_of(level):
        if solid.bottom <= track.head_height:
            roofs.append(solid)
        elif solid.top < track.y - RAT_HEIGHT / 2 - PAVEMENT_RISE:
            roofs.append(solid._replace(bottom=track.head_height - DROPPING_RADIUS))
    return roofs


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
