"""A journey: the levels in order, each opened by the one before, against rivals that grow stronger."""

import datetime
import itertools

from arcadegames.engine.bot import SKILLED
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.documents import Document, counts, read, read_count, read_each
from arcadegames.modes.medals import is_survived
from arcadegames.modes.mode import GameMode, RoundPlan
from arcadegames.modes.players import Player
from arcadegames.modes.progress import FULL_SPEED, RUNS, Total


class Journey(GameMode):
    """One person who clears a level carries the rest on to the next.

    A level that is lost to a rival is played again. Levels that are survived add up to a total, and losing
    one of those ends the journey.
    """

    name = "journey"
    board = RUNS
    first = 0
    """The level that it begins with. Only a journey from the very first enters the best totals."""
    scores: list[list[int]]
    """What each player kept on each level so far that is survived."""
    slowest: int
    """The lowest game speed that was used."""
    ranks: dict[int, int]
    """Once it is over: the place among the best totals of each player who got one."""
    was_cleared: bool
    """Whether the last round was cleared."""
    _ended = False

    @property
    def subject(self) -> str:
        """A journey across games is stored with the game that its total comes from, if there is one."""
        return next(filter(is_survived, self.levels), self.levels[0]).game

    @property
    def slot(self) -> str:
        return "run" if self.name == Journey.name else self.name  # Version 0.2.0 called a journey a run.

    @property
    def fewest_seats(self) -> int:
        return 1

    @property
    def totals(self) -> list[int]:
        return [sum(level[number] for level in self.scores) for number in range(len(self.players))]

    @property
    def is_over(self) -> bool:
        return self._ended

    @property
    def is_under_way(self) -> bool:
        return (bool(self.scores) or self.index > self.first) and not self.is_over

    @property
    def date(self) -> str:
        """The date of its entry among the best totals."""
        return datetime.date.today().isoformat()

    def is_open(self, index: int) -> bool:
        return index == 0 or self.names[index] in self.progress.reached(self.subject, self.names)

    def pick(self, index: int) -> None:
        self.first = self.index = index

    def rewind(self) -> None:
        self._restore({})

    def plan_on(self, level: Level) -> RoundPlan:
        """A level that is won against others gets a rival, if it has a seat to spare."""
        plan = super().plan_on(level)
        if is_survived(level):
            return plan
        strength = SKILLED[len(SKILLED) * self.index // len(self.levels)]
        seats = level.seats_for(len(plan.seated) + 1)
        rivals = [Player(f"{strength.title()} rival", strength)] * (seats - len(plan.seated))
        numbers = range(len(self.players), len(self.players) + len(rivals))
        return plan._replace(seated=[*plan.seated, *numbers], players=[*plan.players, *rivals])

    def _levels(self) -> list[Level]:
        return list(self.collection.in_order) or super()._levels()

    def _choose(self, choices: Document) -> None:
        """Only a journey that was left has a level to go back to."""
        super()._choose(choices if "scores" in choices else {})
        first = read(choices, "first", "")
        self.first = self.names.index(first) if first in self.names else 0

    def _state(self) -> Document:
        first = self.names[self.first] if self.first else ""
        return {"scores": [list(level) for level in self.scores], "speed": self.slowest, "first": first}

    def _restore(self, state: Document) -> None:
        self.scores = [counts(level, len(self.players)) for level in read_each(state, "scores", list)]
        self.slowest = read_count(state, "speed", FULL_SPEED, FULL_SPEED)
        self.ranks, self.was_cleared, self._ended = {}, True, False
        if state.get("level") not in self.names:  # The start; or the level has since left the pack.
            self.index = min(self.first + len(self.scores), len(self.levels) - 1)

    def _count(self, plan: RoundPlan, round_: Round[Level], speed: int) -> None:
        if is_survived(plan.level):
            kept = dict(zip(plan.seated, self._earned(round_), strict=True))
            self.scores.append([kept.get(number, 0) for number in range(len(self.players))])
        self.slowest = min(self.slowest, speed)
        self.was_cleared = self._is_cleared(plan, round_)
        if self.was_cleared and self._has_next():
            self.index += 1
            self._open_level()
        elif self.was_cleared or is_survived(plan.level):
            self._end()

    def _is_cleared(self, plan: RoundPlan, round_: Round[Level]) -> bool:
        """Whether a person survived or won the round. If only bots play, any of them will do."""
        if is_survived(plan.level):
            through = list(itertools.compress(plan.players, round_.scores))
        else:
            through = [plan.players[round_.winner - 1]] if round_.winner else []
        return any(not (self.has_people and player.bot) for player in through)

    def _has_next(self) -> bool:
        return self.index + 1 < len(self.levels)

    def _open_level(self) -> None:
        if self.has_people:
            self.progress.reach(self.subject, self.names, self.names[self.index])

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
            if kept and self.first == 0:
                level, name = min(len(kept), self.index) + 1, self.players[number].name
                entries[number] = Total(sum(kept), level, self.slowest, name, self.date)
        for number in sorted(entries, key=entries.__getitem__, reverse=True):  # Best first, so ranks hold.
            if rank := self.progress.add_total(self.subject, entries[number], self.board):
                self.ranks[number] = rank
