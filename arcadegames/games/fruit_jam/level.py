"""What a FruitJam map holds, and the checks on it as a whole."""

import itertools
from collections.abc import Iterator

from arcadegames import limits
from arcadegames.drawing.costumes.costume import costume, standing_picture
from arcadegames.engine.checks import BAD_VALUE, IGNORED_SETTING, TOO_LARGE
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.games.fruit_jam.checks import ONE_AIM_WINS, TIGHT_AIM
from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.games.fruit_jam.pieces.basket import Basket
from arcadegames.games.fruit_jam.pieces.flag import FLAG_FOOT, Flag
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.pieces.pickup import Pickup
from arcadegames.games.fruit_jam.pieces.thrower import FEET, Thrower
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.outlines import shape_count
from arcadegames.levels.declare import objects, prop, slots, tiled_class
from arcadegames.levels.level import Level, Piece, length_prop
from arcadegames.levels.traits import Trait
from arcadegames.tiled import Stamp
from arcadegames.wiring.switch import Switch

FORCES = (0, 5000)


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
    guided_throws: int = prop(
        0,
        "So many of a person's first throws show their arc, until one scores.",
        within=(0, 1000),
        cosmetic=True,
    )
    space_throws_both: bool = prop(True, "With two people, Space throws for both at once.", cosmetic=True)

    throwers: tuple[Thrower, ...] = objects()
    baskets: tuple[Basket, ...] = objects()
    obstacles: tuple[Obstacle, ...] = objects()
    flags: tuple[Flag, ...] = objects()
    switches: tuple[Switch, ...] = objects()
    pickups: tuple[Pickup, ...] = objects()

    @property
    def max_seats(self) -> int:
        """One for each thrower, since the players of a side share its basket."""
        return max(self.seats, len(self.throwers))

    def deals_places(self, seats: int) -> bool:
        """Two players keep their sides, which suit their keys."""
        return seats > 2

    def layout(self) -> Layout:
        """All that can stand on the beach."""
        return Layout(self.traits(Trait))

    @property
    def default_flags(self) -> list[Flag]:
        """One between the throwers if the beach has gusts and no Flag of its own, and otherwise none."""
        if self.flags or not self.gust or len(self.throwers) < self.seats:
            return []
        middle = self.throwers[0].at.toward(self.throwers[1].at, 0.5)
        return [Flag(at=Point(middle.x, self.ground_under(middle) - FLAG_FOOT))]

    def ground_under(self, at: Point) -> float:
        """The height at which a pole under this point stands."""
        tops = (box.top for box in self.solids if box.left <= at.x <= box.right and box.top >= at.y)
        return min(tops, default=max(thrower.at.y for thrower in self.throwers) + FEET)

    def still_pieces(self) -> list[Obstacle]:
        return [obstacle for obstacle in self.obstacles if obstacle.draw and not obstacle.moves]

    def moving_pieces(self) -> list[Piece]:
        left_out = {id(obstacle) for obstacle in self.obstacles if not (obstacle.draw and obstacle.moves)}
        back_to_front = (piece for slot in reversed(slots(type(self))) for piece in getattr(self, slot.name))
        return [piece for piece in back_to_front if piece.is_seen and id(piece) not in left_out]

    def picture_of(self, piece: Piece) -> Stamp | None:
        return standing_picture(piece, costume(piece))

    def check(self) -> Iterator[Finding]:
        if self.min_force > self.max_force:
            message = f"the map's min_force ({self.min_force:g}) is above its max_force ({self.max_force:g})"
            about = "max_force" if self.min_force == Beach.min_force else "min_force"
            yield self.finding(BAD_VALUE, message, "lower min_force, or raise max_force", about)
        if [thrower.player for thrower in self.throwers] == list(range(1, len(self.throwers) + 1)):
            for left, right in itertools.product(self.throwers[::2], self.throwers[1::2]):
                if left.at.x >= right.at.x:
                    message = f"{left.label} is player {left.player}, "
                    message += f"but does not stand to the left of {right.label}"
                    yield left.finding(BAD_VALUE, message, 'swap their places, or their "player"')
        if self.gust_every != Beach.gust_every and not self.gust:
            message = "the map has a gust_every but no gust, so the wind never changes"
            yield self.finding(IGNORED_SETTING, message, "set gust, or remove it", "gust_every")
        if too_large := self._too_much_moves():
            yield too_large
        else:
            yield from super().check()

    def _too_much_moves(self) -> Finding | None:
        moving = [obstacle for obstacle in self.obstacles if obstacle.moves]
        outlines = [outline for obstacle in moving for outline in obstacle.outlines]
        paths = [obstacle.path for obstacle in moving if obstacle.path]
        corners = sum(len(line.points) for line in (*outlines, *paths))
        return self.past_limit(
            (len(moving), limits.MOVING_OBSTACLES, "moving obstacles"),
            (corners, limits.MOVING_CORNERS, "corners on what moves and its paths"),
            (sum(map(shape_count, outlines)), limits.MOVING_SHAPES, "moving shapes"),
        )

    def past_limit(self, *counts: tuple[int, int, str]) -> Finding | None:
        """The error for the first count that is too high. Each comes with its limit and what it counts."""
        for count, limit, what in counts:
            if count > limit:
                message = f"the map has {count:,} {what}, past the limit of {limit:,}"
                help_ = "use fewer; a line or a concave shape counts once a corner"
                return self.finding(TOO_LARGE, message, help_)
        return None
