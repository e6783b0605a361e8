"""The physics of FruitJam, in pymunk. The rules, the bots' foresight and the proofs all run this."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import pymunk

from arcadegames.engine.geometry import Point, Polyline
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam.baskets import basket_sides
from arcadegames.games.fruit_jam.courses import Course
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.outlines import is_convex, sides
from arcadegames.games.fruit_jam.pieces import Basket, Obstacle
from arcadegames.games.fruit_jam.things import (
    LARGEST_REACH,
    Bounced,
    Caught,
    Kind,
    Smashed,
    Thing,
    Throw,
    Vanished,
)

RIM_RADIUS = 5
LINE_RADIUS, HAIRLINE = 3, 0.1
BOUNCE, RIM_BOUNCE = 0.6, 0.4
THING_BOUNCE = math.sqrt(BOUNCE)
"""pymunk multiplies the two shapes' elasticities, so each surface's is divided by this."""
LONGEST_MOVE = 11
"""In one substep: a body tunnels once it moves further than its radius."""
CATCH_DEPTH = 12
REST_SPEED, REST_TICKS = 20, ticks(0.5)
LONGEST_RATTLE = ticks(12)
FRUIT_TYPE, BOTTLE_TYPE = 1, 2
SCENERY = pymunk.ShapeFilter(group=1)
"""Saves pymunk working out where baskets and obstacles overlap each other."""


class Arena:
    def __init__(self, level: Beach) -> None:
        self.level = level
        self.things: list[Thing] = []
        fall = level.gravity * level.height + (abs(level.wind) + level.gust) * level.width
        self.top_speed = math.sqrt(level.max_force**2 + 2 * fall)
        self.closing_speed = self.top_speed + max((course.top_speed for course in level.courses), default=0)
        self.substeps = max(3, math.ceil(self.closing_speed * TICK / LONGEST_MOVE))
        self.space = pymunk.Space()
        self.space.gravity = level.wind, level.gravity
        self.names: dict[pymunk.Shape, str] = {}
        for box in level.solids:
            self._fix(pymunk.Poly(self.space.static_body, box.corners), "the ground", BOUNCE, friction=1)
        for outline in level.solid_shapes:
            for shape in _shapes(outline, self.space.static_body, exact=True):
                self._fix(shape, "the ground", BOUNCE, friction=1)
        for obstacle in level.obstacles:
            if not obstacle.moves:
                self._add_obstacle(obstacle, obstacle.outlines, self.space.static_body)
        self._drivers = [self._add_course(course) for course in level.courses]
        self._baskets = [self._add_basket(basket) for basket in level.baskets]
        self._mouths: Sequence[Point] = [Point(*body.position) for body in self._baskets]
        self._moving = False
        self._touching: list[tuple[pymunk.Shape, ...]] = []
        for other in (FRUIT_TYPE, BOTTLE_TYPE):
            handler = self.space.add_collision_handler(BOTTLE_TYPE, other)
            handler.data["touching"], handler.begin = self._touching, _note_touch

    def launch(
        self, throw: Throw, seat: int, tick: int, at: Point, velocity: tuple[float, float], gust: float = 0
    ) -> Thing:
        kind, forward = throw.kind, 1 - 2 * seat
        ends = (-kind.half_length, 0), (kind.half_length, 0)
        body = pymunk.Body(
            1, pymunk.moment_for_segment(1, *ends, kind.radius) if kind.half_length else kind.radius**2 / 2
        )
        shape = (
            pymunk.Segment(body, *ends, kind.radius) if kind.half_length else pymunk.Circle(body, kind.radius)
        )
        shape.elasticity, shape.friction = THING_BOUNCE, 0.6
        shape.collision_type = BOTTLE_TYPE if kind is Kind.BOTTLE else FRUIT_TYPE
        body.position, body.velocity, body.angular_velocity = at, velocity, throw.spin * forward
        self.space.add(body, shape)
        self.things.append(Thing(kind, seat, tick, body, shape, at, at, *velocity, gust))
        return self.things[-1]

    def remove(self, thing: Thing) -> None:
        self.things.remove(thing)
        self.space.remove(thing.body, thing.shape)
        thing.shape.body = None  # Or pymunk may free the body first, and crash as it frees the shape.

    def place_baskets(self, mouths: Sequence[Point]) -> None:
        """At once, pushing nothing."""
        for body, mouth in zip(self._baskets, mouths, strict=True):
            body.position, body.velocity = mouth, (0, 0)
        self._mouths, self._moving = mouths, False

    def pose(self, tick: int, mouths: Sequence[Point]) -> None:
        """Puts all that moves where it is on this tick, for a query of the space."""
        self.place_baskets(mouths)
        for driver in self._drivers:
            driver.place(tick)
        for body in (*self._baskets, *(driver.body for driver in self._drivers)):
            self.space.reindex_shapes_for_body(body)

    def step(self, tick: int, mouths: Sequence[Point]) -> list[Event]:
        """One tick, at the end of which the baskets' mouths are at these places."""
        before, moving = self._mouths, mouths != self._mouths
        if moving or self._moving:
            for body, was, mouth in zip(self._baskets, before, mouths, strict=True):
                body.position, body.velocity = was, ((mouth.x - was.x) / TICK, (mouth.y - was.y) / TICK)
        self._mouths, self._moving = mouths, moving
        events: list[Event] = []
        if self.things:
            for driver in self._drivers:
                driver.drive(tick, self.things)
            for thing in self.things:
                if thing.gust:
                    thing.body.velocity = thing.vx + thing.gust * TICK, thing.vy
            for _ in range(self.substeps):
                self.space.step(TICK / self.substeps)
                if self._touching:
                    events += self._smash()
            for thing in self.things[:]:
                if event := self._follow(thing, tick, before):
                    events.append(event)
        return events

    def _smash(self) -> list[Event]:
        owners = {thing.shape: thing for thing in self.things}
        pairs = [(owners[a], owners[b]) for a, b in self._touching]
        self._touching.clear()
        for thing in dict.fromkeys(itertools.chain(*pairs)):
            thing.at = Point(*thing.body.position)
            self.remove(thing)
        return [Smashed(pair) for pair in pairs]

    def _follow(self, thing: Thing, tick: int, mouths_before: Sequence[Point]) -> Event | None:
        level, body = self.level, thing.body
        x, y = body.position
        vx, vy = body.velocity
        wind = level.wind + thing.gust
        jolt = math.hypot(vx - thing.vx - wind * TICK, vy - thing.vy - level.gravity * TICK)
        thing.was, thing.at, thing.vx, thing.vy = thing.at, Point(x, y), vx, vy
        for index, mouth in enumerate(self._mouths):
            sank = thing.was.y - mouths_before[index].y < CATCH_DEPTH <= y - mouth.y
            if sank and abs(x - mouth.x) < level.baskets[index].box.width / 2:
                self.remove(thing)
                return Caught(thing, index)
        if jolt > 0.01:
            self._drag(thing, tick)
        gone = not -LARGEST_REACH < x < level.width + LARGEST_REACH or y > level.height + LARGEST_REACH
        if gone or thing.still_for > REST_TICKS or tick - (thing.touched_at or tick) > LONGEST_RATTLE:
            self.remove(thing)
            return Vanished(thing)
        return Bounced(thing, jolt) if jolt > 60 + level.gravity * TICK else None

    def _drag(self, thing: Thing, tick: int) -> None:
        """For a thing in contact: stops it rolling for ever, or being kicked fast enough to tunnel."""
        thing.touched_at = thing.touched_at or tick
        speed = math.hypot(thing.vx, thing.vy)
        thing.still_for = thing.still_for + 1 if speed < REST_SPEED else 0
        keep = (
            self.top_speed / speed
            if speed > self.top_speed
            else 0.94
            if abs(thing.vy) < REST_SPEED / 2
            else 1
        )
        if keep < 1:
            thing.body.velocity = thing.vx, thing.vy = thing.vx * keep, thing.vy * keep
            thing.body.angular_velocity *= keep

    def _fix(self, shape: pymunk.Shape, name: str, bounce: float, friction: float) -> None:
        shape.elasticity, shape.friction, shape.filter = bounce / THING_BOUNCE, friction, SCENERY
        self.space.add(shape)
        self.names[shape] = name

    def _add_obstacle(self, obstacle: Obstacle, outlines: Sequence[Polyline], body: pymunk.Body) -> None:
        for outline in outlines:
            for shape in _shapes(outline, body, exact=bool(obstacle.parts)):
                self._fix(shape, obstacle.label, obstacle.bounce, friction=0.15)

    def _add_course(self, course: Course) -> "_Driver":
        driver = _Driver(course, margin=LARGEST_REACH + LINE_RADIUS + 2 * self.top_speed * TICK)
        self.space.add(driver.body)
        self._add_obstacle(course.obstacle, course.outlines, driver.body)
        return driver

    def _add_basket(self, basket: Basket) -> pymunk.Body:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position = basket.box.centre.x, basket.box.top
        self.space.add(body)
        for a, b in itertools.pairwise(basket_sides(basket)):
            self._fix(pymunk.Segment(body, a, b, RIM_RADIUS), basket.label, RIM_BOUNCE, friction=0.4)
        return body


