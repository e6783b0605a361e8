"""How far a walk is, closely enough to compare two seats."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.routes import Routes, walking


class Distances:
    """From one place to anywhere, through posts that stand `spacing` apart along the rooms' sides.

    `Routes` is quicker, but goes through the middle of each door, which can add a third to a walk.
    """

    def __init__(self, routes: Routes, start: Point, spacing: float) -> None:
        self.floor, self.start = routes.floor, start
        self.rooms = routes.to(start)
        self._posts: defaultdict[Box, list[Point]] = defaultdict(list)
        beside: defaultdict[Point, list[Box]] = defaultdict(list)
        for post in {start}.union(*(_posts(room, spacing) for room in self.rooms)):
            beside[post] = [
                room for room in self.floor.rooms_in(Box(*post, *post).grown(1)) if room.holds(*post)
            ]
            for room in beside[post]:
                self._posts[room].append(post)
        self._walks, queue = {start: 0.0}, [(0.0, start)]
        while queue:
            walked, post = heapq.heappop(queue)
            if walked == self._walks[post]:
                for other in {other for room in beside[post] for other in self._posts[room]}:
                    if (further := walked + walking(post, other)) < self._walks.get(other, math.inf):
                        self._walks[other] = further
                        heapq.heappush(queue, (further, other))

    def to(self, at: Point, room: Box) -> float:
        """To a place in one of `rooms`."""
        if self.floor.is_clear(Box.around((self.start, at))):
            return walking(self.start, at)
        return min(self._walks[post] + walking(post, at) for post in self._posts[room])


def _posts(room: Box, spacing: float) -> Iterator[Point]:
    yield from room.corners
    for n in range(math.ceil(room.left / spacing), math.floor(room.right / spacing) + 1):
        yield from (Point(n * spacing, room.top), Point(n * spacing, room.bottom))
    for n in range(math.ceil(room.top / spacing), math.floor(room.bottom / spacing) + 1):
        yield from (Point(room.left, n * spacing), Point(room.right, n * spacing))
