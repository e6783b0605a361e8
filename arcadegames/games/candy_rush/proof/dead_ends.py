"""Places that a hero can get into and never leave. The floor suggests them, and a round shows them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from arcadegames.engine.budget import Budget
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.candy_rush.bots.dangers import UNITS
from arcadegames.games.candy_rush.events import SentHome
from arcadegames.games.candy_rush.proof.reach import Reach, Seat
from arcadegames.games.candy_rush.proof.table import Table, prover
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.floor import Room
from arcadegames.games.candy_rush.world.routes import Way, arrival, flood, open_doors
from arcadegames.games.candy_rush.world.swarm import deal
from arcadegames.games.candy_rush.world.world import World, hit_box
from arcadegames.levels.checks import DEAD_END
from arcadegames.levels.level import Piece

FAIR_SHARE = 0.25
"""A place from which a hero can touch less than this share of its candy is none to play from."""
DEALS_TRIED = 4
STEPS_A_ROOM = 4
HAZARDS_WATCHED = range(0, ticks(60), 4)
"""The ticks on which to look whether a hazard comes by."""
STRUGGLE = [
    *(pressing(*heading) | Input.THROW for heading in UNITS if heading != (0, 0) for _ in range(ticks(1.5))),
    *[Input.NONE] * ticks(1),
]
"""The keys of a hero who walks and dashes in each direction in turn, and then rests."""


def dead_ends(table: Table, seats: Sequence[Seat]) -> Iterator[Finding]:
    level, world = table.level, table.world
    if not (world.passages or world.belts):
        return
    settled: set[Room] = set()
    for seat in seats:
        for rooms in _closed_places(seat, table.budget):
            if seat.hero.room in rooms or rooms <= settled or table.budget.is_spent:
                continue
            settled |= rooms
            sources = Reach(world, rooms).stands(level.candy_speed)
            count = sum(source.count for source in sources)
            if count >= FAIR_SHARE * seat.candy_count or _is_swept(world, rooms, table.budget):
                continue
            way_in = next(way for room, way in seat.ways.items() if room in rooms)
            for seed in range(DEALS_TRIED):
                color, candies = deal(world, level.colors, level.candy_speed, seed)
                if any(candy.color != color and candy.source in sources for candy in candies):
                    continue  # Poison is a way home.
                round_ = table.start(seed, seat.number)
                if tick := _get_stuck(table, round_, seat.number, way_in, rooms):
                    yield _finding(table, seat, way_in, count, tick).shown_in(
                        round_, tick=tick, at=way_in.room.box.centre
                    )
                    break


def _closed_places(seat: Seat, budget: Budget) -> Iterator[set[Room]]:
    """Each set of rooms that all lead to each other, and to no others."""
    floor = seat.hero.floor
    onward: dict[Room, list[Room]] = {}
    back: defaultdict[Room, list[Room]] = defaultdict(list)
    for room in seat.ways:
        if budget.is_spent:
            return
        onward[room] = [arrival(floor, room, other) for other, _ in open_doors(floor, room, seat.hero.gait)]
        budget.spend(STEPS_A_ROOM * len(onward[room]))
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


def _is_swept(world: World, rooms: set[Room], budget: Budget) -> bool:
    """Whether a hazard comes into these rooms, which is a way home."""
    for hazard in world.hazards:
        budget.spend(10 * len(HAZARDS_WATCHED))
        for tick in HAZARDS_WATCHED:
            box = hit_box(hazard, tick)
            if any(room in rooms and box.overlaps(room.box) for room in world.hero_floor.rooms_near(box)):
                return True
    return False


def _get_stuck(table: Table, round_: CandyRound, seat: int, way_in: Way, rooms: set[Room]) -> int | None:
    """Walks a hero in, and has it struggle to get out. Returns the tick on which it got in, if it stays."""
    bot = prover(round_, seat)
    bot.errand = way_in.room.box.centre
    patience = ticks(20) + 2 * way_in.distance_to(bot.errand, bot.hero.step) / bot.hero.step
    while bot.hero.room not in rooms:
        if not table.can_play(round_) or round_.tick > patience:
            return None
        table.step(round_, [bot])
    got_in = round_.tick
    for keys in STRUGGLE:
        events = table.press(round_, {seat: keys})
        if any(isinstance(event, SentHome) and event.seat == seat for event in events):
            return None
    return got_in if bot.hero.room in rooms else None


def _finding(table: Table, seat: Seat, way_in: Way, candy_count: int, tick: int) -> Finding:
    piece = _last_ride(table.world, way_in)
    x, y = table.level.in_tiled(*way_in.room.box.centre)
    candy = f"only {candy_count:,} of the {table.world.candy_count:,} candies" if candy_count else "no candy"
    message = (
        f"{piece.label if piece else 'the floor'} takes player {seat.number + 1} to ({x:.0f}, {y:.0f}) "
        f"at {tick * TICK:.1f} s, where there is no way out and {candy}"
    )
    help_ = (
        "open a way out from there, or add a way back"
        if way_in.is_passage
        else ("make it slower than the heroes, or open a way out from where it ends")
    )
    return (piece or table.level).finding(DEAD_END, message, help_)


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
