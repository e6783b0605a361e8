"""The pieces of a beach."""

from arcadegames.engine.geometry import Polyline
from arcadegames.levels.assets import Assets
from arcadegames.levels.declare import PlayerNumber, prop, tiled_class
from arcadegames.levels.level import Area, Figure, Spot
from arcadegames.levels.solids import collision_shapes

ASSETS = Assets.bundled("fruit-jam")
PERIODS = (0.2, 3600)


@tiled_class
class Thrower(Spot):
    """Where a player's throws start."""

    stand_ins = (ASSETS.tile("thrower-1"), ASSETS.tile("thrower-2"))

    player: PlayerNumber = prop(1, "1 is on the left.", within=(1, 2))


@tiled_class
class Basket(Area):
    """Open at the top. Whatever it catches scores for the other player."""

    stand_ins = (ASSETS.tile("basket-1"), ASSETS.tile("basket-2"))

    player: PlayerNumber = prop(1, "Its owner.", within=(1, 2))
    hop: float = prop(0.0, "How far up or down it glides after each catch.", within=(0, 4000), unit="px")
    sway: float = prop(0.0, "How far up and down it swings all the time.", within=(0, 4000), unit="px")
    period: float = prop(4.0, "One whole swing.", within=PERIODS, unit="s")


@tiled_class
class Obstacle(Figure):
    """Things bounce off it. It can sway, spin and follow a path, all at once. Anything `solid` is ground."""

    is_solid = True
    shapes_switch = "shaped"

    bounce: float = prop(0.6, "0 is dead; above 1 it kicks.", within=(0, 2))
    draw: bool = prop(True, "Turn off for a shape traced over painted art.")
    shaped: bool = prop(False, "Only its tile's collision shapes are solid, and not the whole tile.")
    sway: float = prop(
        0.0,
        "How far up and down it swings. If negative, it starts downward.",
        within=(-4000, 4000),
        unit="px",
    )
    period: float = prop(4.0, "One whole swing.", within=PERIODS, unit="s")
    spin: float = prop(0.0, "About its middle. Positive is clockwise.", within=(-720, 720), unit="°/s")
    path: Polyline | None = prop(None, "A line to go to and fro along, or a polygon to go round.")
    speed: float = prop(
        120.0, "Along its path. If negative, it starts the other way.", within=(-2000, 2000), unit="px/s"
    )
    turns_round: bool = prop(False, "Its picture is mirrored on the way back.", cosmetic=True)
    parts: tuple[Polyline, ...] = ()
    """Its tile's collision shapes, if it is `shaped`. They come from the map, and a replay keeps them."""

    def __post_init__(self) -> None:
        if self.shaped and self.origin:
            object.__setattr__(self, "parts", collision_shapes(self.origin))

    @property
    def outlines(self) -> tuple[Polyline, ...]:
        """What is solid of it, where the map has it."""
        return self.parts or (Polyline(self.points, self.closed),)

    @property
    def moves(self) -> bool:
        return bool(self.sway or self.spin or (self.path and self.speed))


@tiled_class
class Flag(Spot):
    """Shows the wind, and stops nothing. A beach with a `gust` and no Flag gets one between the throwers."""

    is_recent = True
    stand_ins = (ASSETS.tile("flag"),)
