"""The Switch, which other things appear and vanish with."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from arcadegames import limits
from arcadegames.engine.checks import BAD_TIMING, UNUSED_SWITCH
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import Event, ticks
from arcadegames.files import ASSETS
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Area, Timed
from arcadegames.levels.stand_ins import stand_in_of
from arcadegames.levels.timing import ANY_TIME, NEVER
from arcadegames.wiring.counts import check_count
from arcadegames.wiring.events import Pressed, Switched

if TYPE_CHECKING:
    from arcadegames.wiring.round import Touch, WiredRound


class SwitchKind(StrEnum):
    HOLD = "hold"
    TOGGLE = "toggle"
    ONCE = "once"


@tiled_class
class Switch(Area, Timed):
    """Pressed by a hero or a rat that touches it, or by a throw that hits it. It stops nothing."""

    is_recent = True
    stand_ins = tuple(ASSETS.glob("tiles/*/switches/*.png"))

    id: int = 0
    """That of its object, which is what links hold."""
    kind: SwitchKind = prop(
        SwitchKind.ONCE,
        "`hold` is on while touched, `toggle` flips at each press, and `once` works one time.",
    )
    lasts: float = prop(0.0, "How long it stays on afterwards; 0 sets no time.", within=ANY_TIME, unit="s")
    presses: int = prop(1, "How many it takes; at 0 it cannot be pressed.", within=(0, 1000))
    at_score: int = prop(
        0,
        "It turns on by itself when anyone has this score, or on a street this many toppings; 0 is never.",
        within=(0, 100_000),
    )
    draw: bool = prop(True, "Turn off for a hidden trigger, which shows neither itself nor its wires.")

    def __post_init__(self) -> None:
        if self.origin:
            object.__setattr__(self, "id", self.origin.id)

    def check(self, level: Any) -> Iterator[Finding]:
        if not (self.presses or self.at_score):
            message = f"{self.label} can never be on: its presses and its at_score are both 0"
            yield self.finding(BAD_TIMING, message, "set one of them", "presses")
        elif self in (needed := self._needed_among(level.switches[: limits.SWITCHES])):
            cause = "itself" if needed[0] is self else f"{needed[0].label}, and their links go in a circle"
            message = f"{self.label} can never be on: it appears only with {cause}"
            help_ = "clear an appears_with, or move it off the layer that has one"
            yield self.finding(BAD_TIMING, message, help_)
        elif self.id not in level.linked_switches:
            message = f"nothing appears or vanishes with {self.label}"
            yield self.finding(UNUSED_SWITCH, message, "link something's appears_with or vanishes_with to it")
        yield from check_count(self, level.switches, limits.SWITCHES, "switches")

    def _needed_among(self, switches: Sequence["Switch"]) -> list["Switch"]:
        """Those that must have been on before this one can appear, the nearest first."""
        chain = [self]
        for switch in chain:
            links = {timing.appears_with for timing in switch.schedule}
            chain += [each for each in switches if each.id in links and each not in chain[1:]]
        return chain[1:]

    @property
    def is_key(self) -> bool:
        """It has a key's picture."""
        picture = stand_in_of(self)
        return picture is not None and picture.stem == "key"


class SwitchInPlay:
    """One that is not there cannot be pressed, and keeps its state."""

    def __init__(self, piece: Switch, round_: "WiredRound[Any]") -> None:
        self.piece, self._round = piece, round_
        self.is_on = False
        self.presses_left = piece.presses
        self.off_at = NEVER
        self.is_used_up = False
        self._touching: set[Hashable] = set()

    @property
    def takes_presses(self) -> bool:
        """Whether a press would count, if it were there."""
        is_held = self.is_on and self.piece.kind is SwitchKind.HOLD
        return self.piece.presses > 0 and not (self.is_used_up or is_held)

    @property
    def can_be_pressed(self) -> bool:
        return self.takes_presses and self._round.is_there(self.piece)

    @property
    def is_at_rest(self) -> bool:
        """Nothing but a touch can change it."""
        waits_for_score = self.piece.at_score and not self.is_used_up
        return not (self._touching or waits_for_score) and self.off_at == NEVER

    def act(self, touches: Sequence["Touch"]) -> Iterator[Event]:
        """Plays a tick on which it has these touches."""
        piece, round_, was_on = self.piece, self._round, self.is_on
        is_there = round_.is_there(piece)
        touches = touches if is_there else ()
        for touch in touches:
            if touch.by not in self._touching and self.can_be_pressed:
                yield Pressed(piece.id, touch.seat)
                self._press()
        self._touching = {touch.by for touch in touches}
        if piece.kind is SwitchKind.HOLD and self.is_on and touches and not self.is_used_up:
            self.off_at = round_.tick + 1 + ticks(piece.lasts)
        if is_there and not self.is_used_up and 0 < piece.at_score <= max(round_.tallies()):
            self.is_used_up = True
            self._turn_on()
        if round_.tick >= self.off_at:
            self.is_on, self.off_at = False, NEVER
        if self.is_on != was_on:
            yield Switched(piece.id, self.is_on)

    def _press(self) -> None:
        self.presses_left -= 1
        if self.presses_left:
            return
        self.presses_left = self.piece.presses
        self.is_used_up = self.piece.kind is SwitchKind.ONCE
        if self.is_on:
            self.off_at = self._round.tick
        else:
            self._turn_on()

    def _turn_on(self) -> None:
        self.is_on = True
        self.off_at = self._round.tick + max(1, ticks(self.piece.lasts)) if self.piece.lasts else NEVER
