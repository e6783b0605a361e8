"""Candy Rush: two heroes race for the edible candies in a mine."""

from arcadegames.engine.game import Game
from arcadegames.games.candy_rush.bot import CandyBot
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.proof import prove
from arcadegames.games.candy_rush.rules import CandyRound

GAME = Game("Candy Rush", Mine, CandyRound, CandyBot, prove)
