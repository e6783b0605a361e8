"""The games, one to a folder. Importing a game's manifest here registers it, in the menu's order."""

from arcadegames.levels.game import all_checks
from arcadegames.levels.level import Level
from arcadegames.manifest import AnyManifest, Manifest

# isort: off
from arcadegames.games.candy_rush import GAME as CANDY_RUSH
from arcadegames.games.fruit_jam import GAME as FRUIT_JAM
from arcadegames.games.lucky_rat import GAME as LUCKY_RAT
# isort: on

GAMES: tuple[AnyManifest, ...] = tuple(each for each in globals().values() if isinstance(each, Manifest))
CHECKS = all_checks(GAMES)


def game_of(level: Level) -> AnyManifest:
    return next(game for game in GAMES if isinstance(level, game.level))
