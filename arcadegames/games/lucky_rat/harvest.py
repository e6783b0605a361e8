"""Finds exactly whether every topping can be taken without a hit."""

import itertools
from collections import deque
from collections.abc import Iterator

from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces import Topping
from arcadegames.games.lucky_rat.reach import Gate, Reach, route_through
from arcadegames.games.lucky_rat.solver import steps_for

MOST_STEPS = 1_500_000
PRUNE_EVERY = 10


class Harvest:
    """Follows every unhit path at once, with a `Reach` for each set of toppings taken, as a bit set."""

    def __init__(self, level: Block, margin_ms: float = 0, *, at_once: bool = True) -> None:
        self.route: list[int] = []
        """The place to be in on each tick, from tick 0; empty if there is no such route."""
        self.missed: Topping | None = None
        """The topping that the last path fails to get to, unless it is hit."""
        self.tick = 0
        """How long the last path lasts."""
        self.gave_up = False
        self._level, self._steps = level, 0
        self._states = {0: Reach.from_start(level.track)}
        self._places = [level.places_of(topping) for topping in level.toppings]
        self.search = self._search(steps_for(margin_ms))
        """Unless it is done at once, whoever goes through these short steps does the work."""
        if at_once:
            deque(self.search, maxlen=0)

    def _search(self, room: int) -> Iterator[None]:
        level, end = self._level, ticks(self._level.duration)
        spans = [level.ticks_of(topping) for topping in level.toppings]
        for topping, span, places in zip(level.toppings, spans, self._places, strict=True):
            if not (span and places):
                self.missed = topping
                return
        coming = sorted(range(len(spans)), key=lambda index: -spans[index].start)
        wanted: list[int] = []
        for self.tick in range(1, end + 1):
            yield None
            if edges := level.danger.get(self.tick):
                for reach in self._states.values():
                    self._steps += reach.dodge(self.tick, edges, room)
            while coming and spans[coming[-1]].start == self.tick:
                wanted.append(coming.pop())
            if edges or wanted:
                self._states = {taken: reach for taken, reach in self._states.items() if reach.gates}
            if not self._states:
                return
            for index in list(wanted):
                if not self._take(index, is_last_chance=self.tick == spans[index][-1]):
                    wanted.remove(index)
                if not self._states:
                    self.missed = level.toppings[index]
                    return
            if self.tick % PRUNE_EVERY == 0:
                self._prune()
            if self._steps > MOST_STEPS:
                self.gave_up = True
                return
        self.route = route_through(self._states[(1 << len(spans)) - 1].widest(end), level.track, end)

    def _take(self, index: int, *, is_last_chance: bool) -> bool:
        """Moves the rats that touch this topping on to their next set. Returns whether any still lack it."""
        bit, places = 1 << index, self._places[index]
        lacking = [taken for taken in self._states if not taken & bit]
        self._steps += 2 + len(self._states) // 8
        for taken in lacking:
            takers: list[Gate] = []
            self._steps += self._states[taken].cut(self.tick, places[0], places[-1], takers)
            for gate in takers:
                self._states.setdefault(taken | bit, Reach(self._level.track)).add(gate)
            if is_last_chance or not self._states[taken].gates:
                del self._states[taken]
        return bool(lacking)

    def _prune(self) -> None:
        """Drops the places in which a rat with more toppings can be."""
        self._steps += len(self._states) ** 2 // 4
        if len(self._states) < 2 or self._steps > MOST_STEPS:
            return
        edges = {taken: reach.edges(self.tick) for taken, reach in self._states.items()}
        for fewer, more in itertools.permutations(self._states, 2):
            if fewer & more == fewer:
                self._steps += self._states[fewer].dodge(self.tick, edges[more])
