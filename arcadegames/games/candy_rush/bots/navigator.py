"""How a bot finds its way: it picks the nearest of some places, and steers there round the walls."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point, clamp, sign
from arcadegames.games.candy_rush.ground.floor import NOWHERE, Room
from arcadegames.games.candy_rush.ground.routes import Way, explore, walking
from arcadegames.games.candy_rush.heroes import Walker

Heading = tuple[int, int]
ROOMS_A_TICK = 110
"""A longer search is spread over several ticks."""
LOOK_AHEAD = 6
PLAIN_SIGHT = 220
"""In px. A place this near is not worth a ride or a tunnel."""
BELT_MARGIN = 12
"""How far in from a conveyor's edge it rides."""


class Choice(NamedTuple):
    at: Point
    dislike: float = 0
    """How many px farther it seems."""


class Waypoint(NamedTuple):
    at: Point
    through: Heading
    """The direction in which to carry on once there; (0, 0) at the goal."""


class Route:
    """Doors to pass, in order."""

    def __init__(self, legs: list[Way]) -> None:
        self.legs = legs
        self.numbers = {(way.before or way).room: number for number, way in enumerate(legs)}
        """For each room on it, the leg that leads on."""
        self.numbers |= {way.room: len(legs) for way in legs[-1:]}
        self.last_ride = max((number for number, way in enumerate(legs) if _is_ride(way)), default=-1)


class LongSearch(NamedTuple):
    """For a place too far to search for, it looks for the known way from the spawn to there, and joins it."""

    goal: Point
    known: Route
    rooms: Iterator[Way]


