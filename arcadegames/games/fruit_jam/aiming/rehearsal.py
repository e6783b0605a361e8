"""Trying one throw out, alone in an arena. Free flight is worked out, and only the rest is simulated."""

import math
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

import pymunk

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.aim import Aim, Sling
from arcadegames.games.fruit_jam.aiming.crowding import CELL, Crowding
from arcadegames.games.fruit_jam.aiming.work import FREE_TICK, LAUNCH, SHAPE, Work
from arcadegames.games.fruit_jam.arena import Arena
from arcadegames.games.fruit_jam.baskets import Mover, basket_sides, basket_sweep
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.things import LARGEST_REACH, Caught, Kind, Thing, Throw

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that pauses often, so that a bot can spread it over several ticks."""

PLAIN_APPLE = Throw(Kind.APPLE, 0)
LONGEST_FLIGHT = ticks(30)
LONGEST_GLIDE = 200
"""The ticks of free flight between two pauses."""
PROMPT_TICKS = ticks(0.6)
"""From the first touch."""
DEAREST_TICK = 1500
"""A throw that gets among so many shapes counts as a miss."""


class Situation(NamedTuple):
    """All that decides a throw, besides its aim."""

    tick: int = 1
    gust: float = 0
    baskets: Sequence[Mover] = ()
    """Empty for baskets that have not hopped."""
    throw: Throw = PLAIN_APPLE
    is_hasty: bool = False
    """Only a throw that goes in promptly counts, which makes a miss much cheaper to rehearse."""


class Shot(NamedTuple):
    aim: Aim
    situation: Situation
    scores: bool
    touch: tuple[int, Point] | None
    """When and where it first touched something."""
    path: list[tuple[float, float]]

    @property
    def lands_at(self) -> int:
        return self.situation.tick + len(self.path) - 2  # The path starts on the tick before the throw.


def finished(steps: Steps[T]) -> T:
    """Does the work without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result


