"""The pieces that make a level's sky: those that drop, those that stop droppings, and those that hurt."""

import functools
from typing import TYPE_CHECKING, NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.world.dropping import Dropping
from arcadegames.games.lucky_rat.world.stays import is_switched
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, RAT_HEIGHT, track_of
from arcadegames.games.lucky_rat.world.traits import Drops, Rhythm, Shelters
from arcadegames.levels.timing import Schedule
from arcadegames.levels.traits import Blocks, Hurts

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block

PAVEMENT_RISE = 40
"""A pavement is drawn in perspective, so it may reach this far above the back of the rat that runs on it."""


class Roof(NamedTuple):
    """The part of a solid that stops droppings."""

    box: Box
    schedule: Schedule


class Overhead:
    def __init__(self, level: "Block") -> None:
        self.track, self.width = track_of(level), level.width
        self.duration, self.last_tick = level.duration, ticks(level.duration)
        self.is_first_rules = level.rules_version == 1
        self.droppers, self.hazards = level.traits(Drops), level.traits(Hurts)
        self.shelters, self.roofs = level.traits(Shelters), roofs_of(level)
        self.schedules = {
            *(each.schedule for each in (*self.droppers, *self.hazards, *self.shelters)),
            *(roof.schedule for roof in self.roofs),
        }
        self.is_switched = any(map(is_switched, self.schedules))
        """Whether a switch can change the sky."""
        self._seed = level.seed

    def drop_ticks(self, dropper: int, visit: Rhythm) -> list[int]:
        """When a piece drops during one of its visits. Each visit has its own jitter."""
        stream = f"pigeon {dropper}"
        if self.droppers[dropper].schedule:
            stream += f" from {ticks(visit.enter_at)}"
        return _drop_ticks(visit, self.duration, self._seed, stream)

    def let_fall(self, dropping: Dropping) -> Dropping:
        """Works out when a new dropping will be low and gone, with nothing in its way. Returns it."""
        off_map = dropping.drifts_to(-DROPPING_RADIUS, self.width + DROPPING_RADIUS)
        dropping.gone = min(dropping.falls_to(self.track.ground), off_map)
        if dropping.y <= self.track.ground + DROPPING_RADIUS:
            dropping.low = dropping.falls_to(self.track.head_height)
        return dropping


@functools.lru_cache(maxsize=256)
def _drop_ticks(visit: Rhythm, duration: float, seed: int, stream: str) -> list[int]:
    return list(visit.ticks_within(duration, Chance(seed, stream)))


def solids_of(level: "Block") -> list[Blocks]:
    """Whatever blocks and never tears."""
    return [blocks for blocks in level.traits(Blocks) if not isinstance(blocks, Shelters)]


def roofs_of(level: "Block") -> list[Roof]:
    """A level's roofs. Rats run in front of whatever comes down to their height."""
    if level.rules_version == 1:
        return []
    track, roofs = track_of(level), []
    for solid in solids_of(level):
        box = solid.box
        if box.bottom <= track.head_height:
            roofs.append(Roof(box, solid.schedule))
        elif box.top < track.y - RAT_HEIGHT / 2 - PAVEMENT_RISE:
            roofs.append(Roof(box._replace(bottom=track.head_height - DROPPING_RADIUS), solid.schedule))
    return roofs
