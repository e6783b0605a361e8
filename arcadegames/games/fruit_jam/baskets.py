"""Where a basket is on each tick."""

import math

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.level import Basket

GLIDE_TICKS = ticks(0.6)
HOP_SIDEWAYS = 40
SHORTEST_HOP = 0.6


class Mover:
    """One basket's movement. Both draw the same hops, mirrored."""

    def __init__(self, basket: Basket, seed: int) -> None:
        self.basket = basket
        self.home = Point(basket.box.centre.x, basket.box.top)
        self.settles_at = 0
        self._from = self._to = self.home
        self._chance = Chance(seed, "hops")

    def mouth(self, tick: float) -> Point:
        """The middle of its open top."""
        at = self._to
        if tick < self.settles_at:
            share = max(0, 1 - (self.settles_at - tick) / GLIDE_TICKS)
            at = self._from.toward(at, share * share * (3 - 2 * share))
        return Point(at.x, at.y - self._swing(tick)) if self.basket.sway else at

    def hop(self, tick: int) -> None:
        hop = self.basket.hop
        was = self._to.y - self.home.y
        # One draw, spread over the heights above and below that are far enough from the last.
        above, below = (max(0, hop + side * was - SHORTEST_HOP * hop) for side in (1, -1))
        draw = self._chance.between(0, above + below)
        height = draw - hop if draw < above else hop - (draw - above)
        sideways = self._chance.between(-HOP_SIDEWAYS, HOP_SIDEWAYS) * (3 - 2 * self.basket.player)
        x, y = self.mouth(tick)
        self._from = Point(x, y + self._swing(tick))
        self._to = Point(self.home.x + sideways, self.home.y + height)
        self.settles_at = tick + GLIDE_TICKS

    def _swing(self, tick: float) -> float:
        return self.basket.sway * math.sin(math.tau * tick * TICK / self.basket.period)
