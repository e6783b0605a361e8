"""Anything that `Catches`, in play: where its mouth is on each tick, as it sways and hops."""

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.world.motion import swing
from arcadegames.games.fruit_jam.world.traits import Catches

GLIDE_TICKS = ticks(0.6)
HOP_SIDEWAYS = 40
MIN_HOP_SHARE = 0.6
"""A hop changes the height by at least this share of `hop`."""
MIN_DEPTH = 44
"""A basket's floor is at least this deep, so that a pear can sink to the catch depth."""


class Catcher:
    """All the catchers of a round draw the same hops, mirrored for the two sides."""

    def __init__(self, trait: Catches, seed: int = 0, hopped_to: Point | None = None) -> None:
        self.trait = trait
        self.home = Point(trait.box.centre.x, trait.box.top)
        self.place = hopped_to or self.home
        """Where its mouth is, or is gliding to, its sway aside."""
        self._glides_from = self.place
        self._settles_at = 0
        self._chance = Chance(seed, "hops")

    @property
    def sides(self) -> list[Point]:
        """The line from one rim round the floor to the other, measured from the middle of the mouth."""
        half, depth = self.trait.box.width / 2, max(self.trait.box.height, MIN_DEPTH)
        return [Point(-half, 0), Point(-half, depth), Point(half, depth), Point(half, 0)]

    @property
    def sweep(self) -> Box:
        """The box that it never leaves."""
        left, top, right, bottom = self.trait.box
        across = HOP_SIDEWAYS if self.trait.hop else 0
        down = self.trait.hop + self.trait.sway
        return Box(left - across, top - down, right + across, max(bottom, top + MIN_DEPTH) + down)

    def mouth(self, tick: float) -> Point:
        """The middle of its open top."""
        at = self.place
        if tick < self._settles_at:
            share = max(0, 1 - (self._settles_at - tick) / GLIDE_TICKS)
            at = self._glides_from.toward(at, share * share * (3 - 2 * share))
        return Point(at.x, at.y - self._swing(tick)) if self.trait.sway else at

    def lowest_mouth(self, tick: int) -> float:
        """The greatest y of its mouth, from this tick until it hops again."""
        if tick < self._settles_at:
            return max(self.place.y, self._glides_from.y) + self.trait.sway
        return self.place.y + self.trait.sway

    def hop(self, tick: int) -> None:
        """Starts to glide to a new place, if it is one that hops."""
        hop = self.trait.hop
        if not hop:
            return
        # One draw, spread over the heights above and below that are far enough from the present one.
        present = self.place.y - self.home.y
        room_above = max(0, hop + present - MIN_HOP_SHARE * hop)
        room_below = max(0, hop - present - MIN_HOP_SHARE * hop)
        draw = self._chance.between(0, room_above + room_below)
        height = draw - hop if draw < room_above else hop - (draw - room_above)
        sideways = self._chance.between(-HOP_SIDEWAYS, HOP_SIDEWAYS)
        if self.trait.side == 1:
            sideways = -sideways
        x, y = self.mouth(tick)
        self._glides_from = Point(x, y + self._swing(tick))
        self.place = Point(self.home.x + sideways, self.home.y + height)
        self._settles_at = tick + GLIDE_TICKS

    def _swing(self, tick: float) -> float:
        return swing(self.trait.sway, self.trait.period, tick)
