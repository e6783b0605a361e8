"""The Obstacle, which throws bounce off."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcadegames.engine.checks import BAD_VALUE, IGNORED_SETTING
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Polyline
from arcadegames.games.fruit_jam.pieces import PERIODS
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.traits import Bounces
from arcadegames.levels.building.solids import collision_shapes
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Figure, Timed
from arcadegames.limits import OBSTACLE_SPEED

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach


@tiled_class
class Obstacle(Figure, Timed):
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
        """Its solid parts, where the map has them."""
        return self.parts or (Polyline(self.points, self.closed),)

    @property
    def moves(self) -> bool:
        return bool(self.sway or self.spin or (self.path and self.speed))

    def motion(self) -> Motion | None:
        if not self.moves:
            return None
        return Motion(
            self.outlines,
            Box.around(self.points).centre,
            sway=self.sway,
            period=self.period,
            spin=self.spin,
            path=self.path,
            speed=self.speed,
        )

    def traits(self) -> Iterator[Bounces]:
        motion = self.motion()
        for outline in self.outlines:
            yield Bounces(self, outline, bounce=self.bounce, motion=motion, has_thick_lines=not self.parts)

    def check(self, level: "Beach") -> Iterator[Finding]:
        for name, takes_effect, lack in (
            ("period", self.sway, "no sway"),
            ("speed", self.path, "no path"),
            ("path", self.speed, "its speed is 0"),
            ("shaped", self.parts, "no tile with collision shapes"),
        ):
            if not takes_effect and getattr(self, name) != getattr(Obstacle, name):
                message = f'{self.label} has "{name}" set, but {lack}'
                yield self.finding(IGNORED_SETTING, message, "give it one, or remove the property", name)
        if (motion := self.motion()) and motion.top_speed > OBSTACLE_SPEED:
            message = f"{self.label} moves at up to {motion.top_speed:,.0f} px/s"
            yield self.finding(BAD_VALUE, message, f"slow it to {OBSTACLE_SPEED:,} px/s at its edge")
