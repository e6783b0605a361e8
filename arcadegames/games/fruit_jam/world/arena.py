"""The physics of FruitJam, in pymunk. The rules run it, and so does a bot that rehearses a throw."""

import itertools
import math
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import pymunk

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam.events import Bounced, Caught, Smashed, Vanished
from arcadegames.games.fruit_jam.world.aim import forward_from
from arcadegames.games.fruit_jam.world.bodies import (
    BOTTLE_TYPE,
    FRUIT_TYPE,
    PROJECTILE,
    STILL,
    SURFACES,
    THICK_LINE_RADIUS,
    DrivenBody,
    basket_shapes,
    block_shapes,
    lid_shape,
    projectile_shape,
    set_solid,
)
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.projectiles import REACH, Item, Projectile
from arcadegames.games.fruit_jam.world.traits import Catches
from arcadegames.levels.timing import Schedule
from arcadegames.levels.traits import Carries, Trait
from arcadegames.limits import SEATS

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach

MOVE_A_SUBSTEP = 11
"""In px. A body can pass through a thin wall once it moves further than its radius in one substep."""
CATCH_DEPTH = 12
REST_SPEED, REST_TICKS = 20, ticks(0.5)
RATTLE_TICKS = ticks(12)
"""A projectile vanishes this long after its first touch."""
LITTER_TICKS = ticks(1.2)
"""With three or four players it takes only this long, once the projectile is lower than every basket."""
ROLLING_DRAG = 0.94


