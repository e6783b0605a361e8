"""The colour and the character that each player is shown with."""

from collections.abc import Sequence

from arcadegames.app.storage.saves import Saves
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.players import Player
from arcadegames.ui.pictures import Picture
from arcadegames.ui.stage import Look


def characters_of(level: Level) -> Sequence[str]:
    """The names of the characters that can be chosen on a level."""
    return game_of(level).view().cast(level) or [f"Figure {seat + 1}" for seat in range(level.max_seats)]


def looks_on(level: Level, saves: Saves, players: Sequence[Player], numbers: Sequence[int]) -> list[Look]:
    """People get the characters that they chose. Others get that of their number, or any that is left."""
    free, given = list(range(len(characters_of(level)))), {}
    wishes = [
        (number, saves.character(player.name, level.game))
        for number, player in zip(numbers, players, strict=True)
        if not player.bot
    ]
    wishes += [(number, number) for number in numbers]
    wishes += [(number, character) for number in numbers for character in free]
    for number, character in wishes:
        if number not in given and character in free:
            given[number] = character
            free.remove(character)
    return [Look(number, given.get(number, 0)) for number in numbers]  # More players than characters share.


def portraits_on(level: Level, saves: Saves, players: Sequence[Player]) -> list[Picture]:
    """A portrait for each of a mode's players."""
    looks = looks_on(level, saves, players, range(len(players)))
    return [game_of(level).view().portrait(level, look.character, True) for look in looks]


def roomiest(levels: Sequence[Level]) -> Level:
    """The first of the levels that seat the most players."""
    return max(levels, key=lambda level: level.max_seats)
