"""Which droppings the shelters and roofs stop. Here both are called covers.

Trying every dropping against every cover is too slow for a large level. So a set of covers is an integer
with a bit for each, a fan is followed as one bundle until it comes near a cover, and the tick on which it
does is found by halving its flight.
"""

import heapq
import itertools
import operator
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Box, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.world.dropping import NEVER, Dropping
from arcadegames.games.lucky_rat.world.stays import holds

SLACK = 1e-4
"""Added round each box, so that rounding cannot hide it from the search."""
STEPS_A_LOOK = 5
"""What it costs to look for the covers near a bundle, or to try one dropping against one cover."""


class TooCrowdedError(Exception):
    """The search for shelter has spent its budget."""


class Cover(NamedTuple):
    box: Box
    hits: int
    """How many more droppings it stops; 0 for all."""
    stays: list[range]
    """When it is there."""


class Stop(NamedTuple):
    dropping: Dropping
    tick: int
    cover: int
    tore: bool


class Bundle(NamedTuple):
    """Neighbours in one fan, which meet no cover before `tick`. Bundles sort in the order of their turns."""

    tick: int
    start: int
    stop: int
    """With `start`, the slice of all the droppings that is in the bundle."""
    vx_range: tuple[float, float]
    vy_range: tuple[float, float]
    gone: int
    missed: int = 0
    """The covers that a lone dropping has come near and will never meet."""

    @classmethod
    def of(cls, droppings: Sequence[Dropping], start: int, stop: int, tick: int) -> "Bundle":
        vx, vy, gone = zip(*((each.vx, each.vy, each.gone) for each in droppings[start:stop]), strict=True)
        return cls(tick, start, stop, (min(vx), max(vx)), (min(vy), max(vy)), min(max(gone), NEVER - 1))


class Ranking:
    """The covers in the order of one of their edges."""

    def __init__(self, edges: Sequence[float]) -> None:
        order = sorted(range(len(edges)), key=edges.__getitem__)
        self._edges = sorted(edges)
        self._firsts = list(itertools.accumulate((1 << cover for cover in order), operator.or_, initial=0))
        """At index n, the set of the first n covers."""

    def up_to(self, edge: float) -> int:
        """The set of the covers whose edge is at most this."""
        return self._firsts[bisect_right(self._edges, edge)]

    def least_of(self, covers: int) -> float:
        """The least edge among this set of covers."""
        return self._edges[bisect_right(self._firsts, False, key=lambda firsts: firsts & covers > 0) - 1]


