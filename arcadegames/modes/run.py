"""A run through the levels in order, for as long as each is survived; and practice on those reached."""

import datetime
import itertools

from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.documents import Document, counts, read_count, read_each
from arcadegames.modes.duel import Duel
from arcadegames.modes.mode import Fixture, GameMode
from arcadegames.modes.progress import FULL_SPEED, Total


class Ladder(GameMode):
    """A mode in which surviving a bundled level opens the next. A designer's levels are all open."""

    def is_open(self, index: int) -> bool:
        if self.collection.id != BUNDLED or index == 0:
            return True
        return self.names[index] in self.progress.reached(self.game.name, self.names)

    def _climb(self, fixture: Fixture, round_: Round[Level]) -> bool:
        """Whether the level was survived: by any person, or by any bot if only bots play."""
        scores = zip(fixture.seated, round_.scores, strict=True)
        survived = any(
            score for number, score in scores if not (self.has_people and self.players[number].bot)
        )
        if survived and self.has_people and self.index + 1 < len(self.levels):
            self.progress.reach(self.game.name, self.names, self.names[self.index + 1])
        return survived


class Practice(Ladder, Duel):
    name = "practice"

    def _count(self, fixture: Fixture, round_: Round[Level], speed: int) -> None:
        super()._count(fixture, round_, speed)
        self._climb(fixture, round_)


class Run(Ladder):
    """With several players, one survivor carries the rest on to the next level."""

    name = "run"
    scores: list[list[int]]
    """What each player kept on each level so far."""
    slowest: int
    ranks: dict[int, int]
    """Once it is over: the place among the best totals of each player who got one."""
    was_survived: bool
    """Of the last round."""
    _ended: bool

    @property
    def totals(self) -> list[int]:
        return [sum(level[number] for level in self.scores) for number in range(len(self.players))]

    @property
    def is_over(self) -> bool:
        return self._ended

    @property
    def is_under_way(self) -> bool:
        return bool(self.scores) and not self.is_over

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

    def _count(self, fixture: Fixture, round_: Round[Level], speed: int) -> None:
        kept = dict(zip(fixture.seated, round_.scores, strict=True))
        self.scores.append([kept.get(number, 0) for number in range(len(self.players))])
        self.slowest = min(self.slowest, speed)
        self.was_survived = self._climb(fixture, round_)
        if self.was_survived and self.index + 1 < len(self.levels):
            self.index += 1
        else:
            self._give_up()

    def _give_up(self) -> None:
        """Enters each person's total as it stood when they first lost all, as if they had run alone."""
        self._ended, entries = True, {}
        for number, player in enumerate(self.players):
            kept = list(itertools.takewhile(bool, (level[number] for level in self.scores)))
            if kept and not (player.bot or player.help):
                level = min(len(kept), self.index) + 1
                today = datetime.date.today().isoformat()
                entries[number] = Total(sum(kept), level, self.slowest, player.name, today)
        for number in sorted(entries, key=entries.__getitem__, reverse=True):  # So no place is pushed down.
            if rank := self.progress.add_total(self.game.name, entries[number]):
                self.ranks[number] = rank
