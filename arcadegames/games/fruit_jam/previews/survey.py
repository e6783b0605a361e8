"""Which of a seat's aims score, for the preview."""

import itertools
import math
from collections.abc import Iterable

from arcadegames.drawing.overlay import some
from arcadegames.games.fruit_jam.aim import Aim
from arcadegames.games.fruit_jam.aiming.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.proving.coverage import moments

STRIDE = 2
"""The chart's cells are this many key steps a side, or more where the forces are many."""
MOST_FORCES = 70
MOST_WORK = 2_500_000
"""For one seat: in low gravity each throw is long, and the chart must not take minutes."""
MISSES = 4


class Survey:
    """Which of a seat's aims score. To try all takes seconds, so this spreads out from those that do."""

    def __init__(self, range_: Range) -> None:
        self.range = range_
        self.cell = Aim(STRIDE, max(STRIDE, math.ceil(range_.sling.strongest / MOST_FORCES)))
        self.shots: dict[Aim, Shot] = {}
        range_.work.allow(MOST_WORK)
        self.situation = start = Situation(self._best_moment())
        self.direct = [range_.shoot(aim, start) for aim in some(list(range_.direct_aims(start)), MISSES)]
        quarter = range_.basket.box.width / 4
        direct = (
            aim for off_centre in (quarter, -quarter, 0) for aim in range_.direct_aims(start, off_centre)
        )
        self._spread(map(self._snapped, [*range_.grid(), *direct]))  # The last are tried first.
        if not self.hits:  # A narrow way in can lie between the cells.
            self._spread(itertools.islice((shot.aim for shot in range_.search(start) if shot.scores), 1))
        self.is_cut_short = range_.work.is_spent
        self._bounced = {
            shot.aim
            for shot in self.hits
            if range_.rehearsal.touched(shot) not in (None, range_.basket.label)
        }

    @property
    def hits(self) -> list[Shot]:
        return [shot for _, shot in sorted(self.shots.items()) if shot.scores]

    @property
    def misses(self) -> list[Shot]:
        """Those that best show why nothing scores: the direct throws, or else the nearest."""
        return self.direct or sorted(self.shots.values(), key=self.range.miss)[:MISSES]

    def typical(self, *, bounced: bool) -> list[Shot]:
        """For each angle, the hit with most hits round it, leaving out the flukes."""
        hits = {shot.aim: shot for shot in self.hits if self.bounced(shot) == bounced}
        support = {aim: sum(other in hits for other in self._around(aim)) for aim in hits}
        enough = max(support.values(), default=0) - 2
        best = {aim.angle: aim for aim in sorted(hits, key=support.__getitem__) if support[aim] >= enough}
        return [hits[aim] for aim in sorted(best.values())]

    def bounced(self, shot: Shot) -> bool:
        return shot.aim in self._bounced

    def _best_moment(self) -> int:
        """Among moving obstacles, the tick on which the most direct throws get through."""
        range_ = self.range

        def hits(tick: int) -> int:
            aims = (aim for aim in range_.few_aims(Situation(tick), 8) if not range_.work.is_spent)
            return sum(range_.shoot(aim, Situation(tick)).scores for aim in aims)

        return max(sorted(moments(range_)), key=hits) if range_.level.courses else 1

    def _snapped(self, aim: Aim) -> Aim:
        return Aim(aim.angle - aim.angle % self.cell.angle, aim.force - aim.force % self.cell.force)

    def _spread(self, aims: Iterable[Aim]) -> None:
        waiting = list(aims)
        while waiting and not self.range.work.is_spent:
            aim = waiting.pop()
            if aim not in self.shots and aim == self.range.sling.within(aim):
                shot = self.shots[aim] = self.range.shoot(aim, self.situation)
                waiting += self._around(aim) if shot.scores else ()

    def _around(self, aim: Aim) -> list[Aim]:
        steps = itertools.product((-1, 0, 1), repeat=2)
        return [Aim(aim.angle + a * self.cell.angle, aim.force + f * self.cell.force) for a, f in steps]
