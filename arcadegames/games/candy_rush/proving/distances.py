"""How far a walk is, closely enough to compare two seats and to draw contours."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.ground.floor import Room
from arcadegames.games.candy_rush.ground.routes import TUNNEL_TICKS, riding, walking
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces import Hero

MOST_POSTS = 40_000
"""Over all heroes. Past it the rough distances must do, in a mine whose walks are long."""


class Distances:
    """From a hero's spawn to anywhere, in px of open floor that take as long.

    With a `spacing` it goes through posts that stand that far apart along the rooms' sides. Without one it
    has the rough distances of `routes.explore`, which cost far less.
    """

    def __init__(self, level: Mine, hero: Hero, spacing: float | None) -> None:
        self.floor, self.start, self.step = level.hero_floor, level.spawn(hero), hero.speed * TICK
        self.ways = level.ways(hero)
        self._posts: defaultdict[Room, list[Point]] = defaultdict(list)
        self._walks: dict[Point, float] = {}
        if spacing and len(level.heroes) * len(self.ways) * (4 + 80 / spacing) <= MOST_POSTS:
            self._measure(spacing)

    def to(self, at: Point, room: Room) -> float:
        """To a place in one of the rooms of `ways`."""
        if not self.floor.patches and self.floor.is_clear(self.start, at):
            return walking(self.start, at)
        posts = (post for post in self._posts[room] if post in self._walks)
        fine = min((self._walks[post] + riding(post, at, room, self.step) for post in posts), default=None)
        return self.ways[room].distance_to(at, self.step) if fine is None else fine

    def _measure(self, spacing: float) -> None:
        exits = {patch.exit for patch in self.floor.patches if patch.exit}
        beside: dict[Point, list[Room]] = {}
        for post in {self.start, *exits}.union(*(_posts(room.box, spacing) for room in self.ways)):
            near = self.floor.rooms_in(Box(*post, *post).grown(1))
            beside[post] = [room for room in near if room.box.holds(*post)]
            for room in beside[post]:
                self._posts[room].append(post)
        self._walks, queue = {self.start: 0.0}, [(0.0, self.start)]
        while queue:
            walked, post = heapq.heappop(queue)
            if walked == self._walks[post]:
                for other, length in self._steps(post, beside[post]):
                    if walked + length < self._walks.get(other, math.inf):
                        self._walks[other] = walked + length
                        heapq.heappush(queue, (walked + length, other))

    def _steps(self, post: Point, rooms: list[Room]) -> Iterator[tuple[Point, float]]:
        for room in rooms:
            if room.exit:
                yield room.exit, TUNNEL_TICKS * self.step
            if room in self.ways:
                yield from ((other, riding(post, other, room, self.step)) for other in self._posts[room])


def _posts(room: Box, spacing: float) -> Iterator[Point]:
    yield from room.corners
    for n in range(math.ceil(room.left / spacing), math.floor(room.right / spacing) + 1):
        yield from (Point(n * spacing, room.top), Point(n * spacing, room.bottom))
    for n in range(math.ceil(room.top / spacing), math.floor(room.bottom / spacing) + 1):
        yield from (Point(room.left, n * spacing), Point(room.right, n * spacing))
