"""The parts of a mine's floor that have no way out, or that are shut for good during a round."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Box
from arcadegames.games.candy_rush.proof.reach import Seat, Stand
from arcadegames.games.candy_rush.proof.table import Table
from arcadegames.games.candy_rush.world.floor import Room
from arcadegames.games.candy_rush.world.routes import Way, arrival, flood, open_doors
from arcadegames.games.candy_rush.world.walker import Walker
from arcadegames.games.candy_rush.world.world import World, rooms_touching
from arcadegames.levels.level import Piece
from arcadegames.levels.timing import NEVER, Schedule, next_stay
from arcadegames.levels.traits import Blocks
from arcadegames.wiring.switch import Switch, SwitchKind

STEPS_A_DOOR = 4
STEPS_A_ROOM = 40


@dataclass(frozen=True)
class Trap:
    world: World
    """The world in which it is closed."""
    rooms: set[Room]
    inside: Stand
    """A place in it, with its room in the open world."""
    piece: Piece
    """What is to blame."""
    help: str
    schedule: Schedule = ()
    """That of the walls which shut it, if any do."""
    switch: Switch | None = None

    def holds(self, hero: Walker) -> bool:
        return self.world.hero_floor.room_at(*hero.at) in self.rooms

    @property
    def has_its_switch(self) -> bool:
        return (
            self.switch is not None and self.world.hero_floor.room_at(*self.switch.box.centre) in self.rooms
        )

    @property
    def is_opened_first(self) -> bool:
        """Its switch opens it for a while, and never again."""
        return any(timing.vanishes_with is not None for timing in self.schedule)


def one_way_traps(table: Table, seat: Seat) -> Iterator[Trap]:
    """Those that a passage or a belt leads into."""
    world = table.world
    for rooms in _closed_places(seat, table.budget) if world.passages or world.belts else ():
        way_in = next(way for room, way in seat.ways.items() if room in rooms)
        if piece := _last_ride(world, way_in):
            help_ = "make it slower than the heroes, or open a way out from where it ends"
            if way_in.is_passage:
                help_ = "open a way out from there, or add a way back"
            yield Trap(world, rooms, Stand(way_in.room, way_in.room.box.centre), piece, help_)


def closing_traps(table: Table, seat: Seat) -> Iterator[Trap]:
    """Those that walls shut for good, by the clock or with a switch."""
    level, open_world = table.level, table.world
    switches = {switch.id: switch for switch in level.switches}
    there = {*open_world.blocks, *open_world.open_sources, *open_world.hazards, *open_world.belts}
    there.update(open_world.passages)
    closing: defaultdict[Schedule, list[Blocks]] = defaultdict(list)
    for block in level.timed_traits(Blocks):
        if block not in there and _ends_up_there(block.schedule, switches):
            closing[block.schedule].append(block)
    for schedule, blocks in closing.items():
        if table.budget.is_spent:
            return
        world = level.world_of(there.union(blocks).__contains__)
        table.budget.spend(STEPS_A_ROOM * len(seat.ways))
        switch = next((switches[each] for timing in schedule for each in timing.switches), None)
        piece = switch or blocks[0].piece or seat.piece
        help_ = "make it a `toggle` or a `hold`" if switch else "give it a leave_at"
        for rooms in _places_beside(blocks, world, seat.hero):
            middle = max(rooms, key=lambda room: (room.box.width * room.box.height, room.edges)).box.centre
            if (room := open_world.hero_floor.room_at(*middle)) and room in seat.ways:
                inside = Stand(room, middle)
                yield Trap(world, rooms, inside, piece, f"{help_}, or open another way out", schedule, switch)


def _ends_up_there(schedule: Schedule, switches: Mapping[int, Switch]) -> bool:
    """Whether what has this schedule can come, or come back, and then never go."""
    for timing in schedule:
        for id_ in timing.switches:
            switch = switches[id_]
            works_once = switch.kind is SwitchKind.ONCE or switch.at_score > 0
            if not works_once or (id_ == timing.appears_with) == bool(switch.lasts):
                return False
    stay = next_stay(schedule, 0)
    return bool(stay) and stay.stop == NEVER


def _places_beside(blocks: Sequence[Blocks], world: World, hero: Walker) -> Iterator[set[Room]]:
    """For each side of some walls, the rooms that a hero can get to from there."""
    floor = world.hero_floor

    def onward(room: Room) -> Iterator[Room]:
        return (arrival(floor, room, other) for other, _ in open_doors(floor, room, hero.gait))

    seen: set[Room] = set()
    for block in blocks:
        for room in rooms_touching(floor, block.box.grown(1)):
            if room not in seen:
                rooms = set(flood([room], onward))
                seen |= rooms
                yield rooms


def _closed_places(seat: Seat, budget: Budget) -> Iterator[set[Room]]:
    """Each set of rooms that all lead to each other, and to no others."""
    floor = seat.hero.floor
    onward: dict[Room, list[Room]] = {}
    back: defaultdict[Room, list[Room]] = defaultdict(list)
    for room in seat.ways:
        if budget.is_spent:
            return
        onward[room] = [arrival(floor, room, other) for other, _ in open_doors(floor, room, seat.hero.gait)]
        budget.spend(STEPS_A_DOOR * len(onward[room]))
        for other in onward[room]:
            back[other].append(room)
    seen: set[Room] = set()
    for room in reversed(onward):
        if room not in seen and not budget.is_spent:
            ahead, behind = set(flood([room], onward.__getitem__)), set(flood([room], back.__getitem__))
            budget.spend(len(ahead) + len(behind))
            if ahead <= behind:
                yield ahead
            seen |= behind  # What leads here belongs to this place, or else is not closed.


def _last_ride(world: World, way_in: Way) -> Piece | None:
    """The last passage or belt on a way."""
    for leg in reversed(way_in.legs()):
        door = Box(*leg.door).centre
        for passage in world.passages:
            if leg.is_passage and passage.box.holds(*door):
                return passage.piece
        for belt in world.belts:
            if belt.box == leg.room.patch.box:
                return belt.piece
    return None
