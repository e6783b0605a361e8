"""What a finished round has to tell, beyond its scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum


class Medal(IntEnum):
    NONE, BRONZE, SILVER, GOLD = range(4)


@dataclass(frozen=True)
class Stat:
    """One figure for each seat."""

    label: str
    values: Sequence[int]
    unit: str = ""
    award: str = ""
    """The title for a seat that alone has the highest value, if that is at least `award_from`."""
    award_from: int = 1

    @property
    def awarded_to(self) -> int | None:
        best = max(self.values)
        earned = self.award and best >= self.award_from and self.values.count(best) == 1
        return self.values.index(best) if earned else None


@dataclass(frozen=True)
class Story:
    stats: Sequence[Stat] = ()
    """The most telling comes first."""
    deciding_tick: int | None = None
    """The moment that is worth seeing again."""
    medals: Sequence[Medal] = ()
    """Each seat's, in a game that is survived. A duel's medals go by the bot that was beaten."""
