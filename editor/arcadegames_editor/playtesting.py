"""Bots play many rounds, and the results are summed up."""

import functools
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from arcadegames import load_level
from arcadegames.engine.game import Strength, play_out
from arcadegames.engine.level import Level
from arcadegames.engine.round import TICK, Metric
from arcadegames.games import GAMES, game_of

Z_95 = 1.96
METRICS = list(dict.fromkeys(metric for game in GAMES for metric in game.round_metrics))


class Trial(NamedTuple):
    path: Path
    seed: int
    strengths: tuple[Strength, ...]
    """By seat; a game with more seats repeats the last."""


class RoundSummary(NamedTuple):
    winner: int | None
    ticks: int
    timed_out: bool
    metrics: Mapping[Metric, float]


_level = functools.lru_cache(maxsize=2)(load_level)


def play_trial(trial: Trial) -> RoundSummary:
    level = _level(trial.path)
    game = game_of(level)
    round_ = game.start(level, trial.seed)
    strengths = (*trial.strengths, *trial.strengths[-1:] * round_.seats)
    play_out(round_, [game.bot(round_, seat, strengths[seat]) for seat in range(round_.seats)])
    return RoundSummary(round_.winner, round_.tick, round_.timed_out, round_.metrics())


@dataclass(frozen=True)
class Playtest:
    """One map's figures."""

    path: str
    game: str
    rounds: int
    wins: list[int]
    ties: int
    unfinished: int
    median_seconds: float
    means: Mapping[Metric, float]
    """Of the game's own metrics."""

    @classmethod
    def of(cls, path: Path, level: Level, played: Sequence[RoundSummary]) -> Self:
        winners = [each.winner for each in played if not each.timed_out]
        metrics = game_of(level).round_metrics
        return cls(
            path=path.as_posix(),
            game=level.game,
            rounds=len(played),
            wins=[winners.count(seat + 1) for seat in range(level.seats)],
            ties=winners.count(None) if level.seats > 1 else 0,
            unfinished=len(played) - len(winners),
            median_seconds=round(statistics.median(each.ticks for each in played) * TICK, 2),
            means={m: round(statistics.fmean(each.metrics[m] for each in played), 3) for m in metrics},
        )

    @property
    def difficulty(self) -> tuple[Metric, float] | None:
        """The game's first metric, if it has one."""
        return next(iter(self.means.items()), None)

    def as_json(self) -> dict[str, object]:
        """Every game's metrics are there, and those of another game are null."""
        fields = {name: value for name, value in vars(self).items() if name != "means"}
        return fields | {f"mean_{metric.name}": self.means.get(metric) for metric in METRICS}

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
    """Spearman's, between the levels' order and their difficulty."""
    lost = [test.difficulty[1] for test in tests if test.difficulty]
    if len(lost) < 3 or len(set(lost)) < 2:
        return None
    ranks = [sum(other < each for other in lost) + (lost.count(each) - 1) / 2 for each in lost]
    return statistics.correlation(list(range(len(lost))), ranks)
