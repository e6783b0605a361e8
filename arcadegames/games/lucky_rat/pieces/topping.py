"""A prize that lies on the street for a while."""

from collections.abc import Iterator

from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Spot, Timed
from arcadegames.levels.timing import ANY_TIME


@tiled_class
class Topping(Spot, Timed):
    """Lies at the rat's height for a while, and goes to the first rat that touches it."""

    is_recent = True
    stand_ins = (ASSETS.tile("pieces/topping"),)
    checks_late_times = True

    enter_at: float = prop(0.0, "When it appears.", within=ANY_TIME, unit="s")
    stay: float = prop(
        4.0, "How long it lies there, each time that it appears.", within=(0.1, 3600), unit="s"
    )

    def traits(self) -> Iterator[Feeds]:
        yield Feeds(self, self.at, self.stay, self.stand_ins[0])
