"""The gusts of a round."""

from typing import TYPE_CHECKING

from arcadegames.engine.chance import Chance
from arcadegames.engine.round import ticks

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach

WARNING_TICKS = ticks(2)
"""The flag gives this much notice of a change."""


def gusts(level: "Beach") -> tuple[float, ...]:
    """Every gust that can blow on top of the steady wind. They are few, so that a player can learn each."""
    return tuple(dict.fromkeys(level.gust * share for share in (0, 1, -1, 0.5, -0.5)))


class Weather:
    """A calm, then each strength one way and at once the other, so that both sides get the same winds."""

    def __init__(self, level: "Beach", seed: int) -> None:
        self.spell_ticks = ticks(level.gust_every)
        """How long each gust, or calm, lasts."""
        self._strongest = level.gust
        self._chance = Chance(seed, "gusts")
        self._spells: list[float] = []

    def gust(self, tick: int) -> float:
        """The gust that a throw made on this tick feels, for the whole of its flight."""
        if not self._strongest:
            return 0
        while len(self._spells) <= tick // self.spell_ticks:
            self._spells.append(0)
            for share in self._chance.shuffled((0.5, 1)):
                first = self._strongest * share * self._chance.pick((-1, 1))
                self._spells += (first, -first)
        return self._spells[tick // self.spell_ticks]

    def forecast(self, now: int, tick: int) -> float:
        """The gust on a later tick, as far as the flag tells."""
        return self.gust(min(tick, now + WARNING_TICKS))

    def next_spell(self, tick: int) -> int:
        """The tick on which the next gust, or calm, starts."""
        return tick - tick % self.spell_ticks + self.spell_ticks
