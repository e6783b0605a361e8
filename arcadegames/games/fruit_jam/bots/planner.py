"""How a bot pictures its next throw: an aim and a moment that forgive a slip."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from arcadegames.engine.chance import Chance
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.aim import Aim
from arcadegames.games.fruit_jam.aiming.rehearsal import Shot, Situation, Steps
from arcadegames.games.fruit_jam.aiming.shots import TURNING_BOTTLE, Range
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.things import Throw

LOWEST_ARCS = 8
"""It picks among these, which stay on screen and land soon."""
FORGIVING = 3
"""How many forces in a row, and moments in a row, must score for it to trust a throw."""
MOMENT = 6
WAITS = range(0, ticks(6), 2 * MOMENT)
"""How long it thinks of waiting for a gap."""
MOST_WEIGHED = 6


class Opening(NamedTuple):
    room: int
    """How many forces in a row score, times how many moments."""
    shot: Shot


class Planner:
    def __init__(self, round_: FruitRound, range_: Range, chance: Chance) -> None:
        self.round, self.range, self._chance = round_, range_, chance
        self._favourites: dict[float, Aim] = {}  # By gust.
        self._angle: int | None = None

    def forget(self) -> None:
        """So that it tries another arc."""
        self._angle = None

    def picture(self, earliest: int) -> Steps[Shot | None]:
        """A scoring throw on this tick or a later one, if it finds any."""
        best = yield from self._best(earliest)
        if best is None:
            hunt = self.range.search_in_steps(self._situation(earliest))
            for _ in range(MOST_WEIGHED):
                for shot in hunt:
                    yield
                    if shot and shot.scores:
                        opening = yield from self._widened(shot, shot.situation.tick)
                        best = max(best or opening, opening, key=lambda each: each.room)
                        break
                if best and best.room >= self._enough:
                    break
        if best:
            self._favourites[best.shot.situation.gust], self._angle = best.shot.aim, best.shot.aim.angle
        return best.shot if best else None

    @property
    def _enough(self) -> int:
        return FORGIVING**2 if self.round.level.has_rhythm else FORGIVING

    def _situation(self, tick: int) -> Situation:
        """It sees what it holds, but not how that will spin."""
        round_, kind = self.round, self.round.players[self.range.seat].in_hand.kind
        throw = Throw(kind, TURNING_BOTTLE.spin) if self.range.fits(kind) else self.range.probe
        return Situation(tick, round_.weather.forecast(round_.tick, tick), round_.baskets, throw)

    def _best(self, earliest: int) -> Steps[Opening | None]:
        found: list[Opening] = []
        for wait in WAITS if self.round.level.has_rhythm else (0,):
            situation = self._situation(earliest + wait)
            yield
            for aim in self._ideas(situation):
                shot = yield from self.range.fly(
                    aim, situation._replace(is_hasty=self.round.level.has_rhythm)
                )
                if shot.scores:
                    found.append((yield from self._widened(shot, earliest)))
                    if found[-1].room >= self._enough:
                        return found[-1]
            if len(found) >= MOST_WEIGHED:
                break
        return max(found, key=lambda each: each.room, default=None)

    def _ideas(self, situation: Situation) -> list[Aim]:
        """Like its last good throw; or, at first and after a run of misses, an arc of its own choosing."""
        aims = self._chance.shuffled(
            itertools.islice(self.range.direct_aims(situation, spread_over=60), LOWEST_ARCS)
        )
        favourite = self._favourites.get(situation.gust)
        known = [favourite] if favourite else []
        if self._angle is None:
            banks = self._chance.shuffled(self.range.long_aims(situation))
            return [*aims[:2], *known, *banks[:2]]
        angle, basket = self._angle, self.range.basket
        near = sorted(aims, key=lambda aim: abs(aim.angle - angle))[:1]
        return [*near, *known, *aims[:1]] if basket.hop or basket.sway else [*known, *near, *aims[:1]]

    def _widened(self, shot: Shot, earliest: int) -> Steps[Opening]:
        """The middle of the forces, and then of the moments, that score round a scoring shot."""
        (angle, force), situation, within = shot.aim, shot.situation, self.range.sling.within
        forces = yield from self._run(shot, lambda step: (within(Aim(angle, force + step)), situation))
        shot = forces[len(forces) // 2]
        if not self.round.level.has_rhythm:
            return Opening(len(forces), shot)
        aim, tick = shot.aim, situation.tick
        moments = yield from self._run(
            shot, lambda step: (aim, situation._replace(tick=tick + step * MOMENT))
        )
        middle = moments[len(moments) // 2]
        room = min(len(forces), FORGIVING) * min(len(moments), FORGIVING)
        return Opening(room, middle if middle.situation.tick >= earliest else shot)

    def _run(self, shot: Shot, varied: Callable[[int], tuple[Aim, Situation]]) -> Steps[list[Shot]]:
        """The shots in a row that score, on both sides of this one."""
        run = [shot]
        for side in (1, -1):
            for distance in range(1, FORGIVING + 1):
                other = yield from self.range.fly(*varied(side * distance))
                if not other.scores:
                    break
                run.insert(len(run) if side > 0 else 0, other)
        return run
