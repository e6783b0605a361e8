"""Where a rat can be, as time passes.

The set is a list of stretches, each of which spreads by a place a tick without being touched. So the work
follows the droppings, and not the street's width or the rat's speed.
"""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from arcadegames.engine.geometry import sign
from arcadegames.games.lucky_rat.world.track import Edges, joined

COMFORT = 12
"""How many steps a route keeps in hand, where it can."""


class Gate(NamedTuple):
    """On `tick` a rat can be anywhere from `left` to `right`, having come through the gates before."""

    tick: int
    left: int
    right: int
    before: "Gate | None" = None

    def stretch(self, tick: int, places: range) -> range:
        """Which of the track's places it has spread to by a later tick."""
        spread = tick - self.tick
        return range(max(self.left - spread, places.start), min(self.right + spread + 1, places.stop))


class Reach:
    """The stretches that have spread from some gates. None holds another, so both their ends are in order."""

    def __init__(self, places: range, gate: Gate | None = None) -> None:
        self._places, self._first, self._last = places, places[0], places[-1]
        self.gates: list[Gate] = []
        # The ends of each gate's stretch, wound back to tick 0 so that time passing does not change them.
        self._lefts: list[int] = []
        self._rights: list[int] = []
        if gate:
            self.add(gate)

    def add(self, gate: Gate) -> None:
        left, right = gate.left + gate.tick, gate.right - gate.tick
        after = bisect_right(self._lefts, left)
        if after and self._rights[after - 1] >= right:
            return
        held = slice(bisect_left(self._lefts, left), bisect_right(self._rights, right))
        self.gates[held], self._lefts[held], self._rights[held] = [gate], [left], [right]

    def cut(self, tick: int, left: int, right: int, removed: list[Gate] | None = None) -> None:
        """Takes out the places from `left` to `right`, and adds the gates of those places to `removed`."""
        lefts, rights, gates = self._lefts, self._rights, self.gates
        start, stop = bisect_left(rights, left - tick), bisect_right(lefts, right + tick)
        if start >= stop:
            return
        if removed is not None:
            for index in range(start, stop):
                inner_left = max(left, lefts[index] - tick, self._first)
                inner_right = min(right, rights[index] + tick, self._last)
                removed.append(Gate(tick, inner_left, inner_right, gates[index]))
        kept = []
        if left > self._first and (outer_left := lefts[start] - tick) < left:
            kept.append(Gate(tick, outer_left, left - 1, gates[start]))
        if right < self._last and (outer_right := rights[stop - 1] + tick) > right:
            kept.append(Gate(tick, right + 1, outer_right, gates[stop - 1]))
        gates[start:stop] = kept
        lefts[start:stop] = [gate.left + tick for gate in kept]
        rights[start:stop] = [gate.right - tick for gate in kept]

    def dodge(self, tick: int, edges: Edges, room: int = 0, removed: list[Gate] | None = None) -> None:
        """Cuts out a set of places, and `room` more on each side of them."""
        if not self.gates:
            return
        first_run = bisect_right(edges, self._lefts[0] - tick - room) // 2
        last_edge = bisect_right(edges, self._rights[-1] + tick + room)
        for index in range(2 * first_run, last_edge, 2):
            self.cut(tick, edges[index] - room, edges[index + 1] - 1 + room, removed)

    def edges(self, tick: int) -> Edges:
        stretches = (gate.stretch(tick, self._places) for gate in self.gates)
        return joined((stretch.start, stretch.stop) for stretch in stretches)

    def widest(self, tick: int) -> Gate:
        return max(self.gates, key=lambda gate: len(gate.stretch(tick, self._places)))


def route_through(gate: Gate, places: range, last_tick: int, home: int | None = None) -> list[int]:
    """A place for each tick, from the first of the gates that lead to this one, through them all.

    The route keeps near `home`. Without one, it stands still while it can.
    """
    gates = [gate]
    while before := gates[-1].before:
        gates.append(before)
    first_tick, place = gates[-1].tick, gates[-1].left
    length = last_tick - first_tick + 1
    lows, highs = [places[0]] * length, [places[-1]] * length
    for each in gates:
        index = each.tick - first_tick
        lows[index], highs[index] = max(lows[index], each.left), min(highs[index], each.right)
    for index in reversed(range(length - 1)):
        lows[index] = max(lows[index], lows[index + 1] - 1)
        highs[index] = min(highs[index], highs[index + 1] + 1)
    route = [place]
    for low, high in zip(lows[1:], highs[1:], strict=True):
        in_hand = min(COMFORT, (high - low) // 2)
        leftmost, rightmost = low + in_hand, high - in_hand
        if home is not None:  # A home may be right at an end of the track.
            leftmost = low if low == places[0] else leftmost
            rightmost = high if high == places[-1] else rightmost
        wanted = place if home is None else home
        place += sign(min(max(wanted, leftmost), rightmost) - place)
        route.append(place)
    return route
