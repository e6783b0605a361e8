"""Shelter from droppings, which may wear out."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE
from arcadegames.engine.findings import Finding
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, track_of
from arcadegames.games.lucky_rat.world.traits import Shelters
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Area, Timed

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block


@tiled_class
class Awning(Area, Timed):
    """Stops droppings until it tears."""

    stand_ins = (ASSETS.tile("pieces/awning"),)

    hits: int = prop(
        3, "Droppings that it stops before it tears; 0 never tears.", within=(0, limits.DROPPINGS)
    )
    draw: bool = prop(True, "Turn off for an awning traced over painted art.")

    def traits(self) -> Iterator[Shelters]:
        yield Shelters(self, self.box.outline, self.hits, ASSETS.sprite("awning") if self.draw else None)

    def check(self, level: "Block") -> Iterator[Finding]:
        if len(level.rats) != 1:
            return
        track = track_of(level)
        if self.box.bottom > track.head_height and self.box.top < track.ground + DROPPING_RADIUS:
            help_ = f"raise it until its bottom edge is above y={level.in_tiled(0, track.head_height).y:g}"
            yield self.finding(BAD_VALUE, f"{self.label} hangs down at the rat's height", help_)
