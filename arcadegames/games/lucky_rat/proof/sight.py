"""What a person cannot see on a street: hidden switches, and whatever is behind the foreground."""

from arcadegames.engine.geometry import Point
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.dropping import SHADOW_TICKS, Dropping
from arcadegames.verdicts.foreground import Foreground, has_foreground, small_art
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.switch import Switch


class BlindSpots:
    def __init__(self, level: Block) -> None:
        self._foreground = Foreground(*small_art(level)) if has_foreground(level) else None
        self.exist = has_foreground(level) or any(
            switch.presses and not switch.is_drawn for switch in level.switches
        )

    def hide_piece(self, piece: Switch | BasePickup, round_: RatRound) -> bool:
        return not piece.is_drawn or self._covers(piece.box.centre, round_.tick, round_)

    def hide_dropping(self, dropping: Dropping, tick: int, round_: RatRound) -> bool:
        """Whether neither it nor its shadow or stripes can be seen on this tick."""
        signs = [dropping.place(tick)] if tick >= dropping.born else []
        if dropping.is_announced or dropping.gone - tick < SHADOW_TICKS:
            signs.append(Point(dropping.place(dropping.gone).x, round_.track.ground))
        return all(self._covers(sign, tick, round_) for sign in signs)

    def _covers(self, at: Point, tick: int, round_: RatRound) -> bool:
        return self._foreground is not None and self._foreground.hides(at, tick, round_.switches_on)
