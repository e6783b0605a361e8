"""A mine as the rules, the bots and the proof see it: floors, sources of candy, and hazards."""

import functools
import math
from collections.abc import Iterator, Mapping, Sequence

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.world.floor import Floor, Patch, Room
from arcadegames.games.candy_rush.world.sizes import CANDY_SIZE, HERO_SIZE
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.levels.traits import Blocks, Carries, Hurts, LeadsTo, Trait

HAZARD_SAMPLES = 64
GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


class World:
    """What a set of traits adds up to. It never changes: when they do, the round gets another."""

    def __init__(
        self, box: Box, field: Box, last_tick: int, sources: Sequence[Source], traits: Sequence[Trait]
    ) -> None:
        """`traits` are those that are there. `sources` are all of the level's, whether there or not."""
        self.box = box
        self.field = field
        """Where candy floats."""
        self.blocks = [trait for trait in traits if isinstance(trait, Blocks)]
        self.walls = tuple(block.box for block in self.blocks)
        self.sources = sources
        self.open_sources = [trait for trait in traits if isinstance(trait, Source)]
        self.candy_count = sum(source.count for source in self.sources)
        self.hazards = [trait for trait in traits if isinstance(trait, Hurts)]
        self.belts = [trait for trait in traits if isinstance(trait, Carries)]
        self.passages = [trait for trait in traits if isinstance(trait, LeadsTo)]

        belts = tuple(Patch(belt.box, drift=belt.drift) for belt in self.belts)
        mouths = [Patch(passage.box, exit=passage.exit) for passage in self.passages]
        never_safe = (always_hit(hazard, last_tick) for hazard in self.hazards)
        deadly = [Patch(box, is_deadly=True) for box in never_safe if box]
        self.candy_floor = _floor(field, self.walls, CANDY_SIZE, belts)
        self.hero_floor = _floor(box, self.walls, HERO_SIZE, (*deadly, *belts, *mouths))

    def start_of(self, source: Source) -> Point:
        """Where a candy from this source appears."""
        return self._starts[source.at]

    def is_in_a_wall(self, at: Point) -> bool:
        return self._floor_of_a_point.room_at(*at) is None

    @functools.cached_property
    def has_room_for_candy(self) -> bool:
        return self.candy_floor.nearest(*self.field.centre) is not None

    @functools.cached_property
    def _floor_of_a_point(self) -> Floor:
        return Floor(self.box.grown(1), self.walls, size=1e-3)

    @functools.cached_property
    def _starts(self) -> Mapping[Point, Point]:
        return _nearest_free(self.candy_floor, tuple(source.at for source in self.sources))


def hit_box(hazard: Hurts, tick: float) -> Box:
    """A hazard hits a hero whose centre is inside this box on this tick."""
    return hazard.box_on(tick).grown(HERO_SIZE / 2)


def rooms_touching(hero_floor: Floor, box: Box) -> Iterator[Room]:
    """The rooms from which a hero can overlap a box."""
    near = box.grown(HERO_SIZE / 2)
    return (room for room in hero_floor.rooms_near(near) if near.overlaps(room.box))


def always_hit(hazard: Hurts, last_tick: int) -> Box | None:
    """The part of its hit box that a hazard never leaves, if there is one."""
    box = hit_box(hazard, 0)
    for sample in range(1, HAZARD_SAMPLES):
        # These ticks are spread over the round, and fall in step with no lap.
        box = box.shared_with(hit_box(hazard, sample * GOLDEN_RATIO % 1 * last_tick))
        if box.width <= 0 or box.height <= 0:
            return None
    return box


@functools.lru_cache(maxsize=16)
def _nearest_free(floor: Floor, places: tuple[Point, ...]) -> Mapping[Point, Point]:
    return {place: floor.nearest(*place) or place for place in places}


# Cutting up a large floor takes seconds, so worlds with the same walls and patches share it.
_floor = functools.lru_cache(maxsize=16)(Floor)
