"""Which droppings the awnings and solids stop.

Trying every dropping against every cover is too slow for a large level. So a set of covers is a bit set, a
fan is followed as a whole until it comes near one, and its flight is searched by halves.
"""

import heapq
import itertools
import operator
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.geometry import Box, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.dropping import NEVER, Dropping

SLACK = 1e-4
"""Added round each box, so that rounding cannot hide it from the search."""


class TooCrowdedError(Exception):
    """Working it out would take more steps than are allowed."""


class Cover(NamedTuple):
    box: Box
    hits: int
    """How many droppings it stops; 0 for all."""


class Stop(NamedTuple):
    tick: int
    dropping: Dropping
    cover: int
    tore: bool


class Bundle(NamedTuple):
    """Neighbours in one fan, which meet no cover before `tick`. They sort in the order of their turns."""

    tick: int
    first: int
    stop: int
    vx: tuple[float, float]
    vy: tuple[float, float]
    """The least and the greatest."""
    gone: int
    missed: int = 0
    """The covers that a lone dropping has come near and will never meet."""


class Shelter:
    def __init__(self, covers: Sequence[Cover], follows_lobs: bool, most_steps: float) -> None:
        self._covers, self._follows_lobs, self._steps_left = covers, follows_lobs, most_steps
        self._whole = (1 << len(covers)) - 1
        self._taken = [0] * len(covers)
        boxes = [cover.box.grown(SLACK) for cover in covers]
        self._lefts, self._left_of = _ranked([box.left for box in boxes])
        self._tops, self._above = _ranked([box.top for box in boxes])
        self._rights, self._right_of = _ranked([-box.right for box in boxes])
        self._bottoms, self._below = _ranked([-box.bottom for box in boxes])

    def stops(self, fans: Sequence[Sequence[Dropping]]) -> Iterator[Stop | None]:
        """In order of time. On one tick, earlier droppings go first, and each to the earliest cover.

        There is a None for each turn of the search, at which the caller may pause.
        """
        droppings = [dropping for fan in fans for dropping in fan]
        ends = itertools.pairwise(itertools.accumulate(map(len, fans), initial=0))
        queue = sorted(_bundle(droppings[first].born, droppings, first, stop) for first, stop in ends)
        while queue and self._whole:
            yield None
            bundle = heapq.heappop(queue)
            tick, first, stop = bundle[:3]
            leader = droppings[first]
            near = self._near(leader, bundle, tick, tick)
            if near and stop - first > 1:
                middle = (first + stop) // 2
                heapq.heappush(queue, _bundle(tick, droppings, first, middle))
                heapq.heappush(queue, _bundle(tick, droppings, middle, stop))
                continue
            if near:
                cover, missed = self._first_met(leader, tick, near)
                if cover is not None:
                    yield self._stop(leader, tick, cover)
                    continue
                bundle = bundle._replace(missed=bundle.missed | missed)
            if later := self._next_turn(leader, bundle):
                heapq.heappush(queue, Bundle(later, *bundle[1:]))

    def _first_met(self, dropping: Dropping, tick: int, near: int) -> tuple[int | None, int]:
        """Which of these covers it meets on this tick, if any, and those found to be missed for good."""
        missed = 0
        while near:
            self._steps_left -= 1
            bit = near & -near
            near ^= bit
            cover = bit.bit_length() - 1
            meeting = dropping.meets(self._covers[cover].box, self._follows_lobs)
            if meeting == tick <= dropping.gone:
                return cover, missed
            if not tick < meeting < NEVER:
                missed |= bit
        return None, missed

    def _stop(self, dropping: Dropping, tick: int, cover: int) -> Stop:
        self._taken[cover] += 1
        if tore := self._taken[cover] == self._covers[cover].hits:
            self._whole ^= 1 << cover
        return Stop(tick, dropping, cover, tore)

    def _next_turn(self, leader: Dropping, bundle: Bundle) -> int | None:
        """A later tick, before which it meets no cover; None if it never will."""
        first = bundle.tick + 1
        ahead = self._near(leader, bundle, first, bundle.gone) if first <= bundle.gone else 0
        if not ahead:
            return None
        highest = self._tops[bisect_right(self._above, False, key=lambda covers: covers & ahead > 0) - 1]
        fastest = Dropping(0, leader.born, leader.x, leader.y, 0, bundle.vy[1], leader.acceleration)
        if (arrives := fastest.falls_to(highest)) >= first:
            return arrives
        return self._first_near(leader, bundle, first, bundle.gone)

    def _first_near(self, leader: Dropping, bundle: Bundle, first: int, last: int) -> int | None:
        if not self._near(leader, bundle, first, last):
            return None
        if first == last:
            return first
        middle = (first + last) // 2
        sooner = self._first_near(leader, bundle, first, middle)
        return sooner or self._first_near(leader, bundle, middle + 1, last)

    def _near(self, leader: Dropping, bundle: Bundle, first: int, last: int) -> int:
        """The untorn covers that touch the box which the bundle sweeps in the course of these ticks."""
        self._steps_left -= 1
        if self._steps_left < 0:
            raise TooCrowdedError
        early, late = (first - 1 - leader.born) * TICK, (last - leader.born) * TICK
        if early < 0:
            early = 0
        (leftward, rightward), (slow, fast), pull = bundle.vx, bundle.vy, leader.acceleration / 2
        left = leader.x + leftward * (late if leftward < 0 else early)
        right = leader.x + rightward * (early if rightward < 0 else late)
        peak = early
        bottom = leader.y + (fast + pull * late) * late
        if slow < 0:
            peak = clamp(-slow / (2 * pull), early, late) if pull else late
            # The first rules took a lob to stay as low as it started.
            sunk = (fast + pull * early) * early if self._follows_lobs else 0
            bottom = max(bottom, leader.y + sunk)
        top = leader.y + (slow + pull * peak) * peak
        return (
            self._whole
            & ~bundle.missed
            & self._above[bisect_right(self._tops, bottom)]
            & self._below[bisect_right(self._bottoms, -top)]
            & self._left_of[bisect_right(self._lefts, right)]
            & self._right_of[bisect_right(self._rights, -left)]
        )


def _bundle(tick: int, droppings: Sequence[Dropping], first: int, stop: int) -> Bundle:
    vx, vy, gone = zip(*((each.vx, each.vy, each.gone) for each in droppings[first:stop]), strict=True)
    return Bundle(tick, first, stop, (min(vx), max(vx)), (min(vy), max(vy)), min(max(gone), NEVER - 1))


def _ranked(edges: Sequence[float]) -> tuple[list[float], list[int]]:
    """The edges in order, and for each count from 0, the bit set of the covers that own that many of them."""
    order = sorted(range(len(edges)), key=edges.__getitem__)
    return sorted(edges), list(itertools.accumulate((1 << index for index in order), operator.or_, initial=0))
