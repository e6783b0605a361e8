"""FruitJam: two players lob fruit into each other's basket."""

from arcadegames.engine.game import Game
from arcadegames.games.fruit_jam.bot import FruitBot
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.proof import prove
from arcadegames.games.fruit_jam.rules import FruitRound

GAME = Game("FruitJam", Beach, FruitRound, FruitBot, prove)
