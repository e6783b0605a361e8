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
    """With `theirs` None, the limit is on our own figure."""

    name: str
    ours: float
    theirs: float | None
    unit: str
    limit: float

    @property
    def figure(self) -> float:
        return self.ours / (self.theirs or 1)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, its children included."""
    output: str


def cost(*commands: Command) -> Cost:
    """Of running them one after another."""
    stopwatch = [sys.executable, "-m", "benchmarks.stopwatch", json.dumps(commands, default=str)]
    return Cost(*json.loads(subprocess.run(stopwatch, stdout=subprocess.PIPE, check=True).stdout))


def race(ours: Sequence[Command], theirs: Sequence[Command], repeats: int = REPEATS) -> tuple[Cost, Cost]:
    """They take turns, and the turn with the median ratio counts, since a machine's speed drifts."""
    runs = [(cost(*ours), cost(*theirs)) for _ in range(repeats)]
    return sorted(runs, key=lambda run: run[0].seconds / run[1].seconds)[repeats // 2]
