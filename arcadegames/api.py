"""The public Python interface."""

import os
from pathlib import Path

from arcadegames.engine.findings import fatal
from arcadegames.engine.round import Result, Round
from arcadegames.games import GAMES, game_of
from arcadegames.levels.level import Level
from arcadegames.levels.loading import load
from arcadegames.levels.replay_file import ReplayError, read_replay


class LevelError(Exception):
    """The map has errors. The message lists them, one a line."""


def load_level(path: str | os.PathLike[str]) -> Level:
    """Loads a Tiled map. Raises `LevelError` if it has errors; warnings pass, and nothing is proved."""
    loaded = load(Path(path), GAMES)
    if loaded.level is None:
        raise LevelError("\n".join(map(str, fatal(loaded.findings))))
    return loaded.level


def start_round(level: Level, seed: int = 0, seats: int | None = None) -> Round[Level]:
    """A new round. Call its `step` with one `Input` for each seat until its `result` is finished.

    `seats` is from `level.seats`, the default, to `level.max_seats`; any other raises `ValueError`.
    """
    round_: Round[Level] = game_of(level).start(level, seed, seats)
    return round_


def run_replay(path: str | os.PathLike[str]) -> Result:
    """Runs a replay to its end. Raises `ReplayError` if it is unreadable or ends otherwise than recorded."""
    replay = read_replay(Path(path), GAMES)
    round_ = replay.play()
    if drift := replay.drift(round_):
        raise ReplayError(drift)
    return round_.result
