"""The small interface behind which every game stands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from arcadegames.engine.chance import Chance
from arcadegames.engine.checks import SHARED_CHECKS, UNWINNABLE
from arcadegames.engine.findings import Check, Severity
from arcadegames.engine.inputs import Input
from arcadegames.engine.level import Level
from arcadegames.engine.round import Metric, Round, Setup, ticks
from arcadegames.engine.text import one_of
from arcadegames.engine.verdict import Verdict

L = TypeVar("L", bound=Level)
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


@dataclass(frozen=True, kw_only=True)
class Game(Generic[L, R]):
    """A game's rules and those who play by them. Its manifest adds how it is shown."""

    title: str
    level: type[L]
    round: Callable[[L, Setup], R]
    bot: Callable[[R, int, Strength], Bot[R]]
    search: Callable[[L], Verdict]
    """Looks for a win. Nothing takes its word for it: see `prove`."""
    proof_metrics: Sequence[Metric] = ()
    round_metrics: Sequence[Metric] = ()
    """The first is taken as the measure of a level's difficulty."""

    @property
    def name(self) -> str:
        return self.level.game

    def start(self, level: L, seed: int = 0, seats: int | None = None) -> R:
        seats = level.seats if seats is None else seats
        if not level.seats <= seats <= level.max_seats:
            offered = one_of(map(str, range(level.seats, level.max_seats + 1)))
            raise ValueError(f"the level has room for {offered} player(s), not {seats}")
        return self.round(level, Setup(seed, seats))

    def prove(self, level: L) -> Verdict:
        """The search's verdict, once its proof has been played again on a fresh round, and won."""
        verdict = self.search(level)
        if verdict.proof is None:
            return verdict
        claimed = verdict.proof.round
        fresh = self.round(level, claimed.setup)
        for inputs in claimed.history:
            fresh.step(inputs)
        if fresh.winner and fresh.result == claimed.result:
            return verdict
        message = "the search gave up: the rules did not accept the win that it found"
        refusal = level.finding(UNWINNABLE, message, "please report this map as a bug")
        return Verdict(None, [*verdict.findings, refusal])


def play_out(round_: R, bots: Sequence[Bot[Any]]) -> R:
    while not round_.finished:
        round_.step([bot.choose() for bot in bots])
    return round_


AnyGame = Game[Any, Any]


def all_checks(games: Sequence[AnyGame]) -> dict[str, Check]:
    """The shared checks and these games' own, by name, the gravest first."""
    checks = [*SHARED_CHECKS.values(), *(check for game in games for check in game.level.checks)]
    checks.sort(key=lambda check: list(Severity).index(check.severity))
    return {check.name: check for check in checks}
