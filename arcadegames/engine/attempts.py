"""The last resort of a search: letting hard bots try."""

import itertools
from collections.abc import Callable

from arcadegames.engine.bot import Bot, R, Strength
from arcadegames.engine.inputs import Input

RIVALS = (None, Strength.HARD, Strength.EASY)
"""A rival who stands still takes nothing away, but one who plays may lose points or clear the way."""


def bot_win(
    start: Callable[[int], R], bot: Callable[[R, int, Strength], Bot[R]], seat: int, most_ticks: int
) -> R | None:
    """A round that a hard bot wins from this seat. `start` deals a round from a seed.

    The work is counted in ticks, over all rounds, so that the answer is the same on every machine.
    """
    for seed in itertools.count():
        for rival in RIVALS:
            round_ = start(seed)
            strengths = [Strength.HARD if each == seat else rival for each in range(round_.seats)]
            bots = [
                bot(round_, each, strength) if strength else None for each, strength in enumerate(strengths)
            ]
            while not round_.finished:
                if (most_ticks := most_ticks - 1) < 0:
                    return None
                round_.step([each.choose() if each else Input.NONE for each in bots])
            if round_.winner == seat + 1:
                return round_
    return None
