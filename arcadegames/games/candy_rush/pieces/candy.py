"""One candy that is out from the start. How it floats is in `world/swarm.py`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcadegames.engine.checks import INSIDE_WALL
from arcadegames.engine.findings import Finding
from arcadegames.games.candy_rush.checks import OUTSIDE_FIELD
from arcadegames.games.candy_rush.pieces.base import MinePiece, centred, template_image, template_picture
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.world import World
from arcadegames.levels.declare import tiled_class
from arcadegames.levels.level import Spot
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine


@tiled_class
class Candy(Spot, MinePiece):
    """Where one candy starts. Its colour and velocity are dealt anew each round."""

    stand_ins = (template_picture("candy"),)

    def traits(self) -> Iterator[Source]:
        yield Source(self, self.at)

    def check_place(self, level: "Mine", world: World) -> Iterator[Finding]:
        if not world.has_room_for_candy:
            return
        (source,) = self.traits()
        start = world.start_of(source)
        if start == self.at:
            return
        if world.is_in_a_wall(self.at):
            help_ = "move it clear, or make it a Cave, which may sit in the rock"
            yield self.finding(INSIDE_WALL, f"{self.label} is stuck in a wall", help_)
        elif not world.field.holds(*self.at) and len(level.fields) < 2:
            x, y = level.in_tiled(*start)
            message = f"{self.label} is outside the candy field, so it starts at ({x:.0f}, {y:.0f})"
            yield self.finding(OUTSIDE_FIELD, message, "move it in, or draw a CandyField that covers it")

    def picture(self, level: "Mine") -> Stamp:
        return self.own_stamp() or centred(template_image("candy"), self.at)
