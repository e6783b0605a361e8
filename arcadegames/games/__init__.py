"""The games. Each is a folder with a level, rules, a bot, a proof and a view."""

from arcadegames.engine.game import Game
from arcadegames.engine.level import Level
from arcadegames.games import candy_rush, fruit_jam, lucky_rat

GAMES = (candy_rush.GAME, fruit_jam.GAME, lucky_rat.GAME)


def game_of(level: Level) -> Game:
    return next(game for game in GAMES if isinstance(level, game.level))
