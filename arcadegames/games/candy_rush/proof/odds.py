"""How much of a mine's outcome is settled by the deal, before anyone has moved."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from arcadegames.engine.budget import Budget
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.proof.reach import Seat
from arcadegames.games.candy_rush.world.swarm import deal
from arcadegames.games.candy_rush.world.world import World

DEALS = 1000
STEPS_A_CANDY = 6


@dataclass
class Odds:
    """The numbers of the deals of each kind. None are dealt if all candy comes in time to every hero."""

    deals: int = 0
    whole: list[int] = field(default_factory=list)
    """All edible candy comes within reach in the time."""
    partial: list[int] = field(default_factory=list)
    """Only some does."""
    barren: list[int] = field(default_factory=list)
    """None does."""
    starving: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By seat: none comes within the reach of that hero."""

    def share(self, numbers: Collection[int]) -> float:
        return len(numbers) / self.deals if self.deals else 0

    def in_words(self, numbers: Collection[int]) -> str:
        return f"in {self.share(numbers):.0%} of {self.deals:,} deals"


def count_deals(level: Mine, world: World, seats: Sequence[Seat], budget: Budget) -> Odds:
    odds, last_tick = Odds(), ticks(level.time_limit)
    is_all_shared = all(len(seat.stands) == len(world.sources) for seat in seats)
    if is_all_shared and all(ticks(source.empty_at) < last_tick for source in world.sources):
        return odds
    for number in range(DEALS):
        color, candies = deal(world, level.colors, level.candy_speed, level.seed_of_deal(number))
        edible = [candy for candy in candies if candy.color == color]
        in_time = [candy.source for candy in edible if candy.born < last_tick]
        had = [source for source in in_time if any(source in seat.stands for seat in seats[: level.seats])]
        odds.deals += 1
        if len(had) == len(edible):
            odds.whole.append(number)
        elif had:
            odds.partial.append(number)
        else:
            odds.barren.append(number)
        for seat in seats:
            if not any(source in seat.stands for source in in_time):
                odds.starving[seat.number].append(number)
        budget.spend(STEPS_A_CANDY * (5 + len(candies)))
        if budget.is_spent:
            break
    return odds
