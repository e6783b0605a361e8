"""What a round is worth to the people who played it."""

from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.engine.bot import Strength
from arcadegames.engine.round import Round
from arcadegames.engine.story import Medal, Story
from arcadegames.levels.level import Level
from arcadegames.modes.players import Player
from arcadegames.modes.progress import Best

FOR_BEATING = {Strength.EASY: Medal.BRONZE, Strength.NORMAL: Medal.SILVER, Strength.HARD: Medal.GOLD}


class Prize(NamedTuple):
    """What a round added to a level's record."""

    medal: Medal = Medal.NONE
    """The medal that was won, if it is better than the one already held."""
    is_new_best: bool = False


def best_in_round(round_: Round[Level], story: Story, players: Sequence[Player]) -> Best:
    """The best that any person did without a handicap. `players` are by seat."""
    best = Best()
    for seat, player in enumerate(players):
        if player.bot or round_.setup.help_for(seat):
            continue
        if is_survived(round_.level):
            medal = story.medals[seat] if story.medals else Medal.NONE
            best = best.joined(Best(medal, round_.scores[seat]))
        elif round_.winner == seat + 1:
            medal = max(FOR_BEATING.get(each.bot or Strength.LAZY, Medal.NONE) for each in players)
            best = best.joined(
                Best(medal, max(0, round_.scores[seat]), 0 if round_.timed_out else round_.tick)
            )
    return best


def prize(before: Best, now: Best) -> Prize:
    """What a result adds to a record. A first score on a level beats nothing, so it is not a new best."""
    beaten = 0 < before.score < now.score or 0 < now.ticks < before.ticks
    return Prize(now.medal if now.medal > before.medal else Medal.NONE, beaten)


def is_survived(level: Level) -> bool:
    """Whether the aim is to survive, as in a game for one, and not to beat rivals."""
    return level.seats == 1
