"""luckyRat: a rat dodges pigeon droppings to save its pizza."""

from arcadegames.engine.game import Game
from arcadegames.games.lucky_rat.bot import RatBot
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof import prove
from arcadegames.games.lucky_rat.rules import RatRound

GAME = Game("luckyRat", Block, RatRound, RatBot, prove)
