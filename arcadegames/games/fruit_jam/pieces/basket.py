"""The Basket, which a rival scores in."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcadegames.engine.checks import BAD_VALUE, INSIDE_WALL, OUT_OF_BOUNDS
from arcadegames.engine.findings import Finding
from arcadegames.games.fruit_jam.pieces import ASSETS, PERIODS
from arcadegames.games.fruit_jam.world.traits import Catches, label_of
from arcadegames.levels.declare import PlayerNumber, prop, tiled_class
from arcadegames.levels.level import Area, Timed

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach


@tiled_class
class Basket(Area, Timed):
    """Open at the top. Whatever it catches scores for a player of the other side."""

    stand_ins = (ASSETS.tile("basket-1"), ASSETS.tile("basket-2"))

    player: PlayerNumber = prop(1, "1 is on the left. Player 3 shares 1's, and 4 shares 2's.", within=(1, 2))
    hop: float = prop(0.0, "How far up or down it glides after each catch.", within=(0, 4000), unit="px")
    sway: float = prop(0.0, "How far up and down it swings all the time.", within=(0, 4000), unit="px")
    period: float = prop(4.0, "One whole swing.", within=PERIODS, unit="s")

    def traits(self) -> Iterator[Catches]:
        yield Catches(self, self.box, self.player - 1, hop=self.hop, sway=self.sway, period=self.period)

    def check(self, level: "Beach") -> Iterator[Finding]:
        travel = self.hop + self.sway
        if not level.box.holds(*self.box.centre):
            yield self.finding(OUT_OF_BOUNDS, f"most of {self.label} is outside the map", "move it in")
        elif travel and (self.box.top - travel < 0 or self.box.top + travel > level.height):
            message = f"{self.label} moves {travel:g} px up and down, which takes its mouth off the map"
            about = "hop" if self.hop > self.sway else "sway"
            yield self.finding(BAD_VALUE, message, "lower its hop or sway, or move it", about)
        elif walls := [each for each in level.layout().still_blocks_at(self.box.centre) if not each.schedule]:
            yield self.finding(INSIDE_WALL, f"{self.label} is stuck in {label_of(walls[0])}", "move it clear")
