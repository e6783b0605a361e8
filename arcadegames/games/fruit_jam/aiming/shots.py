"""Searching for a throw that scores."""

import itertools
import math
from collections.abc import Iterable, Iterator

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.aim import STEEPEST, Aim, Sling
from arcadegames.games.fruit_jam.aiming.rehearsal import (
    LONGEST_FLIGHT,
    PLAIN_APPLE,
    Rehearsal,
    Shot,
    Situation,
    Steps,
    finished,
)
from arcadegames.games.fruit_jam.aiming.work import IDEA, Work
from arcadegames.games.fruit_jam.arena import RIM_RADIUS
from arcadegames.games.fruit_jam.baskets import Mover
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.things import Kind, Throw

GRID_ANGLES, GRID_FORCES = 31, 24
GOOD_ENTRY = math.radians(46)
"""A flatter arc than this sees too little of the basket's mouth."""
NEAR_MISSES_REFINED = 40
BANKS = (110, 170, 250)
"""How far past the basket to try, in px."""
SHORTEST_FLIGHT = 6
TURNING_BOTTLE = Throw(Kind.BOTTLE, 3)
"""End first, it goes into a basket that is too narrow for fruit."""
AT_THE_START = Situation()


class Range:
    """One seat's practice range. Its searches end early once the rehearsal's work is spent."""

    def __init__(self, level: Beach, seat: int, rehearsal: Rehearsal | None = None) -> None:
        self.level, self.seat = level, seat
        self.sling = Sling(level, seat)
        self.rehearsal = rehearsal or Rehearsal(level, Work())
        self.work = self.rehearsal.work
        self.basket = level.baskets[1 - seat]
        self.probe = PLAIN_APPLE if self.fits(Kind.APPLE) else TURNING_BOTTLE
        """What to try aims with."""
        self.tried = 0

    def fits(self, kind: Kind) -> bool:
        return 2 * (kind.radius + RIM_RADIUS) <= self.basket.box.width

    def target(self, situation: Situation = AT_THE_START) -> Mover:
        return (situation.baskets or self.rehearsal.at_home)[1 - self.seat]

    def with_target(self, target: Mover) -> list[Mover]:
        """Both baskets, for a situation."""
        own = self.rehearsal.at_home[self.seat]
        return [target, own] if self.seat else [own, target]

    def fly(self, aim: Aim, situation: Situation) -> Steps[Shot]:
        self.tried += 1
        return self.rehearsal.fly(self.sling, aim, situation)

    def shoot(self, aim: Aim, situation: Situation = AT_THE_START) -> Shot:
        return finished(self.fly(aim, situation))

    def miss(self, shot: Shot) -> float:
        """How near it came to the middle of the mouth, in px."""
        self.work.done += len(shot.path) / 4
        mouth = self.target(shot.situation).mouth(shot.lands_at)
        return 0 if shot.scores else min(map(math.dist, shot.path, itertools.repeat(mouth)))

    def neighbours(self, aim: Aim) -> list[Aim]:
        """One key step away."""
        steps = (0, 1), (0, -1), (1, 0), (-1, 0)
        return [self.sling.within(Aim(aim.angle + a, aim.force + f)) for a, f in steps]

    def direct_aims(
        self, situation: Situation = AT_THE_START, off_centre: float = 0, spread_over: int = 120
    ) -> Iterator[Aim]:
        """The ballistic solutions within reach: from the flattest good arc up, then flatter ones."""
        level, sling, target = self.level, self.sling, self.target(situation)
        longest = min(LONGEST_FLIGHT, ticks(2 * self.rehearsal.arena.top_speed / level.gravity))
        x, y = target.mouth(situation.tick)
        rise = math.tan(GOOD_ENTRY) * abs(x - sling.at.x) + sling.at.y - y
        good = min(longest, max(SHORTEST_FLIGHT, ticks(math.sqrt(2 * max(rise, 0) / level.gravity))))
        stride, seen = max(1, longest // spread_over), set()
        for flight in (*range(good, longest, stride), *range(good - stride, SHORTEST_FLIGHT - 1, -stride)):
            self.work.done += IDEA
            x, y = target.mouth(situation.tick + flight)
            aim = sling.through(Point(x + off_centre, y), flight * TICK, situation.gust)
            is_new = aim not in seen and aim == sling.within(aim)
            if is_new and sling.velocity(aim)[1] + level.gravity * flight * TICK > 0:
                seen.add(aim)
                yield aim

    def few_aims(self, situation: Situation, count: int) -> Iterator[Aim]:
        """Direct aims whose arcs are well apart."""
        return itertools.islice(self.direct_aims(situation, spread_over=20), count)

    def long_aims(self, situation: Situation) -> Iterator[Aim]:
        """Past the basket, for whatever may stand behind it."""
        for past in BANKS if self.level.obstacles else ():
            yield from itertools.islice(self.direct_aims(situation, past * self.sling.forward, 20), 3)

    def grid(self, angles: int = GRID_ANGLES, forces: int = GRID_FORCES) -> list[Aim]:
        """Aims spread evenly over all that the keys can reach."""
        steps = sorted({round(n * self.sling.strongest / (forces - 1)) for n in range(forces)})
        return [Aim(round(n * STEEPEST / (angles - 1)), force) for n in range(angles) for force in steps]

    def search(self, situation: Situation = AT_THE_START, first: Iterable[Aim] = ()) -> Iterator[Shot]:
        """Shots in order of promise: the given aims, direct arcs, the grid, then round the nearest misses."""
        return filter(None, self.search_in_steps(situation, first))

    def search_in_steps(self, situation: Situation, first: Iterable[Aim] = ()) -> Iterator[Shot | None]:
        """The same, with None for each pause."""
        misses: dict[Aim, float] = {}

        def shoot(aims: Iterable[Aim]) -> Iterator[Shot | None]:
            for aim in aims:
                if self.work.is_spent:
                    return
                if aim not in misses:
                    shot = yield from self.fly(aim, situation)
                    misses[aim] = self.miss(shot)
                    yield shot

        yield from shoot(first)
        yield from shoot(self.few_aims(situation, 8))
        quarter = self.basket.box.width / 4
        for off_centre in (0, quarter, -quarter):
            yield from shoot(self.direct_aims(situation, off_centre))
        yield from shoot(reversed(self.grid()))  # High lobs first, since flat throws seldom score.
        for spread in (2, 1, 1):
            for angle, force in sorted(misses, key=misses.__getitem__)[:NEAR_MISSES_REFINED]:
                steps = itertools.product((-spread, 0, spread), repeat=2)
                yield from shoot(self.sling.within(Aim(angle + a, force + f)) for a, f in steps)
