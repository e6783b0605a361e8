"""The physics of FruitJam, in pymunk. The rules, the bots' foresight and the proofs all run this."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

import pymunk

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam.level import Basket, Beach, Obstacle

RIM_RADIUS = 5
LINE_RADIUS = 3
BOUNCE, RIM_BOUNCE = 0.6, 0.4
THING_BOUNCE = math.sqrt(BOUNCE)
"""pymunk multiplies the two shapes' elasticities, so each surface's is divided by this."""
LONGEST_MOVE = 11
"""In one substep: a body tunnels once it moves further than its radius."""
CATCH_DEPTH = 12
SHALLOWEST = 44
"""A basket's floor is at least this deep, so that a pear can sink to the catch depth."""
REST_SPEED, REST_TICKS = 20, ticks(0.5)
LONGEST_RATTLE = ticks(12)
FRUIT_TYPE, BOTTLE_TYPE = 1, 2


class Kind(Enum):
    APPLE = 10, 18, 0
    PEAR = 15, 20, 0
    BOTTLE = 25, 11, 18

    def __init__(self, points: int, radius: int, half_length: int) -> None:
        self.points, self.radius, self.half_length = points, radius, half_length


LARGEST_REACH = max(kind.radius + kind.half_length for kind in Kind)


class Throw(NamedTuple):
    kind: Kind
    spin: float
    """Radians a second, forward."""


@dataclass(slots=True, eq=False)
class Thing:
    """Something thrown. Its motion is copied out of pymunk once a tick."""

    kind: Kind
    seat: int
    born: int
    body: pymunk.Body
    shape: pymunk.Shape
    at: Point
    was: Point
    vx: float
    vy: float
    touched_at: int | None = None
    still_for: int = 0


@dataclass(frozen=True)
class Bounced(Event):
    thing: Thing
    jolt: float


@dataclass(frozen=True)
class Smashed(Event):
    things: tuple[Thing, Thing]


@dataclass(frozen=True)
class Caught(Event):
    thing: Thing
    basket: int


@dataclass(frozen=True)
class Vanished(Event):
    thing: Thing


class Arena:
    def __init__(self, level: Beach) -> None:
        self.level = level
        self.things: list[Thing] = []
        fall = level.gravity * level.height + abs(level.wind) * level.width
        self.top_speed = math.sqrt(level.max_force**2 + 2 * fall)
        self.substeps = max(3, math.ceil(self.top_speed * TICK / LONGEST_MOVE))
        self.space = pymunk.Space()
        self.space.gravity = level.wind, level.gravity
        self.names: dict[pymunk.Shape, str] = {}
        for box in level.solids:
            self._fix(pymunk.Poly(self.space.static_body, box.corners), "the ground", BOUNCE, friction=1)
        for obstacle in level.obstacles:
            for shape in _sides(obstacle, self.space.static_body):
                self._fix(shape, obstacle.label, obstacle.bounce, friction=0.15)
        self._baskets = [self._add_basket(basket) for basket in level.baskets]
        self._mouths: Sequence[Point] = [Point(*body.position) for body in self._baskets]
        self._moving = False
        self._touching: list[tuple[pymunk.Shape, ...]] = []
        for other in (FRUIT_TYPE, BOTTLE_TYPE):
            handler = self.space.add_collision_handler(BOTTLE_TYPE, other)
            handler.data["touching"], handler.begin = self._touching, _note_touch

    def launch(
        self, throw: Throw, seat: int, tick: int, at: Point, velocity: tuple[float, float], age: int = 0
    ) -> Thing:
        """`age` starts it part of the way through its flight."""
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
        body.angle = throw.spin * forward * age * TICK
        self.space.add(body, shape)
        self.things.append(Thing(kind, seat, tick, body, shape, at, at, *velocity))
        return self.things[-1]

    def remove(self, thing: Thing) -> None:
        self.things.remove(thing)
        self.space.remove(thing.body, thing.shape)

    def place_baskets(self, mouths: Sequence[Point]) -> None:
        """At once, pushing nothing."""
        for body, mouth in zip(self._baskets, mouths, strict=True):
            body.position, body.velocity = mouth, (0, 0)
        self._mouths, self._moving = mouths, False

    def step(self, tick: int, mouths: Sequence[Point]) -> list[Event]:
        """One tick, at the end of which the baskets' mouths are at these places."""
        before, moving = self._mouths, mouths != self._mouths
        if moving or self._moving:
            for body, was, mouth in zip(self._baskets, before, mouths, strict=True):
                body.position, body.velocity = was, ((mouth.x - was.x) / TICK, (mouth.y - was.y) / TICK)
        self._mouths, self._moving = mouths, moving
        events: list[Event] = []
        if self.things:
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
        jolt = math.hypot(vx - thing.vx - level.wind * TICK, vy - thing.vy - level.gravity * TICK)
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
        shape.elasticity, shape.friction = bounce / THING_BOUNCE, friction
        self.space.add(shape)
        self.names[shape] = name

    def _add_basket(self, basket: Basket) -> pymunk.Body:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position = basket.box.centre.x, basket.box.top
        self.space.add(body)
        for a, b in itertools.pairwise(basket_sides(basket)):
            self._fix(pymunk.Segment(body, a, b, RIM_RADIUS), basket.label, RIM_BOUNCE, friction=0.4)
        return body


def basket_sides(basket: Basket) -> list[Point]:
    """From one rim round the floor to the other, measured from the middle of the mouth."""
    half, depth = basket.box.width / 2, max(basket.box.height, SHALLOWEST)
    return [Point(-half, 0), Point(-half, depth), Point(half, depth), Point(half, 0)]


def _note_touch(arbiter: pymunk.Arbiter, _space: pymunk.Space, data: dict[Any, Any]) -> bool:
    data["touching"].append(arbiter.shapes)
    return False


def _sides(obstacle: Obstacle, body: pymunk.Body) -> Iterator[pymunk.Shape]:
    """pymunk's polygons are convex, so any other shape is a chain of thick lines."""
    points = list(obstacle.points)
    if obstacle.closed:
        hull = pymunk.Poly(body, points)
        if len(hull.get_vertices()) == len(points) > 2:
            yield hull
            return
        points.append(points[0])
    yield from (pymunk.Segment(body, a, b, LINE_RADIUS) for a, b in itertools.pairwise(points) if a != b)
