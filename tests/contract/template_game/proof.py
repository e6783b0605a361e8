"""Looks for a win: player 1 runs, and the other stands."""

from arcadegames.engine.checks import UNWINNABLE
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Setup
from arcadegames.engine.verdict import Proof, Verdict

from .bot import toward_the_flag
from .level import Lawn
from .rules import DashRound


def search(level: Lawn) -> Verdict:
    round_ = DashRound(level, Setup(seed=0, seats=2))
    while not round_.finished:
        round_.step([toward_the_flag(round_, 0), Input.NONE])
    if round_.winner:
        return Verdict(Proof(f"the flag is reached in {round_.tick * TICK:.1f} s", round_))
    return Verdict(None, [level.finding(UNWINNABLE, "the flag is too far away", "raise time_limit")])
