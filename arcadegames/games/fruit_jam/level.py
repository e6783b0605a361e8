"""What a FruitJam map holds, and the checks on it."""

import itertools
from collections.abc import Iterator

from arcadegames.engine.assets import Assets
from arcadegames.engine.checks import BAD_VALUE, INSIDE_WALL, OUT_OF_BOUNDS
from arcadegames.engine.declare import PlayerNumber, objects, prop, tiled_class
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.level import Area, Figure, Level, Spot, length_prop

ASSETS = Assets.bundled("fruit-jam")
FORCES = (0, 5000)


@tiled_class
class Thrower(Spot):
    """Where a player's throws start."""

    player: PlayerNumber = prop(1, "1 is on the left.", within=(1, 2))


@tiled_class
class Basket(Area):
    """Open at the top. Whatever it catches scores for the other player."""

    player: PlayerNumber = prop(1, "Its owner.", within=(1, 2))
    hop: float = prop(0.0, "How far up or down it glides after each catch.", within=(0, 4000), unit="px")
    sway: float = prop(0.0, "How far up and down it swings all the time.", within=(0, 4000), unit="px")
    period: float = prop(4.0, "One whole swing.", within=(0.2, 3600), unit="s")


@tiled_class
class Obstacle(Figure):
    """Things bounce off it. Anything `solid` is ground."""

    is_solid = True

    bounce: float = prop(0.6, "0 is dead; above 1 it kicks.", within=(0, 2))
    draw: bool = prop(True, "Turn off for a shape traced over painted art.")

    def holds(self, point: Point) -> bool:
        sides = itertools.pairwise((*self.points, self.points[0]))
        crossings = sum(
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
            for a, b in sides
            if (a.y > point.y) != (b.y > point.y)
        )
        return self.closed and crossings % 2 == 1


@tiled_class
class Beach(Level):
    game = "fruit-jam"
    seats = 2
    assets = ASSETS
    solid_sprite = "obstacle"

    gravity: float = prop(900.0, "Downward.", within=(10, 10_000), unit="px/s²")
    wind: float = prop(0.0, "Positive blows to the right.", within=(-10_000, 10_000), unit="px/s²")
    min_force: float = prop(500.0, "The slowest launch.", within=FORCES, unit="px/s")
    max_force: float = prop(1400.0, "The fastest launch.", within=FORCES, unit="px/s")
    target: int = prop(100, "The score that wins.", within=(1, 100_000))
    throw_cost: int = prop(1, "Points that each throw costs.", within=(0, 1000))
    reload: float = prop(2.0, "The wait between throws.", within=(0, 600), unit="s")
    time_limit: float = length_prop(300.0, "When it is up, the higher score wins.")

    throwers: tuple[Thrower, ...] = objects()
    baskets: tuple[Basket, ...] = objects()
    obstacles: tuple[Obstacle, ...] = objects()

    def fixtures(self) -> list[Obstacle]:
        return [obstacle for obstacle in self.obstacles if obstacle.draw]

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
        around = Box(*point, *point).grown(0.01).corners  # A spot snapped to an edge is not inside.
        return next((each.label for each in self.obstacles if all(map(each.holds, around))), None)
