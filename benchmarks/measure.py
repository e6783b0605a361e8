"""Timing whole processes, and the rows that the benchmarks report."""

import json
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

ARCADEGAMES = (sys.executable, "-m", "arcadegames_editor")
REPEATS = 3

Command = Sequence[object]


class Row(NamedTuple):
    name: str
    ours: float
    unit: str
    theirs: float | None = None
    """What ours is set against, if anything."""
    limit: float | None = None
    """The most that `figure` may be. A row without a limit is only printed."""

    @property
    def figure(self) -> float:
        return self.ours if self.theirs is None else self.ours / self.theirs

    @property
    def is_met(self) -> bool:
        return self.limit is None or self.figure <= self.limit


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, its children included."""
    output: str


def cost(*commands: Command) -> Cost:
    """Runs the commands one after another. The output is the last one's."""
    stopwatch = [sys.executable, "-m", "benchmarks.stopwatch", json.dumps(commands, default=str)]
    return Cost(*json.loads(subprocess.run(stopwatch, stdout=subprocess.PIPE, check=True).stdout))


def race(ours: Sequence[Command], theirs: Sequence[Command]) -> tuple[Cost, Cost]:
    """Runs both sides in turns, since a machine's speed drifts, and gives the turn with the median ratio."""
    runs = [(cost(*ours), cost(*theirs)) for _ in range(REPEATS)]
    return sorted(runs, key=lambda run: run[0].seconds / run[1].seconds)[REPEATS // 2]
