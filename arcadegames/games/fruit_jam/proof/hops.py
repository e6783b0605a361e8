"""Whether a basket can hop to where nobody scores. It hops only when it catches, so it would stay there."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.checks import DEAD_END
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK
from arcadegames.games.fruit_jam.bots.outlook import CLEARED
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Situation
from arcadegames.games.fruit_jam.proof.causes import why_no_way
from arcadegames.games.fruit_jam.proof.chances import chances, likely_shots
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.world.catcher import HOP_SIDEWAYS, Catcher
from arcadegames.games.fruit_jam.world.projectiles import deal
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.games.fruit_jam.world.weather import Weather

SEEDS, HOPS = range(100), 3
"""The first few hops of these deals are the places to choose from."""
ROW_SPACING, ROWS_EACH_WAY = 70, 4
STEPS_A_PLACE = 100_000


class Hop(NamedTuple):
    seed: int
    catches: int
    place: Point


def dead_end(won: Solo, practice: Practice, who: str) -> Finding | None:
    """Looks for a place that no likely aim reaches, and plays the deal that takes the basket there."""
    if not practice.basket.hop:
        return None
    if won.is_stuck and not practice.layout.schedules:  # Or something that came may be the cause.
        return _finding(won, who)
    for hop in _hops_to_try(practice):
        baskets = practice.baskets_with(Catcher(practice.basket, hopped_to=hop.place))
        first = Situation(baskets=baskets, item=practice.test_item, outlook=CLEARED)
        situations = chances(practice, Weather(practice.level, hop.seed), first)
        if any(shot.scores for shot in likely_shots(practice.limited_to(STEPS_A_PLACE), situations, ())):
            continue
        if practice.budget.is_spent:
            break
        solo = Solo(practice, hop.seed)
        while solo.round.catches(solo.seat) <= hop.catches and solo.throw_next():
            pass
        if solo.is_stuck:
            return _finding(solo, who)
    return None


def _hops_to_try(practice: Practice) -> list[Hop]:
    """The hops that end nearest to the points of a grid, from its edges inward."""
    hop, home = practice.basket.hop, practice.target().home
    rows = min(math.ceil(hop / ROW_SPACING), ROWS_EACH_WAY)
    heights = [home.y + hop * row / rows for row in sorted(range(-rows, rows + 1), key=abs, reverse=True)]
    grid = [Point(home.x + across, y) for y in heights for across in (-HOP_SIDEWAYS, 0, HOP_SIDEWAYS)]
    hops = [each for seed in SEEDS for each in _hops_of(practice, seed)]
    if not hops:
        return []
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


def _finding(solo: Solo, who: str) -> Finding | None:
    """The error for a round in which the seat got stuck, if that was after a hop and a fair search."""
    practice, round_, tick = solo.practice, solo.round, solo.last_catch
    if not tick or not solo.has_searched_fairly:
        return None
    basket = round_.baskets[practice.basket_index]
    x, y = round_.level.in_tiled(*basket.place)
    doubt = why_no_way(solo)
    message = (
        f"{label_of(basket.trait)} can hop to ({x:.0f}, {y:.0f}), as it does at {tick * TICK:.1f} s, "
        f"and stays there, since {who} found no way to score in {solo.aims_in_vain:,} aims: {doubt.cause}"
    )
    solo.let_throws_land()
    finding = (basket.trait.piece or round_.level).finding(
        DEAD_END, message, f"lower its hop; or {doubt.help}", "hop"
    )
    return finding.shown_in(round_, tick=tick, at=basket.place)
