"""Times verdicts and bots on hard maps, each in a process of its own: python -m benchmarks.hard_maps MAP."""

import gc
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from arcadegames.engine.bot import Strength
from arcadegames.games import GAMES
from arcadegames.levels.loading import load
from arcadegames.verdicts.judging import proved
from benchmarks.measure import Row, cost

BOT_TICKS = 1500


def judged(cases: dict[str, str], scratch: Path) -> Iterator[Row]:
    for name, text in cases.items():
        path = scratch / "hard.tmx"
        path.write_text(text)
        run = cost((sys.executable, "-m", "benchmarks.hard_maps", path))
        seconds, excess, bot_ms = json.loads(run.output)
        limit = 2 if "past the limit" in excess else 10  # Steps are known to be too many only once taken.
        yield Row(f"{name}: {'too-large' if excess else 'verdict'}", seconds, None, "s", limit)
        yield Row(f"{name}: memory", run.megabytes, None, "MB", 300)
        if not excess:
            yield Row(f"{name}: a bot's slowest tick", bot_ms, None, "ms", 4)


def _judge(path: Path) -> tuple[float, str, float]:
    """The CPU seconds, why the level is too large if it is, and the ms of a hard bot's slowest tick."""
    start = time.process_time()
    loaded = load(path, GAMES)
    findings, _ = proved(loaded)
    seconds, slowest = time.process_time() - start, 0.0
    if excess := next((finding for finding in findings if finding.rule == "too-large"), None):
        return seconds, excess.message, 0
    assert loaded.game and loaded.level, findings
    round_ = loaded.game.start(loaded.level)
    bots = [loaded.game.bot(round_, seat, Strength.HARD) for seat in range(round_.seats)]
    gc.freeze()  # Or a collection of the whole level would be charged to a bot.
    while round_.tick < BOT_TICKS and not round_.finished:
        keys = []
        for bot in bots:
            start = time.process_time()
            keys.append(bot.choose())
            slowest = max(slowest, time.process_time() - start)
        round_.step(keys)
    return seconds, "", 1000 * slowest


if __name__ == "__main__":
    print(json.dumps(_judge(Path(sys.argv[1]))))
