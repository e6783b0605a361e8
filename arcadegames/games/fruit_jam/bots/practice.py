"""One thrower's search for throws that score."""

import itertools
import math
from collections.abc import Iterable, Iterator

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.bots.rehearsal import FLIGHT_TICKS, PLAIN_APPLE, Rehearsal, Shot, Situation
from arcadegames.games.fruit_jam.world.aim import STEEPEST, Aim, Sling
from arcadegames.games.fruit_jam.world.bodies import RIM_RADIUS
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind
from arcadegames.games.fruit_jam.world.weather import gusts

GRID_ANGLES, GRID_POWERS = 31, 24
GOOD_ENTRY = math.radians(46)
"""A flatter arc than this sees too little of the basket's mouth."""
NEAR_MISSES_REFINED = 40
BANK_DISTANCES = (110, 170, 250)
"""How far past the basket to aim, in px, for a bounce off whatever stands behind it."""
QUICKEST_FLIGHT = 6
"""In ticks."""
TURNING_BOTTLE = Item(Kind.BOTTLE, 3)
"""End first, it goes into a basket that is too narrow for fruit."""
AT_THE_START = Situation()
AIM_COST = 8
"""In steps of a budget, for working out one direct aim."""


class Practice:
    """Rehearses one thrower's throws at the first basket of the other side, until its budget is spent."""

    def __init__(self, rehearsal: Rehearsal, spot: int, budget: Budget | None = None) -> None:
        self.rehearsal, self.spot, self.budget = rehearsal, spot, budget or Budget(math.inf)
        self.level, self.layout = rehearsal.level, rehearsal.layout
        self.sling = Sling(self.level, spot)
        self.basket = next(basket for basket in self.layout.baskets if basket.side != self.sling.side)
        self.basket_index = self.layout.baskets.index(self.basket)
        self.test_item = PLAIN_APPLE if self.fits(Kind.APPLE) else TURNING_BOTTLE
        """What to try aims with, when the item is not known."""

    def limited_to(self, steps: float) -> "Practice":
        """The same practice, on a part of its budget."""
        return Practice(self.rehearsal, self.spot, self.budget.part(steps))

    def fits(self, kind: Kind) -> bool:
        return 2 * (kind.radius + RIM_RADIUS) <= self.basket.box.width

    def target(self, situation: Situation = AT_THE_START) -> Catcher:
        return (situation.baskets or self.rehearsal.baskets_at_home)[self.basket_index]

    def baskets_with(self, target: Catcher) -> list[Catcher]:
        """The baskets for a situation in which only the target has moved."""
        baskets = list(self.rehearsal.baskets_at_home)
        baskets[self.basket_index] = target
        return baskets

    def shoot(self, aim: Aim, situation: Situation = AT_THE_START) -> Shot:
        return self.rehearsal.fly(self.sling, aim, situation, self.budget)

    def shots(self, aims: Iterable[Aim], situation: Situation = AT_THE_START) -> Iterator[Shot]:
        """A shot for each aim, for as long as the budget lasts."""
        for aim in aims:
            if self.budget.is_spent:
                return
            yield self.shoot(aim, situation)

    def miss(self, shot: Shot) -> float:
        """How near a shot came to the middle of the mouth, in px."""
        mouth = self._mark(shot.situation, shot.lands_at)
        return 0 if shot.scores else min(map(math.dist, shot.path, itertools.repeat(mouth)))

    def neighbours(self, aim: Aim) -> list[Aim]:
        """The aims one key step away."""
        steps = (0, 1), (0, -1), (1, 0), (-1, 0)
        return [self.sling.clamped(Aim(aim.angle + steeper, aim.power + harder)) for steeper, harder in steps]

    def direct_aims(
        self, situation: Situation = AT_THE_START, off_centre: float = 0, samples: int = 120
    ) -> Iterator[Aim]:
        """The aims whose arcs come down on the mark: from the flattest good arc up, and then flatter ones.

        It tries about `samples` times of flight, so fewer give arcs that are further apart.
        """
        gravity, sling = self.level.gravity, self.sling
        longest = min(FLIGHT_TICKS, ticks(2 * self.rehearsal.arena.top_speed / gravity))
        x, y = self._mark(situation, situation.tick)
        rise = math.tan(GOOD_ENTRY) * abs(x - sling.at.x) + sling.at.y - y
        good = min(longest, max(QUICKEST_FLIGHT, ticks(math.sqrt(2 * max(rise, 0) / gravity))))
        stride, seen = max(1, longest // samples), set()
        for flight in (*range(good, longest, stride), *range(good - stride, QUICKEST_FLIGHT - 1, -stride)):
            self.budget.spend(AIM_COST)
            x, y = self._mark(situation, situation.tick + flight)
            aim = sling.through(Point(x + off_centre, y), flight * TICK, situation.gust)
            is_new = aim not in seen and aim == sling.clamped(aim)
            is_falling = sling.velocity(aim)[1] + gravity * flight * TICK > 0
            if is_new and (is_falling or situation.goal):
                seen.add(aim)
                yield aim

    def few_aims(self, situation: Situation, count: int) -> Iterator[Aim]:
        """Direct aims whose arcs are well apart."""
        return itertools.islice(self.direct_aims(situation, samples=20), count)

    def needs_another_gust(self, situation: Situation) -> bool:
        """Whether the basket is out of reach in this gust, but within reach in another."""
        in_reach = [
            gust for gust in gusts(self.level) if any(self.direct_aims(situation._replace(gust=gust)))
        ]
        return bool(in_reach) and situation.gust not in in_reach

    def bank_aims(self, situation: Situation) -> Iterator[Aim]:
        """Aims past the basket, if the beach has any piece to bounce off."""
        if self.layout.has_solid_pieces:
            for distance in BANK_DISTANCES:
                yield from itertools.islice(self.direct_aims(situation, distance * self.sling.forward, 20), 3)

    def grid(self, angles: int = GRID_ANGLES, powers: int = GRID_POWERS) -> list[Aim]:
        """Aims spread evenly over all that the keys can reach."""
        steps = sorted({round(n * self.sling.full_power / (powers - 1)) for n in range(powers)})
        return [Aim(round(n * STEEPEST / (angles - 1)), power) for n in range(angles) for power in steps]

    def search(self, situation: Situation = AT_THE_START, first: Iterable[Aim] = ()) -> Iterator[Shot]:
        """Shots in order of promise: the given aims, direct arcs, the grid, then round the nearest misses."""
        misses: dict[Aim, float] = {}

        def new_shots(aims: Iterable[Aim]) -> Iterator[Shot]:
            for shot in self.shots((aim for aim in aims if aim not in misses), situation):
                misses[shot.aim] = self.miss(shot)
                yield shot

        yield from new_shots(first)
        yield from new_shots(self.few_aims(situation, 8))
        quarter = self.basket.box.width / 4
        for off_centre in (0, quarter, -quarter):
            yield from new_shots(self.direct_aims(situation, off_centre))
        yield from new_shots(reversed(self.grid()))  # High lobs first, since flat throws seldom score.
        for spread in (2, 1, 1):
            for angle, power in sorted(misses, key=misses.__getitem__)[:NEAR_MISSES_REFINED]:
                steps = itertools.product((-spread, 0, spread), repeat=2)
                around = (Aim(angle + steeper, power + harder) for steeper, harder in steps)
                yield from new_shots(map(self.sling.clamped, around))

    def _mark(self, situation: Situation, tick: int) -> Point:
        """The point to aim at: the middle of the goal, or else of the basket's mouth."""
        return situation.goal.box.centre if situation.goal else self.target(situation).mouth(tick)
