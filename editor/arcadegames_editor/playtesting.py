"""Bots play many rounds, and the outcomes are summed up."""

import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from arcadegames import load_level
from arcadegames.engine.game import Strength, play_out
from arcadegames.engine.level import Level
from arcadegames.engine.round import TICK
from arcadegames.games import game_of

Z_95 = 1.96


class Match(NamedTuple):
    path: Path
    seed: int
    strengths: tuple[Strength, ...]
    """By seat; a game with more seats repeats the last."""


class Outcome(NamedTuple):
    winner: int | None
    ticks: int
    timed_out: bool
    lives_lost: int | None


_level = functools.lru_cache(maxsize=2)(load_level)


def play_match(match: Match) -> Outcome:
    level = _level(match.path)
    game = game_of(level)
    round_ = game.start(level, match.seed)
    strengths = (*match.strengths, *match.strengths[-1:] * level.seats)
    play_out(round_, [game.bot(round_, seat, strengths[seat]) for seat in range(level.seats)])
    return Outcome(round_.winner, round_.tick, round_.timed_out, round_.lives_lost)


@dataclass(frozen=True)
class Playtest:
    """One map's figures. Its fields are those of the JSON output."""

    path: str
    game: str
    rounds: int
    wins: list[int]
    ties: int
    unfinished: int
    median_seconds: float
    mean_slices_lost: float | None

    @classmethod
    def of(cls, path: Path, level: Level, outcomes: Sequence[Outcome]) -> Self:
        winners = [outcome.winner for outcome in outcomes if not outcome.timed_out]
        lost = [outcome.lives_lost for outcome in outcomes if outcome.lives_lost is not None]
        return cls(
            path=path.as_posix(),
            game=level.game,
            rounds=len(outcomes),
            wins=[winners.count(seat + 1) for seat in range(level.seats)],
            ties=winners.count(None) if level.seats > 1 else 0,
            unfinished=len(outcomes) - len(winners),
            median_seconds=round(statistics.median(outcome.ticks for outcome in outcomes) * TICK, 2),
            mean_slices_lost=round(statistics.fmean(lost), 3) if lost else None,
        )

    def win_rate(self, seat: int) -> tuple[float, float, float] | None:
        """The rate with its 95% Wilson interval: of decided rounds, or of all for a lone seat."""
        count = sum(self.wins) if len(self.wins) > 1 else self.rounds
        if not count:
            return None
        rate, pull = self.wins[seat] / count, Z_95**2 / count
        middle = (rate + pull / 2) / (1 + pull)
        half = Z_95 * math.sqrt(rate * (1 - rate) / count + pull / (4 * count)) / (1 + pull)
        return rate, max(0.0, middle - half), min(1.0, middle + half)


def rank_correlation(tests: Sequence[Playtest]) -> float | None:
    """Spearman's, between the levels' order and the slices that they cost."""
    lost = [test.mean_slices_lost for test in tests if test.mean_slices_lost is not None]
    if len(lost) < 3 or len(set(lost)) < 2:
        return None
    ranks = [sum(other < each for other in lost) + (lost.count(each) - 1) / 2 for each in lost]
    return statistics.correlation(list(range(len(lost))), ranks)
