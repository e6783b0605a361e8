"""Ways round the walls, from room to room of a floor."""

import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point, sign
from arcadegames.games.candy_rush.floor import Floor

LOOK_AHEAD = 6
GOALS_REMEMBERED = 250_000
"""In rooms, over all goals: bounds the memory on a huge map."""


class Way(NamedTuple):
    """How to go on from a room: through `door`, which is `distance` from the goal, into `room`."""

    distance: float
    door: Point
    room: Box | None


class Waypoint(NamedTuple):
    at: Point
    through: tuple[int, int]
    """The direction in which to carry on once there; (0, 0) at the goal."""
    room: Box


def walking(a: tuple[float, float], b: tuple[float, float]) -> float:
    """The distance over open floor for someone who moves in eight directions."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(across, down) + (math.sqrt(2) - 1) * min(across, down)


class Routes:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._doors: dict[Box, list[tuple[Box, Point]]] = {}
        self._ways: dict[Box, dict[Box, Way]] = {}

    def to(self, goal: Point) -> dict[Box, Way]:
        """The way from every room that can reach this free place."""
        last = self.floor.room_at(*goal)
        if last is None:
            return {}
        if last not in self._ways:
            if len(self._ways) * len(self._doors) > GOALS_REMEMBERED:
                self._ways.clear()
            self._ways[last] = self._search(last)
        return self._ways[last]

    def estimate(self, start: Point, goal: Point) -> float:
        """Roughly how far it is, quickly; infinite if there is no way."""
        if self.floor.is_clear(Box.around((start, goal))):
            return walking(start, goal)
        room = self.floor.room_at(*start)
        way = self.to(goal).get(room) if room else None
        return walking(start, way.door) + way.distance if way else math.inf

    def _waypoint(self, start: Point, goal: Point, room: Box | None) -> Waypoint | None:
        """The farthest place along the way with nothing between here and there."""
        if room is None:
            return None
        if self.floor.is_clear(Box.around((start, goal))):
            return Waypoint(goal, (0, 0), room)
        ways, best = self.to(goal), None
        for _ in range(LOOK_AHEAD):
            if room not in ways or (onward := ways[room].room) is None:
                break
            door = room.shared_with(onward)
            at = door.nearest(*start)
            if self.floor.is_clear(Box.around((start, at))):
                dx, dy = sign(onward.left - room.left), sign(onward.top - room.top)
                best = Waypoint(at, (dx, 0) if door.width == 0 else (0, dy), onward)
            room = onward
        return best

    def waypoints(self, start: Point, goal: Point) -> Iterator[Waypoint]:
        """Each in turn, as far as there is a way."""
        step = self._waypoint(start, goal, self.floor.room_at(*start))
        while step:
            yield step
            step = self._waypoint(step.at, goal, step.room) if step.through != (0, 0) else None

    def _search(self, last: Box) -> dict[Box, Way]:
        ways: dict[Box, Way] = {}
        queue = [(0.0, last, last.centre, last)]
        while queue:
            distance, room, door, onward = heapq.heappop(queue)
            if room not in ways:
                ways[room] = Way(distance, door, None if room == last else onward)
                for neighbour, between in self._neighbours(room):
                    if neighbour not in ways:
                        heapq.heappush(queue, (distance + walking(door, between), neighbour, between, room))
        return ways

    def _neighbours(self, room: Box) -> list[tuple[Box, Point]]:
        if room not in self._doors:
            near = room.grown(1)
            doors = (
                (other, room.shared_with(other))
                for other in self.floor.rooms_in(near)
                if near.overlaps(other)
            )
            self._doors[room] = [
                (other, door.centre)
                for other, door in doors
                if min(door.width, door.height) == 0 < max(door.width, door.height)
            ]
        return self._doors[room]
