"""Which of a seat's aims score, for the preview."""

import itertools
import math
from collections.abc import Iterable

from arcadegames.engine.budget import Budget
from arcadegames.games.fruit_jam.bots.outlook import AS_IT_STARTS, CLEARED
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal, Shot, Situation
from arcadegames.games.fruit_jam.proof.chances import moments_of_a_lap
from arcadegames.games.fruit_jam.world.aim import Aim

CELL_STEPS = 2
"""The chart's cells are this many key steps a side, or more where the powers are many."""
CHART_ROWS = 70
STEPS = 2_500_000
"""For one seat: in low gravity each throw is long, and the chart must not take minutes."""


class Survey:
    """To try every aim takes seconds, so a survey tries a grid and spreads out from the aims that score."""

    def __init__(self, rehearsal: Rehearsal, spot: int) -> None:
        self.practice = practice = Practice(rehearsal, spot, Budget(STEPS))
        self.cell = Aim(CELL_STEPS, max(CELL_STEPS, math.ceil(practice.sling.full_power / CHART_ROWS)))
        self.shots: dict[Aim, Shot] = {}
        self.situation = situation = self._best_situation()
        self.direct_shots = list(practice.shots(practice.direct_aims(situation), situation))
        quarter = practice.basket.box.width / 4
        direct = (aim for offset in (quarter, -quarter, 0) for aim in practice.direct_aims(situation, offset))
        self._spread(map(self._snapped, [*practice.grid(), *direct]))  # The last are tried first.
        if not self.hits:  # A narrow way in can lie between the cells.
            self._spread(
                itertools.islice((shot.aim for shot in practice.search(situation) if shot.scores), 1)
            )
        self._bounced = {
            shot.aim for shot in self.hits if rehearsal.first_touched(shot) not in (None, practice.basket)
        }

    @property
    def hits(self) -> list[Shot]:
        return [shot for _, shot in sorted(self.shots.items()) if shot.scores]

    def typical(self, *, bounced: bool) -> list[Shot]:
        """For each angle, the hit with most hits round it, leaving out the flukes."""
        hits = {shot.aim: shot for shot in self.hits if self.bounced(shot) == bounced}
        support = {aim: sum(other in hits for other in self._around(aim)) for aim in hits}
        enough = max(support.values(), default=0) - 2
        best = {aim.angle: aim for aim in sorted(hits, key=support.__getitem__) if support[aim] >= enough}
        return [hits[aim] for aim in sorted(best.values())]

    def bounced(self, shot: Shot) -> bool:
        """Whether a hit went in off something other than the basket."""
        return shot.aim in self._bounced

    def _best_situation(self) -> Situation:
        """The moment at which most direct throws and banks score, with or without what comes and goes."""
        practice = self.practice

        def hits(situation: Situation) -> int:
            aims = (*practice.few_aims(situation, 8), *practice.bank_aims(situation))
            return sum(shot.scores for shot in practice.shots(aims, situation._replace(must_be_prompt=True)))

        outlooks = (AS_IT_STARTS, CLEARED) if practice.layout.schedules else (AS_IT_STARTS,)
        first = max((Situation(outlook=outlook) for outlook in outlooks), key=hits)
        return max((first._replace(tick=tick) for tick in sorted(moments_of_a_lap(practice))), key=hits)

    def _snapped(self, aim: Aim) -> Aim:
        return Aim(aim.angle - aim.angle % self.cell.angle, aim.power - aim.power % self.cell.power)

    def _spread(self, aims: Iterable[Aim]) -> None:
        waiting = list(aims)
        while waiting and not self.practice.budget.is_spent:
            aim = waiting.pop()
            if aim not in self.shots and aim == self.practice.sling.clamped(aim):
                shot = self.shots[aim] = self.practice.shoot(aim, self.situation)
                if shot.scores:
                    waiting += self._around(aim)

    def _around(self, aim: Aim) -> list[Aim]:
        steps = itertools.product((-1, 0, 1), repeat=2)
        return [Aim(aim.angle + up * self.cell.angle, aim.power + on * self.cell.power) for up, on in steps]
