"""What a bot knows: the screen as it was a moment ago, carried forward."""

from collections import deque
from typing import NamedTuple

from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.swarm import FloatingCandy
from arcadegames.games.candy_rush.world.walker import Walker

CANDIES_NOTICED = 12
"""It notices this many of the nearest edible candies, and as many poisons."""

Mover = tuple[float, float, float, float]
"""A place, and a velocity in px a tick."""


class Glance(NamedTuple):
    tick: int
    edible: dict[FloatingCandy, Mover]
    poison: list[Mover]
    rivals: list[tuple[Walker, Mover]]


class Eyes:
    def __init__(self, round_: CandyRound, hero: Walker, reaction: int, poison_seen: float) -> None:
        """`poison_seen` is how far off, in px, it still minds poison."""
        self._round, self._hero, self._reaction, self._poison_seen = round_, hero, reaction, poison_seen
        self._glances: deque[Glance] = deque()

    def look(self) -> Glance:
        """The latest glance that has had time to sink in."""
        now, glances = self._round.tick, self._glances
        glances.append(self._glance())
        while len(glances) > 1 and glances[1].tick <= now - self._reaction:
            glances.popleft()
        return glances[0] if glances[0].tick <= now - self._reaction else Glance(now, {}, [], [])

    def _glance(self) -> Glance:
        round_, (x, y), far = self._round, self._hero.at, self._poison_seen
        left, top, right, bottom, good = x - far, y - far, x + far, y + far, round_.edible
        edible, poison = [], []
        for candy in round_.candies:
            if candy.color == good:
                edible.append(candy)
            elif left < candy.x < right and top < candy.y < bottom:
                poison.append(candy)
        for kind in (edible, poison):
            if len(kind) > CANDIES_NOTICED:
                kind.sort(key=lambda candy: abs(candy.x - x) + abs(candy.y - y))
                del kind[CANDIES_NOTICED:]
        rivals = [
            (each, (each.at.x, each.at.y, each.at.x - each.was.x, each.at.y - each.was.y))
            for each in round_.heroes
            if each is not self._hero
        ]
        return Glance(
            round_.tick,
            {each: (each.x, each.y, each.dx, each.dy) for each in edible},
            [(each.x, each.y, each.dx, each.dy) for each in poison],
            rivals,
        )


def later(mover: Mover, ticks: float) -> Point:
    x, y, dx, dy = mover
    return Point(x + dx * ticks, y + dy * ticks)
