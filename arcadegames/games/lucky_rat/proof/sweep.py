"""Follows every path through some danger at once, to find one with the fewest hits."""

from collections import deque
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.games.lucky_rat.proof.reach import Gate, Reach, route_through
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS, Danger, Sky
from arcadegames.games.lucky_rat.world.track import Edges, joined, runs_of

TICKS_BETWEEN_PRUNINGS = 20
STEPS_A_REACH, STEPS_A_GATE = 4, 3
"""What it costs to take one `Reach` through a tick's danger: this, a step for each edge, and its gates."""


class Outlook(NamedTuple):
    """What a rat has to get through, and where it sets out."""

    danger: Danger
    places: range
    start: Gate
    last_tick: int

    @classmethod
    def of(cls, sky: Sky) -> "Outlook":
        """A whole level."""
        return cls(sky.danger, sky.track.places, Gate(0, sky.track.start, sky.track.start), sky.last_tick)


class Sweep:
    """It keeps a `Reach` for each number of hits taken.

    A rat that is hit runs freely through its grace, and then joins the next `Reach`.
    """

    def __init__(self, outlook: Outlook, budget: Budget, *, hits_allowed: int = 0, room: int = 0) -> None:
        """A rat counts as hit within `room` places of any danger."""
        self.room, self._outlook, self._budget, self._hits_allowed = room, outlook, budget, hits_allowed
        self.is_exact = True
        """False if it ran out of budget and gave up some paths, so that a better one may exist."""
        self.last_stands: dict[int, Gate] = {}
        """By the hits taken before: a place where the last such rat is hit again, unless some last."""
        self.reaches = {0: Reach(outlook.places, outlook.start)}
        self._in_grace: deque[tuple[int, Gate]] = deque()
        self._follow_all_paths()
        self.hits = min(self.reaches, default=hits_allowed + 1)
        """The fewest with which a rat gets through."""

    @property
    def gets_through(self) -> bool:
        return bool(self.reaches)

    @property
    def last_stand(self) -> Gate:
        """Where the last path ends, if none gets through."""
        return max(self.last_stands.values(), key=lambda gate: gate.tick)

    def route(self, home: int | None = None) -> list[int]:
        """A place for each tick: of a path with the fewest hits, or else of one that lasts the longest."""
        places, last_tick = self._outlook.places, self._outlook.last_tick
        if self.gets_through:
            return route_through(self.reaches[self.hits].widest(last_tick), places, last_tick, home)
        return route_through(self.last_stand, places, self.last_stand.tick, home)

    def _follow_all_paths(self) -> None:
        pruned_at = 0
        for tick, edges in self._outlook.danger.items():
            self._return_from_grace(hit_before=tick - GRACE_TICKS)
            if self._budget.is_spent:
                self._keep_the_best_path(tick)
            self._dodge(tick, edges)
            if not (self.reaches or self._in_grace):
                return
            if tick >= pruned_at + TICKS_BETWEEN_PRUNINGS and len(self.reaches) > 1:
                self._prune(tick)
                pruned_at = tick
        self._return_from_grace(hit_before=self._outlook.last_tick + 1)

    def _return_from_grace(self, hit_before: int) -> None:
        while self._in_grace and self._in_grace[0][1].tick < hit_before:
            hits, gate = self._in_grace.popleft()
            if hits not in self.reaches:
                self.reaches[hits] = Reach(self._outlook.places)
            self.reaches[hits].add(gate)

    def _dodge(self, tick: int, edges: Edges) -> None:
        for hits, reach in list(self.reaches.items()):
            middle_gate = reach.gates[len(reach.gates) // 2]
            struck: list[Gate] = []
            reach.dodge(tick, edges, self.room, struck if hits < self._hits_allowed else None)
            self._in_grace += [(hits + 1, gate) for gate in struck]
            self._budget.spend(STEPS_A_REACH + len(edges) + STEPS_A_GATE * len(struck))
            if not reach.gates:
                stretch = middle_gate.stretch(tick, self._outlook.places)
                place = min(max(self._outlook.start.left, stretch[0]), stretch[-1])
                self.last_stands[hits] = Gate(tick, place, place, middle_gate)
                del self.reaches[hits]

    def _prune(self, tick: int) -> None:
        """Drops the places in which a rat with fewer hits can be."""
        better: Edges = ()
        for hits in sorted(self.reaches):
            reach = self.reaches[hits]
            reach.dodge(tick, better)
            self._budget.spend(STEPS_A_REACH + len(better) + STEPS_A_GATE * len(reach.gates))
            if reach.gates:
                better = joined([*runs_of(better), *runs_of(reach.edges(tick))])
            else:
                del self.reaches[hits]

    def _keep_the_best_path(self, tick: int) -> None:
        """Gives up all but the widest stretch with the fewest hits, which costs little to follow."""
        self.is_exact = False
        if self.reaches:
            hits = min(self.reaches)
            self.reaches = {hits: Reach(self._outlook.places, self.reaches[hits].widest(tick))}
            self._in_grace.clear()
