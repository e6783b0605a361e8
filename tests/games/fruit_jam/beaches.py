"""Ways to try throws on a beach, and to judge one."""

from arcadegames.games.fruit_jam import GAME
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal
from arcadegames.verdicts.judging import judge


def practice(level, spot):
    return Practice(Rehearsal(level, level.layout()), spot)


def judged(level):
    """The whole verdict's findings, by rule."""
    return {finding.rule: finding for finding in judge(GAME, level).findings}


def failing_round(level, finding):
    return GAME.play_again(level, finding.failure.setup, finding.failure.inputs)
