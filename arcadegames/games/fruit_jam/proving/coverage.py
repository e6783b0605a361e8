"""What a seat's scoring aims are like: how forgiving, how many, and whether there is one for each hop."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.aim import Aim
from arcadegames.games.fruit_jam.aiming.one_aim import Drill
from arcadegames.games.fruit_jam.aiming.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.aiming.shots import TURNING_BOTTLE, Range
from arcadegames.games.fruit_jam.baskets import HOP_SIDEWAYS, Mover
from arcadegames.games.fruit_jam.checks import ONE_AIM_WINS, TIGHT_AIM
from arcadegames.games.fruit_jam.weather import gusts
from arcadegames.levels.checks import DEPENDS_ON_DEAL, UNFAIR

WORK_TO_SCORE, WORK_FOR_HOPS, WORK_TO_DRILL, WORK_TO_COMPARE = 900_000, 600_000, 150_000, 4_500_000
MOST_WORK = 7_000_000
"""The comparison of the seats comes last, and stops once the whole search has taken this much."""
MOMENTS, SEARCHED_MOMENTS = 24, 3
LONGEST_WAIT = 60
"""In seconds."""
HOP_SPACING, MOST_HOP_ROWS = 70, 9
DRILL_THROWS, DRILL_MISSES = 20, 2
FINE_ANGLES, FINE_FORCES = 61, 48
FEWEST_TO_COMPARE = 8
"""With fewer scoring aims on the grid than this, a difference between the seats is chance."""


class Scoring(NamedTuple):
    aim: Aim | None
    is_forgiving: bool
    """It survives one key step each way."""
    nearest: float
    """The least miss, in px."""


def moments(range_: Range) -> list[int]:
    """Ticks spread over the slowest of the movements, and in an order that soon samples all of it."""
    level = range_.level
    laps = [*(each.period for each in level.baskets if each.sway), *(each.lap for each in level.courses)]
    if not laps:
        return [1]
    span = ticks(min(max(laps), LONGEST_WAIT, level.time_limit))
    return [1 + span * (7 * n % MOMENTS) // MOMENTS for n in range(MOMENTS)]


def _shots(range_: Range, baskets: Sequence[Mover] = (), known: Sequence[Aim] = ()) -> Iterator[Shot]:
    """In order of promise, over the moments and the gusts that a player can wait for."""
    times = itertools.product(gusts(range_.level), moments(range_))
    situations = [Situation(tick, gust, baskets, range_.probe) for gust, tick in times]
    for situation in situations:
        for aim in itertools.chain(range_.few_aims(situation, 3), known, range_.long_aims(situation)):
            if range_.work.is_spent:
                return
            yield range_.shoot(aim, situation._replace(is_hasty=True))
    for situation in situations[:SEARCHED_MOMENTS]:
        yield from range_.search(situation, known)


def scoring(range_: Range) -> Scoring:
    """An aim that scores, and a forgiving one if there is any."""
    range_.work.allow(WORK_TO_SCORE)
    found, nearest = None, math.inf
    seen: set[tuple[Aim, int, float]] = set()
    for shot in _shots(range_):
        nearest = min(nearest, range_.miss(shot))
        waiting, situation = [shot.aim] if shot.scores else [], shot.situation
        while waiting and not (found and range_.work.is_spent):  # Spreads through the aims that score.
            found = aim = waiting.pop()
            if (aim, situation.tick, situation.gust) not in seen:
                seen.add((aim, situation.tick, situation.gust))
                around = range_.neighbours(aim)
                good = [each for each in around if range_.shoot(each, situation).scores]
                if good == around:
                    return Scoring(aim, True, 0)
                waiting += good
    if found is None:  # A bottle may slip through where an apple cannot.
        bottle = Situation(throw=TURNING_BOTTLE)
        direct = (aim for aim in range_.direct_aims() if not range_.work.is_spent)
        found = next((aim for aim in direct if range_.shoot(aim, bottle).scores), None)
    return Scoring(found, False, nearest)


def tight_aim(range_: Range, aim: Aim, who: str) -> Finding:
    message = (
        f"{who} can score, as with {_described(range_, aim)}, "
        "but no aim was found that survives one key step either way"
    )
    return range_.basket.finding(TIGHT_AIM, message, f"widen {range_.basket.label}, or the way to it")


def hop_places(range_: Range) -> list[Point]:
    """A grid over where the basket's mouth can hop to, with its edges and corners."""
    hop, (x, y) = range_.basket.hop, range_.target().home
    rows = min(math.ceil(hop / HOP_SPACING), MOST_HOP_ROWS // 2)
    heights = [y + hop * row / rows for row in range(-rows, rows + 1)] if hop else []
    return [Point(x + across, height) for height in heights for across in (-HOP_SIDEWAYS, 0, HOP_SIDEWAYS)]


def _both_hopped(range_: Range, place: Point) -> list[Mover]:
    """The seat's own basket has hopped as near to its thrower as it can, since it too can get in the way."""
    own = range_.rehearsal.at_home[range_.seat]
    room = Box.centred(*own.home, 2 * HOP_SIDEWAYS * bool(own.basket.hop), 2 * own.basket.hop)
    baskets = range_.with_target(Mover(range_.basket, hopped_to=place))
    baskets[range_.seat] = Mover(own.basket, hopped_to=room.nearest(*range_.sling.at))
    return baskets


def dead_hops(range_: Range, aim: Aim, who: str) -> Iterator[Finding]:
    """A basket hops only when it catches, so one that hops out of reach stays there."""
    places, known, dead = hop_places(range_), [aim], []
    left = range_.work.done + WORK_FOR_HOPS
    for number, place in enumerate(places):
        range_.work.allow(
            max(left - range_.work.done, 0) / min(len(places) - number, 4) + WORK_FOR_HOPS / 100
        )
        shots = _shots(range_, _both_hopped(range_, place), known)
        if shot := next((shot for shot in shots if shot.scores), None):
            known = [shot.aim, *known[:2]]
        else:
            dead.append(place)
    if dead:
        x, y = range_.level.in_tiled(*dead[0])
        message = (
            f"{range_.basket.label} can hop to where {who} found no way to score, and would stay there: "
            f"{len(dead)} of the {len(places)} places tried ({len(dead) / len(places):.0%}), "
            f"such as ({x:.0f}, {y:.0f})"
        )
        yield range_.basket.finding(DEPENDS_ON_DEAL, message, "lower its hop, or clear the way", "hop")


def one_aim_wins(range_: Range, aim: Aim, who: str) -> Finding | None:
    range_.work.allow(WORK_TO_DRILL)
    drill = Drill(range_, is_hasty=range_.level.has_rhythm)
    for each in (aim, *drill.central_aims(14)):
        if (hits := drill.hits(each, DRILL_THROWS, DRILL_MISSES)) >= DRILL_THROWS - DRILL_MISSES:
            message = f"{who} scores {hits} times in {DRILL_THROWS} with one aim: {_described(range_, each)}"
            help_ = "add a gust, let the baskets hop or sway further, or put a moving Obstacle in the way"
            return range_.level.finding(ONE_AIM_WINS, message, help_)
    return None


def unfair(ranges: Sequence[Range]) -> Iterator[Finding]:
    """The coarse grid holds too few scoring aims to accuse a level, but it can clear one."""
    work = ranges[0].work
    work.allow(min(WORK_TO_COMPARE, MOST_WORK - work.done))
    times = moments(ranges[0]) if ranges[0].level.courses else [1]
    for grid in (ranges[0].grid(), ranges[0].grid(FINE_ANGLES, FINE_FORCES)):
        counts = [0, 0]
        for (aim, tick), range_ in itertools.product(zip(grid, itertools.cycle(times)), ranges):
            if work.is_spent:
                return
            counts[range_.seat] += range_.shoot(aim, Situation(tick)).scores
        if min(counts) >= max(FEWEST_TO_COMPARE, 0.7 * max(counts)):
            return
    if max(counts) >= FEWEST_TO_COMPARE and 2 * min(counts) < max(counts):
        poor = counts.index(min(counts))
        message = (
            f"player {poor + 1} scores with {min(counts)} of {len(grid)} aims, and player {2 - poor} with "
            f"{max(counts)} (apples, on a grid of {FINE_ANGLES} angles by {len(grid) // FINE_ANGLES} forces)"
        )
        help_ = "even out the baskets' widths and heights, the obstacles or the wind"
        yield ranges[poor].basket.finding(UNFAIR, message, help_)


def _described(range_: Range, aim: Aim) -> str:
    return f"{range_.sling.degrees(aim):g}° at {range_.sling.force(aim):.0f} px/s"
