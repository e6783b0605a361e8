"""Solves a luckyRat level exactly.

The places that the rat can be in on each tick form a bit set. There is one list of them for each number of
slices lost, worked out in turn until one lasts to the end.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from arcadegames.engine.checks import UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import sign
from arcadegames.engine.inputs import pressing
from arcadegames.engine.round import TICK, Metric, Setup, ticks
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.lucky_rat.checks import NO_PERFECT_RUN, SAFE_SPOT
from arcadegames.games.lucky_rat.level import GRACE_TICKS, Block
from arcadegames.games.lucky_rat.rules import Hit, RatRound

BEST_SLICES = Metric("best_slices", "Slices kept at best")


@dataclass(frozen=True)
class Layer:
    """Where a rat that has lost a given number of slices can be, by tick."""

    exposed: list[int]
    """Places in which it ends the tick unhit, and can be hit on the next."""
    struck: list[int]
    """Places in which it loses one more slice on that tick."""


class Solution:
    def __init__(self, level: Block) -> None:
        self.level = level
        self.end = ticks(level.duration)
        self.street = (1 << level.track.last + 1) - 1
        self.danger = [0] * (self.end + 1)
        for tick, hits in level.danger.items():
            if tick <= self.end:
                for places, _ in hits:
                    self.danger[tick] |= (1 << places.stop) - (1 << places.start)
        self.layers = [self._layer(None)]
        while not (ending := self._ending()) and len(self.layers) < level.slices:
            self.layers.append(self._layer(self.layers[-1]))
        self.best_slices = level.slices - len(self.layers) + 1 if ending else 0
        self.route = self._route(*ending) if ending else []
        """The place to be in on each tick, from tick 0, to keep `best_slices`; empty if there is none."""

    def played(self) -> tuple[RatRound, list[int]]:
        """The route as the rules play it, and the ticks on which it is hit."""
        round_, hits = RatRound(self.level, Setup(0, 1)), []
        for place in self.route[1:]:
            if any(isinstance(event, Hit) for event in round_.step([pressing(place - round_.place, 0)])):
                hits.append(round_.tick)
        return round_, hits

    def last_stand(self, layer: Layer) -> tuple[int, float]:
        """The tick and the x at which the last of this layer's paths is hit."""
        tick = max(tick for tick, places in enumerate(layer.struck) if places)
        return tick, self.level.track.x(_nearest(layer.struck[tick], self.level.track.start))

    def safe_span(self) -> tuple[float, float] | None:
        """A stretch that the rat can get to unhurt, and on which nothing ever lands."""
        places = self.layers[0].exposed[self.end]
        for danger in self.danger:
            places &= ~danger
        if not places:
            return None
        first = _lowest_bit(places)
        length = _lowest_bit(~(places >> first))
        return self.level.track.x(first), self.level.track.x(first + length - 1)

    def _layer(self, before: Layer | None) -> Layer:
        exposed, struck = [0 if before else 1 << self.level.track.start], [0]
        for tick in range(1, self.end + 1):
            places = self._widened(exposed[-1], 1)
            struck.append(places & self.danger[tick])
            places ^= struck[-1]
            if before and tick > GRACE_TICKS:  # A hit rat runs freely, and comes back when its grace ends.
                places |= self._widened(before.struck[tick - GRACE_TICKS], GRACE_TICKS)
            exposed.append(places)
        return Layer(exposed, struck)

    def _widened(self, places: int, steps: int) -> int:
        done = 0
        while places and done < steps:
            stride = min(done + 1, steps - done)
            places = (places | places << stride | places >> stride) & self.street
            done += stride
        return places

    def _ending(self) -> tuple[int, int, bool] | None:
        """A tick and place from which the newest layer is sure to survive, and whether it is hit there."""
        middle = self.level.track.start
        if places := self.layers[-1].exposed[self.end]:
            return self.end, _nearest(places, middle), False
        if len(self.layers) > 1:
            for tick in range(self.end, max(0, self.end - GRACE_TICKS), -1):
                if places := self.layers[-2].struck[tick]:
                    return tick, _nearest(places, middle), True
        return None

    def _route(self, tick: int, place: int, struck: bool) -> list[int]:
        """Walks back from the ending, standing still wherever it can."""
        route = [place] * (self.end - tick + 1)
        lost = len(self.layers) - 1 - struck
        while tick:
            earlier = self.layers[lost].exposed[tick - 1] & self._widened(1 << place, 1)
            if struck or (earlier and not self.danger[tick] >> place & 1):
                tick, place, struck = tick - 1, _nearest(earlier, place), False
                route.append(place)
            else:
                tick, lost, struck = tick - GRACE_TICKS, lost - 1, True
                hit_at = _nearest(self.layers[lost].struck[tick], place)
                for _ in range(GRACE_TICKS):
                    place += sign(hit_at - place)
                    route.append(place)
        return route[::-1]


def _lowest_bit(bits: int) -> int:
    return _highest_bit(bits & -bits)


def _highest_bit(bits: int) -> int:
    return bits.bit_length() - 1


def _nearest(places: int, to: int) -> int:
    """The member of a bit set that is closest to a place."""
    above, below = places >> to, places & (1 << to) - 1
    options = []
    if above:
        options.append(to + _lowest_bit(above))
    if below:
        options.append(_highest_bit(below))
    return min(options, key=lambda place: abs(place - to))


def search(level: Block) -> Verdict:
    solution = Solution(level)
    if not solution.route:
        tick, x = solution.last_stand(solution.layers[-1])
        message = f"every path loses its last slice by {tick * TICK:.1f} s"
        return Verdict(None, [level.finding(UNWINNABLE, message, _gap_help(level, x))])
    round_, _ = solution.played()
    summary = f"the rat can keep {round_.slices} of {level.slices} slices"
    return Verdict(Proof(summary, round_, {BEST_SLICES: round_.slices}), list(_warnings(level, solution)))


def _warnings(level: Block, solution: Solution) -> Iterator[Finding]:
    if solution.best_slices < level.slices:
        tick, x = solution.last_stand(solution.layers[0])
        message = (
            f"every path is hit by {tick * TICK:.1f} s; "
            f"at best the rat keeps {solution.best_slices} of {level.slices} slices"
        )
        yield level.finding(NO_PERFECT_RUN, message, _gap_help(level, x))
    elif span := solution.safe_span():
        left, right = span
        where = f"at x={left:.0f}" if left == right else f"between x={left:.0f} and x={right:.0f}"
        help_ = 'send a pigeon over it, narrow the Street, or add "safe-spot" to the map\'s "allow"'
        yield level.finding(SAFE_SPOT, f"a rat can stand {where} all level and lose nothing", help_)


def _gap_help(level: Block, x: float) -> str:
    path = level.origin.path if level.origin else "MAP"
    return f"the last gap closes near x={x:.0f}; see it with: arcadegames preview {path}"
