"""Whether one seat has far fewer scoring aims than another."""

import itertools
from collections.abc import Sequence

from arcadegames.engine.checks import UNFAIR
from arcadegames.engine.findings import Finding
from arcadegames.games.fruit_jam.bots.outlook import CLEARED
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Situation
from arcadegames.games.fruit_jam.proof.chances import moments_of_a_lap
from arcadegames.games.fruit_jam.world.aim import Aim

FINE_ANGLES, FINE_POWERS = 61, 48
ENOUGH_TO_COMPARE = 8
"""With fewer scoring aims on the grid than this, a difference between the seats is chance."""


def unfair(practices: Sequence[Practice]) -> tuple[int, Finding] | None:
    """The seat that is worse off, and the warning. A comparison that the budget cuts short accuses nobody."""
    first = practices[0]
    # The coarse grid holds too few scoring aims to accuse a level, but it can clear one.
    counts = _scoring_counts(practices, first.grid())
    if min(counts) >= max(ENOUGH_TO_COMPARE, 0.7 * max(counts)):
        return None
    grid = first.grid(FINE_ANGLES, FINE_POWERS)
    counts = _scoring_counts(practices, grid)
    fewest, most = min(counts), max(counts)
    if first.budget.is_spent or most < ENOUGH_TO_COMPARE or 2 * fewest >= most:
        return None
    poor, rich = counts.index(fewest), counts.index(most)
    message = (
        f"player {poor + 1} scores with {fewest} of {len(grid)} aims, and player {rich + 1} with {most} "
        f"(apples, on a grid of {FINE_ANGLES} angles by {len(grid) // FINE_ANGLES} powers)"
    )
    help_ = "even out the baskets' widths and heights, the obstacles or the wind"
    return poor, (practices[poor].basket.piece or first.level).finding(UNFAIR, message, help_)


def _scoring_counts(practices: Sequence[Practice], grid: Sequence[Aim]) -> list[int]:
    counts = [0] * len(practices)
    for aim, tick in zip(grid, itertools.cycle(moments_of_a_lap(practices[0]))):
        situation = Situation(tick, must_be_prompt=True, outlook=CLEARED)
        for seat, practice in enumerate(practices):
            counts[seat] += sum(shot.scores for shot in practice.shots([aim], situation))
    return counts
