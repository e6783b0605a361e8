"""The candies of a round: how they are dealt, and how they float."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.candy_rush.world.floor import NOWHERE, Floor, Room
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.world import World

COLORS = 6
GOLDEN = COLORS
"""The colour of the candy that settles a tie."""
EDIBLE_AT_LEAST = 3


@dataclass(slots=True, eq=False)
class FloatingCandy:
    """A candy in play. (vx, vy) is its own velocity in px a tick, and (dx, dy) adds that of a belt."""

    x: float
    y: float
    vx: float
    vy: float
    color: int
    born: int
    """The tick on which it comes out."""
    source: Source
    room: Room = NOWHERE
    dx: float = 0
    dy: float = 0
    is_spilled: bool = False

    @property
    def at(self) -> Point:
        return Point(self.x, self.y)

    def leave_room(self, floor: Floor) -> None:
        """Takes a step that ends in the next room, or against a wall."""
        x, y = self.x + self.vx, self.y + self.vy
        room = floor.room_at(x, y)
        if room is None:
            x, y = floor.push(self.x, self.y, self.vx, self.vy)
            if x != self.x + self.vx:
                self.vx = -self.vx
            if y != self.y + self.vy:
                self.vy = -self.vy
        if drift := self.room.patch.drift:
            x, y = floor.push(x, y, *drift)
            room = None
        self.move_to(floor, x, y, room)

    def move_to(self, floor: Floor, x: float, y: float, room: Room | None = None) -> None:
        room = room or floor.room_at(x, y) or NOWHERE
        self.x, self.y = x, y
        self.room, self.dx, self.dy = room, self.vx, self.vy
        if room.patch.drift:
            across, down = room.patch.drift
            self.vx, self.vy = _turned(self.vx, across), _turned(self.vy, down)
            self.dx, self.dy = self.vx + across, self.vy + down


def _turned(own: float, drift: float) -> float:
    """A belt that outruns a candy turns it round, or candy and poison would knot at its end."""
    return -own if own * drift < 0 and abs(drift) >= abs(own) else own


def float_on(candies: Iterable[FloatingCandy], floor: Floor) -> None:
    """Moves each candy by one tick."""
    for candy in candies:
        x, y = candy.x + candy.dx, candy.y + candy.dy
        left, top, right, bottom = candy.room.edges
        if left < x < right and top < y < bottom:
            candy.x = x
            candy.y = y
        else:
            candy.leave_room(floor)


def launch(
    world: World, source: Source, color: int, born: int, speed: float, chance: Chance
) -> FloatingCandy:
    """A new candy, which floats off at up to `speed` px a second on each axis."""
    x, y = world.start_of(source)
    top = speed * TICK
    return FloatingCandy(x, y, chance.between(-top, top), chance.between(-top, top), color, born, source)


class Deal(NamedTuple):
    edible_color: int
    candies: Sequence[FloatingCandy]


def deal(world: World, color_count: int, speed: float, seed: int) -> Deal:
    chance = Chance(seed, "deal")
    births = _births(world.sources, chance)
    palette = chance.shuffled(range(COLORS))[:color_count]
    edible = palette[0]
    colors = [chance.pick(palette) for _ in births]
    poisons = chance.shuffled(index for index, color in enumerate(colors) if color != edible)
    for index in poisons[: max(0, EDIBLE_AT_LEAST - colors.count(edible))]:
        colors[index] = edible
    candies = [
        launch(world, source, color, born, speed, chance)
        for (born, source), color in zip(births, colors, strict=True)
    ]
    return Deal(edible, candies)


def _births(sources: Sequence[Source], chance: Chance) -> list[tuple[int, Source]]:
    """Each candy's first tick and its source. Timed sources take turns, in an order that favours no seat."""
    births = [(0, source) for source in sources if source.interval is None for _ in range(source.count)]
    timed = chance.shuffled(source for source in sources if source.interval is not None)
    for turn, source in enumerate(timed, start=1):
        for number in range(source.count):
            intervals = number + turn / len(timed)
            births.append((ticks(source.opens_at + intervals * (source.interval or 0)), source))
    return births
