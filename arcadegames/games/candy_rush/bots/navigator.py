"""How a bot finds its way: it picks the nearest of some places, and steers there round the walls."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point, clamp, sign
from arcadegames.games.candy_rush.world.floor import NOWHERE, Room
from arcadegames.games.candy_rush.world.routes import Way, explore, walking, ways_from
from arcadegames.games.candy_rush.world.walker import (
    Heading,
    Walker,
)

NEARBY_ROOMS = 110
"""It compares places within this many rooms. For one further off, it joins the known way from its spawn."""
DOORS_AHEAD = 6
PLAIN_SIGHT = 220
"""In px. A place this near is not worth a ride or a passage."""
BELT_MARGIN = 12
"""How far in from a belt's edge it rides."""


class Choice(NamedTuple):
    at: Point
    dislike: float = 0
    """How many px farther it seems."""


class Waypoint(NamedTuple):
    at: Point
    through: Heading = (0, 0)
    """The direction in which to carry on, if it is a door."""


class Route:
    """Doors to pass, in order."""

    def __init__(self, legs: list[Way]) -> None:
        self.legs = legs
        self.leg_from = {(way.before or way).room: number for number, way in enumerate(legs)}
        """For each room on the route, the number of the leg that leads on."""
        if legs:
            self.leg_from[legs[-1].room] = len(legs)
        self.last_ride = max((number for number, way in enumerate(legs) if _is_ride(way)), default=-1)


class Navigator:
    def __init__(self, hero: Walker) -> None:
        self.hero = hero
        self.goal: Point | None = None
        self.waypoint: Waypoint | None = None
        self._route, self._leg = Route([]), 0
        self.learn_the_floor()

    def learn_the_floor(self) -> None:
        self.floor = self.hero.floor
        self.ways = self.hero.ways()
        """To all that it can get to: from its spawn, or from here if a wall has come between."""
        if self.hero.room not in self.ways:
            self.ways = ways_from(self.floor, self.hero.at, self.hero.gait)
        self._pitfalls = [patch.box for patch in self.floor.patches if patch.exit or patch.is_deadly]
        self._belts = [(patch.box, patch.drift) for patch in self.floor.patches if patch.drift]

    @property
    def distance_to_turn(self) -> float:
        """How far it is to the next turn, or to the goal."""
        return walking(self.hero.at, self.waypoint.at) if self.waypoint else math.inf

    def forget(self) -> None:
        """Drops the goal and the route."""
        self._set_off(None, [])

    def look_again(self) -> None:
        """Drops the waypoint, for when the hero has strayed."""
        self.waypoint = None

    def pick(self, choices: Sequence[Choice]) -> int | None:
        """Sets off for the nearest, and returns its index. None if it carries on with a long walk instead."""
        here = self.hero.at
        first = min(range(len(choices)), key=lambda n: walking(here, choices[n].at) + choices[n].dislike)
        is_plain = not self.floor.patches or walking(here, choices[first].at) < PLAIN_SIGHT
        if is_plain and self.is_open(here, choices[first].at):
            self._set_off(choices[first].at, [])
            return first
        if nearest := self._nearest_by_walk(choices):
            index, way = nearest
            # An equally good route may start the other way, so it keeps the one that it has.
            if choices[index].at != self.goal or self.hero.room not in self._route.leg_from:
                self._set_off(choices[index].at, way.legs())
            return index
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

    def steer(self, heading: Heading) -> Heading:
        """Where to head, given where it has been heading."""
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
        """Whether there is no wall between two places, nor a passage to fall into, nor certain harm."""
        if not self.floor.is_clear(a, b):
            return False
        if not self._pitfalls:
            return True
        between = Box.around((a, b))
        return not any(between.overlaps(box) and not box.holds(*a) for box in self._pitfalls)

    def _nearest_by_walk(self, choices: Sequence[Choice]) -> tuple[int, Way] | None:
        """The index of the best choice in the nearby rooms, and the way to it."""
        wanted: dict[Room | None, list[int]] = {}
        for index, choice in enumerate(choices):
            wanted.setdefault(self.floor.room_at(*choice.at), []).append(index)
        least_dislike = min(choice.dislike for choice in choices)
        best, best_cost = None, math.inf
        for distance, way in itertools.islice(
            explore(self.floor, self.hero.at, self.hero.gait), NEARBY_ROOMS
        ):
            for index in wanted.pop(way.room, ()):
                cost = way.distance_to(choices[index].at, self.hero.step) + choices[index].dislike
                if cost < best_cost:
                    best, best_cost = (index, way), cost
            if distance + least_dislike >= best_cost or not wanted:
                break
        return best

    def _set_off(self, goal: Point | None, legs: list[Way]) -> None:
        self.goal, self.waypoint = goal, None
        self._route, self._leg = Route(legs), 0

    def _set_off_far(self, goal: Point) -> None:
        """Joins the known way from the spawn to a far goal, as late along it as a short search finds."""
        self.forget()
        known = self.ways.get(self.floor.room_at(*goal) or NOWHERE)
        if known is None:
            return
        legs = known.legs()
        leg_from = Route(legs).leg_from | {known.room: len(legs)}
        ways = (way for _, way in explore(self.floor, self.hero.at, self.hero.gait, toward=goal))
        while batch := list(itertools.islice(ways, NEARBY_ROOMS)):
            if joins := [way for way in batch if way.room in leg_from]:
                join = max(joins, key=lambda way: leg_from[way.room])
                self._set_off(goal, join.legs() + legs[leg_from[join.room] :])
                return

    def _next_waypoint(self, goal: Point) -> Waypoint | None:
        """The farthest place along the route with nothing between here and there. None if it is lost."""
        legs, start = self._route.legs, self.hero.at
        first = self._route.leg_from.get(self.hero.room, self._leg)
        while True:
            if first > self._route.last_ride and self._sees(start, goal, is_short_cut=first < len(legs)):
                self._leg = len(legs)
                return Waypoint(goal)
            leg = self._farthest_leg_seen(start, first)
            if leg is None or (leg < first and start is not self.hero.at):
                return None
            self._leg, way = leg, legs[leg]
            door = _at_door(way, start)
            if way.is_passage:
                return self._into_passage(way, door)
            if _is_ride(way):
                door = _on_or_off_belt(way, door, start)
            if not self._is_at(door.at):
                return door
            # A step may be longer than a tight corner's rooms, so it steers for the first door beyond them.
            start, first = door.at, leg + 1

    def _farthest_leg_seen(self, start: Point, first: int) -> int | None:
        """It looks a few doors ahead, but not past a ride, and failing that a few doors back."""
        legs = self._route.legs
        ahead = range(first, min(first + DOORS_AHEAD, len(legs)))
        last = next((leg for leg in ahead if _is_ride(legs[leg])), ahead.stop - 1)
        for leg in range(last, max(-1, first - DOORS_AHEAD), -1):
            if self._sees(start, _at_door(legs[leg], start).at, is_short_cut=leg > first):
                return leg
        return None

    def _into_passage(self, way: Way, door: Waypoint) -> Waypoint:
        """A hero who has just come out must step off before it can go in again."""
        if self.hero.room.patch.exit and way.before:
            return Waypoint(way.before.room.box.centre)
        (x, y), (dx, dy) = door
        mouths = (patch.box.centre for patch in self.floor.patches if patch.exit)
        return Waypoint(min(mouths, key=lambda mouth: math.dist(mouth, (x + dx, y + dy))))

    def _is_at(self, place: Point) -> bool:
        (x, y), close = self.hero.at, self.hero.step / 2
        return -close <= place.x - x <= close and -close <= place.y - y <= close

    def _has_passed(self, waypoint: Waypoint) -> bool:
        return self._is_at(waypoint.at) or self._route.leg_from.get(self.hero.room, 0) > self._leg

    def _is_upstream(self, start: Point, end: Point) -> bool:
        """Whether a belt between them runs the other way, and would carry a short cut back."""
        between, across, down = Box.around((start, end)), end.x - start.x, end.y - start.y
        return any(
            dx * across + dy * down < 0 and between.overlaps(box) and not box.grown(-0.01).holds(*start)
            for box, (dx, dy) in self._belts
        )

    def _sees(self, start: Point, end: Point, *, is_short_cut: bool) -> bool:
        """Whether it can head straight from one place to the other."""
        if is_short_cut and self._belts and self._is_upstream(start, end):
            return False
        if self.is_open(start, end):
            return True
        if start is not self.hero.at or self.hero.room in self._route.leg_from:
            return False
        # Off its route, it may clip a corner by half a step, since a hero slides round that.
        (x, y), close = start, self.hero.step / 2
        nearer = Point(x + clamp(end.x - x, -close, close), y + clamp(end.y - y, -close, close))
        return self.is_open(nearer, end)


