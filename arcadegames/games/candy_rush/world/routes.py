"""Ways round the walls, along belts and through passages, from room to room of a floor.

A belt is a patch of floor that carries, and a passage is one that leads somewhere else.
"""

import functools
import heapq
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.geometry import Point, clamp
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.world.floor import PLAIN, Door, Floor, Patch, Room
from arcadegames.games.candy_rush.world.wall_tree import CELL, Edges

DASH_TICKS = 10
DASH_COOLDOWN = ticks(1.25)
UNDERGROUND_TICKS = 24
"""How long a passage takes."""
DIAGONAL_EXTRA = math.sqrt(2) - 1
CRAWL = 0.15
"""The share of its speed that a hero is taken to keep against a belt that outruns it."""
BOARDING_COST = 15
"""In px, for stepping on or off a belt, so that no way does it for a trifle."""


class Gait(NamedTuple):
    """How fast a hero goes, in px a tick."""

    step: float
    dash_step: float = 0
    """0 if it cannot dash."""

    def can_cross(self, patch: Patch, axis: int, onward: int) -> bool:
        """Whether it gets over a patch, going forwards (1) or backwards (-1) along x (0) or y (1)."""
        against = -onward * patch.drift[axis] if patch.drift else 0
        if against < self.step:
            return True
        gained = DASH_TICKS * (self.dash_step - against)
        lost_between_dashes = (DASH_COOLDOWN - DASH_TICKS) * (against - self.step)
        return gained > min(lost_between_dashes, patch.box.height if axis else patch.box.width)


def walking(a: tuple[float, float], b: tuple[float, float]) -> float:
    """The distance over open floor for someone who moves in eight directions."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across + DIAGONAL_EXTRA * down if across > down else down + DIAGONAL_EXTRA * across


def riding(a: tuple[float, float], b: tuple[float, float], room: Room, step: float) -> float:
    """The distance over open floor that takes as long as this walk in this room."""
    length, drift = walking(a, b), room.patch.drift
    if not (drift and length):
        return length
    along = (drift[0] * (b[0] - a[0]) + drift[1] * (b[1] - a[1])) / length
    return length / max(CRAWL, 1 + along / step)


@dataclass(slots=True, eq=False)
class Way:
    """How a room is got to: from the room of `before`, through `door`, arriving at (x, y).

    The walk is `to_bend` px long up to its last bend, and has gone `across` and `down` since.
    """

    room: Room
    before: "Way | None"
    door: Edges
    x: float
    y: float
    to_bend: float = 0
    across: float = 0
    down: float = 0
    is_passage: bool = False
    """The door leads into a passage, which comes out in this room."""

    def distance_to(self, at: tuple[float, float], step: float) -> float:
        """The rough length of the whole walk to a place in this room."""
        if self.room.patch.drift:
            return self.to_bend + riding((self.x, self.y), at, self.room, step)
        across, down = self.across + abs(at[0] - self.x), self.down + abs(at[1] - self.y)
        slanting = across + DIAGONAL_EXTRA * down if across > down else down + DIAGONAL_EXTRA * across
        return self.to_bend + slanting

    def through(self, door: Edges, at: tuple[float, float], room: Room, length: float) -> "Way":
        """The way that goes on into the next room, passing its door at a place `length` px from the start."""
        x, y = at
        along, came_from = (y, self.y) if door[0] == door[2] else (x, self.x)
        # The walk bends where it is forced to a door's end, unless that end is only the edge of a cell.
        if (along != came_from and along % CELL) or self.room.patch.drift or room.patch.drift:
            return Way(room, self, door, x, y, length)
        across, down = self.across + abs(x - self.x), self.down + abs(y - self.y)
        return Way(room, self, door, x, y, self.to_bend, across, down)

    def legs(self) -> list["Way"]:
        """The ways to each room along it, from the first door to this one."""
        legs, way = [], self
        while way.before:
            legs.append(way)
            way = way.before
        return legs[::-1]


def open_doors(floor: Floor, room: Room, gait: Gait) -> list[Door]:
    """A room's doors, less those into certain harm and those against a belt that is too fast."""
    doors = floor.doors(room)
    if not floor.patches:
        return doors
    return [door for door in doors if door[0].patch is room.patch is PLAIN or _is_open(room, door, gait)]


def _is_open(room: Room, door: Door, gait: Gait) -> bool:
    other, (_, top, _, bottom) = door
    if other.patch.is_deadly and not room.patch.is_deadly:
        return False
    axis = 1 if top == bottom else 0
    onward = 1 if other.edges[axis] > room.edges[axis] else -1
    return gait.can_cross(room.patch, axis, onward) and gait.can_cross(other.patch, axis, onward)


def arrival(floor: Floor, room: Room, other: Room) -> Room:
    """Where a hero is after it steps from one room into the next, which may be the mouth of a passage."""
    if other.patch.exit and not room.patch.exit:
        return floor.room_at(*other.patch.exit) or other
    return other


def flood(starts: Iterable[Room], neighbours: Callable[[Room], Iterable[Room]]) -> list[Room]:
    """The rooms that these lead to, themselves included, by the fewest doors first."""
    rooms = list(dict.fromkeys(starts))
    seen = set(rooms)
    for room in rooms:
        for other in neighbours(room):
            if other not in seen:
                seen.add(other)
                rooms.append(other)
    return rooms


@functools.lru_cache(maxsize=32)
def ways_from(floor: Floor, start: Point, gait: Gait) -> Mapping[Room, Way]:
    """The way to every room that can be got to from a place, the nearest first."""
    return {way.room: way for _, way in explore(floor, start, gait)}


def explore(
    floor: Floor, start: Point, gait: Gait, toward: Point | None = None
) -> Iterator[tuple[float, Way]]:
    """Each room that can be got to from a free place, after its distance, the nearest first.

    Each door is passed at its nearest point, so the distances are only good to about a tenth.
    Given a place to go `toward`, it tries that direction first, and the distances mean nothing.
    """
    first = floor.room_at(*start)
    if first is None:
        return
    order = itertools.count()
    queue = [(0.0, next(order), Way(first, None, (*start, *start), *start))]
    shortest = {first: 0.0}
    done: set[Room] = set()
    while queue:
        distance, _, way = heapq.heappop(queue)
        if way.room in done:
            continue
        done.add(way.room)
        yield distance, way
        for next_door, side in open_doors(floor, way.room, gait):
            room = arrival(floor, way.room, next_door) if next_door.patch.exit else next_door
            if room in done:
                continue
            left, top, right, bottom = side
            at = clamp(way.x, left, right), clamp(way.y, top, bottom)
            exit_ = None if way.room.patch.exit else next_door.patch.exit
            length = way.distance_to(at, gait.step)
            if room.patch.drift != way.room.patch.drift:
                length += BOARDING_COST
            if exit_:
                length += UNDERGROUND_TICKS * gait.step
            if length < shortest.get(room, math.inf):
                shortest[room] = length
                if exit_:
                    onward = Way(room, way, side, *exit_, to_bend=length, is_passage=True)
                else:
                    onward = way.through(side, at, room, length)
                to_go = 2 * walking((onward.x, onward.y), toward) if toward else 0
                heapq.heappush(queue, (length + to_go, next(order), onward))
