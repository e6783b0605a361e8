"""Where a basket is on each tick."""

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.courses import swing
from arcadegames.games.fruit_jam.pieces import Basket

GLIDE_TICKS = ticks(0.6)
HOP_SIDEWAYS = 40
SHORTEST_HOP = 0.6
SHALLOWEST = 44
"""A basket's floor is at least this deep, so that a pear can sink to the catch depth."""


class Mover:
    """One basket's movement. Both draw the same hops, mirrored."""

    def __init__(self, basket: Basket, seed: int = 0, hopped_to: Point | None = None) -> None:
        self.basket = basket
        self.home = Point(basket.box.centre.x, basket.box.top)
        self.settles_at = 0
        self._from = self.place = hopped_to or self.home
        """Where its mouth is, or is gliding to, its sway aside."""
        self._chance = Chance(seed, "hops")

    def mouth(self, tick: float) -> Point:
        """The middle of its open top."""
        at = self.place
        if tick < self.settles_at:
            share = max(0, 1 - (self.settles_at - tick) / GLIDE_TICKS)
            at = self._from.toward(at, share * share * (3 - 2 * share))
        return Point(at.x, at.y - self._swing(tick)) if self.basket.sway else at

    def lowest_mouth(self, tick: int) -> float:
        """From this tick until it hops again."""
        return max(self.place.y, self._from.y if tick < self.settles_at else self.place.y) + self.basket.sway

    def hop(self, tick: int) -> None:
        hop = self.basket.hop
        was = self.place.y - self.home.y
        # One draw, spread over the heights above and below that are far enough from the last.
        above, below = (max(0, hop + side * was - SHORTEST_HOP * hop) for side in (1, -1))
        draw = self._chance.between(0, above + below)
        height = draw - hop if draw < above else hop - (draw - above)
        sideways = self._chance.between(-HOP_SIDEWAYS, HOP_SIDEWAYS) * (3 - 2 * self.basket.player)
        x, y = self.mouth(tick)
        self._from = Point(x, y + self._swing(tick))
        self.place = Point(self.home.x + sideways, self.home.y + height)
        self.settles_at = tick + GLIDE_TICKS

    def _swing(self, tick: float) -> float:
        return swing(self.basket.sway, self.basket.period, tick)


def basket_sides(basket: Basket) -> list[Point]:
    """From one rim round the floor to the other, measured from the middle of the mouth."""
    half, depth = basket.box.width / 2, max(basket.box.height, SHALLOWEST)
    return [Point(-half, 0), Point(-half, depth), Point(half, depth), Point(half, 0)]


def basket_sweep(basket: Basket) -> Box:
    """The box that it never leaves."""
    left, top, right, bottom = basket.box
    across, down = HOP_SIDEWAYS * bool(basket.hop), basket.hop + basket.sway
    return Box(left - across, top - down, right + across, max(bottom, top + SHALLOWEST) + down)
