"""How long a Candy Rush hero takes to get anywhere, closely enough to draw contours."""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.level import HERO_SIZE, Hero, Mine
from arcadegames.games.candy_rush.routes import walking

NEVER = 1e5
"""The seconds to a place out of reach. Finite, so that it can be smoothed."""


class Walk:
    """`Routes` says which rooms a hero can get to, but measures through the middle of each door.

    This measures through posts, `spacing` apart, along the same rooms' sides.
    """

    def __init__(self, level: Mine, hero: Hero, spacing: float) -> None:
        self.hero, self.floor = hero, level.hero_floor
        spawn = level.spawn(hero)
        self.rooms = level.routes.to(spawn)
        self._posts: defaultdict[Box, list[Point]] = defaultdict(list)
        rooms_at: defaultdict[Point, list[Box]] = defaultdict(list)
        for post in {spawn, *(post for room in self.rooms for post in _posts(room, spacing))}:
            for room in self.floor.rooms_in(Box(*post, *post).grown(1)):
                if room.holds(*post):
                    self._posts[room].append(post)
                    rooms_at[post].append(room)
        self._distances, queue = {spawn: 0.0}, [(0.0, spawn)]
        while queue:
            distance, post = heapq.heappop(queue)
            for room in rooms_at[post] if distance == self._distances[post] else ():
                for other in self._posts[room]:
                    if (further := distance + walking(post, other)) < self._distances.get(other, math.inf):
                        self._distances[other] = further
                        heapq.heappush(queue, (further, other))

    def seconds(self, at: Point, room: Box | None = None) -> float:
        room = room or self.floor.room_at(*at)
        if room not in self.rooms:
            return NEVER
        return min(self._distances[post] + walking(post, at) for post in self._posts[room]) / self.hero.speed

    def sampled(self, columns: int, rows: int, step: float) -> list[float]:
        """Seconds to the middle of each cell of a grid, row by row. They run on a little into the walls."""
        seconds = [NEVER] * (columns * rows)
        for margin, room in itertools.product((0, HERO_SIZE / 2, HERO_SIZE / 2 + step), self.rooms):
            left, top, right, bottom = (edge / step - 0.5 for edge in room.grown(margin))
            for row, column in itertools.product(
                range(max(0, math.ceil(top)), min(rows, math.floor(bottom) + 1)),
                range(max(0, math.ceil(left)), min(columns, math.floor(right) + 1)),
            ):
                if seconds[index := row * columns + column] == NEVER:
                    seconds[index] = self.seconds(Point((column + 0.5) * step, (row + 0.5) * step), room)
        return seconds


def _posts(room: Box, spacing: float) -> Iterator[Point]:
    for n in range(math.ceil(room.left / spacing), math.floor(room.right / spacing) + 1):
        yield from (Point(n * spacing, room.top), Point(n * spacing, room.bottom))
    for n in range(math.ceil(room.top / spacing), math.floor(room.bottom / spacing) + 1):
        yield from (Point(room.left, n * spacing), Point(room.right, n * spacing))
    yield from room.corners
