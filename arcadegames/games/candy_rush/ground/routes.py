"""Ways round the walls, along conveyors and through tunnels, from room to room of a floor."""

import heapq
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.ground.floor import Floor, Room
from arcadegames.games.candy_rush.ground.walls import BLOCK, Edges

SLANT = math.sqrt(2) - 1
SLOWEST = 0.15
"""The share of its speed that a hero is taken to keep on a conveyor that outruns it."""
BOARDING = 15
"""What stepping on or off a conveyor is taken to cost, in px, so that no way does it for a trifle."""
TUNNEL_TICKS = 24
"""How long a hero is underground."""


def walking(a: tuple[float, float], b: tuple[float, float]) -> float:
    """The distance over open floor for someone who moves in eight directions."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across + SLANT * down if across > down else down + SLANT * across


def riding(a: tuple[float, float], b: tuple[float, float], room: Room, step: float) -> float:
    """The distance over open floor that takes as long as this walk in this room."""
    length = walking(a, b)
    if not (room.drift and length):
        return length
    along = (room.drift[0] * (b[0] - a[0]) + room.drift[1] * (b[1] - a[1])) / length
    return length / max(SLOWEST, 1 + along / step)


@dataclass(slots=True, eq=False)
class Way:
    """How a room is got to: from the room of `before`, through `door`, arriving at (x, y).

    The walk is `settled` px long up to its last bend, and has gone `across` and `down` since.
    """

    room: Room
    before: "Way | None"
    door: Edges
    x: float
    y: float
    settled: float = 0
    across: float = 0
    down: float = 0
    is_jump: bool = False
    """The door leads into a tunnel, which comes out in this room."""

    def distance_to(self, at: tuple[float, float], step: float) -> float:
        """Roughly, to a place in this room."""
        if self.room.drift:
            return self.settled + riding((self.x, self.y), at, self.room, step)
        return self.settled + walking((-self.across, -self.down), (abs(at[0] - self.x), abs(at[1] - self.y)))

    def legs(self) -> list["Way"]:
        """From the first door to this one."""
        legs, way = [], self
        while way.before:
            legs.append(way)
            way = way.before
        return legs[::-1]


def open_doors(floor: Floor, room: Room, step: float) -> list[tuple[Room, float, float, float, float]]:
    """All but those against a conveyor that outruns the hero."""
    doors = floor.doors(room)
    if not floor.patches:
        return doors
    return [
        door
        for door in doors
        if not (room.drift or door[0].drift) or _can_pass(room, door[0], door[1] != door[3], step)
    ]


def _can_pass(room: Room, other: Room, axis: int, step: float) -> bool:
    onward = 1 if other.edges[axis] > room.edges[axis] else -1
    return not any(each.drift and onward * each.drift[axis] <= -step for each in (room, other))


def entering(floor: Floor, room: Room, other: Room) -> Room:
    """Where a hero is after it steps from one room into the next, which may be a tunnel's mouth."""
    return (floor.room_at(*other.exit) or other) if other.exit and not room.exit else other


def explore(
    floor: Floor, start: Point, step: float, toward: Point | None = None
) -> Iterator[tuple[float, Way]]:
    """Each room that can be got to from a free place, with its distance, the nearest first.

    Each door is passed at its nearest point, so the distances are only good to about a tenth.
    Given a place to go `toward`, it tries that way first, and gives no distances worth having.
    """
    first = floor.room_at(*start)
    if first is None:
        return
    order = itertools.count()
    queue, best, done = [(0.0, next(order), Way(first, None, (*start, *start), *start))], {first: 0.0}, set()
    while queue:
        distance, _, way = heapq.heappop(queue)
        room, x0, y0 = way.room, way.x, way.y
        if room in done:
            continue
        done.add(room)
        floor.steps += 12
        yield distance, way
        for other, left, top, right, bottom in open_doors(floor, room, step):
            jump = None if room.exit else other.exit
            if jump:
                other = entering(floor, room, other)
            if other in done:
                continue
            x, y = (
                left if x0 < left else right if x0 > right else x0,
                top if y0 < top else bottom if y0 > bottom else y0,
            )
            settled, across, down = way.settled, way.across + abs(x - x0), way.down + abs(y - y0)
            further = settled + (across + SLANT * down if across > down else down + SLANT * across)
            is_bend = (y != y0 and y % BLOCK) if left == right else (x != x0 and x % BLOCK)
            if room.drift:
                further = settled + riding((x0, y0), (x, y), room, step)
            if other.drift != room.drift:
                further += BOARDING
            if jump:
                further, (x, y) = further + TUNNEL_TICKS * step, jump
            if further < best.get(other, math.inf):
                best[other] = further
                if is_bend or jump or room.drift or other.drift:
                    settled, across, down = further, 0, 0
                onward = Way(other, way, (left, top, right, bottom), x, y, settled, across, down, bool(jump))
                heapq.heappush(
                    queue, (further + (2 * walking((x, y), toward) if toward else 0), next(order), onward)
                )
