"""A playtest's figures, without playing."""

from arcadegames.engine.bot import Strength
from arcadegames.games.lucky_rat.rules import SLICES_LOST
from arcadegames_editor.playtest.rounds import Playtest, RoundSummary


def playtest(game, wins, rounds=0, seconds=1, unfinished=0, lost=None, path="map.tmx"):
    metrics = {} if lost is None else {SLICES_LOST: lost}
    winners = [player for player, count in enumerate(wins, 1) for _ in range(count)]
    winners += [None] * (rounds - len(winners))
    played = [RoundSummary(winner, seconds * 60, False, metrics) for winner in winners]
    played += [RoundSummary(None, seconds * 60, True, metrics)] * unfinished
    return Playtest(path, game, (Strength.NORMAL,) * len(wins), played)
