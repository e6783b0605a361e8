"""A run through the levels in order, for as long as each is survived; or practice on one."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from arcadegames.engine.game import AnyGame
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.modes.mode import Mode

FULL_SPEED = 100


class Total(NamedTuple):
    total: int
    level: int
    """The level on which the run ended, from 1."""
    speed: int
    """The slowest game speed at any time in the run."""
    name: str
    date: str


class Records(Protocol):
    """What is kept from one run to the next. Levels go by name, so adding one shifts nothing."""

    def reached(self, game: str, levels: Sequence[str]) -> set[str]: ...

    def reach(self, game: str, levels: Sequence[str], level: str) -> None: ...

    def add_total(self, game: str, total: Total) -> int | None: ...


class Run(Mode):
    def __init__(self, game: AnyGame, levels: Sequence[Level]) -> None:
        super().__init__(game, levels)
        self.records: Records | None = None
        """Without them, every level is open and nothing is kept."""
        self.by_bots = False
        self.practice = False
        self.total = 0
        self.slowest = FULL_SPEED
        self.goes_on = False
        """The last round was survived, and there is a level after it."""
        self._names = [level.file_name for level in levels]

    def is_open(self, index: int) -> bool:
        if self.records is None or index == 0:
            return True
        return self._names[index] in self.records.reached(self.game.name, self._names)

    def pick(self, index: int) -> None:
        self.index, self.practice = index, index > 0

    def set_practice(self, practice: bool) -> None:
        self.practice, self.index = practice, self.index if practice else 0

    def begin(self) -> None:
        self.total, self.slowest, self.goes_on = 0, FULL_SPEED, False
        if not self.practice:
            self.index = 0

    give_up = begin

    def finish(self, round_: Round[Level]) -> None:
        if self.practice:
            return
        self.total += max(round_.scores)
        self.goes_on = any(round_.scores) and self.index + 1 < len(self.levels)
        if self.goes_on and self.records and not self.by_bots:
            self.records.reach(self.game.name, self._names, self._names[self.index + 1])

    def carry_on(self) -> None:
        if self.goes_on:
            self.index, self.goes_on = self.index + 1, False
        else:
            self.begin()

    def record(self, name: str, date: str) -> int | None:
        """Enters the total among the best, if it counts. Returns its place there, from 1."""
        if not (self.records and self.total) or self.by_bots or self.practice:
            return None
        total = Total(self.total, self.index + 1, self.slowest, name, date)
        return self.records.add_total(self.game.name, total)
