"""What is worth running for: toppings, pickups, and switches that do a rat good."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.traits import Drops
from arcadegames.levels.traits import Hurts
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.switch import Switch, SwitchInPlay, SwitchKind

PATIENCE = ticks(4)
"""A pickup or a switch is as urgent as a topping with this many ticks left."""


class Errand(NamedTuple):
    deadline: int
    places: range


class Errands:
    """One rat's errands. It knows what each switch is wired to, as a player does from the wires."""

    def __init__(
        self,
        round_: RatRound,
        seat: int,
        reaction: int,
        minds: Callable[[Switch | BasePickup], bool] = lambda _piece: True,
    ) -> None:
        """The rat goes only for what has been there for `reaction` ticks, and for pieces that it `minds`."""
        self._minds = minds
        self._round, self._rat, self._reaction = round_, round_.rats[seat], reaction
        self._worth = _worth_of_switches(round_.level) if round_.switches else Counter()

    def want_every_switch(self) -> None:
        """Even one that brings more pigeons than shelter may be the way through."""
        self._worth = Counter(self._round.switches.keys())

    def most_urgent(self, *, with_switches: bool = True) -> range | None:
        """The places to run to: of the errands that the rat can do in time, the first to go."""
        now, here = self._round.tick, self._rat.place
        errands = [*self._toppings(), *self._pickups(), *(self._switches() if with_switches else ())]
        timely = [
            each for each in errands if each.places and now + steps_to(each.places, here) < each.deadline
        ]
        if not timely:
            return None
        return min(timely, key=lambda each: (each.deadline, steps_to(each.places, here))).places

    def traps(self) -> list[range]:
        """The places of the switches that it would do harm to press."""
        switches = self._minded_switches()
        return [self._places(each) for each in switches if each.can_be_pressed and self._gain(each) < 0]

    def _toppings(self) -> Iterator[Errand]:
        for _, (span, places_by_seat) in sorted(self._round.lying.items()):
            if span.start + self._reaction <= self._round.tick:
                yield Errand(min(span.stop, self._round.last_tick + 1), places_by_seat[self._rat.seat])

    def _pickups(self) -> Iterator[Errand]:
        round_ = self._round
        for pickup in round_.pickups:
            since = max(pickup.back_at, round_.presence.since(pickup.piece.schedule))
            if pickup.can_be_taken and since + self._reaction <= round_.tick and self._minds(pickup.piece):
                yield Errand(round_.tick + PATIENCE, range(*round_.track.touching(pickup.piece.box)))

    def _switches(self) -> Iterator[Errand]:
        round_ = self._round
        for switch in self._minded_switches():
            places = self._places(switch)
            if switch.can_be_pressed and self._is_wanted(switch):
                if self._rat.place in places:  # It must step off to press again.
                    places = self.just_outside(places)
                yield Errand(round_.tick + PATIENCE, places)
            elif self._is_worth_holding(switch):
                yield Errand(round_.tick + 2 * PATIENCE, places)

    def _minded_switches(self) -> list[SwitchInPlay]:
        return [each for each in self._round.switches.values() if self._minds(each.piece)]

    def _is_wanted(self, switch: SwitchInPlay) -> bool:
        """One that does as much harm as good is turned on, since it may lead further."""
        return self._gain(switch) > 0 or (self._gain(switch) == 0 and not switch.is_on)

    def _gain(self, switch: SwitchInPlay) -> int:
        """What pressing it now is worth."""
        worth = self._worth[switch.piece.id]
        return -worth if switch.is_on else worth

    def _is_worth_holding(self, switch: SwitchInPlay) -> bool:
        return switch.is_on and switch.piece.kind is SwitchKind.HOLD and self._worth[switch.piece.id] > 0

    def _places(self, switch: SwitchInPlay) -> range:
        return range(*self._round.track.touching(switch.piece.box))

    def just_outside(self, places: range) -> range:
        """The nearer side of the street beside these places."""
        track = self._round.track
        sides = [side for side in (range(places.start), range(places.stop, track.last + 1)) if side]
        return min(sides, key=lambda side: steps_to(side, self._rat.place), default=range(0))


def steps_to(places: range, place: int) -> int:
    return max(places[0] - place, place - places[-1], 0)


def _worth_of_switches(level: Block) -> Counter[int]:
    """By switch: the good things that it brings and the bad ones that it removes, less the opposite."""
    worth: Counter[int] = Counter()
    for piece in level.pieces():
        good = -1 if any(isinstance(trait, Drops | Hurts) for trait in piece.traits()) else 1
        for timing in piece.schedule:
            if timing.appears_with is not None:
                worth[timing.appears_with] += good
            if timing.vanishes_with is not None:
                worth[timing.vanishes_with] -= good
    return worth
