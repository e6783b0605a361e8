"""Why a seat cannot score."""

import math
from collections import Counter
from typing import NamedTuple

from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.aim import STEEPEST
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.arena import RIM_RADIUS
from arcadegames.games.fruit_jam.things import Kind
from arcadegames.levels.checks import UNWINNABLE

WORK_TO_EXPLAIN = 100_000


class Failure(NamedTuple):
    cause: str
    finding: Finding


def failure(range_: Range, nearest: float) -> Failure:
    """`nearest` is the least miss of the aims that the range has tried."""
    tried = range_.tried
    cause, help_ = _cause(range_)
    best = f", the best {nearest:.0f} px from the middle of its mouth" if math.isfinite(nearest) else ""
    message = (
        f"player {range_.seat + 1} cannot score in {range_.basket.label}: {cause}; "
        f"the search gave up after {tried:,} aims{best}"
    )
    return Failure(cause, range_.basket.finding(UNWINNABLE, message, help_))


def _cause(range_: Range) -> tuple[str, str]:
    level, basket, mouth = range_.level, range_.basket, range_.target().home
    if not range_.fits(Kind.BOTTLE):
        opening, bottle = max(basket.box.width - 2 * RIM_RADIUS, 0), 2 * Kind.BOTTLE.radius
        return f"its opening is {opening:g} px, and even a bottle is {bottle}", "make it wider"
    range_.work.allow(WORK_TO_EXPLAIN)
    direct = (range_.shoot(aim) for aim in range_.direct_aims() if not range_.work.is_spent)
    blockers = Counter(map(range_.rehearsal.touched, direct))
    if not blockers:
        needs = [range_.sling.through(mouth, n * TICK) for n in range(6, ticks(20), 3)]
        least = min((aim.force for aim in needs if 0 <= aim.angle <= STEEPEST), default=None)
        behind = (mouth.x - range_.sling.at.x) * range_.sling.forward < 0
        if behind and level.wind * range_.sling.forward >= 0:
            return "it is behind the thrower", 'move it to the far side, or swap the baskets\' "player"'
        if least is None:
            return "the wind blows every throw past it", "lower the wind"
        if least > range_.sling.strongest:
            return f"max_force {level.max_force:g} is too weak to reach", "raise max_force, or lower gravity"
        return "no allowed force comes down on it", "widen the range from min_force to max_force"
    name = blockers.most_common(1)[0][0]
    if name is None and range_.rehearsal.was_crowded_out:
        return "too many shapes overlap on the way to follow a throw", "use fewer obstacles, or smaller ones"
    if name in (basket.label, None):
        return "every direct throw hits its rim", "make it wider, or lower it"
    return f"{name} is in the way", "open a way in from above; `arcadegames preview` shows the arcs"
