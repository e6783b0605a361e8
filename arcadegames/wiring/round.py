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
        events = [event for actor in (*self.switches.values(), *self.pickups) for event in actor.act()]
        switched = [event for event in events if isinstance(event, Switched)]
        self.switches_on ^= {event.switch for event in switched}
        for event in switched:
            self.presence.switch_changed(event.switch)
        return events
