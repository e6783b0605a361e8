"""Places that a hero can get into and never leave. The floor suggests them, and a round shows them."""

import itertools
from collections.abc import Iterator, Sequence

from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import DEAD_END
from arcadegames.engine.findings import Finding
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.candy_rush.bots.dangers import UNITS
from arcadegames.games.candy_rush.events import SentHome
from arcadegames.games.candy_rush.proof.reach import Reach, Seat
from arcadegames.games.candy_rush.proof.table import Table, prover
from arcadegames.games.candy_rush.proof.traps import Trap, closing_traps, one_way_traps
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.floor import Room
from arcadegames.games.candy_rush.world.swarm import deal
from arcadegames.games.candy_rush.world.world import hit_box
from arcadegames.levels.timing import next_stay

FAIR_SHARE = 0.25
"""A place from which a hero can touch less than this share of its candy is none to play from."""
DEALS_TRIED = 4
PATIENCE = ticks(30)
"""How long a bot may take to get in, beyond twice the walk."""
STRUGGLE = [
    *(pressing(*heading) | Input.THROW for heading in UNITS if heading != (0, 0) for _ in range(ticks(1.5))),
    *[Input.NONE] * ticks(1),
]
"""The keys of a hero who walks and dashes in each direction in turn, and then rests."""


def dead_ends(table: Table, seats: Sequence[Seat]) -> Iterator[Finding]:
    settled: set[Room] = set()
    for seat in seats:
        for trap in itertools.chain(one_way_traps(table, seat), closing_traps(table, seat)):
            if table.budget.is_spent:
                return
            if not trap.rooms <= settled:
                settled |= trap.rooms
                if finding := _try(table, seat, trap):
                    yield finding


def _try(table: Table, seat: Seat, trap: Trap) -> Finding | None:
    level = table.level
    sources = Reach(trap.world, trap.rooms).stands(level.candy_speed)
    count = sum(source.count for source in sources)
    if count >= FAIR_SHARE * seat.candy_count or _is_swept(trap, table.budget):
        return None
    for number in range(DEALS_TRIED):
        color, candies = deal(trap.world, level.colors, level.candy_speed, level.seed_of_deal(number))
        if any(candy.color != color and candy.source in sources for candy in candies):
            continue  # Poison is a way home.
        round_ = table.start(number, seat.number)
        if _walk_in(table, round_, seat, trap):
            tick, at = round_.tick, round_.heroes[seat.number].at
            if not _gets_out(table, round_, seat.number, trap):
                x, y = level.in_tiled(*at)
                candy = f"only {count:,} of the {trap.world.candy_count:,} candies" if count else "no candy"
                message = (
                    f"{trap.piece.label} leaves player {seat.number + 1} at ({x:.0f}, {y:.0f}) "
                    f"at {tick * TICK:.1f} s, where there is no way out and {candy}"
                )
                return trap.piece.finding(DEAD_END, message, trap.help).shown_in(round_, tick=tick, at=at)
    return None


def _is_swept(trap: Trap, budget: Budget) -> bool:
    """Whether a hazard comes in during the first minute, which is a way home."""
    floor = trap.world.hero_floor
    for hazard, tick in itertools.product(trap.world.hazards, range(0, ticks(60), 4)):
        budget.spend(10)
        box = hit_box(hazard, tick)
        if any(room in trap.rooms and box.overlaps(room.box) for room in floor.rooms_near(box)):
            return True
    return False


def _walk_in(table: Table, round_: CandyRound, seat: Seat, trap: Trap) -> bool:
    """A hero walks in, pressing the trap's switch on the way. A rival presses one that must come after."""
    victim, rival = prover(round_, seat.number), prover(round_, 0 if seat.number else 1)
    switch = trap.switch
    patience = PATIENCE + 2 * seat.ticks_to(trap.inside) + next_stay(trap.schedule, 0).start
    while not (trap.holds(victim.hero) and round_.presence.is_there(trap.schedule)):
        if not table.can_play(round_) or round_.tick > patience:
            return False
        victim.errand, bots = trap.inside.at, [victim]
        if switch and not round_.switches[switch.id].is_used_up:
            if trap.is_opened_first or trap.has_its_switch:
                victim.errand = switch.box.centre if switch.presses else None
            elif trap.holds(victim.hero):
                rival.errand = switch.box.centre if switch.presses else None
                bots.append(rival)
        table.step(round_, bots)
    return True


def _gets_out(table: Table, round_: CandyRound, seat: int, trap: Trap) -> bool:
    for keys in STRUGGLE:
        if any(
            isinstance(event, SentHome) and event.seat == seat for event in table.press(round_, {seat: keys})
        ):
            return True
    return not trap.holds(round_.heroes[seat])
