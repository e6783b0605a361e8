"""Bots play many rounds, and the results are summed up."""

import functools
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from arcadegames import load_level
from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.round import TICK, Metric
from arcadegames.games import GAMES, game_of
from arcadegames_editor.playtest import estimates
from arcadegames_editor.playtest.estimates import Estimate

METRICS = list(dict.fromkeys(metric for game in GAMES for metric in game.round_metrics))


class Trial(NamedTuple):
    """One round to play, as plain values that can be sent to a worker process."""

    path: Path
    seed: int
    strengths: tuple[Strength, ...]
    """One for each seat."""


class RoundSummary(NamedTuple):
    winner: int | None
    ticks: int
    timed_out: bool
    metrics: Mapping[Metric, float]


_cached_level = functools.lru_cache(maxsize=2)(load_level)


def play_trial(trial: Trial) -> RoundSummary:
    level = _cached_level(trial.path)
    game = game_of(level)
    round_ = game.start(level, trial.seed, len(trial.strengths))
    play_out(round_, [game.bot(round_, seat, strength) for seat, strength in enumerate(trial.strengths)])
    return RoundSummary(round_.winner, round_.tick, round_.timed_out, round_.metrics())


def round_seeds(seed: int, rounds: int) -> range:
    return range(seed * 1_000_000, seed * 1_000_000 + rounds)


def for_each_seat(strengths: Sequence[Strength], seats: int) -> tuple[Strength, ...]:
    """A strength for each seat. The last one given is repeated for any further seats."""
    return tuple(strengths[min(seat, len(strengths) - 1)] for seat in range(seats))


@dataclass(frozen=True)
class Playtest:
    """The rounds that one line-up of bots played on one map."""

    path: str
    game: str
    strengths: tuple[Strength, ...]
    played: Sequence[RoundSummary]

    @property
    def game_title(self) -> str:
        return next(game.title for game in GAMES if game.name == self.game)

    @property
    def seats(self) -> int:
        return len(self.strengths)

    @property
    def rounds(self) -> int:
        return len(self.played)

    @property
    def bots(self) -> str:
        """The line-up, written as `--bot` takes it."""
        return ",".join(self.strengths) if len(set(self.strengths)) > 1 else self.strengths[0]

    @property
    def wins(self) -> list[int]:
        winners = [each.winner for each in self.played if not each.timed_out]
        return [winners.count(seat + 1) for seat in range(self.seats)]

    @property
    def unfinished(self) -> int:
        return sum(each.timed_out for each in self.played)

    @property
    def ties(self) -> int:
        return self.rounds - self.unfinished - sum(self.wins) if self.seats > 1 else 0

    @property
    def seconds(self) -> Estimate:
        """The median round."""
        return estimates.median([each.ticks * TICK for each in self.played])

    @functools.cached_property
    def means(self) -> dict[Metric, Estimate]:
        """The mean of each of the game's metrics. No metric is ever below 0, so no interval is."""
        found = {m: estimates.mean([each.metrics[m] for each in self.played]) for m in self.played[0].metrics}
        return {metric: mean._replace(low=max(0, mean.low)) for metric, mean in found.items()}

    @property
    def difficulty(self) -> Metric | None:
        return next((metric for metric in self.means if metric.is_difficulty), None)

    def win_rate(self, seat: int) -> Estimate | None:
        """The seat's share of the decided rounds, or of all rounds if it plays alone."""
        count = sum(self.wins) if self.seats > 1 else self.rounds
        return estimates.share(self.wins[seat], count) if count else None

    def as_json(self) -> dict[str, object]:
        """Every game's metrics are there, and those of another game are null."""
        means = {f"mean_{metric.name}": self.means.get(metric) for metric in METRICS}
        return {
            "path": self.path,
            "game": self.game,
            "rounds": self.rounds,
            "wins": self.wins,
            "ties": self.ties,
            "unfinished": self.unfinished,
            "median_seconds": round(self.seconds.value, 2),
            **{name: mean and round(mean.value, 3) for name, mean in means.items()},
            "bots": self.strengths,
            "intervals": {
                "wins": [_ends(self.win_rate(seat)) for seat in range(self.seats)],
                "ties": _ends(estimates.share(self.ties, self.rounds)),
                "unfinished": _ends(estimates.share(self.unfinished, self.rounds)),
                "median_seconds": _ends(self.seconds),
                **{name: _ends(mean) for name, mean in means.items()},
            },
        }


def _ends(estimate: Estimate | None) -> list[float] | None:
    if estimate is None or math.isinf(estimate.high):
        return None
    return [round(estimate.low, 3), round(estimate.high, 3)]


def comparable(tests: Sequence[Playtest]) -> list[list[Playtest]]:
    """The playtests in groups that have the same game and number of seats, and so the same figures."""
    kinds = dict.fromkeys((test.game, test.seats) for test in tests)
    return [[test for test in tests if (test.game, test.seats) == kind] for kind in kinds]


def by_line_up(tests: Sequence[Playtest]) -> list[list[Playtest]]:
    line_ups = dict.fromkeys(test.bots for test in tests)
    return [[test for test in tests if test.bots == bots] for bots in line_ups]


def rank_correlation(tests: Sequence[Playtest]) -> Estimate | None:
    """Spearman's correlation between the levels' order and their difficulty, with Fisher's interval."""
    costs = [test.means[test.difficulty].value for test in tests if test.difficulty]
    if len(costs) < 3 or len(set(costs)) < 2:
        return None
    ranks = [sum(other < each for other in costs) + (costs.count(each) - 1) / 2 for each in costs]
    value = statistics.correlation(list(range(len(costs))), ranks)
    if len(costs) == 3:
        return Estimate(value, -1, 1)
    # A perfect order is taken to be one swap of neighbours short, or its interval would have no width.
    edge = 1 - 12 / (len(costs) ** 3 - len(costs))
    middle = math.atanh(max(-edge, min(edge, value)))
    half = estimates.Z_95 * math.sqrt(1.06 / (len(costs) - 3))
    return Estimate(value, min(value, math.tanh(middle - half)), max(value, math.tanh(middle + half)))
