"""The mine at its most open: with every door gone that could go, and all there that could help."""

from collections.abc import Iterator

from arcadegames.engine.budget import Budget
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.proof.reach import Reach
from arcadegames.games.candy_rush.world.floor import Floor, Room
from arcadegames.games.candy_rush.world.routes import flood
from arcadegames.games.candy_rush.world.world import World, rooms_touching
from arcadegames.levels.traits import Carries, Trait
from arcadegames.wiring.prospects import Prospects
from arcadegames.wiring.switch import Switch

STEPS = 1_000_000
STEPS_A_ROOM = 40


class Hopes:
    """What cannot be got to in this world can never be got to."""

    def __init__(self, level: Mine) -> None:
        self._level = level
        self._budget = Budget(STEPS)
        self._rooms: dict[Floor, set[Room]] = {}
        self.prospects = Prospects(level, self._can_turn_on)
        self.world = self._world_with(self.prospects)

    def _world_with(self, prospects: Prospects) -> World:
        def is_there(trait: Trait) -> bool:
            if not trait.schedule:
                return True
            if trait.needs_warning or isinstance(trait, Carries):
                return not prospects.may_be_gone(trait.schedule)
            return prospects.may_be_there(trait.schedule)

        return self._level.world_of(is_there)

    def _can_turn_on(self, switch: Switch, prospects: Prospects) -> bool:
        if self._budget.is_spent:
            return True
        world = self._world_with(prospects)
        floor = world.hero_floor
        self._budget.spend(4 * len(world.walls) + len(world.sources))
        if floor not in self._rooms:
            self._rooms[floor] = rooms_within_walls(self._level, world)
            self._budget.spend(STEPS_A_ROOM * len(self._rooms[floor]))
        rooms = self._rooms[floor]
        if switch.presses and not rooms.isdisjoint(rooms_touching(floor, switch.box)):
            return True
        if not switch.at_score:
            return False
        self._budget.spend(STEPS_A_ROOM * len(world.sources))
        return (
            sum(each.count for each in Reach(world, rooms).stands(self._level.candy_speed)) >= switch.at_score
        )


def rooms_within_walls(level: Mine, world: World) -> set[Room]:
    """Wherever some hero could be if only walls held it back. No dash, shove or luck can add to it."""
    floor = world.hero_floor

    def neighbours(room: Room) -> Iterator[Room]:
        for other, _ in floor.doors(room):
            yield other
        if room.patch.exit:
            yield floor.room_at(*room.patch.exit) or room

    return set(flood((hero.walker(level, world).room for hero in level.heroes), neighbours))
