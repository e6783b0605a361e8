"""What the bots of every game have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic, TypeVar

from arcadegames.engine.budget import Budget
from arcadegames.engine.chance import Chance
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Round, ticks

R = TypeVar("R", bound=Round[Any])


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    LAZY = "lazy"
    """The best strategy that takes no thought, played well. Where it does well, skill does not matter."""


SKILLED = (Strength.EASY, Strength.NORMAL, Strength.HARD)
REACTION_SECONDS = {Strength.EASY: 0.4, Strength.NORMAL: 0.25, Strength.HARD: 0.12, Strength.LAZY: 0.12}


class Bot(ABC, Generic[R]):
    """Fills a seat through the same inputs as a person, knowing only what is on screen."""

    def __init__(self, round_: R, seat: int, strength: Strength) -> None:
        self.round = round_
        self.seat = seat
        self.reaction = ticks(REACTION_SECONDS[strength])
        self.chance = Chance(round_.seed, f"bot {seat}")
        self.thinking = Budget(math.inf)
        """A bot that searches counts its steps here, so that a verdict can pay for them."""

    @abstractmethod
    def choose(self) -> Input:
        """Called once before each tick."""


def play_out(round_: R, bots: Sequence[Bot[Any]]) -> R:
    while not round_.finished:
        round_.step([bot.choose() for bot in bots])
    return round_