def _is_ride(way: Way) -> bool:
    """Whether its door leads onto or off a belt, or into a passage. A short cut must not leave that out."""
    return way.is_passage or (way.before is not None and way.room.patch.drift != way.before.room.patch.drift)


def _at_door(way: Way, start: Point) -> Waypoint:
    """The point of a door that is nearest to `start`."""
    left, top, right, bottom = way.door
    is_upright, behind = left == right, (way.before or way).room
    if behind.patch.drift or way.room.patch.drift:
        across, down = min(BELT_MARGIN, (right - left) / 2), min(BELT_MARGIN, (bottom - top) / 2)
        left, top, right, bottom = left + across, top + down, right - across, bottom - down
    at = Point(clamp(start.x, left, right), clamp(start.y, top, bottom))
    if is_upright:
        return Waypoint(at, (1 if at.x == behind.edges[2] else -1, 0))
    return Waypoint(at, (0, 1 if at.y == behind.edges[3] else -1))


def _on_or_off_belt(way: Way, door: Waypoint, start: Point) -> Waypoint:
    """A belt is ridden well inside its edge, for as long as can be, and then left for good."""
    (x, y), (dx, dy) = door
    behind = (way.before or way).room
    still_to_ride = abs(y - start.y) if dx else abs(x - start.x)
    if behind.patch.drift and still_to_ride > 3 * BELT_MARGIN:
        return Waypoint(behind.box.nearest(x - BELT_MARGIN * dx, y - BELT_MARGIN * dy))
    return door._replace(at=way.room.box.nearest(x + BELT_MARGIN * dx, y + BELT_MARGIN * dy))
