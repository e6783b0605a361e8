"""How a bot judges the poison and the carts round it."""

import math
from collections.abc import Sequence

from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.bots.eyes import Mover
from arcadegames.games.candy_rush.bots.navigator import Heading
from arcadegames.games.candy_rush.heroes import TOUCH, Walker, unit
from arcadegames.games.candy_rush.pieces import CRASH, Cart

HEADINGS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
UNITS = {heading: unit(heading) for heading in HEADINGS}
POISON_BERTH, CART_BERTH = 1.4 * TOUCH, CRASH + 14
"""How far off it likes to keep."""
CART_GLIMPSE = 4
"""It pictures a cart this many ticks apart."""
MOST_CARTS = 4
SHORTEST_LOOK = 6
"""In ticks, however near its goal is."""
KEENNESS, STEADINESS = 2, 1.2
"""How much danger it takes to keep the way that it wants, and the way that it was going."""


class Hazards:
    """Places are measured from the hero."""

    def __init__(self, hero: Walker, foresight: int, poison: list[Mover]) -> None:
        self.hero, self.foresight, self.poison = hero, foresight, poison
        self.carts: list[tuple[int, float, float]] = []
        """In how many ticks a cart will be where."""

    def mind(self, carts: Sequence[Cart], tick: float) -> None:
        """A cart's rails show where it will go, so it is seen coming from further off than poison."""
        (x0, y0), ahead = self.hero.at, self.foresight + 2 * CART_GLIMPSE
        gaps = [(math.dist(cart.place(tick), (x0, y0)), cart) for cart in carts]
        for gap, cart in sorted(gaps, key=lambda each: each[0])[:MOST_CARTS]:
            if gap < ahead * (self.hero.step + abs(cart.speed) / 60) + 2 * CART_BERTH:
                for when in range(2, ahead, CART_GLIMPSE):
                    x, y = cart.place(tick + when)
                    self.carts.append((when, x - x0, y - y0))

    def dodge(self, wanted: Heading, last: Heading, left: float) -> Heading:
        """`left` is how far it still means to go that way. What lies beyond is no matter yet."""
        ticks = min(self.foresight, max(SHORTEST_LOOK, left / self.hero.step))
        if not self.danger(wanted, self.hero.step, ticks):
            return wanted
        (wanted_x, wanted_y), (last_x, last_y) = UNITS[wanted], UNITS[last]
        keen_x, keen_y = KEENNESS * wanted_x + STEADINESS * last_x, KEENNESS * wanted_y + STEADINESS * last_y
        costs = [
            (self.danger(heading, self.hero.step, ticks) - dx * keen_x - dy * keen_y, heading)
            for heading, (dx, dy) in UNITS.items()
        ]
        return next(heading for _, heading in sorted(costs) if not self._is_blocked(heading))

    def danger(self, heading: Heading, step: float, ticks: float) -> float:
        """Of going that way for so long. It grows as the nearest pass gets closer and sooner."""
        (across, down), (drift_x, drift_y) = UNITS[heading], self.hero.room.drift or (0, 0)
        across, down, last = across * step + drift_x, down * step + drift_y, ticks
        danger = 0.0
        for x, y, vx, vy in self.poison:
            dx, dy = vx - across, vy - down
            when = -(x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)
            when = 1 if when < 1 else last if when > last else when
            if (gap := math.hypot(x + dx * when, y + dy * when)) < POISON_BERTH:
                danger += (POISON_BERTH - gap) * 12 / (when + 8)
        for when, x, y in self.carts:
            moved = min(when, ticks + CART_GLIMPSE)
            if (gap := max(abs(x - across * moved), abs(y - down * moved))) < CART_BERTH:
                danger += (CART_BERTH - gap) * 8 / (when + 8)
        return danger

    def lies_along(self, start: Point, heading: Heading, length: float, when: float) -> bool:
        """Whether something harmful will be on this line in so many ticks."""
        dx, dy = UNITS[heading]
        places = [(x + vx * when, y + vy * when, TOUCH) for x, y, vx, vy in self.poison]
        places += [(x, y, CRASH) for at, x, y in self.carts if abs(at - when) <= CART_GLIMPSE]
        return any(
            0 < (x - start.x) * dx + (y - start.y) * dy < length
            and abs((x - start.x) * dy - (y - start.y) * dx) < width
            for x, y, width in places
        )

    def _is_blocked(self, heading: Heading) -> bool:
        (dx, dy), hero = heading, self.hero
        x, y = hero.floor.push(*hero.at, dx * 16, dy * 16)
        return abs(x - hero.at.x) + abs(y - hero.at.y) < 12 * (abs(dx) + abs(dy))
