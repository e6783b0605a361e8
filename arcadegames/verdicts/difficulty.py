"""How hard a level is for normal bots, and where and when they are hit or score."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from arcadegames.engine.bot import Strength
from arcadegames.engine.budget import Budget
from arcadegames.engine.round import TICK, Metric, Outcome
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level

ROUNDS = 12
"""How many rounds make a figure. They are dealt from the seeds 0, 1, 2 and so on."""
STEPS_A_ROUND = 1_500_000


class Sample(NamedTuple):
    """One round of normal bots."""

    seconds: float
    winner: int | None
    metrics: Mapping[Metric, float]
    outcomes: Sequence[tuple[int, Outcome]]
    """Each with its tick."""
    is_whole: bool
    """False if the level is so heavy that the round was cut short."""


def play_sample(game: AnyGame, level: Level, seed: int) -> Sample:
    round_ = game.start(level, seed)
    bots = [game.bot(round_, seat, Strength.NORMAL) for seat in range(round_.seats)]
    budget, cost = Budget(STEPS_A_ROUND), game.tick_cost(level) * len(bots)
    outcomes: list[tuple[int, Outcome]] = []
    while not (round_.finished or budget.is_spent):
        events = round_.step([bot.choose() for bot in bots])
        outcomes += ((round_.tick, outcome) for event in events if (outcome := round_.outcome_of(event)))
        budget.spend(0 if round_.is_idle else cost)
    return Sample(round_.tick * TICK, round_.winner, round_.metrics(), outcomes, round_.finished)


def difficulty(samples: Sequence[Sample]) -> str:
    """The samples' means in a few words, in the game's own terms if it has a measure of difficulty."""
    at_least = "" if all(each.is_whole for each in samples) else "at least "
    for metric in samples[0].metrics:
        if metric.phrase:
            return metric.phrase.format(f"{at_least}{fmean(each.metrics[metric] for each in samples):.1f}")
    words = f"normal bots take {at_least}{fmean(each.seconds for each in samples):.0f} s"
    if hits := fmean(sum(outcome.is_hit for _, outcome in each.outcomes) for each in samples):
        words += f" and are hit {hits:.1f} times"
    return f"{words}; player 1 wins {fmean(each.winner == 1 for each in samples):.0%}"
