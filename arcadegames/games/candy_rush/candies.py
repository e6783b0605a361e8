"""The candies of a round: how they are dealt, and how they float."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.candy_rush.ground.floor import NOWHERE, Floor, Room
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces import COLORS, Source

FEWEST_EDIBLE = 3
GOLDEN = COLORS
"""The colour of the candy that settles a tie."""


@dataclass(slots=True, eq=False)
class FloatingCandy:
    """A candy in play. (vx, vy) is its own velocity in px a tick, and (dx, dy) adds that of a conveyor."""

    x: float
    y: float
    vx: float
    vy: float
    color: int
    born: int
    source: Source
    room: Room = NOWHERE
    dx: float = 0
    dy: float = 0

    def cross(self, floor: Floor) -> None:
        """For a step that leaves its room, into the next one or against a wall."""
        x, y = self.x + self.vx, self.y + self.vy
        room = floor.room_at(x, y)
        if room is None:
            x, y = floor.push(self.x, self.y, self.vx, self.vy)
            self.vx *= 1 if x == self.x + self.vx else -1
            self.vy *= 1 if y == self.y + self.vy else -1
        if self.room.drift:
            x, y = floor.push(x, y, *self.room.drift)
            room = None
        self.x, self.y, self.room = x, y, room or floor.room_at(x, y) or NOWHERE
        across, down = self.room.drift or (0, 0)
        self.vx, self.vy = _turned(self.vx, across), _turned(self.vy, down)
        self.dx, self.dy = self.vx + across, self.vy + down


def _turned(own: float, drift: float) -> float:
    """A conveyor that outruns a candy turns it round, or candy and poison would knot at its end."""
    return -own if own * drift < 0 and abs(drift) >= abs(own) else own


def float_on(candies: Iterable[FloatingCandy], floor: Floor) -> None:
    """Moves each by one tick."""
    for candy in candies:
        x, y = candy.x + candy.dx, candy.y + candy.dy
        left, top, right, bottom = candy.room.edges
        if left < x < right and top < y < bottom:
            candy.x = x
            candy.y = y
        else:
            candy.cross(floor)


def launched(level: Mine, source: Source, color: int, born: int, chance: Chance) -> FloatingCandy:
    top = level.candy_speed * TICK
    x, y = level.start(source)
    return FloatingCandy(x, y, chance.between(-top, top), chance.between(-top, top), color, born, source)


class Deal(NamedTuple):
    edible: int
    """The colour."""
    candies: Sequence[FloatingCandy]


def deal(level: Mine, seed: int) -> Deal:
    chance = Chance(seed, "deal")
    starts: list[tuple[int, Source]] = [(0, candy) for candy in level.candies]
    # Caves take turns, in an order that favours no seat.
    for turn, cave in enumerate(chance.shuffled(level.caves), start=1):
        phase = turn / len(level.caves)
        starts += [(ticks(cave.enter_at + (n + phase) * cave.interval), cave) for n in range(cave.count)]
    palette = chance.shuffled(range(COLORS))[: level.colors]
    edible = palette[0]
    colors = [chance.pick(palette) for _ in starts]
    poisons = chance.shuffled(index for index, color in enumerate(colors) if color != edible)
    for index in poisons[: max(0, FEWEST_EDIBLE - colors.count(edible))]:
        colors[index] = edible
    pairs = zip(starts, colors, strict=True)
    return Deal(edible, [launched(level, source, color, born, chance) for (born, source), color in pairs])


class Swarm:
    """Moves the candies only when they are asked for, so a mine costs nothing while its heroes stay out."""

    def __init__(self, floor: Floor, candies: Iterable[FloatingCandy]) -> None:
        self._floor, self._tick = floor, 0
        self.born: defaultdict[int, list[FloatingCandy]] = defaultdict(list)
        """By tick."""
        for candy in candies:
            self.born[candy.born].append(candy)
        self._out = self.born.pop(0, [])

    def on(self, tick: int) -> list[FloatingCandy]:
        """Those that are out, as this tick leaves them."""
        while self._tick < tick:
            self._tick += 1
            float_on(self._out, self._floor)
            self._out += self.born.pop(self._tick, ())
        return self._out

    def close(self, tick: int, color: int) -> None:
        """Nothing more comes out, and this colour vanishes."""
        self._out[:] = [candy for candy in self.on(tick) if candy.color != color]
        self.born.clear()


def place_of(candy: FloatingCandy) -> Point:
    return Point(candy.x, candy.y)