class ShelterSearch:
    def __init__(self, covers: Sequence[Cover], budget: Budget, *, follows_lobs: bool) -> None:
        self._covers, self._budget, self._follows_lobs = covers, budget, follows_lobs
        self._untorn = (1 << len(covers)) - 1
        self._hits_taken = [0] * len(covers)
        boxes = [cover.box.grown(SLACK) for cover in covers]
        self._by_left = Ranking([box.left for box in boxes])
        self._by_top = Ranking([box.top for box in boxes])
        self._by_negated_right = Ranking([-box.right for box in boxes])
        self._by_negated_bottom = Ranking([-box.bottom for box in boxes])

    def stops(self, fans: Sequence[Sequence[Dropping]], first_tick: int) -> Iterator[Stop]:
        """The stops in order of time. On one tick, earlier droppings go first, each to the earliest cover."""
        droppings = [dropping for fan in fans for dropping in fan]
        slices = itertools.pairwise(itertools.accumulate(map(len, fans), initial=0))
        queue = sorted(
            Bundle.of(droppings, start, stop, max(droppings[start].born, first_tick))
            for start, stop in slices
        )
        while queue and self._untorn:
            bundle = heapq.heappop(queue)
            tick, start, stop = bundle[:3]
            leader = droppings[start]
            near = self._covers_near(leader, bundle, tick, tick)
            if near and stop - start > 1:
                middle = (start + stop) // 2
                heapq.heappush(queue, Bundle.of(droppings, start, middle, tick))
                heapq.heappush(queue, Bundle.of(droppings, middle, stop, tick))
                continue
            if near:
                cover, missed = self._first_met(leader, tick, near)
                if cover is not None:
                    yield self._stop(leader, tick, cover)
                    continue
                bundle = bundle._replace(missed=bundle.missed | missed)
            if later := self._next_turn(leader, bundle):
                heapq.heappush(queue, Bundle(later, *bundle[1:]))

    def _first_met(self, dropping: Dropping, tick: int, covers: int) -> tuple[int | None, int]:
        """Which of these covers the dropping meets on this tick, if any, and those that it never will."""
        missed = 0
        while covers:
            self._budget.spend(STEPS_A_LOOK)
            lowest_bit = covers & -covers
            covers ^= lowest_bit
            cover = lowest_bit.bit_length() - 1
            meeting = dropping.meets(self._covers[cover].box, self._follows_lobs, since=tick)
            if meeting == tick <= dropping.gone and holds(self._covers[cover].stays, tick):
                return cover, missed
            if meeting == NEVER:
                missed |= lowest_bit
        return None, missed

    def _stop(self, dropping: Dropping, tick: int, cover: int) -> Stop:
        self._hits_taken[cover] += 1
        tore = self._hits_taken[cover] == self._covers[cover].hits
        if tore:
            self._untorn ^= 1 << cover
        return Stop(dropping, tick, cover, tore)

    def _next_turn(self, leader: Dropping, bundle: Bundle) -> int | None:
        """A later tick before which the bundle meets no cover; None if it never meets one."""
        first = bundle.tick + 1
        ahead = self._covers_near(leader, bundle, first, bundle.gone) if first <= bundle.gone else 0
        if not ahead:
            return None
        fastest = Dropping(0, leader.born, leader.x, leader.y, 0, bundle.vy_range[1], leader.acceleration)
        arrives = fastest.falls_to(self._by_top.least_of(ahead))
        return arrives if arrives >= first else self._first_tick_near(leader, bundle, first, bundle.gone)

    def _first_tick_near(self, leader: Dropping, bundle: Bundle, first: int, last: int) -> int | None:
        if not self._covers_near(leader, bundle, first, last):
            return None
        if first == last:
            return first
        middle = (first + last) // 2
        sooner = self._first_tick_near(leader, bundle, first, middle)
        return sooner or self._first_tick_near(leader, bundle, middle + 1, last)

    def _covers_near(self, leader: Dropping, bundle: Bundle, first: int, last: int) -> int:
        """The untorn covers that touch the box which the bundle sweeps in the course of these ticks."""
        if self._budget.is_spent:
            raise TooCrowdedError
        self._budget.spend(STEPS_A_LOOK)
        early, late = max(0, (first - 1 - leader.born) * TICK), (last - leader.born) * TICK
        (least_vx, most_vx), (least_vy, most_vy) = bundle.vx_range, bundle.vy_range
        pull = leader.acceleration / 2
        left = leader.x + least_vx * (late if least_vx < 0 else early)
        right = leader.x + most_vx * (early if most_vx < 0 else late)
        bottom = leader.y + (most_vy + pull * late) * late
        peak = early
        if least_vy < 0:
            peak = clamp(-least_vy / (2 * pull), early, late) if pull else late
            # The first rules took a lob to stay as low as it started.
            sunk = (most_vy + pull * early) * early if self._follows_lobs else 0
            bottom = max(bottom, leader.y + sunk)
        top = leader.y + (least_vy + pull * peak) * peak
        return (
            self._untorn
            & ~bundle.missed
            & self._by_top.up_to(bottom)
            & self._by_negated_bottom.up_to(-top)
            & self._by_left.up_to(right)
            & self._by_negated_right.up_to(-left)
        )
