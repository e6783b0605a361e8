"""All that can stand on a beach, sorted by what it does to a throw."""

from collections.abc import Sequence

from arcadegames.engine.geometry import Point
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.outlines import encloses
from arcadegames.games.fruit_jam.world.traits import Bounces, Catches
from arcadegames.levels.traits import Blocks, Carries, LeadsTo, Trait


class Layout:
    """It holds what comes and goes too. The arena switches those on and off by their schedules."""

    def __init__(self, traits: Sequence[Trait]) -> None:
        self.still: list[Blocks] = []
        self.moving: dict[Motion, list[Bounces]] = {}
        for trait in traits:
            if isinstance(trait, Bounces) and trait.motion:
                self.moving.setdefault(trait.motion, []).append(trait)
            elif isinstance(trait, Blocks):
                self.still.append(trait)
        self.baskets = [trait for trait in traits if isinstance(trait, Catches)]
        self.zones = [trait for trait in traits if isinstance(trait, Carries | LeadsTo)]
        """The areas that move a projectile without touching it."""
        self.schedules = frozenset(trait.schedule for trait in traits if trait.schedule)
        self.is_in_motion = bool(self.moving) or any(basket.sway for basket in self.baskets)
        self.needs_timing = self.is_in_motion or bool(self.schedules)
        """Whether what a throw does depends on when it is made, even in one wind."""
        self.has_solid_pieces = any(block.piece for block in self.blocks)
        """Whether there is anything but the ground to bounce off."""

    @property
    def blocks(self) -> list[Blocks]:
        """All that is solid, still or moving."""
        return [*self.still, *(part for parts in self.moving.values() for part in parts)]

    def still_blocks_at(self, point: Point) -> list[Blocks]:
        return [block for block in self.still if encloses(block.outline, point)]
