"""How much of a mine's outcome is settled by the deal, before anyone has moved."""

from dataclasses import dataclass, field

from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.candies import FloatingCandy, deal, float_on, place_of
from arcadegames.games.candy_rush.pieces import Cave, Hero
from arcadegames.games.candy_rush.proving.reach import Reach

MOST_DEALS, FEWEST_DEALS = 1000, 20
MOST_CANDIES_DEALT, STEPS_TO_FLOAT = 60_000, 600_000
"""Over all deals."""
GLIMPSE = 10
"""A candy that starts out of reach is looked at this many ticks apart."""


@dataclass
class Odds:
    """Counts of deals. There are none if all candy comes out in time, where every hero can touch it."""

    deals: int = 0
    barren: int = 0
    """No edible candy can be touched in the time."""
    unfinished: int = 0
    """Some edible candy cannot."""
    starved: dict[Hero, int] = field(default_factory=dict)
    """This hero can touch none."""
    good_seeds: list[int] = field(default_factory=list)
    """Of the deals that are not barren, with those that can be finished first."""

    @property
    def is_hopeless(self) -> bool:
        """No deal can be cleared."""
        return 0 < self.deals == self.unfinished


def odds_of(reach: Reach) -> Odds:
    level, last_tick = reach.level, ticks(reach.level.time_limit)
    at_once = {source: reach.is_within(level.start(source)) for source in level.sources}
    takers = {s: {hero for hero in level.heroes if reach.stands(hero, s)} for s in level.sources}
    is_shared = all(len(heroes) == len(level.heroes) for heroes in takers.values())
    if is_shared and all(at_once.values()) and all(last_out(cave) < last_tick for cave in level.caves):
        return Odds()
    floater, odds = _Floater(reach), Odds(starved=dict.fromkeys(level.heroes, 0))
    partly: list[int] = []
    for seed in range(min(MOST_DEALS, max(FEWEST_DEALS, MOST_CANDIES_DEALT // level.candy_count))):
        color, candies = deal(level, seed)
        edible = [candy for candy in candies if candy.color == color]
        had = [
            c for c in edible if c.born < last_tick and (at_once[c.source] or floater.gets_out(c, last_tick))
        ]
        if floater.steps_left <= 0 and odds.deals:
            break
        odds.deals += 1
        odds.barren += not had
        odds.unfinished += len(had) < len(edible)
        for hero in set(level.heroes).difference(*(takers[candy.source] for candy in had)):
            odds.starved[hero] += 1
        if had:
            (odds.good_seeds if len(had) == len(edible) else partly).append(seed)
    odds.good_seeds += partly
    return odds


def last_out(cave: Cave) -> int:
    """The latest tick on which its last candy can come."""
    return ticks(cave.enter_at + cave.count * cave.interval)


class _Floater:
    """Follows candies that start out of reach. With its steps spent, it takes them to get out."""

    def __init__(self, reach: Reach) -> None:
        self._reach, self.steps_left = reach, float(STEPS_TO_FLOAT)

    def gets_out(self, candy: FloatingCandy, last_tick: int) -> bool:
        hero_floor, candy_floor = self._reach.level.hero_floor, self._reach.level.candy_floor
        for _ in range(candy.born, last_tick, GLIMPSE):
            if self.steps_left <= 0:
                return True
            hero_floor.steps = candy_floor.steps = 0
            float_on([candy] * GLIMPSE, candy_floor)
            is_out = self._reach.is_within(place_of(candy))
            self.steps_left -= 2 * GLIMPSE + hero_floor.steps + candy_floor.steps
            if is_out:
                return True
        return False
