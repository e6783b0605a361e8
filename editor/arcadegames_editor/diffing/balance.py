"""What a change did to the balance: bots play both sides on the same seeds, and the rounds are paired."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.bot import Strength
from arcadegames.engine.round import TICK
from arcadegames_editor.parallel import spread
from arcadegames_editor.playtest import estimates
from arcadegames_editor.playtest.estimates import Estimate
from arcadegames_editor.playtest.rounds import RoundSummary, Trial, play_trial, round_seeds

ROUNDS_FOR_A_TREND = 5
"""With fewer rounds than this, any change counts as noise, even if they all go one way."""


class Shift(NamedTuple):
    """How one figure of the bots' rounds changed: its mean before and after, and the difference."""

    name: str
    label: str
    is_share: bool
    before: float
    after: float
    change: Estimate
    is_noise: bool


def balance(old: Path, new: Path, seats: int, rounds: int, seed: int, jobs: int | None) -> list[Shift]:
    bots = (Strength.NORMAL,) * seats
    trials = [Trial(path, each, bots) for path in (old, new) for each in round_seeds(seed, rounds)]
    played = spread("Playing", play_trial, trials, jobs)
    return list(shifts(played[:rounds], played[rounds:], seats))


def shifts(old: Sequence[RoundSummary], new: Sequence[RoundSummary], seats: int) -> Iterator[Shift]:
    for player in range(1, seats + 1):
        wins = ([each.winner == player and not each.timed_out for each in side] for side in (old, new))
        yield _shift(f"player_{player}_wins", f"Player {player} wins", *wins)
    yield _shift("seconds", "Length, s", *([each.ticks * TICK for each in side] for side in (old, new)))
    for metric in old[0].metrics:
        yield _shift(
            metric.name, metric.label, *([each.metrics[metric] for each in side] for side in (old, new))
        )


def _shift(name: str, label: str, old: Sequence[float], new: Sequence[float]) -> Shift:
    is_share = isinstance(old[0], bool)
    steps = [float(after - before) for before, after in zip(old, new, strict=True)]
    change = estimates.paired_share(steps) if is_share else estimates.mean(steps)
    is_noise = change.low <= 0 <= change.high or len(steps) < ROUNDS_FOR_A_TREND
    return Shift(name, label, is_share, sum(old) / len(old), sum(new) / len(new), change, is_noise)
