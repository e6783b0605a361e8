"""The rules of Candy Rush."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input, direction
from arcadegames.engine.round import TICK, Event, Round, Setup, ticks
from arcadegames.games.candy_rush.floor import Floor
from arcadegames.games.candy_rush.level import CANDY_SIZE, COLORS, HERO_SIZE, Mine

FEWEST_EDIBLE = 3
SAFE_TICKS = ticks(1)
TOUCH = (HERO_SIZE + CANDY_SIZE) / 2
FACINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""Up, right, down and left."""
NOWHERE = Box(0, 0, -1, -1)


@dataclass(frozen=True)
class Ate(Event):
    seat: int
    at: Point
    color: int


@dataclass(frozen=True)
class Poisoned(Event):
    seat: int
    at: Point


@dataclass(frozen=True)
class Released(Event):
    at: Point


@dataclass(slots=True, eq=False)
class FloatingCandy:
    """A candy in play. Its velocity is in px a tick."""

    x: float
    y: float
    vx: float
    vy: float
    color: int
    born: int
    room: Box = NOWHERE

    def cross(self, floor: Floor) -> None:
        """For a step that leaves its room, into the next one or against a wall."""
        x, y = self.x + self.vx, self.y + self.vy
        if room := floor.room_at(x, y):
            self.x, self.y, self.room = x, y, room
            return
        x, y = floor.push(self.x, self.y, self.vx, self.vy)
        self.vx *= 1 if x == self.x + self.vx else -1
        self.vy *= 1 if y == self.y + self.vy else -1
        self.x, self.y = x, y


@dataclass(slots=True)
class Walker:
    """A hero in play. `step` is its speed in px a tick."""

    spawn: Point
    step: float
    at: Point
    was: Point
    facing: int = 0
    walked: int = 0
    safe_until: int = 0

    def walk(self, held: Input, floor: Floor) -> None:
        dx, dy = direction(held)
        self.was = self.at
        self.walked = self.walked + 1 if dx or dy else 0
        if dx or dy:
            step = self.step / math.hypot(dx, dy)
            self.at = Point(*floor.walk(*self.at, dx * step, dy * step))
            if FACINGS[self.facing] not in ((dx, 0), (0, dy)):
                self.facing = FACINGS.index((dx, 0) if dx else (0, dy))

    def respawn(self, tick: int) -> None:
        self.at = self.was = self.spawn
        self.safe_until = tick + SAFE_TICKS


def touches(hero: tuple[float, float], x: float, y: float) -> bool:
    """Whether a hero's square meets the candy's circle."""
    across, down = abs(hero[0] - x) - HERO_SIZE / 2, abs(hero[1] - y) - HERO_SIZE / 2
    return math.hypot(max(across, 0), max(down, 0)) < CANDY_SIZE / 2


class CandyRound(Round[Mine]):
    def __init__(self, level: Mine, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        spawns = [level.spawn(hero) for hero in level.heroes]
        self.heroes = [
            Walker(at, hero.speed * TICK, at, at) for at, hero in zip(spawns, level.heroes, strict=True)
        ]
        self._coin = Chance(self.seed, "coin")
        self._waiting: defaultdict[int, list[FloatingCandy]] = defaultdict(list)
        self._deal(Chance(self.seed, "deal"))
        self.candies = self._waiting.pop(0, [])

    def _deal(self, chance: Chance) -> None:
        level = self.level
        starts = [(0, level.start(candy)) for candy in level.candies]
        # Caves take turns, in an order that favours neither seat.
        for turn, cave in enumerate(chance.shuffled(level.caves), start=1):
            at, phase = level.start(cave), turn / len(level.caves)
            starts += [(ticks((n + phase) * cave.interval), at) for n in range(cave.count)]
        palette = chance.shuffled(range(COLORS))[: level.colors]
        self.edible = palette[0]
        colors = [chance.pick(palette) for _ in starts]
        poisons = chance.shuffled(index for index, color in enumerate(colors) if color != self.edible)
        for index in poisons[: max(0, FEWEST_EDIBLE - colors.count(self.edible))]:
            colors[index] = self.edible
        self.edible_left = colors.count(self.edible)
        top = level.candy_speed * TICK
        for (born, at), color in zip(starts, colors, strict=True):
            self._waiting[born].append(
                FloatingCandy(*at, chance.between(-top, top), chance.between(-top, top), color, born)
            )

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        for hero, held in zip(self.heroes, inputs, strict=True):
            hero.walk(held, self.level.hero_floor)
        events = self._resolve(self._float_candies())
        for candy in self._waiting.pop(self.tick, ()):
            self.candies.append(candy)
            events.append(Released(Point(candy.x, candy.y)))
        return events

    def _float_candies(self) -> list[FloatingCandy]:
        """Moves every candy, and returns those that are near a hero."""
        (l1, t1, r1, b1), (l2, t2, r2, b2) = (Box(*hero.at, *hero.at).grown(TOUCH) for hero in self.heroes)
        near = []
        for candy in self.candies:
            x, y = candy.x + candy.vx, candy.y + candy.vy
            left, top, right, bottom = candy.room
            if left < x < right and top < y < bottom:
                candy.x, candy.y = x, y
            else:
                candy.cross(self.level.candy_floor)
                x, y = candy.x, candy.y
            if (l1 < x < r1 and t1 < y < b1) or (l2 < x < r2 and t2 < y < b2):
                near.append(candy)
        return near

    def _resolve(self, near: list[FloatingCandy]) -> list[Event]:
        """Nobody respawns until all have eaten, so the order of the candies does not matter."""
        events: list[Event] = []
        poisoned: set[int] = set()
        for candy in near:
            seats = [seat for seat, hero in enumerate(self.heroes) if touches(hero.at, candy.x, candy.y)]
            if candy.color != self.edible:
                poisoned.update(seat for seat in seats if self.tick > self.heroes[seat].safe_until)
            elif seats:
                events.append(self._eat(self._nearer(seats, candy), candy))
        for seat in sorted(poisoned):
            events.append(Poisoned(seat, self.heroes[seat].at))
            self.heroes[seat].respawn(self.tick)
        return events

    def _nearer(self, seats: list[int], candy: FloatingCandy) -> int:
        gaps = {seat: round(math.dist(self.heroes[seat].at, (candy.x, candy.y)), 4) for seat in seats}
        nearest = [seat for seat in seats if gaps[seat] == min(gaps.values())]
        return nearest[0] if len(nearest) == 1 else self._coin.pick(nearest)

    def _eat(self, seat: int, candy: FloatingCandy) -> Event:
        self.scores[seat] += 1
        self.edible_left -= 1
        self.candies.remove(candy)
        return Ate(seat, Point(candy.x, candy.y), candy.color)

    def _settled(self) -> bool:
        return self.edible_left == 0
