"""Which seeds are worth playing, and a seat's best round over them."""

import itertools
from typing import NamedTuple

from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.bots.one_aim import TICKS_BETWEEN_THROWS
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.world.projectiles import Kind, deal
from arcadegames.games.fruit_jam.world.weather import Weather

SEEDS = range(32)
THROWS_WEIGHED = 400


class Deal(NamedTuple):
    """What a seed's items would give if every throw scored."""

    seed: int
    throws: int
    """After so many the score is at the target, or else at its highest."""
    score: int


def best_solo(practice: Practice) -> Solo:
    """Plays the first deal and, until one reaches the target, others that have kinder items or gusts."""
    level = practice.level
    deals = [_weighed(level, seed) for seed in SEEDS]
    kindest_first = sorted(deals, key=lambda each: (-each.score, each.throws))
    solos = [_play(practice, deals[0] if deals[0].score else kindest_first[0])]
    winds_met = {_winds(level, solos[0].round.seed)}
    for dealt in kindest_first:
        if practice.budget.is_spent or (solos[-1].has_won and not solos[-1].round.timed_out):
            break
        has_kinder_items = (
            dealt is kindest_first[0] and dealt.seed != solos[0].round.seed and not solos[0].is_stuck
        )
        if has_kinder_items or _winds(level, dealt.seed) not in winds_met:
            winds_met.add(_winds(level, dealt.seed))
            solos.append(_play(practice, dealt))
    return max(solos, key=lambda solo: max(solo.score, 0))


def _play(practice: Practice, dealt: Deal) -> Solo:
    """Where some catches cost more than they score, and the target is out of reach, it stops at its peak."""
    level, solo = practice.level, Solo(practice, dealt.seed)
    stops_early = level.throw_cost > Kind.APPLE.points and dealt.score < level.target
    for _ in range(dealt.throws) if stops_early else itertools.count():
        if not solo.throw_next():
            break
    solo.finish()
    return solo


def _weighed(level: Beach, seed: int) -> Deal:
    throws_in_time = 1 + ticks(level.time_limit) // max(ticks(level.reload), TICKS_BETWEEN_THROWS)
    items = itertools.islice(deal(seed), min(THROWS_WEIGHED, throws_in_time))
    best = Deal(seed, 0, 0)
    scores = itertools.accumulate(item.kind.points - level.throw_cost for item in items)
    for throws, score in enumerate(scores, 1):
        if score > best.score:
            best = Deal(seed, throws, min(score, level.target))
        if score >= level.target:
            break
    return best


def _winds(level: Beach, seed: int) -> frozenset[float]:
    """The gusts that blow in a round. Seeds differ only where the round is too short for them all."""
    weather = Weather(level, seed)
    return frozenset(map(weather.gust, range(0, ticks(level.time_limit), weather.spell_ticks)))