class Rehearsal:
    """It flies one throw at a time: starting another abandons the last."""

    def __init__(self, level: Beach, work: Work) -> None:
        self.level, self.work = level, work
        self.arena = Arena(level)
        self.crowding = Crowding(self.arena)
        self.at_home = [Mover(basket) for basket in level.baskets]
        self.was_crowded_out = False
        work.done += 2 * SHAPE * len(self.arena.names)
        margin = self.crowding.margin
        self._baskets = [(basket_sweep(each).grown(margin), basket_sides(each)[2]) for each in level.baskets]
        self._courses = [
            (each.sweep.grown(margin), each.extent.grown(margin), each) for each in level.courses
        ]
        self._zones = [each[0] for each in self._baskets] + [each[0] for each in self._courses]
        kickers = (point.y for each in level.obstacles if each.bounce > 1 for point in each.points)
        is_gale = 4 * (abs(level.wind) + level.gust) > level.gravity  # It can blow a thing up a slope.
        self._lowest_lift = math.inf if is_gale else max(kickers, default=-math.inf)
        """A thing that can climb neither to this nor to the basket is given up."""

    def fly(self, sling: Sling, aim: Aim, situation: Situation) -> Steps[Shot]:
        arena, (first, gust, baskets, throw, is_hasty) = self.arena, situation
        baskets, goal = baskets or self.at_home, 1 - sling.seat
        for left_over in arena.things[:]:
            arena.remove(left_over)
        path: list[tuple[float, float]] = [sling.at]
        velocity, thing, tick = sling.velocity(aim), None, first
        touch: tuple[int, Point] | None = None
        lowest_mouth = baskets[goal].lowest_mouth(first) + LARGEST_REACH
        lowest = max(lowest_mouth, self._lowest_lift + LARGEST_REACH)

        def is_hopeless(y: float, vx: float, vy: float) -> bool:
            if is_hasty and ((vy > 0 and y > lowest_mouth) or (touch and tick - touch[0] > PROMPT_TICKS)):
                return True
            return y - (vx * vx + vy * vy) / (2 * self.level.gravity) > lowest

        while len(path) < LONGEST_FLIGHT:
            yield
            start = len(path)
            velocity, is_close = self._glide(path, velocity, first, gust, baskets)
            at, tick, flown = Point(*path[-1]), first + len(path) - 1, len(path) - start
            if is_hopeless(at.y, *velocity) or not (is_close or flown == LONGEST_GLIDE):
                break
            crowd = self.crowding.count(at)
            if self._is_too_crowded(crowd):
                break
            if thing is None:
                thing = arena.launch(throw, sling.seat, first, at, velocity, gust)
                self.work.done += LAUNCH
            _carry(thing, at, velocity, flown)
            arena.place_baskets([basket.mouth(tick - 1) for basket in baskets])
            while is_close:
                if (
                    self._is_too_crowded(crowd)
                    or len(path) >= LONGEST_FLIGHT
                    or is_hopeless(thing.at.y, *velocity)
                ):
                    return Shot(aim, situation, False, touch, path)
                self.work.done += self.crowding.tick_cost(crowd)
                events = arena.step(tick, [basket.mouth(tick) for basket in baskets])
                path.append(thing.at)
                if thing.touched_at and not touch:
                    touch = tick, thing.was.toward(thing.at, 0.5)
                if not arena.things:
                    return Shot(aim, situation, Caught(thing, goal) in events, touch, path)
                tick, velocity, crowd = tick + 1, (thing.vx, thing.vy), self.crowding.count(thing.at)
                is_close = crowd > 0 or self._is_near_mover(*thing.at, tick, baskets)
                yield
        return Shot(aim, situation, False, touch, path)

    def touched(self, shot: Shot) -> str | None:
        """The name of the first thing that it touched."""
        if shot.touch is None:
            return None
        arena, (tick, at) = self.arena, shot.touch
        arena.pose(tick, [basket.mouth(tick) for basket in shot.situation.baskets or self.at_home])
        hits = arena.space.point_query(at, 3 * LARGEST_REACH, pymunk.ShapeFilter())
        self.work.done += LAUNCH + 5 * len(hits)
        names = [(hit.distance, arena.names[hit.shape]) for hit in hits if hit.shape in arena.names]
        return min(names)[1] if names else None

    def _is_too_crowded(self, crowd: int) -> bool:
        is_crowded = crowd > 1 and self.crowding.tick_cost(crowd) > DEAREST_TICK
        self.was_crowded_out |= is_crowded
        return is_crowded

    def _glide(
        self,
        path: list[tuple[float, float]],
        velocity: tuple[float, float],
        first: int,
        gust: float,
        baskets: Sequence[Mover],
    ) -> tuple[tuple[float, float], bool]:
        """Extends the path through free air. Gives the velocity there, and whether something is close."""
        (x, y), (vx, vy), start = path[-1], velocity, len(path)
        wind, fall, kick = self.level.wind * TICK, self.level.gravity * TICK, gust * TICK
        lead = (1 - 1 / self.arena.substeps) / 2  # pymunk moves a body before it speeds it up.
        rows, zones, (left, top, right, bottom) = self.crowding.rows, self._zones, self.crowding.area
        is_close = False
        for _ in range(LONGEST_GLIDE):
            x, y = x + (vx + kick + wind * lead) * TICK, y + (vy + fall * lead) * TICK
            if not (left < x < right and y < bottom):
                is_close = self.crowding.count(Point(*path[-1])) > 0
                break
            is_close = rows[int((y - top) // CELL) if y > top else 0][int((x - left) // CELL)] > 0
            for zone_left, zone_top, zone_right, zone_bottom in zones:
                if zone_left < x < zone_right and zone_top < y < zone_bottom:
                    is_close = is_close or self._is_near_mover(x, y, first + len(path) - 1, baskets)
                    break
            if is_close:
                break
            path.append((x, y))
            vx, vy = vx + kick + wind, vy + fall
        self.work.done += (len(path) - start + 10) * FREE_TICK * (1 + len(self._courses) / 10)
        return (vx, vy), is_close

    def _is_near_mover(self, x: float, y: float, tick: int, baskets: Sequence[Mover]) -> bool:
        margin = self.crowding.margin
        for (zone, (half, depth)), basket in zip(self._baskets, baskets, strict=True):
            if zone.holds(x, y):
                self.work.done += 2 * FREE_TICK
                mouth = basket.mouth(tick)
                if abs(x - mouth.x) < half + margin and -margin < y - mouth.y < depth + margin:
                    return True
        for zone, extent, course in self._courses:
            if zone.holds(x, y):
                self.work.done += 3 * FREE_TICK
                middle = course.middle(tick)
                if extent.holds(x - middle.x, y - middle.y):
                    return True
        return False


def _carry(thing: Thing, at: Point, velocity: tuple[float, float], ticks_flown: int) -> None:
    """Puts a thing where free flight has taken it."""
    thing.body.position, thing.body.velocity = thing.at, (thing.vx, thing.vy) = at, velocity
    thing.body.angle += thing.body.angular_velocity * ticks_flown * TICK