class Navigator:
    def __init__(self, hero: Walker, from_spawn: Mapping[Room, Way]) -> None:
        self.hero, self.floor, self._from_spawn = hero, hero.floor, from_spawn
        self.goal: Point | None = None
        self.waypoint: Waypoint | None = None
        self._route, self._leg = Route([]), 0
        self._long_search: LongSearch | None = None
        self._mouths = [patch.box for patch in self.floor.patches if patch.exit]
        self._belts = [(patch.box, patch.drift) for patch in self.floor.patches if patch.drift]

    @property
    def is_idle(self) -> bool:
        return self.goal is None and self._long_search is None

    @property
    def left(self) -> float:
        """How far it is to the next turn, or to the goal."""
        return walking(self.hero.at, self.waypoint.at) if self.waypoint else math.inf

    def forget(self) -> None:
        """For when the hero is somewhere else all at once."""
        self.goal = self.waypoint = self._long_search = None
        self._route, self._leg = Route([]), 0

    def pick(self, choices: Sequence[Choice]) -> int | None:
        """Sets off for the nearest. None if none is near, and it carries on with a long walk instead."""
        here = self.hero.at
        first = min(range(len(choices)), key=lambda n: walking(here, choices[n].at) + choices[n].dislike)
        is_plain = not self.floor.patches or walking(here, choices[first].at) < PLAIN_SIGHT
        if is_plain and self.is_open(here, choices[first].at):
            self._set_off(choices[first].at, [])
            return first
        if self._long_search:
            return None
        wanted: dict[Room | None, list[int]] = {}
        for number, choice in enumerate(choices):
            wanted.setdefault(self.floor.room_at(*choice.at), []).append(number)
        best, found, keenest = math.inf, None, min(choice.dislike for choice in choices)
        for distance, way in itertools.islice(explore(self.floor, here, self.hero.step), ROOMS_A_TICK):
            for number in wanted.pop(way.room, ()):
                cost = way.distance_to(choices[number].at, self.hero.step) + choices[number].dislike
                if cost < best:
                    best, found = cost, (number, way)
            if distance + keenest >= best or not wanted:
                break
        if found:
            # An equally good route may start the other way, so it keeps the one that it has.
            if choices[found[0]].at != self.goal or self.hero.room not in self._route.numbers:
                self._set_off(choices[found[0]].at, found[1].legs())
            return found[0]
        if self.goal and not self._is_at(self.goal):
            return None
        self._set_off_far(choices[first].at)
        return first

    def aim(self, goal: Point) -> None:
        """Follows a goal that has drifted, as long as that leaves the way to it the same."""
        if self.goal and (self.is_open(self.goal, goal) or self.is_open(self.hero.at, goal)):
            self.goal = goal
            if self.waypoint and self.waypoint.through == (0, 0):
                self.waypoint = None

    def look_again(self) -> None:
        """For when the hero has strayed."""
        self.waypoint = None

    def steer(self, heading: Heading) -> Heading:
        """Where to head, given where it has been heading."""
        if self._long_search:
            self._search_on(self._long_search)
        if self.goal is None:
            return 0, 0
        if self.waypoint is None or self._has_passed(self.waypoint):
            self.waypoint = self._next_waypoint(self.goal)
            if self.waypoint is None:
                self.forget()
                return 0, 0
        (x, y), (to_x, to_y) = self.hero.at, self.waypoint.at
        across, down, close = to_x - x, to_y - y, self.hero.step / 2
        # Starting a turn takes more than ending one, or it would zigzag after a drifting candy.
        loose = max(close, min(14, max(abs(across), abs(down)) / 4))
        dx = sign(across, close if across * heading[0] > 0 else loose)
        dy = sign(down, close if down * heading[1] > 0 else loose)
        return dx, dy

    def is_open(self, a: Point, b: Point) -> bool:
        """No wall lies between them, nor a tunnel to fall into."""
        if not self.floor.is_clear(a, b):
            return False
        if not self._mouths:
            return True
        between = Box.around((a, b))
        return not any(between.overlaps(mouth) and not mouth.holds(*a) for mouth in self._mouths)

    def _set_off(self, goal: Point, legs: list[Way]) -> None:
        self.forget()
        self.goal, self._route = goal, Route(legs)

    def _set_off_far(self, goal: Point) -> None:
        self.forget()
        if known := self._from_spawn.get(self.floor.room_at(*goal) or NOWHERE):
            rooms = (way for _, way in explore(self.floor, self.hero.at, self.hero.step, goal))
            route = Route(known.legs())
            route.numbers[known.room] = len(route.legs)  # In the spawn's own room there are no legs.
            self._long_search = LongSearch(goal, route, rooms)
            self.floor.steps += len(route.legs)

    def _search_on(self, search: LongSearch) -> None:
        batch, numbers = list(itertools.islice(search.rooms, ROOMS_A_TICK)), search.known.numbers
        if joins := [way for way in batch if way.room in numbers]:
            join = max(joins, key=lambda way: numbers[way.room])
            self._set_off(search.goal, join.legs() + search.known.legs[numbers[join.room] :])
        elif not batch:
            self.forget()

    def _next_waypoint(self, goal: Point) -> Waypoint | None:
        """The farthest place along the route with nothing between here and there. None if it is lost."""
        legs, start = self._route.legs, self.hero.at
        first = self._route.numbers.get(self.hero.room, self._leg)
        while True:
            ahead = legs[first : first + LOOK_AHEAD]
            stop = next((n for n, way in enumerate(ahead) if _is_ride(way)), None)
            if first > self._route.last_ride and self._sees(start, goal, is_short_cut=first < len(legs)):
                self._leg = len(legs)
                return Waypoint(goal, (0, 0))
            last = first + (len(ahead) - 1 if stop is None else stop)
            doors = ((n, _at_door(legs[n], start)) for n in range(last, max(-1, first - LOOK_AHEAD), -1))
            found = next(
                ((n, door) for n, door in doors if self._sees(start, door.at, is_short_cut=n > first)), None
            )
            if found is None or (found[0] < first and start is not self.hero.at):
                return None
            self._leg, door = found
            if legs[self._leg].is_jump:
                return self._into_tunnel(legs[self._leg], door)
            if _is_ride(legs[self._leg]):
                door = _on_or_off(legs[self._leg], door, start)
            if not self._is_at(door.at):
                return door
            # A step may be longer than a tight corner's rooms, so it steers for the first door beyond them.
            start, first = door.at, self._leg + 1

    def _into_tunnel(self, way: Way, door: Waypoint) -> Waypoint:
        """A hero who has just come out must step off before it can go in again."""
        if self.hero.room.exit and way.before:
            return Waypoint(way.before.room.box.centre, (0, 0))
        (x, y), (dx, dy) = door
        mouth = min(self._mouths, key=lambda box: math.dist(box.centre, (x + dx, y + dy)))
        return Waypoint(mouth.centre, (0, 0))

    def _is_at(self, place: Point) -> bool:
        (x, y), close = self.hero.at, self.hero.step / 2
        return -close <= place.x - x <= close and -close <= place.y - y <= close

    def _has_passed(self, waypoint: Waypoint) -> bool:
        return self._is_at(waypoint.at) or self._route.numbers.get(self.hero.room, 0) > self._leg

    def _is_upstream(self, start: Point, end: Point) -> bool:
        """A conveyor between them runs the other way. It would carry a short cut back to where it began."""
        between, across, down = Box.around((start, end)), end.x - start.x, end.y - start.y
        return any(
            dx * across + dy * down < 0 and between.overlaps(box) and not box.grown(-0.01).holds(*start)
            for box, (dx, dy) in self._belts
        )

    def _sees(self, start: Point, end: Point, *, is_short_cut: bool) -> bool:
        """A corner that is clipped by less than half a step is no obstacle, since a hero slides round it."""
        if is_short_cut and self._belts and self._is_upstream(start, end):
            return False
        if self.is_open(start, end):
            return True
        (x, y), close = start, self.hero.step / 2
        nearer = Point(x + clamp(end.x - x, -close, close), y + clamp(end.y - y, -close, close))
        return (
            start is self.hero.at and self.hero.room not in self._route.numbers and self.is_open(nearer, end)
        )


def _is_ride(way: Way) -> bool:
    """A door onto or off a conveyor, or into a tunnel, which a short cut must not leave out."""
    return way.is_jump or (way.before is not None and way.room.drift != way.before.room.drift)


def _at_door(way: Way, start: Point) -> Waypoint:
    left, top, right, bottom = way.door
    behind = (way.before or way).room
    if behind.drift or way.room.drift:
        across, down = min(BELT_MARGIN, (right - left) / 2), min(BELT_MARGIN, (bottom - top) / 2)
        left, top, right, bottom = left + across, top + down, right - across, bottom - down
    at = Point(clamp(start.x, left, right), clamp(start.y, top, bottom))
    if way.door[0] == way.door[2]:
        return Waypoint(at, (1 if at.x == behind.edges[2] else -1, 0))
    return Waypoint(at, (0, 1 if at.y == behind.edges[3] else -1))


def _on_or_off(way: Way, door: Waypoint, start: Point) -> Waypoint:
    """A conveyor is ridden well inside its edge, for as long as can be, and then left for good."""
    (x, y), (dx, dy), behind = *door, (way.before or way).room
    if behind.drift and abs((x - start.x) * dy) + abs((y - start.y) * dx) > 3 * BELT_MARGIN:
        return Waypoint(behind.box.nearest(x - BELT_MARGIN * dx, y - BELT_MARGIN * dy), (0, 0))
    return door._replace(at=way.room.box.nearest(x + BELT_MARGIN * dx, y + BELT_MARGIN * dy))
