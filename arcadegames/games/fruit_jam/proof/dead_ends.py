"""Whether a timer, a switch or a basket's hop can leave a seat with no way to score, for good."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.checks import DEAD_END
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.bots.outlook import CLEARED
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Situation
from arcadegames.games.fruit_jam.proof.causes import why_no_way
from arcadegames.games.fruit_jam.proof.chances import chances, likely_shots, timers_of
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.world.catcher import HOP_SIDEWAYS, Catcher
from arcadegames.games.fruit_jam.world.projectiles import deal
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.games.fruit_jam.world.weather import Weather
from arcadegames.verdicts.judging import LONG_WAIT_SECONDS
from arcadegames.wiring.switch import SwitchKind

SEEDS, HOPS = range(100), 3
"""The first few hops of these deals are the places to choose from."""
ROW_SPACING, ROWS_EACH_WAY = 70, 4
STEPS_A_PLACE = 100_000


class Hop(NamedTuple):
    seed: int
    catches: int
    place: Point


def dead_end(won: Solo, practice: Practice, who: str) -> Finding | None:
    """Plays a round into each change that may be for good, and sees whether the seat can still score."""
    if not (practice.basket.hop or practice.layout.schedules):
        return None
    seed = won.round.seed
    solos = itertools.chain(
        [won], _after_timers(practice, seed), _after_switches(practice, seed), _after_hops(practice)
    )
    return next((_finding(solo, who) for solo in solos if _is_shut_out(solo)), None)


def _after_timers(practice: Practice, seed: int) -> Iterator[Solo]:
    """A round in which the seat waits until the last timer that does not repeat has run."""
    once = (timing for schedule in timers_of(practice) for timing in schedule if not timing.repeat_every)
    seconds = (second for timing in once for second in (timing.enter_at, timing.leave_at))
    too_late = practice.level.time_limit - LONG_WAIT_SECONDS
    if last := max((each for each in seconds if each < too_late), default=0):
        solo = Solo(practice, seed)
        solo.wait_until(ticks(last))
        solo.score_once()
        yield solo


def _after_switches(practice: Practice, seed: int) -> Iterator[Solo]:
    """A round for each switch that does not reset itself. Others are pressed if it takes them to reach it."""
    for switch in practice.level.switches:
        resets = switch.kind is SwitchKind.HOLD or (switch.kind is SwitchKind.TOGGLE and switch.lasts)
        matters = switch.presses and switch.id in practice.level.linked_switches
        if resets or not matters or practice.budget.is_spent:
            continue
        solo = Solo(practice, seed)
        switches_on = solo.round.switches_on
        while switch.id not in switches_on:
            others = (each for each in practice.level.switches if each.id not in switches_on)
            if not (solo.press(switch) or any(map(solo.press, others)) or solo.throw_next()):
                break
        solo.wait_until(solo.round.tick + ticks(switch.lasts))
        solo.score_once()
        yield solo


def _after_hops(practice: Practice) -> Iterator[Solo]:
    """A round for each place that the basket can hop to and no likely aim reaches. It would stay there."""
    for hop in _hops_to_try(practice):
        baskets = practice.baskets_with(Catcher(practice.basket, hopped_to=hop.place))
        first = Situation(baskets=baskets, item=practice.test_item, outlook=CLEARED)
        situations = chances(practice, Weather(practice.level, hop.seed), first)
        shots = likely_shots(practice.limited_to(STEPS_A_PLACE), situations, ())
        if not (any(shot.scores for shot in shots) or practice.budget.is_spent):
            solo = Solo(practice, hop.seed)
            for _ in range(hop.catches + 1):
                solo.score_once()
            yield solo


def _hops_to_try(practice: Practice) -> list[Hop]:
    """The hops that end nearest to the points of a grid, from its edges inward."""
    hop, home = practice.basket.hop, practice.target().home
    hops = [each for seed in SEEDS for each in _hops_of(practice, seed)] if hop else []
    if not hops:
        return []
    rows = min(math.ceil(hop / ROW_SPACING), ROWS_EACH_WAY)
    heights = [home.y + hop * row / rows for row in sorted(range(-rows, rows + 1), key=abs, reverse=True)]
    grid = [Point(home.x + across, y) for y in heights for across in (-HOP_SIDEWAYS, 0, HOP_SIDEWAYS)]
    return list(dict.fromkeys(min(hops, key=lambda each: math.dist(each.place, point)) for point in grid))


def _hops_of(practice: Practice, seed: int) -> Iterator[Hop]:
    """The first hops of a deal, as far as they come before the round is won."""
    level, basket, score = practice.level, Catcher(practice.basket, seed), 0
    for catches, item in zip(range(1, HOPS + 1), deal(seed), strict=False):
        score += item.kind.points - level.throw_cost
        if score >= level.target:
            return
        basket.hop(0)
        yield Hop(seed, catches, basket.place)


def _is_shut_out(solo: Solo) -> bool:
    """The last few seconds of a round do not count, since something that repeats may only be shut."""
    ticks_left = solo.round.last_tick - solo.in_vain_since
    return solo.is_stuck and solo.has_searched_fairly and ticks_left >= ticks(LONG_WAIT_SECONDS)


def _finding(solo: Solo, who: str) -> Finding:
    round_, doubt, tick = solo.round, why_no_way(solo), solo.in_vain_since
    basket = round_.baskets[solo.practice.basket_index]
    where, help_ = label_of(basket.trait), doubt.help
    if basket.place != basket.home:
        x, y = round_.level.in_tiled(*basket.place)
        where, help_ = f"{where}, which has hopped to ({x:.0f}, {y:.0f})", f"lower its hop; or {help_}"
    message = f"after {tick * TICK:.1f} s, {who} found no more ways to score in {where}: {doubt.cause}"
    solo.let_throws_land()
    finding = (basket.trait.piece or round_.level).finding(DEAD_END, message, help_)
    return finding.shown_in(round_, tick=tick, at=basket.place)
