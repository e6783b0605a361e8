"""The stretch of the map that rats may run on."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcadegames.engine.checks import BAD_VALUE, OUT_OF_BOUNDS
from arcadegames.engine.findings import Finding
from arcadegames.games.lucky_rat.world.track import RAT_WIDTH
from arcadegames.levels.declare import tiled_class
from arcadegames.levels.level import Area

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block


@tiled_class
class Street(Area):
    """Its width bounds the rat. Without one, the rat has the whole map."""

    is_seen = False

    def check(self, level: "Block") -> Iterator[Finding]:
        if len(level.rats) != 1 or len(level.streets) != 1:
            return
        street, rat = level.street, level.rat
        if street.width < RAT_WIDTH:
            message = f"{self.label} is {street.width:g} px wide, narrower than the rat"
            yield self.finding(BAD_VALUE, message, f"make it at least {RAT_WIDTH} px wide")
        elif not street.left <= rat.at.x <= street.right:
            x, left, right = (level.in_tiled(x, 0).x for x in (rat.at.x, street.left, street.right))
            message = f"{rat.label} is at x={x:g}, outside {self.label}"
            yield rat.finding(OUT_OF_BOUNDS, message, f"move it between x={left:g} and x={right:g}")
