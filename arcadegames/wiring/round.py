"""A round of any game, with its switches, its pickups and the things that come and go."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event, Round, Setup
from arcadegames.levels.level import Level, Piece
from arcadegames.wiring.events import Switched, WoreOff
from arcadegames.wiring.pickup import BasePickup, PickupInPlay
from arcadegames.wiring.presence import Presence
from arcadegames.wiring.switch import Switch, SwitchInPlay

L = TypeVar("L", bound=Level, covariant=True)


class Touch(NamedTuple):
    """A player, or something of theirs, that presses switches and takes pickups."""

    seat: int
    box: Box
    by: Hashable
    """Who or what it is. It presses a switch once, until it has left it."""


class WiredRound(Round[L]):
    """On each tick things come and go, then the game plays, and then switches and pickups are touched.

    So a switch's effect is seen on the next tick, and a circle of switches takes one tick for each link.
    """

    def __init__(self, level: L, setup: Setup, seconds: float) -> None:
        super().__init__(level, setup, seconds)
        pieces = list(level.pieces())
        self.switches = {each.id: SwitchInPlay(each, self) for each in pieces if isinstance(each, Switch)}
        self.pickups = [PickupInPlay(each, self) for each in pieces if isinstance(each, BasePickup)]
        self.switches_on: set[int] = set()
        self.presence = Presence(level, self.switches_on)
        self.effects: dict[tuple[int, str], range] = {}
        """The ticks of each effect that a seat has."""
        self.touches: Sequence[Touch] = ()
        self._touchable: list[SwitchInPlay | PickupInPlay] = [*self.switches.values(), *self.pickups]
        self._areas = [(number, *each.piece.box) for number, each in enumerate(self._touchable)]
        self._restless = set(range(len(self.switches)))
        """The places in `_touchable` of the switches that may change without a touch."""

    def is_there(self, piece: Piece) -> bool:
        return self.presence.is_there(piece.schedule)

    def has(self, seat: int, effect: str) -> bool:
        return (seat, effect) in self.effects

    def give(self, seat: int, effect: str, length: int) -> None:
        end = max(self.tick + length + 1, self.effects.get((seat, effect), range(0)).stop)
        self.effects[seat, effect] = range(self.tick, end)

    def touching_now(self) -> list[Touch]:
        """The players, or whatever they have in flight."""
        return list(self._touches())

    def tallies(self) -> Sequence[int]:
        """What a switch's `at_score` is compared with, for each seat."""
        return self.scores

    @abstractmethod
    def _touches(self) -> Iterable[Touch]:
        """All that presses switches and takes pickups. No solid appears over any of them."""

    @abstractmethod
    def _play(self, inputs: Sequence[Input]) -> list[Event]:
        """The game's own part of a tick. `presence` already says what is there on it."""

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        events = self.presence.advance(lambda: (touch.box for touch in self._touches()))
        if self.effects:
            events += self._wear_off()
        events += self._play(inputs)
        if self.switches or self.pickups:
            events += self._touch()
        return events

    def _wear_off(self) -> list[Event]:
        ended = [held for held, span in self.effects.items() if self.tick not in span]
        for held in ended:
            del self.effects[held]
        return [WoreOff(seat, effect) for seat, effect in ended]

    def _touch(self) -> list[Event]:
        self.touches = self.touching_now()
        due: dict[int, list[Touch]] = {number: [] for number in self._restless}
        for touch in self.touches:
            # This runs for every pair on every tick, so `Box.overlaps` is written out.
            left, top, right, bottom = touch.box
            for number, x1, y1, x2, y2 in self._areas:
                if x1 < right and left < x2 and y1 < bottom and top < y2:
                    due.setdefault(number, []).append(touch)
        events: list[Event] = []
        for number in sorted(due):
            touched = self._touchable[number]
            events += touched.act(due[number])
            if isinstance(touched, SwitchInPlay) and not touched.is_at_rest:
                self._restless.add(number)
            else:
                self._restless.discard(number)
        if switched := [event.switch for event in events if isinstance(event, Switched)]:
            self.switches_on.symmetric_difference_update(switched)
            for switch in switched:
                self.presence.switch_changed(switch)
        return events
