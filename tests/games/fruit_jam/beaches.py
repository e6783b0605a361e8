"""Ways to try throws on a beach, and to judge one."""

from arcadegames.games.fruit_jam import GAME
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal
from arcadegames.verdicts.judging import judge
from tests.support.levels import NONE, bots, slab, start


def lids(**values):
    return [slab(x, 390, 160, 24, **values) for x in (40, 1000)]


def alone(level, strength="hard", seed=0):
    round_ = start(level, seed)
    (bot,) = bots(round_, strength)
    while not round_.finished:
        round_.step([bot.choose(), NONE])
    return round_


def practice(level, spot):
    return Practice(Rehearsal(level, level.layout()), spot)


def judged(level):
    """The whole verdict's findings, by rule."""
    return {finding.rule: finding for finding in judge(GAME, level).findings}


def failing_round(level, finding):
    return GAME.play_again(level, finding.failure.setup, finding.failure.inputs)
