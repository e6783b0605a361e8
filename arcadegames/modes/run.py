"""A run through the levels in order, for as long as each is survived; and practice on those reached."""

import datetime
import itertools

from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.documents import Document, counts, read_count, read_each
from arcadegames.modes.duel import Duel
from arcadegames.modes.mode import GameMode, RoundPlan
from arcadegames.modes.progress import FULL_SPEED, RUNS, Total


class UnlockingMode(GameMode):
    """A mode in which surviving a bundled level opens the next. A designer's levels are all open."""

    def is_open(self, index: int) -> bool:
        if self.collection.id != BUNDLED or index == 0:
            return True
        return self.names[index] in self.progress.reached(self.game.name, self.names)

    def _unlock_if_survived(self, plan: RoundPlan, round_: Round[Level]) -> bool:
        """Opens the next level if a person survived this one. Returns whether the players go on."""
        scores = zip(plan.seated, round_.scores, strict=True)
        survived = any(
            score for number, score in scores if not (self.has_people and self.players[number].bot)
        )
        if survived and self.has_people and self._has_next():
            self._open_next()
        return survived

    def _has_next(self) -> bool:
        return self.index + 1 < len(self.levels)

    def _open_next(self) -> None:
        self.progress.reach(self.game.name, self.names, self.names[self.index + 1])


class Practice(UnlockingMode, Duel):
    name = "practice"

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        super()._count(plan, round_, speed)
        self._unlock_if_survived(plan, round_)


class Run(UnlockingMode):
    """With several players, one survivor carries the rest on to the next level."""

    name = "run"
    board = RUNS
    scores: list[list[int]]
    """What each player kept on each level so far."""
    slowest: int
    """The lowest game speed that was used."""
    ranks: dict[int, int]
    """Once it is over: the place among the best totals of each player who got one."""
    was_survived: bool
    """Whether the last round was survived."""
    _ended = False

    @property
    def totals(self) -> list[int]:
        return [sum(level[number] for level in self.scores) for number in range(len(self.players))]

    @property
    def is_over(self) -> bool:
        return self._ended

    @property
    def is_under_way(self) -> bool:
        return bool(self.scores) and not self.is_over

    @property
    def date(self) -> str:
        """The date of its entry among the best totals."""
        return datetime.date.today().isoformat()

    def rewind(self) -> None:
        self.index = 0

    def _choose(self, choices: Document) -> None:
        """A run has no choice of level. Only one that was left has a level to go back to."""
        super()._choose(choices if "scores" in choices else {})

    def _state(self) -> Document:
        return {"scores": [list(level) for level in self.scores], "speed": self.slowest}

    def _restore(self, state: Document) -> None:
        self.scores = [counts(level, len(self.players)) for level in read_each(state, "scores", list)]
        self.slowest = read_count(state, "speed", FULL_SPEED, FULL_SPEED)
        self.ranks, self.was_survived, self._ended = {}, True, False
        if state.get("level") not in self.names:  # The start; or the level has since left the pack.
            self.index = min(len(self.scores), len(self.levels) - 1)

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        kept = dict(zip(plan.seated, self._earned(round_), strict=True))
        self.scores.append([kept.get(number, 0) for number in range(len(self.players))])
        self.slowest = min(self.slowest, speed)
        self.was_survived = self._unlock_if_survived(plan, round_)
        if self.was_survived and self._has_next():
            self.index += 1
        else:
            self._end()

    def _earned(self, round_: Round[Level]) -> list[int]:
        return round_.scores

    def _runs(self) -> dict[int, list[int]]:
        """What each person without help kept on each level until they first lost all, as if alone."""
        return {
            number: list(itertools.takewhile(bool, (level[number] for level in self.scores)))
            for number, player in enumerate(self.players)
            if not (player.bot or player.help)
        }

    def _end(self) -> None:
        self._ended, entries = True, {}
        for number, kept in self._runs().items():
            if kept:
                level, name = min(len(kept), self.index) + 1, self.players[number].name
                entries[number] = Total(sum(kept), level, self.slowest, name, self.date)
        for number in sorted(entries, key=entries.__getitem__, reverse=True):  # Best first, so ranks hold.
            if rank := self.progress.add_total(self.game.name, entries[number], self.board):
                self.ranks[number] = rank
