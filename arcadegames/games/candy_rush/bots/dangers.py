"""How a bot judges the poison and the hazards round it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.engine.geometry import Point, clamp
from arcadegames.games.candy_rush.bots.eyes import Mover
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE, TOUCH
from arcadegames.games.candy_rush.world.walker import Heading, Walker, unit
from arcadegames.levels.traits import Hurts

UNITS = {(dx, dy): unit((dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
POISON_BERTH = 1.4 * TOUCH
"""How far it likes to keep from a poison's centre."""
HAZARD_BERTH = 14
"""How far it likes to keep from being hit by a hazard."""
HAZARDS_MINDED = 4
FORECAST_GAP = 4
"""It pictures a hazard this many ticks apart."""
LOOK_AT_LEAST = 6
"""In ticks, however near its goal is."""
KEENNESS = 2
"""How much danger it takes to keep to the way that it wants."""
STEADINESS = 1.2
"""How much danger it takes to keep to the way that it was going."""


class Forecast(NamedTuple):
    """Where a hazard's hit box will be in so many ticks."""

    ticks: int
    x: float
    y: float
    half_width: float
    half_height: float


class Dangers:
    """What may harm one hero in the next moments. Places are measured from the hero."""

    def __init__(self, hero: Walker, foresight: int, poison: list[Mover]) -> None:
        self.hero, self.foresight, self.poison = hero, foresight, poison
        self.forecasts: list[Forecast] = []

    def mind(self, hazards: Sequence[Hurts], tick: float) -> None:
        """A hazard's course can be seen, so it is noticed from further off than poison."""
        here, ahead = self.hero.at, self.foresight + 2 * FORECAST_GAP
        boxes = [(hazard.box_on(tick), hazard) for hazard in hazards]
        boxes.sort(key=lambda each: math.dist(each[0].nearest(*here), here))
        for box, hazard in boxes[:HAZARDS_MINDED]:
            closing_speed = self.hero.step + math.dist(box.centre, hazard.box_on(tick + 1).centre)
            if math.dist(box.centre, here) < ahead * closing_speed + box.width + HERO_SIZE + 2 * HAZARD_BERTH:
                for when in range(2, ahead, FORECAST_GAP):
                    left, top, right, bottom = hazard.box_on(tick + when)
                    x, y = (left + right) / 2 - here.x, (top + bottom) / 2 - here.y
                    width, height = right - left + HERO_SIZE, bottom - top + HERO_SIZE
                    self.forecasts.append(Forecast(when, x, y, width / 2, height / 2))

    def dodge(self, wanted: Heading, last: Heading, distance: float) -> Heading:
        """The best heading for one who wants to go `distance` px one way. What lies beyond can wait."""
        step = self.hero.step
        lasting = min(self.foresight, max(LOOK_AT_LEAST, distance / step))
        if not self.danger(wanted, step, lasting):
            return wanted
        (wanted_x, wanted_y), (last_x, last_y) = UNITS[wanted], UNITS[last]
        pull_x, pull_y = KEENNESS * wanted_x + STEADINESS * last_x, KEENNESS * wanted_y + STEADINESS * last_y
        costs = [
            (self.danger(heading, step, lasting) - dx * pull_x - dy * pull_y, heading)
            for heading, (dx, dy) in UNITS.items()
        ]
        return next(heading for _, heading in sorted(costs) if not self._is_blocked(heading))

    def danger(self, heading: Heading, step: float, lasting: float) -> float:
        """The danger of going that way for so many ticks. It grows as a pass gets closer and sooner."""
        (across, down), (drift_x, drift_y) = UNITS[heading], self.hero.room.patch.drift or (0, 0)
        across, down = across * step + drift_x, down * step + drift_y
        danger = 0.0
        for x, y, vx, vy in self.poison:
            dx, dy = vx - across, vy - down
            nearest_in = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 1, lasting)
            if (gap := math.hypot(x + dx * nearest_in, y + dy * nearest_in)) < POISON_BERTH:
                danger += (POISON_BERTH - gap) * 12 / (nearest_in + 8)
        for when, x, y, half_width, half_height in self.forecasts:
            moving = min(when, lasting + FORECAST_GAP)
            gap = max(abs(x - across * moving) - half_width, abs(y - down * moving) - half_height)
            if gap < HAZARD_BERTH:
                danger += (HAZARD_BERTH - gap) * 8 / (when + 8)
        return danger

    def lies_along(self, start: Point, heading: Heading, length: float, when: float) -> bool:
        """Whether something harmful will be on this line in so many ticks."""
        dx, dy = UNITS[heading]
        places = [(x + vx * when, y + vy * when, TOUCH) for x, y, vx, vy in self.poison]
        for forecast in self.forecasts:
            if abs(forecast.ticks - when) <= FORECAST_GAP:
                places.append((forecast.x, forecast.y, min(forecast.half_width, forecast.half_height)))
        for x, y, radius in places:
            along = (x - start.x) * dx + (y - start.y) * dy
            aside = (x - start.x) * dy - (y - start.y) * dx
            if 0 < along < length and abs(aside) < radius:
                return True
        return False

    def _is_blocked(self, heading: Heading) -> bool:
        """Whether a wall would stop more than a quarter of a short walk that way."""
        (dx, dy), hero = heading, self.hero
        x, y = hero.floor.push(*hero.at, dx * 16, dy * 16)
        return abs(x - hero.at.x) + abs(y - hero.at.y) < 12 * (abs(dx) + abs(dy))
