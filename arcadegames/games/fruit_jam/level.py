"""What a FruitJam map holds, and the checks on it."""

import functools
from collections.abc import Iterator

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.checks import ONE_AIM_WINS, TIGHT_AIM
from arcadegames.games.fruit_jam.courses import Course
from arcadegames.games.fruit_jam.outlines import encloses, shape_count
from arcadegames.games.fruit_jam.pieces import ASSETS, Basket, Flag, Obstacle, Thrower
from arcadegames.levels.checks import BAD_VALUE, IGNORED_SETTING, INSIDE_WALL, OUT_OF_BOUNDS, TOO_LARGE
from arcadegames.levels.declare import objects, prop, tiled_class
from arcadegames.levels.level import Level, Piece, length_prop

FORCES = (0, 5000)
MOST_MOVING, MOST_MOVING_SHAPES, MOST_MOVING_CORNERS = 100, 200, 5000
FASTEST_OBSTACLE = 3000
WATCHED_TICKS = range(0, ticks(30), 6)
"""When moving obstacles are checked for passing over a thrower."""
FEET = 70
"""How far below a thrower's spot the game's own throwers stand."""
FLAG_FOOT = 76
"""How far below a flag's spot its pole ends."""


@tiled_class
class Beach(Level):
    game = "fruit-jam"
    seats = 2
    assets = ASSETS
    checks = (TIGHT_AIM, ONE_AIM_WINS)
    takes_shapes = True
    solid_sprite = "obstacle"

    gravity: float = prop(900.0, "Downward.", within=(10, 10_000), unit="px/s²")
    wind: float = prop(0.0, "Positive blows to the right.", within=(-10_000, 10_000), unit="px/s²")
    gust: float = prop(
        0.0, "The most that gusts add to the wind, either way. Try 160.", within=(0, 10_000), unit="px/s²"
    )
    gust_every: float = prop(8.0, "How long each gust, or calm, lasts.", within=(3, 600), unit="s")
    min_force: float = prop(500.0, "The slowest launch.", within=FORCES, unit="px/s")
    max_force: float = prop(1400.0, "The fastest launch.", within=FORCES, unit="px/s")
    target: int = prop(100, "The score that wins.", within=(1, 100_000))
    throw_cost: int = prop(1, "Points that each throw costs.", within=(0, 1000))
    reload: float = prop(2.0, "The wait between throws.", within=(0, 600), unit="s")
    time_limit: float = length_prop(300.0, "When it is up, the higher score wins.")

    throwers: tuple[Thrower, ...] = objects()
    baskets: tuple[Basket, ...] = objects()
    obstacles: tuple[Obstacle, ...] = objects()
    flags: tuple[Flag, ...] = objects()

    @functools.cached_property
    def courses(self) -> list[Course]:
        """One for each obstacle that moves."""
        return [Course(obstacle) for obstacle in self.obstacles if obstacle.moves]

    @property
    def has_rhythm(self) -> bool:
        """What a throw does depends on when it is made, even in one wind."""
        return bool(self.courses) or any(basket.sway for basket in self.baskets)

    @property
    def flags_flown(self) -> tuple[Flag, ...]:
        if self.flags or not self.gust or len(self.throwers) != self.seats:
            return self.flags
        x, y = self.throwers[0].at.toward(self.throwers[1].at, 0.5)
        return (Flag(at=Point(x, self.ground_under(Point(x, y)) - FLAG_FOOT)),)

    def ground_under(self, at: Point) -> float:
        """Where a pole stands."""
        tops = (box.top for box in self.solids if box.left <= at.x <= box.right and box.top >= at.y)
        return min(tops, default=max(thrower.at.y for thrower in self.throwers) + FEET)

    def still_pieces(self) -> list[Obstacle]:
        return [obstacle for obstacle in self.obstacles if obstacle.draw and not obstacle.moves]

    def moving_pieces(self) -> list[Piece]:
        moving = (obstacle for obstacle in self.obstacles if obstacle.draw and obstacle.moves)
        return [*self.flags, *moving, *self.baskets, *self.throwers]

    def check(self) -> Iterator[Finding]:
        if self.min_force > self.max_force:
            message = f"the map's min_force ({self.min_force:g}) is above its max_force ({self.max_force:g})"
            about = "max_force" if self.min_force == Beach.min_force else "min_force"
            yield self.finding(BAD_VALUE, message, "lower min_force, or raise max_force", about)
        if [thrower.player for thrower in self.throwers] == [1, 2]:
            left, right = self.throwers
            if left.at.x >= right.at.x:
                message = f"{left.label} is player 1, but does not stand to the left of {right.label}"
                yield left.finding(BAD_VALUE, message, 'swap their places, or their "player"', "player")
        for thrower in self.throwers:
            if what := self._solid_at(thrower.at):
                help_ = "move it clear: throws start from its spot"
                yield thrower.finding(INSIDE_WALL, f"{thrower.label} is stuck in {what}", help_)
        for basket in self.baskets:
            yield from self._check_basket(basket)
        if self.gust_every != Beach.gust_every and not self.gust:
            message = "the map has a gust_every but no gust, so the wind never changes"
            yield self.finding(IGNORED_SETTING, message, "set gust, or remove it", "gust_every")
        for obstacle in self.obstacles:
            yield from _idle_settings(obstacle)
        yield from self._check_courses()

    def _check_basket(self, basket: Basket) -> Iterator[Finding]:
        mouth, travel = Point(basket.box.centre.x, basket.box.top), basket.hop + basket.sway
        if not self.box.holds(*basket.box.centre):
            yield basket.finding(OUT_OF_BOUNDS, f"most of {basket.label} is outside the map", "move it in")
        elif travel and not 0 <= mouth.y - travel < mouth.y + travel <= self.height:
            message = f"{basket.label} moves {travel:g} px up and down, which takes its mouth off the map"
            about = "hop" if basket.hop > basket.sway else "sway"
            yield basket.finding(BAD_VALUE, message, "lower its hop or sway, or move it", about)
        elif what := self._solid_at(basket.box.centre):
            yield basket.finding(INSIDE_WALL, f"{basket.label} is stuck in {what}", "move it clear")

    def _solid_at(self, point: Point) -> str | None:
        if any(box.overlaps(Box(*point, *point)) for box in self.solids):
            return "the ground"
        if any(encloses(shape, point) for shape in self.solid_shapes):
            return "the ground"
        still = (each for each in self.obstacles if not each.moves)
        return next((each.label for each in still if any(encloses(o, point) for o in each.outlines)), None)

    def _check_courses(self) -> Iterator[Finding]:
        moving = [obstacle for obstacle in self.obstacles if obstacle.moves]
        outlines = [outline for each in moving for outline in each.outlines]
        corners = sum(len(line.points) for line in (*outlines, *(each.path for each in moving)) if line)
        counts = (
            (len(moving), MOST_MOVING, "moving obstacles"),
            (corners, MOST_MOVING_CORNERS, "corners on what moves and its paths"),
            (sum(map(shape_count, outlines)), MOST_MOVING_SHAPES, "moving shapes"),
        )
        for count, most, what in counts:
            if count > most:
                message = f"the map has {count:,} {what}, past the limit of {most:,}"
                yield self.finding(
                    TOO_LARGE, message, "use fewer; a line or a concave shape counts once a corner"
                )
                return
        for course in self.courses:
            obstacle = course.obstacle
            if course.top_speed > FASTEST_OBSTACLE:
                message = f"{obstacle.label} moves at up to {course.top_speed:,.0f} px/s"
                yield obstacle.finding(
                    BAD_VALUE, message, f"slow it to {FASTEST_OBSTACLE:,} px/s at its edge"
                )
            for thrower in self.throwers:
                if (tick := _passes_over(course, thrower.at)) is not None:
                    message = f"{obstacle.label} passes over {thrower.label} after {tick * TICK:.1f} s"
                    yield obstacle.finding(INSIDE_WALL, message, "keep it clear: throws start from that spot")


def _passes_over(course: Course, spot: Point) -> int | None:
    for tick in WATCHED_TICKS if course.sweep.holds(*spot) else ():
        point = course.from_middle(spot, tick)
        if course.extent.holds(*point) and any(encloses(outline, point) for outline in course.outlines):
            return tick
    return None


def _idle_settings(obstacle: Obstacle) -> Iterator[Finding]:
    for name, takes_effect, lack in (
        ("period", obstacle.sway, "no sway"),
        ("speed", obstacle.path, "no path"),
        ("path", obstacle.speed, "its speed is 0"),
        ("shaped", obstacle.parts, "no tile with collision shapes"),
    ):
        if not takes_effect and getattr(obstacle, name) != getattr(Obstacle, name):
            message = f'{obstacle.label} has "{name}" set, but {lack}'
            yield obstacle.finding(IGNORED_SETTING, message, "give it one, or remove the property", name)
