"""A shaft that leads to another."""

import functools
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from PIL import Image, ImageChops

from arcadegames import limits
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.checks import IGNORED_SETTING, INSIDE_WALL
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.pieces.base import (
    MinePiece,
    centred,
    template_picture,
)
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE
from arcadegames.games.candy_rush.world.world import World
from arcadegames.levels.declare import LinkTo, prop, tiled_class
from arcadegames.levels.level import Spot, Timed
from arcadegames.levels.traits import LeadsTo
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine

MOUTH_SIZE = 40
"""A tunnel takes a hero whose centre is inside a square of this size."""
COLORS = ("#ffc93c", "#b98aff", "#5ff0d0", "#ff6b6b")
"""With their marks, these tell which tunnels are joined."""


@tiled_class
class Tunnel(Spot, Timed, MinePiece):
    """Takes a hero who steps in to another Tunnel. Candies float over it."""

    is_recent = True
    stand_ins = (template_picture("tunnel"),)
    limit = limits.PASSAGES
    paint_order = 3

    to: Annotated[Point, LinkTo("Tunnel")] | None = prop(
        None, "The Tunnel where the hero comes out. Without one, this is only a way out."
    )

    @property
    def mouth(self) -> Box:
        return Box.centred(*self.at, MOUTH_SIZE, MOUTH_SIZE)

    def traits(self) -> Iterator[LeadsTo]:
        if self.to:
            yield LeadsTo(self, self.mouth, self.to)

    def check_place(self, level: "Mine", world: World) -> Iterator[Finding]:
        is_used = self.to or any(
            other.to == self.at or other.has_broken_link("to") for other in level.tunnels
        )
        if world.hero_floor.room_at(*self.at) is None:
            help_ = f"move it clear: a hero comes out on its spot, and is a {HERO_SIZE} px square"
            yield self.finding(INSIDE_WALL, f"{self.label} is stuck in a wall", help_)
        elif not is_used:
            message = f"{self.label} leads nowhere, and no Tunnel leads to it"
            yield self.finding(
                IGNORED_SETTING, message, 'pick another Tunnel as its "to"', "to"
            ).met_in_play()

    def color(self, level: "Mine") -> str:
        return COLORS[_groups(level.tunnels)[self.at] % len(COLORS)]

    def still_pictures(self, level: "Mine") -> Iterator[Stamp]:
        shaft = _shaft(SpriteFile.of(level, "tunnel"), self.color(level), is_way_in=bool(self.to))
        yield self.own_stamp() or centred(shaft, self.at)


def _groups(tunnels: Sequence[Tunnel]) -> dict[Point, int]:
    """A number for each tunnel's spot, counting from 0, which joined tunnels share."""
    groups = {tunnel.at: number for number, tunnel in enumerate(tunnels)}
    for tunnel in tunnels:
        if tunnel.to and tunnel.to in groups:
            joined = groups[tunnel.at], groups[tunnel.to]
            groups = {at: min(joined) if group in joined else group for at, group in groups.items()}
    order = sorted(set(groups.values()))
    return {at: order.index(group) for at, group in groups.items()}


@functools.lru_cache(maxsize=16)
def _shaft(sprite: SpriteFile, color: str, *, is_way_in: bool) -> Image.Image:
    """A tunnel's picture. One that is only a way out has bars across it."""
    shaft, bars, *marks = sprite.cells(2 + len(COLORS), density=1)
    if not is_way_in:
        shaft = Image.alpha_composite(shaft, bars)
    mark = ImageChops.multiply(marks[COLORS.index(color)], Image.new("RGBA", shaft.size, color))
    return Image.alpha_composite(shaft, mark)