class Arena:
    """Replays depend on the order in which shapes are added: still ones, moving ones, and then baskets."""

    def __init__(self, level: "Beach", layout: Layout, seats: int = 2) -> None:
        self.level, self.layout = level, layout
        self.projectiles: list[Projectile] = []
        lowest = max((Catcher(basket).sweep.bottom for basket in layout.baskets), default=0)
        self._litter_line = lowest if seats > 2 else math.inf
        fall = level.gravity * level.height + (abs(level.wind) + level.gust) * level.width
        self.top_speed = math.sqrt(level.max_force**2 + 2 * fall)
        """The fastest that a projectile can fly."""
        self.closing_speed = self.top_speed + max((motion.top_speed for motion in layout.moving), default=0)
        """The fastest that a projectile and a surface can approach each other."""
        self.substeps = max(3, math.ceil(self.closing_speed * TICK / MOVE_A_SUBSTEP))
        self.space = pymunk.Space()
        self.space.gravity = level.wind, level.gravity
        self.trait_of: dict[pymunk.Shape, Trait] = {}
        self.absent: set[Schedule] = set()
        self._lids_on: set[pymunk.Shape] = set()
        self._shapes_by_schedule: defaultdict[Schedule, list[pymunk.Shape]] = defaultdict(list)
        self._lids: list[tuple[Catches, pymunk.Shape]] = []
        for block in layout.still:
            self._add(block_shapes(block, block.outline, self.space.static_body), block)
        self._driven = [self._add_moving(motion) for motion in layout.moving]
        self._baskets = [self._add_basket(basket) for basket in layout.baskets]
        self._mouths: Sequence[Point] = [Point(*body.position) for body in self._baskets]
        self._baskets_were_moving = False
        self._smashing: list[tuple[pymunk.Shape, ...]] = []
        for other in (FRUIT_TYPE, BOTTLE_TYPE):
            handler = self.space.add_collision_handler(BOTTLE_TYPE, other)
            handler.data["smashing"], handler.begin = self._smashing, _note_smash

    def launch(
        self,
        item: Item,
        seat: int,
        side: int,
        tick: int,
        at: Point,
        velocity: tuple[float, float],
        gust: float = 0,
    ) -> Projectile:
        """What one seat throws on one tick passes through each other."""
        body, shape = projectile_shape(item.kind, group=SURFACES + 1 + tick * SEATS + seat)
        body.position, body.velocity = at, velocity
        body.angular_velocity = item.spin * forward_from(side)
        self.space.add(body, shape)
        self.projectiles.append(Projectile(item.kind, seat, side, tick, body, shape, at, at, *velocity, gust))
        return self.projectiles[-1]

    def remove(self, projectile: Projectile) -> None:
        self.projectiles.remove(projectile)
        self.space.remove(projectile.body, projectile.shape)
        projectile.shape.body = None  # Or pymunk may free the body first, and crash as it frees the shape.

    def set_there(self, schedule: Schedule, is_there: bool) -> None:
        """Switches the pieces of one schedule on or off."""
        if is_there == (schedule in self.absent):
            self.absent ^= {schedule}
            for shape in self._shapes_by_schedule[schedule]:
                set_solid(shape, is_there)

    def set_lids(self, sides: Container[int]) -> None:
        """Puts a lid on the baskets of these sides, and takes it off the others."""
        for basket, lid in self._lids:
            is_on = basket.side in sides and basket.schedule not in self.absent
            if is_on != (lid in self._lids_on):
                self._lids_on ^= {lid}
                set_solid(lid, is_on)

    def place_baskets(self, mouths: Sequence[Point]) -> None:
        """Moves the baskets at once, pushing nothing."""
        for body, mouth in zip(self._baskets, mouths, strict=True):
            body.position, body.velocity = mouth, (0, 0)
        self._mouths, self._baskets_were_moving = mouths, False

    def nearest_surface(self, at: Point, tick: int, mouths: Sequence[Point]) -> Trait | None:
        """What a projectile at this place has just touched. It disturbs what moves, so it is not for play."""
        self.place_baskets(mouths)
        for driven in self._driven:
            driven.place(tick)
        for body in (*self._baskets, *(driven.body for driven in self._driven)):
            self.space.reindex_shapes_for_body(body)
        hit = self.space.point_query_nearest(at, 3 * REACH, pymunk.ShapeFilter(categories=PROJECTILE))
        return self.trait_of.get(hit.shape) if hit and hit.shape else None

    def is_blocked(self, at: Point, radius: float) -> bool:
        """Whether something still and solid is within so many px of this place."""
        return bool(self.space.point_query(at, radius, pymunk.ShapeFilter(categories=PROJECTILE, mask=STILL)))

    def step(self, tick: int, mouths: Sequence[Point]) -> list[Event]:
        """Plays one tick, at the end of which the baskets' mouths are at these places."""
        mouths_before, are_moving = self._mouths, mouths != self._mouths
        if are_moving or self._baskets_were_moving:
            for body, was, mouth in zip(self._baskets, mouths_before, mouths, strict=True):
                body.position, body.velocity = was, ((mouth.x - was.x) / TICK, (mouth.y - was.y) / TICK)
        self._mouths, self._baskets_were_moving = mouths, are_moving
        events: list[Event] = []
        if not self.projectiles:
            return events
        for driven in self._driven:
            driven.drive(tick, self.projectiles)
        for projectile in self.projectiles:
            if self.layout.zones:
                self._pass_through_zones(projectile)
            if projectile.gust:
                projectile.body.velocity = projectile.vx + projectile.gust * TICK, projectile.vy
        for _ in range(self.substeps):
            self.space.step(TICK / self.substeps)
            if self._smashing:
                events += self._smash()
        for projectile in self.projectiles[:]:
            if event := self._follow(projectile, tick, mouths_before):
                events.append(event)
        return events

    def _pass_through_zones(self, projectile: Projectile) -> None:
        at = projectile.at
        for zone in self.layout.zones:
            if zone.box.holds(*projectile.at) and zone.schedule not in self.absent:
                if isinstance(zone, Carries):
                    at = Point(at.x + zone.drift[0], at.y + zone.drift[1])
                else:
                    at = zone.exit
        projectile.put(at, projectile.vx, projectile.vy)

    def _smash(self) -> list[Event]:
        by_shape = {projectile.shape: projectile for projectile in self.projectiles}
        pairs = [(by_shape[a], by_shape[b]) for a, b in self._smashing]
        self._smashing.clear()
        for projectile in dict.fromkeys(itertools.chain(*pairs)):
            projectile.at = Point(*projectile.body.position)
            self.remove(projectile)
        return [Smashed(pair) for pair in pairs]

    def _follow(self, projectile: Projectile, tick: int, mouths_before: Sequence[Point]) -> Event | None:
        """Reads back where pymunk has taken a projectile, and tells what became of it."""
        level = self.level
        x, y = projectile.body.position
        vx, vy = projectile.body.velocity
        wind = level.wind + projectile.gust
        jolt = math.hypot(vx - projectile.vx - wind * TICK, vy - projectile.vy - level.gravity * TICK)
        projectile.was, projectile.at = projectile.at, Point(x, y)
        projectile.vx, projectile.vy = vx, vy
        for index, mouth in enumerate(self._mouths):
            has_sunk = projectile.was.y - mouths_before[index].y < CATCH_DEPTH <= y - mouth.y
            if has_sunk and self._takes(self.layout.baskets[index], x - mouth.x):
                self.remove(projectile)
                return Caught(projectile, index)
        if jolt > 0.01:
            self._slow_down(projectile, tick)
        has_left = not -REACH < x < level.width + REACH or y > level.height + REACH
        longest = LITTER_TICKS if y > self._litter_line else RATTLE_TICKS
        has_rattled = tick - (projectile.touched_at or tick) > longest
        if has_left or has_rattled or projectile.resting_ticks > REST_TICKS:
            self.remove(projectile)
            return Vanished(projectile)
        return Bounced(projectile, jolt) if jolt > 60 + level.gravity * TICK else None

    def _takes(self, basket: Catches, off_centre: float) -> bool:
        return abs(off_centre) < basket.box.width / 2 and basket.schedule not in self.absent

    def _slow_down(self, projectile: Projectile, tick: int) -> None:
        """Keeps a projectile that touches something from rolling for ever, or being kicked through a wall."""
        projectile.touched_at = projectile.touched_at or tick
        speed = math.hypot(projectile.vx, projectile.vy)
        projectile.resting_ticks = projectile.resting_ticks + 1 if speed < REST_SPEED else 0
        if speed > self.top_speed:
            kept = self.top_speed / speed
        elif abs(projectile.vy) < REST_SPEED / 2:
            kept = ROLLING_DRAG
        else:
            return
        projectile.vx, projectile.vy = projectile.vx * kept, projectile.vy * kept
        projectile.body.velocity = projectile.vx, projectile.vy
        projectile.body.angular_velocity *= kept

    def _add(self, shapes: Iterable[pymunk.Shape], trait: Trait) -> None:
        for shape in shapes:
            self.space.add(shape)
            self.trait_of[shape] = trait
            if trait.schedule:
                self._shapes_by_schedule[trait.schedule].append(shape)

    def _add_moving(self, motion: Motion) -> DrivenBody:
        driven = DrivenBody(motion, margin=REACH + THICK_LINE_RADIUS + 2 * self.top_speed * TICK)
        self.space.add(driven.body)
        for part in self.layout.moving[motion]:
            self._add(block_shapes(part, motion.centred(part.outline), driven.body), part)
        return driven

    def _add_basket(self, trait: Catches) -> pymunk.Body:
        basket, body = Catcher(trait), pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position = basket.home
        self.space.add(body)
        self._add(basket_shapes(basket, body), trait)
        if self.level.pickups:
            lid = lid_shape(basket, body)
            set_solid(lid, False)
            self.space.add(lid)
            self.trait_of[lid] = trait
            self._lids.append((trait, lid))
        return body


def _note_smash(arbiter: pymunk.Arbiter, _space: pymunk.Space, data: dict[Any, Any]) -> bool:
    """Returning False tells pymunk that the two do not bounce."""
    data["smashing"].append(arbiter.shapes)
    return False
