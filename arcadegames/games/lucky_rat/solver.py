"""Solves a street exactly: the most slices that can be kept, and the most room with which to keep them."""

import math
from bisect import bisect_right
from collections import deque
from functools import cached_property
from typing import NamedTuple

from arcadegames.engine.round import TICKS_PER_SECOND, ticks
from arcadegames.games.lucky_rat.level import GRACE_TICKS, Block
from arcadegames.games.lucky_rat.reach import Gate, Reach, route_through
from arcadegames.games.lucky_rat.track import Edges, joined, runs_of

MOST_ROOM = TICKS_PER_SECOND
"""Room is counted in the rat's steps, each of which takes it a tick."""
MOST_STEPS = 4_500_000
PRUNE_EVERY = 20


class Moment(NamedTuple):
    tick: int
    place: int


def has_perfect_route(level: Block, margin_ms: float = 0) -> bool:
    """Whether a rat that is this far off its route, either way and at any time, can still lose nothing."""
    return Sweep(level, 0, steps_for(margin_ms), math.inf).ending is not None


def steps_for(margin_ms: float) -> int:
    """The least room whose `margin_ms`, which is rounded, is as much as this."""
    return max(0, math.ceil((margin_ms - 0.5) * TICKS_PER_SECOND / 1000))


class Sweep:
    """Follows every path through the level at once, with each danger widened by `room`.

    There is a `Reach` for each number of slices lost. A rat that is hit runs freely through its grace, and
    then joins the next.
    """

    def __init__(self, level: Block, most_lost: int, room: int, most_steps: float) -> None:
        self.room, self.steps = room, 0
        self.is_exact = True
        """False if it ran short of steps and gave up some paths, so that a better one may exist."""
        self.last_stands: dict[int, Moment] = {}
        """By slices lost: where such a rat is last hit. It is the end of them all, if they do not last."""
        self._track, self._most_lost, end = level.track, most_lost, ticks(level.duration)
        self.layers = {0: Reach.from_start(level.track)}
        self._in_grace: deque[tuple[int, Gate]] = deque()
        pruned_at = 0
        for tick, edges in level.danger.items():
            self._return_from_grace(tick - GRACE_TICKS)
            self._dodge(tick, edges)
            if not (self.layers or self._in_grace):
                break
            if self.steps > most_steps * (1 + 3 * tick / end) / 4:
                self._give_up_some(tick)
            if tick >= pruned_at + PRUNE_EVERY and len(self.layers) > 1:
                self._prune(pruned_at := tick)
        self._return_from_grace(end + 1)
        self.lost = min(self.layers, default=most_lost + 1)
        self.ending = self.layers[self.lost].widest(end) if self.layers else None

    def _return_from_grace(self, hit_before: int) -> None:
        while self._in_grace and self._in_grace[0][1].tick < hit_before:
            lost, gate = self._in_grace.popleft()
            if lost not in self.layers:
                self.layers[lost] = Reach(self._track)
            self.layers[lost].add(gate)

    def _dodge(self, tick: int, edges: Edges) -> None:
        for lost, reach in list(self.layers.items()):
            struck: list[Gate] | None = [] if lost < self._most_lost else None
            central = reach.gates[len(reach.gates) // 2]
            self.steps += reach.dodge(tick, edges, self.room, struck)
            if struck:
                self._in_grace += [(lost + 1, gate) for gate in struck]
            if not reach.gates:
                places = central.stretch(tick, self._track)
                self.last_stands[lost] = Moment(tick, min(max(self._track.start, places[0]), places[-1]))
                del self.layers[lost]

    def _prune(self, tick: int) -> None:
        """Drops the places in which a rat with more slices can be."""
        better: Edges = ()
        for lost in sorted(self.layers):
            reach = self.layers[lost]
            self.steps += reach.dodge(tick, better) + len(better) // 2 + 2 * len(reach.gates)
            if reach.gates:
                better = joined([*runs_of(better), *runs_of(reach.edges(tick))])
            else:
                del self.layers[lost]

    def _give_up_some(self, tick: int) -> None:
        """Drops the rats with the fewest slices, or at the last all but the widest stretch."""
        self.is_exact = False
        if len(self.layers) > 1:
            del self.layers[max(self.layers)]
        elif self.layers:
            ((lost, reach),) = self.layers.items()
            self.layers[lost] = Reach(self._track, reach.widest(tick))
            self._in_grace = deque(list(self._in_grace)[-1:])
        self.steps += 10


class Solution:
    def __init__(self, level: Block) -> None:
        self.level, self.end = level, ticks(level.duration)
        self._steps_left = MOST_STEPS
        self.unhit = self.best = self._sweep(0, 0, MOST_STEPS / 2)
        if not self.best.ending and level.slices > 1:
            self.best = self._sweep(level.slices - 1, 0, self._steps_left)
        self.best_slices = level.slices - self.best.lost if self.best.ending else 0
        self._roomiest = self.best
        self._too_roomy: Sweep | None = None
        if self.best.ending:
            self._widen()
        ending = self._roomiest.ending
        self.route = route_through(ending, level.track, self.end) if ending else []
        """The place to be in on each tick, from tick 0, to keep `best_slices`; empty if there is none."""

    @property
    def margin_ms(self) -> int:
        return round(self._roomiest.room * 1000 / TICKS_PER_SECOND)

    @property
    def knows_margin(self) -> bool:
        """False if the steps ran out, so that the true margin may be larger."""
        room, failed = self._roomiest.room, self._too_roomy
        return room == MOST_ROOM or bool(failed and failed.is_exact and failed.room == room + 1)

    @cached_property
    def tightest(self) -> Moment | None:
        """Where the route is pinched, which is why it cannot have more room."""
        if not (self._too_roomy and self.knows_margin):
            return None
        stands, usual = self._too_roomy.last_stands, self._roomiest.last_stands
        sooner = (
            stands[lost].tick
            for lost in range(self.best.lost)
            if lost in stands and lost in usual and stands[lost].tick < usual[lost].tick - GRACE_TICKS
        )
        closes = next(sooner, stands[self.best.lost].tick)
        pinches = [tick for tick in self.level.danger if tick <= closes and self._is_pinched(tick)]
        tick = max(pinches, default=closes)
        return Moment(tick, self.route[tick])

    def safe_span(self) -> tuple[float, float] | None:
        """A stretch that the rat can get to unhurt, and on which nothing ever lands."""
        if self.best.lost:
            return None
        track = self.level.track
        dry = bytearray(track.last + 1)
        for start, stop in runs_of(self.best.layers[0].edges(self.end)):
            dry[start:stop] = b"\1" * (stop - start)
        for edges in self.level.danger.values():
            for start, stop in runs_of(edges):
                dry[start:stop] = bytes(stop - start)
        first = dry.find(1)
        return None if first < 0 else (track.x(first), track.x((dry + b"\0").find(0, first) - 1))

    def _sweep(self, most_lost: int, room: int, most_steps: float) -> Sweep:
        sweep = Sweep(self.level, most_lost, room, most_steps)
        self._steps_left -= sweep.steps
        return sweep

    def _widen(self) -> None:
        """Searches by halves for the most room that costs no further slice."""
        fails = MOST_ROOM + 1
        while fails - self._roomiest.room > 1 and self._steps_left > self.best.steps:
            sweep = self._sweep(self.best.lost, (self._roomiest.room + fails) // 2, self._steps_left)
            if sweep.ending:
                self._roomiest = sweep
            else:
                self._too_roomy, fails = sweep, sweep.room

    def _is_pinched(self, tick: int) -> bool:
        edges, place, room = self.level.danger[tick], self.route[tick], self._roomiest.room

        def meets(steps: int) -> bool:
            index = bisect_right(edges, place - steps)
            return index % 2 == 1 or index != bisect_right(edges, place + steps)

        return meets(room + 1) and not meets(room)
