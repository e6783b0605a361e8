"""The Pickup, as far as it is the same in every game. Each game's own class adds its choice of `effect`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from arcadegames import limits
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Event, ticks
from arcadegames.files import ASSETS
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Spot, Timed
from arcadegames.levels.timing import ANY_TIME, NEVER
from arcadegames.wiring.counts import check_count
from arcadegames.wiring.events import PickedUp

if TYPE_CHECKING:
    from arcadegames.wiring.round import Touch, WiredRound

SIZE = 44
LEADER_SHARE = 0.5
"""An effect lasts this share of its time for a player who leads alone, so that it helps those who trail."""


@tiled_class
class BasePickup(Spot, Timed):
    is_recent = True
    stand_ins = tuple(ASSETS.glob("tiles/*/pickups/*.png"))

    effect: str = ""
    lasts: float = prop(
        8.0, "How long its effect lasts; half as long for the leader.", within=(0.1, 600), unit="s"
    )
    returns_after: float = prop(
        0.0, "When it comes back after being taken; 0 is never.", within=ANY_TIME, unit="s"
    )

    @property
    def box(self) -> Box:
        return Box.centred(*self.at, SIZE, SIZE)

    @property
    def effects(self) -> list[str]:
        """All that its game has, in the order of the `pickups` sprite."""
        choices: Any = type(self.effect)
        return list(choices)

    def check(self, level: Any) -> Iterator[Finding]:
        return check_count(self, level.pickups, limits.PICKUPS, "pickups")


class PickupInPlay:
    """Of several who touch it at once, those with the lowest score get it."""

    def __init__(self, piece: BasePickup, round_: "WiredRound[Any]") -> None:
        self.piece, self._round = piece, round_
        self.back_at = 0

    @property
    def can_be_taken(self) -> bool:
        return self._round.tick >= self.back_at and self._round.is_there(self.piece)

    def act(self, touches: Sequence["Touch"]) -> Iterator[Event]:
        """Plays a tick on which it has these touches."""
        piece, round_ = self.piece, self._round
        seats = sorted({touch.seat for touch in touches})
        if not (seats and self.can_be_taken):
            return
        self.back_at = round_.tick + ticks(piece.returns_after) if piece.returns_after else NEVER
        lowest = min(round_.scores[seat] for seat in seats)
        for seat in seats:
            if round_.scores[seat] == lowest:
                share = LEADER_SHARE if round_.seats > 1 and round_.leader == seat else 1
                round_.give(seat, piece.effect, ticks(piece.lasts * share))
                yield PickedUp(seat, piece.effect, piece.at)
