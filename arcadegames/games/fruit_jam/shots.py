"""Trying throws out, alone in an arena, and searching for one that scores."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pymunk

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.aim import STEEPEST, Aim, Arc, Sling
from arcadegames.games.fruit_jam.arena import LARGEST_REACH, SHALLOWEST, Arena, Caught, Kind, Throw
from arcadegames.games.fruit_jam.baskets import HOP_SIDEWAYS, Mover
from arcadegames.games.fruit_jam.level import Beach

PLAIN_APPLE = Throw(Kind.APPLE, 0)
GRID_ANGLES, GRID_FORCES = 31, 24
CELL = 32
LONGEST_FLIGHT = ticks(30)
GOOD_ENTRY = math.radians(46)
"""A flatter arc than this sees too little of the basket's mouth."""
NEAR_MISSES_REFINED = 40


class Shot(NamedTuple):
    aim: Aim
    scores: bool
    miss: float
    """How near it came to the middle of the mouth, in px."""
    first_touch: str | None
    path: list[Point]


class Range:
    """One seat's practice range. `baskets` may be a live round's, to rehearse the next throw."""

    def __init__(self, level: Beach, seat: int, baskets: Sequence[Mover] = ()) -> None:
        self.level, self.seat = level, seat
        self.sling = Sling(level, seat)
        self.baskets = baskets or [Mover(basket, 0) for basket in level.baskets]
        self.target = self.baskets[1 - seat]
        self.tried = 0
        self._arena = Arena(level)
        self._crowded = set(itertools.chain.from_iterable(map(self._cells, self._solid_boxes())))
        self._never_gains = not level.wind and all(obstacle.bounce <= 1 for obstacle in level.obstacles)

    def arc(self, aim: Aim) -> Arc:
        # pymunk moves a body before it speeds it up, which is a parabola half a substep behind.
        (vx, vy), lag = self.sling.velocity(aim), TICK / self._arena.substeps / 2
        wind, gravity = self.level.wind, self.level.gravity
        return Arc(*self.sling.at, vx - wind * lag, vy - gravity * lag, wind, gravity)

    def shoot(self, aim: Aim, throw: Throw = PLAIN_APPLE, tick: int = 1) -> Shot:
        """What this throw does if it is made on this tick. Free flight is not simulated."""
        self.tried += 1
        arc, path = self.arc(aim), [self.sling.at]
        scores, first_touch = False, None
        for age in range(LONGEST_FLIGHT):
            x, y = at = arc.at((age + 1) * TICK)
            if (x // CELL, y // CELL) in self._crowded:
                scores, first_touch = self._simulate(aim, throw, tick, age, path)
                break
            path.append(at)
            if not -LARGEST_REACH < x < self.level.width + LARGEST_REACH or y > self.level.height:
                break
        mouth = self.target.mouth(tick + len(path))
        miss = 0 if scores else min(map(math.dist, path, itertools.repeat(mouth)))
        return Shot(aim, scores, miss, first_touch, path)

    def direct_aims(self, tick: int = 1, off_centre: float = 0) -> list[Aim]:
        """The ballistic solutions within reach: from the flattest good arc up, then flatter ones."""
        good: list[Aim] = []
        flat: list[Aim] = []
        longest = min(LONGEST_FLIGHT, ticks(2 * self._arena.top_speed / self.level.gravity))
        for flight in range(6, longest, max(1, longest // 120)):
            x, y = self.target.mouth(tick + flight)
            seconds = flight * TICK
            aim = self.sling.through(Point(x + off_centre, y), seconds)
            if aim == self.sling.within(aim):
                vx, vy = self.sling.velocity(aim)
                entry = math.atan2(vy + self.level.gravity * seconds, abs(vx + self.level.wind * seconds))
                if entry > 0:
                    (good if entry >= GOOD_ENTRY else flat).append(aim)
        return list(dict.fromkeys([*good, *reversed(flat)]))

    def grid(self, angles: int = GRID_ANGLES, forces: int = GRID_FORCES) -> list[Aim]:
        """Aims spread evenly over all that the keys can reach."""
        steps = sorted({round(n * self.sling.strongest / (forces - 1)) for n in range(forces)})
        return [Aim(round(n * STEEPEST / (angles - 1)), force) for n in range(angles) for force in steps]

    def search(self, throw: Throw = PLAIN_APPLE, tick: int = 1, first: Iterable[Aim] = ()) -> Iterator[Shot]:
        """Shots in order of promise: the given aims, direct arcs, the grid, then round the nearest misses."""
        misses: dict[Aim, float] = {}

        def shoot(aims: Iterable[Aim]) -> Iterator[Shot]:
            for aim in aims:
                if aim not in misses:
                    shot = self.shoot(aim, throw, tick)
                    misses[aim] = shot.miss
                    yield shot

        yield from shoot(first)
        quarter = self.target.basket.box.width / 4
        for off_centre in (0, quarter, -quarter):
            yield from shoot(self.direct_aims(tick, off_centre))
        yield from shoot(reversed(self.grid()))  # High lobs first, since flat throws seldom score.
        for spread in (2, 1, 1):
            for angle, force in sorted(misses, key=misses.__getitem__)[:NEAR_MISSES_REFINED]:
                steps = itertools.product((-spread, 0, spread), repeat=2)
                yield from shoot(self.sling.within(Aim(angle + a, force + f)) for a, f in steps)

    def _simulate(
        self, aim: Aim, throw: Throw, tick: int, age: int, path: list[Point]
    ) -> tuple[bool, str | None]:
        arena, level = self._arena, self.level
        vx, vy = self.sling.velocity(aim)
        velocity = vx + level.wind * age * TICK, vy + level.gravity * age * TICK
        arena.place_baskets([basket.mouth(tick + age - 1) for basket in self.baskets])
        thing = arena.launch(throw, self.seat, tick, path[-1], velocity, age)
        lowest_mouth = max(self.target.mouth(tick).y, self.target.home.y) + 2 * self.target.basket.sway
        first_touch = None
        for now in range(tick + age, tick + LONGEST_FLIGHT):
            events = arena.step(now, [basket.mouth(now) for basket in self.baskets])
            path.append(thing.at)
            if thing.touched_at and not first_touch:
                first_touch = self._name_near(thing.was.toward(thing.at, 0.5))
            if not arena.things:
                return Caught(thing, 1 - self.seat) in events, first_touch
            highest_reach = thing.at.y - (thing.vx**2 + thing.vy**2) / (2 * level.gravity)
            if first_touch and self._never_gains and highest_reach > lowest_mouth + LARGEST_REACH:
                break
        arena.remove(thing)
        return False, first_touch

    def _name_near(self, point: Point) -> str | None:
        hits = self._arena.space.point_query(point, 3 * LARGEST_REACH, pymunk.ShapeFilter())
        names = [
            (hit.distance, self._arena.names[hit.shape]) for hit in hits if hit.shape in self._arena.names
        ]
        return min(names)[1] if names else None

    def _solid_boxes(self) -> Iterator[Box]:
        yield from self.level.solids
        yield from (Box.around(obstacle.points) for obstacle in self.level.obstacles)
        for basket in self.level.baskets:
            left, top, right, bottom = basket.box
            across, down = HOP_SIDEWAYS * bool(basket.hop), basket.hop + basket.sway
            yield Box(left - across, top - down, right + across, max(bottom, top + SHALLOWEST) + down)

    def _cells(self, box: Box) -> Iterator[tuple[int, int]]:
        """The cells in which a thing is, or within a tick could be, touching this box."""
        near = box.grown(LARGEST_REACH + 6 + self._arena.top_speed * TICK / 2)
        left, top, right, bottom = (
            int(edge // CELL) for edge in near.shared_with(self.level.box.grown(1000))
        )
        return itertools.product(range(left, right + 1), range(top, bottom + 1))
