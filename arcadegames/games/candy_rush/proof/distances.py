"""How far a walk is, closely enough to compare two seats and to draw contours."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.world.floor import Room
from arcadegames.games.candy_rush.world.routes import UNDERGROUND_TICKS, riding, walking
from arcadegames.games.candy_rush.world.walker import (
    Walker,
)
from arcadegames.games.candy_rush.world.wall_tree import CELL

POSTS_AFFORDED = 10_000
"""A floor that would take more has walks so long that the rough distances of its ways will do."""


class Distances:
    """From a hero's spawn to anywhere, in px of open floor that take as long.

    Walks are measured from post to post. The posts stand `spacing` px apart along the rooms' sides.
    """

    def __init__(self, hero: Walker, spacing: float) -> None:
        self.floor, self.start, self.step = hero.floor, hero.spawn, hero.step
        self.ways = hero.ways()
        self._posts: defaultdict[Room, list[Point]] = defaultdict(list)
        self._walks: dict[Point, float] = {}
        if len(self.ways) * (4 + CELL / spacing) <= POSTS_AFFORDED:
            self._measure(spacing)

    def to(self, at: Point, room: Room) -> float:
        """The distance to a place in one of the rooms of `ways`."""
        if not self.floor.patches and self.floor.is_clear(self.start, at):
            return walking(self.start, at)
        posts = (post for post in self._posts[room] if post in self._walks)
        fine = min((self._walks[post] + riding(post, at, room, self.step) for post in posts), default=None)
        return self.ways[room].distance_to(at, self.step) if fine is None else fine

    def _measure(self, spacing: float) -> None:
        posts = {self.start, *(patch.exit for patch in self.floor.patches if patch.exit)}
        for room in self.ways:
            posts.update(_posts_round(room.box, spacing))
        rooms_at: dict[Point, list[Room]] = {}
        for post in posts:
            near = self.floor.rooms_near(Box.centred(*post, 2, 2))
            rooms_at[post] = [room for room in near if room.box.holds(*post)]
            for room in rooms_at[post]:
                self._posts[room].append(post)
        self._walks, queue = {self.start: 0.0}, [(0.0, self.start)]
        while queue:
            walked, post = heapq.heappop(queue)
            if walked == self._walks[post]:
                for other, length in self._next_posts(post, rooms_at[post]):
                    if walked + length < self._walks.get(other, math.inf):
                        self._walks[other] = walked + length
                        heapq.heappush(queue, (walked + length, other))

    def _next_posts(self, post: Point, rooms: list[Room]) -> Iterator[tuple[Point, float]]:
        for room in rooms:
            if room.patch.exit:
                yield room.patch.exit, UNDERGROUND_TICKS * self.step
            if room in self.ways:
                yield from ((other, riding(post, other, room, self.step)) for other in self._posts[room])


def _posts_round(room: Box, spacing: float) -> Iterator[Point]:
    yield from room.corners
    for n in range(math.ceil(room.left / spacing), math.floor(room.right / spacing) + 1):
        yield from (Point(n * spacing, room.top), Point(n * spacing, room.bottom))
    for n in range(math.ceil(room.top / spacing), math.floor(room.bottom / spacing) + 1):
        yield from (Point(room.left, n * spacing), Point(room.right, n * spacing))