def _note_touch(arbiter: pymunk.Arbiter, _space: pymunk.Space, data: dict[Any, Any]) -> bool:
    data["touching"].append(arbiter.shapes)
    return False


def _shapes(outline: Polyline, body: pymunk.Body, *, exact: bool) -> list[pymunk.Shape]:
    """pymunk's polygons are convex, so any other shape is a chain of lines.

    A plain Obstacle is not `exact`: replays depend on its thick lines, and on its test of what is convex.
    """
    if is_convex(outline) if exact else outline.closed:
        hull = pymunk.Poly(body, outline.points)
        if exact or len(hull.get_vertices()) == len(outline.points) > 2:
            return [hull]
    radius = HAIRLINE if exact else LINE_RADIUS
    return [pymunk.Segment(body, a, b, radius) for a, b in sides(outline)]


class _Driver:
    """Keeps an obstacle's body on its course, for as long as something is near enough to touch it."""

    def __init__(self, course: Course, margin: float) -> None:
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.body.position = self._at = course.home
        self._course, self._near = course, course.sweep.grown(margin)
        self._driven_to: int | None = None

    def place(self, tick: int) -> None:
        self.body.position = self._at = self._course.middle(tick)
        self.body.angle, self.body.angular_velocity = self._course.angle(tick), self._course.turning
        self._driven_to = tick

    def drive(self, tick: int, things: Sequence[Thing]) -> None:
        body, course = self.body, self._course
        left, top, right, bottom = self._near
        for thing in things:
            if left < thing.at.x < right and top < thing.at.y < bottom:
                break
        else:
            if self._driven_to is not None:
                body.velocity, body.angular_velocity, self._driven_to = (0, 0), 0, None
            return
        if self._driven_to != tick - 1:
            self.place(tick - 1)
        was, self._at, self._driven_to = self._at, course.middle(tick), tick
        body.velocity = (self._at.x - was.x) / TICK, (self._at.y - was.y) / TICK
