"""The small interface behind which every game stands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from arcadegames.engine.chance import Chance
from arcadegames.engine.findings import Finding
from arcadegames.engine.inputs import Input
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round, ticks

R = TypeVar("R", bound=Round[Level])


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


REACTION_SECONDS = {Strength.EASY: 0.4, Strength.NORMAL: 0.25, Strength.HARD: 0.12}


class Bot(ABC, Generic[R]):
    """Fills a seat through the same inputs as a person, knowing only what is on screen."""

    def __init__(self, round_: R, seat: int, strength: Strength) -> None:
        self.round = round_
        self.seat = seat
        self.reaction = ticks(REACTION_SECONDS[strength])
        self.chance = Chance(round_.seed, f"bot {seat}")

    @abstractmethod
    def choose(self) -> Input:
        """Called once before each tick."""


@dataclass(frozen=True)
class Proof:
    """A round that the game's own rules let someone win."""

    summary: str
    round: Round[Level]
    best_slices: int | None = None


@dataclass(frozen=True)
class Verdict:
    """What trying to win a level showed. With no proof, an `unwinnable` finding says why."""

    proof: Proof | None
    findings: Sequence[Finding] = ()


@dataclass(frozen=True)
class Game:
    title: str
    level: type[Level]
    start: Callable[[Any, int], Round[Any]]
    bot: Callable[[Any, int, Strength], Bot[Any]]
    prove: Callable[[Any], Verdict]

    @property
    def name(self) -> str:
        return self.level.game

    @property
    def package(self) -> str:
        """The name of its folder under `games`."""
        return self.name.replace("-", "_")


def play_out(round_: R, bots: Sequence[Bot[Any]]) -> R:
    while not round_.finished:
        round_.step([bot.choose() for bot in bots])
    return round_
