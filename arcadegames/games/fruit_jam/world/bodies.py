"""The pymunk bodies and shapes that stand for projectiles, surfaces and baskets.

Replays depend on every number here, and on the order in which shapes are made.
"""

import itertools
import math
from collections.abc import Sequence

import pymunk

from arcadegames.engine.geometry import Polyline
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.outlines import is_convex, sides
from arcadegames.games.fruit_jam.world.projectiles import Kind, Projectile
from arcadegames.games.fruit_jam.world.traits import Bounces
from arcadegames.levels.traits import Blocks

RIM_RADIUS, THICK_LINE_RADIUS, HAIRLINE_RADIUS = 5, 3, 0.1
GROUND_BOUNCE, RIM_BOUNCE = 0.6, 0.4
PROJECTILE_ELASTICITY = math.sqrt(GROUND_BOUNCE)
"""pymunk multiplies the elasticities of two shapes that meet, so a surface's bounce is divided by this."""
FRUIT_TYPE, BOTTLE_TYPE = 1, 2
STILL, MOVING, PROJECTILE, QUERY = 0b0001, 0b0010, 0b0100, 0b1000
"""The categories of pymunk's filters. A query with the last one finds shapes that are switched off, too."""
SURFACES = 1
"""Their shared group saves pymunk from working out where surfaces overlap each other."""


def projectile_shape(kind: Kind, group: int) -> tuple[pymunk.Body, pymunk.Shape]:
    """Projectiles of one group pass through each other."""
    shape: pymunk.Shape
    if kind.half_length:
        ends = (-kind.half_length, 0), (kind.half_length, 0)
        body = pymunk.Body(1, pymunk.moment_for_segment(1, *ends, kind.radius))
        shape = pymunk.Segment(body, *ends, kind.radius)
    else:
        body = pymunk.Body(1, kind.radius**2 / 2)
        shape = pymunk.Circle(body, kind.radius)
    shape.elasticity, shape.friction = PROJECTILE_ELASTICITY, 0.6
    shape.collision_type = BOTTLE_TYPE if kind is Kind.BOTTLE else FRUIT_TYPE
    shape.filter = pymunk.ShapeFilter(group, PROJECTILE)
    return body, shape


def block_shapes(block: Blocks, outline: Polyline, body: pymunk.Body) -> list[pymunk.Shape]:
    """`outline` is the block's own, measured from the body."""
    if not isinstance(block, Bounces):
        return _surfaced(_exact_shapes(outline, body), GROUND_BOUNCE, friction=1)
    shapes = _thick_shapes(outline, body) if block.has_thick_lines else _exact_shapes(outline, body)
    return _surfaced(shapes, block.bounce, friction=0.15)


def basket_shapes(basket: Catcher, body: pymunk.Body) -> list[pymunk.Shape]:
    lines = [pymunk.Segment(body, a, b, RIM_RADIUS) for a, b in itertools.pairwise(basket.sides)]
    return _surfaced(lines, RIM_BOUNCE, friction=0.4)


def lid_shape(basket: Catcher, body: pymunk.Body) -> pymunk.Shape:
    rim, *_, other_rim = basket.sides
    return _surfaced([pymunk.Segment(body, rim, other_rim, RIM_RADIUS)], GROUND_BOUNCE, friction=0.15)[0]


def set_solid(shape: pymunk.Shape, is_solid: bool) -> None:
    """Switches a surface on or off, which is far cheaper than adding or removing it."""
    shape.filter = shape.filter._replace(mask=pymunk.ShapeFilter.ALL_MASKS() if is_solid else QUERY)


def _exact_shapes(outline: Polyline, body: pymunk.Body) -> list[pymunk.Shape]:
    """pymunk's polygons are convex, so any other outline becomes a chain of lines."""
    if is_convex(outline):
        return [pymunk.Poly(body, outline.points)]
    return [pymunk.Segment(body, a, b, HAIRLINE_RADIUS) for a, b in sides(outline)]


def _thick_shapes(outline: Polyline, body: pymunk.Body) -> list[pymunk.Shape]:
    """Here an outline counts as convex if its hull keeps every corner, which replays depend on."""
    if outline.closed:
        hull = pymunk.Poly(body, outline.points)
        if len(hull.get_vertices()) == len(outline.points) > 2:
            return [hull]
    return [pymunk.Segment(body, a, b, THICK_LINE_RADIUS) for a, b in sides(outline)]


def _surfaced(shapes: Sequence[pymunk.Shape], bounce: float, friction: float) -> list[pymunk.Shape]:
    for shape in shapes:
        shape.elasticity, shape.friction = bounce / PROJECTILE_ELASTICITY, friction
        shape.filter = pymunk.ShapeFilter(
            SURFACES, STILL if shape.body.body_type == pymunk.Body.STATIC else MOVING
        )
    return list(shapes)


class DrivenBody:
    """A body that follows a motion, for as long as a projectile is near enough to touch it."""

    def __init__(self, motion: Motion, margin: float) -> None:
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.body.position = self._at = motion.home
        self._motion, self._near = motion, motion.sweep.grown(margin)
        self._driven_to: int | None = None

    def place(self, tick: int) -> None:
        self.body.position = self._at = self._motion.middle(tick)
        self.body.angle, self.body.angular_velocity = self._motion.angle(tick), self._motion.turning
        self._driven_to = tick

    def drive(self, tick: int, projectiles: Sequence[Projectile]) -> None:
        """Sets the velocity that takes it to where it should be at the end of this tick."""
        if self._is_near_any(projectiles):
            if self._driven_to != tick - 1:
                self.place(tick - 1)
            was, self._at, self._driven_to = self._at, self._motion.middle(tick), tick
            self.body.velocity = (self._at.x - was.x) / TICK, (self._at.y - was.y) / TICK
        elif self._driven_to is not None:
            self.body.velocity, self.body.angular_velocity, self._driven_to = (0, 0), 0, None

    def _is_near_any(self, projectiles: Sequence[Projectile]) -> bool:
        left, top, right, bottom = self._near
        for projectile in projectiles:
            x, y = projectile.at
            if left < x < right and top < y < bottom:
                return True
        return False
