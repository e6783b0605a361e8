"""Where a rat can be, as time passes.

The set is a list of stretches, each of which spreads by a place a tick without being touched. So the work
follows the droppings, and not the street's width or the rat's speed.
"""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from arcadegames.engine.geometry import sign
from arcadegames.games.lucky_rat.track import Edges, Track, joined

COMFORT = 12
"""How many steps a route keeps in hand, where it can."""


class Gate(NamedTuple):
    """On `tick` a rat can be anywhere from `left` to `right`, having come through the gates before."""

    tick: int
    left: int
    right: int
    before: "Gate | None"

    def stretch(self, tick: int, track: Track) -> range:
        """Where it has spread to by a later tick."""
        spread = tick - self.tick
        return range(max(self.left - spread, 0), min(self.right + spread, track.last) + 1)


class Reach:
    """No gate's stretch holds another's, so the gates are in order by both of their edges."""

    def __init__(self, track: Track, gate: Gate | None = None) -> None:
        self._track, self._last = track, track.last
        self.gates: list[Gate] = []
        self._lefts: list[int] = []  # Each edge as it would have been on tick 0.
        self._rights: list[int] = []
        if gate:
            self.add(gate)

    @classmethod
    def from_start(cls, track: Track) -> "Reach":
        return cls(track, Gate(0, track.start, track.start, None))

    def add(self, gate: Gate) -> None:
        left, right = gate.left + gate.tick, gate.right - gate.tick
        after = bisect_right(self._lefts, left)
        if after and self._rights[after - 1] >= right:
            return
        held = slice(bisect_left(self._lefts, left), bisect_right(self._rights, right))
        self.gates[held], self._lefts[held], self._rights[held] = [gate], [left], [right]

    def cut(self, tick: int, left: int, right: int, removed: list[Gate] | None = None) -> int:
        """Takes these places out, adds what was there to `removed`, and returns the steps that it took."""
        lefts, rights, gates = self._lefts, self._rights, self.gates
        first, stop = bisect_left(rights, left - tick), bisect_right(lefts, right + tick)
        if first >= stop:
            return 1
        if removed is not None:
            for index in range(first, stop):
                inside = max(left, lefts[index] - tick, 0), min(right, rights[index] + tick, self._last)
                removed.append(Gate(tick, *inside, gates[index]))
        kept, kept_lefts, kept_rights = [], [], []
        if left > 0 and (edge := lefts[first] - tick) < left:
            kept.append(Gate(tick, edge, left - 1, gates[first]))
            kept_lefts.append(edge + tick)
            kept_rights.append(left - 1 - tick)
        if right < self._last and (edge := rights[stop - 1] + tick) > right:
            kept.append(Gate(tick, right + 1, edge, gates[stop - 1]))
            kept_lefts.append(right + 1 + tick)
            kept_rights.append(edge - tick)
        gates[first:stop], lefts[first:stop], rights[first:stop] = kept, kept_lefts, kept_rights
        return 4 if removed is None else 4 + 3 * (stop - first)

    def dodge(self, tick: int, edges: Edges, room: int = 0, removed: list[Gate] | None = None) -> int:
        """Cuts out a set of places, each widened by `room`. Returns the steps that it took."""
        if not self.gates:
            return 0
        first = bisect_right(edges, self._lefts[0] - tick - room) // 2 * 2
        steps = 2
        for index in range(first, bisect_right(edges, self._rights[-1] + tick + room), 2):
            steps += self.cut(tick, edges[index] - room, edges[index + 1] - 1 + room, removed)
        return steps

    def edges(self, tick: int) -> Edges:
        sides = zip(self._lefts, self._rights, strict=True)
        return joined((max(left - tick, 0), min(right + tick, self._last) + 1) for left, right in sides)

    def widest(self, tick: int) -> Gate:
        return max(self.gates, key=lambda gate: len(gate.stretch(tick, self._track)))


def route_through(gate: Gate, track: Track, last_tick: int) -> list[int]:
    """A place for each tick from 0, through this gate and all before it. It stands still while it can."""
    lows, highs = [0] * (last_tick + 1), [track.last] * (last_tick + 1)
    each: Gate | None = gate
    while each:
        lows[each.tick], highs[each.tick] = max(lows[each.tick], each.left), min(highs[each.tick], each.right)
        each = each.before
    for tick in range(last_tick - 1, -1, -1):
        lows[tick], highs[tick] = max(lows[tick], lows[tick + 1] - 1), min(highs[tick], highs[tick + 1] + 1)
    route, place = [track.start], track.start
    for low, high in zip(lows[1:], highs[1:], strict=True):
        if not low + COMFORT <= place <= high - COMFORT:
            spare = min(COMFORT, (high - low) // 2)
            place += sign(min(max(place, low + spare), high - spare) - place)
        route.append(place)
    return route
