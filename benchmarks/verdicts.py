"""What a level's whole verdict costs.

`python -m benchmarks.verdicts MAP...` prints each map's CPU seconds and outcome as JSON.
"""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from arcadegames.engine.findings import errors
from arcadegames.files import BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from benchmarks.measure import Row, cost

JUDGE = (sys.executable, "-m", "benchmarks.verdicts")


def shipped(_scratch: Path) -> Iterator[Row]:
    paths = find_maps(BUNDLED_MAPS)
    seconds = [seconds for seconds, _ in json.loads(cost((*JUDGE, *paths)).output)]
    slowest = paths[seconds.index(max(seconds))]
    yield Row("a shipped level's verdict, median", statistics.median(seconds), "s", limit=1)
    yield Row(f"a shipped level's verdict, worst: {slowest.stem}", max(seconds), "s", limit=3)


def hardest(cases: dict[str, str], scratch: Path) -> Iterator[Row]:
    """`cases` holds the text of each map by its description. Each is judged in a process of its own."""
    path = scratch / "hard.tmx"
    for name, text in cases.items():
        path.write_text(text)
        run = cost((*JUDGE, path))
        ((seconds, outcome),) = json.loads(run.output)
        yield Row(f"{name}: {outcome}", seconds, "s", limit=10)
        yield Row("  its memory", run.megabytes, "MB", limit=300)


def _judge(path: Path) -> tuple[float, str]:
    start = time.process_time()
    findings, _ = proved(load(path, GAMES))
    return time.process_time() - start, next((error.rule for error in errors(findings)), "proved")


if __name__ == "__main__":
    print(json.dumps([_judge(Path(name)) for name in sys.argv[1:]]))
