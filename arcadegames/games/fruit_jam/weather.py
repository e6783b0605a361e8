"""The gusts of a round."""

from arcadegames.engine.chance import Chance
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.level import Beach

WARNING_TICKS = ticks(2)
"""The flag gives this much notice of a change."""


def gusts(level: Beach) -> tuple[float, ...]:
    """All that can blow on top of the steady wind. They are few, so that a player can learn each."""
    return tuple(dict.fromkeys(level.gust * share for share in (0, 1, -1, 0.5, -0.5)))


class Weather:
    """A calm, then each strength one way and at once the other, so that both seats get the same winds."""

    def __init__(self, level: Beach, seed: int) -> None:
        self.level = level
        self.spell = ticks(level.gust_every)
        self._chance = Chance(seed, "gusts")
        self._spells: list[float] = []

    def gust(self, tick: int) -> float:
        """What a throw that is made on this tick feels, for the whole of its flight."""
        if not self.level.gust:
            return 0
        while len(self._spells) <= tick // self.spell:
            self._spells.append(0)
            for share in self._chance.shuffled((0.5, 1)):
                first = self.level.gust * share * self._chance.pick((-1, 1))
                self._spells += (first, -first)
        return self._spells[tick // self.spell]

    def forecast(self, now: int, tick: int) -> float:
        """The gust on a later tick, as far as the flag tells."""
        return self.gust(min(tick, now + WARNING_TICKS))
