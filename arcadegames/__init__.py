"""Three games played from Tiled maps. The names in `__all__` are public; all else is internal."""

from arcadegames.api import LevelError, load_level, run_replay, start_round
from arcadegames.engine.inputs import Input
from arcadegames.levels.replay_file import ReplayError

__all__ = ["Input", "LevelError", "ReplayError", "load_level", "run_replay", "start_round"]
