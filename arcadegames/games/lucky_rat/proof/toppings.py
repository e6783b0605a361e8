"""Finds exactly whether every topping can be taken without a hit."""

import itertools

from arcadegames.engine.budget import Budget
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.reach import Gate, Reach, route_through
from arcadegames.games.lucky_rat.proof.routes import played, steps_for
from arcadegames.games.lucky_rat.proof.sweep import STEPS_A_GATE, STEPS_A_REACH, Outlook
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.games.lucky_rat.world.stays import holds, stays_by_presence
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.wiring.presence import Presence

STEPS = 1_500_000
TICKS_BETWEEN_PRUNINGS = 10


class ToppingSearch:
    """Follows every unhit path at once. It keeps a `Reach` for each set of toppings taken, as a bit set."""

    def __init__(self, level: Block, budget: Budget, margin_ms: float = 0) -> None:
        """The route must leave a rat `margin_ms` of running time from any danger."""
        sky = sky_of(level)
        self._level, self._outlook, self._budget = level, Outlook.of(sky), budget.part(STEPS)
        self._toppings = level.traits(Feeds)
        stays = stays_by_presence(Presence(level, set()), sky.last_tick)
        self._spans = [topping.spans(stays, sky.last_tick) for topping in self._toppings]
        self._places = [topping.places_on(sky.track) for topping in self._toppings]
        self._reaches = {0: Reach(self._outlook.places, self._outlook.start)}
        self.route: list[int] = []
        """The place to be in on each tick; empty if there is no such route."""
        self.missed: Feeds | None = None
        """The topping that the last path fails to get to, unless that path is hit."""
        self.tick = 0
        """How long the last path lasts."""
        self.gave_up = False
        if all(self._spans) and all(self._places):
            self._follow_all_paths(steps_for(margin_ms))

    def is_borne_out(self) -> bool:
        """Whether there is a route, and it takes every topping unhit when the rules play it."""
        if not self.route:
            return False
        round_ = played(self._level, self.route)
        return round_.scores == [self._level.slices] and len(round_.rats[0].toppings) == len(self._toppings)

    def _follow_all_paths(self, room: int) -> None:
        danger, places, _, last_tick = self._outlook
        coming = sorted(range(len(self._spans)), key=lambda number: -self._spans[number][0].start)
        wanted: list[int] = []
        for self.tick in range(1, last_tick + 1):
            if edges := danger.get(self.tick):
                for reach in self._reaches.values():
                    reach.dodge(self.tick, edges, room)
                self._budget.spend(len(self._reaches) * (STEPS_A_REACH + len(edges)))
            self._reaches = {taken: reach for taken, reach in self._reaches.items() if reach.gates}
            if not self._reaches:
                return
            while coming and self._spans[coming[-1]][0].start == self.tick:
                wanted.append(coming.pop())
            for number in list(wanted):
                if holds(self._spans[number], self.tick) and not self._take(number):
                    wanted.remove(number)
                if not self._reaches:
                    self.missed = self._toppings[number]
                    return
            if self.tick % TICKS_BETWEEN_PRUNINGS == 0:
                self._prune()
            if self._budget.is_spent:
                self.gave_up = True
                return
        every_topping = (1 << len(self._toppings)) - 1
        self.route = route_through(self._reaches[every_topping].widest(last_tick), places, last_tick)

    def _take(self, number: int) -> bool:
        """Moves the rats that touch this topping on to their next set. Returns whether any lacked it."""
        bit, places = 1 << number, self._places[number]
        is_last_chance = self.tick == self._spans[number][-1][-1]
        lacking = [taken for taken in self._reaches if not taken & bit]
        for taken in lacking:
            takers: list[Gate] = []
            self._reaches[taken].cut(self.tick, places[0], places[-1], takers)
            self._budget.spend(STEPS_A_REACH + STEPS_A_GATE * len(takers))
            for gate in takers:
                self._reaches.setdefault(taken | bit, Reach(self._outlook.places)).add(gate)
            if is_last_chance or not self._reaches[taken].gates:
                del self._reaches[taken]
        return bool(lacking)

    def _prune(self) -> None:
        """Drops the places in which a rat with more toppings can be."""
        self._budget.spend(len(self._reaches) ** 2)
        if len(self._reaches) < 2 or self._budget.is_spent:
            return
        edges = {taken: reach.edges(self.tick) for taken, reach in self._reaches.items()}
        for fewer, more in itertools.permutations(self._reaches, 2):
            if fewer & more == fewer:
                self._reaches[fewer].dodge(self.tick, edges[more])
