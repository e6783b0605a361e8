"""What lasts from launch until the window closes."""

import functools
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from arcadegames.engine.files import find_maps
from arcadegames.engine.game import AnyGame, Strength
from arcadegames.engine.level import Level
from arcadegames.engine.loading import load
from arcadegames.engine.replay import Replay
from arcadegames.games import GAMES


@dataclass
class Session:
    """What the command line asked for, and what the start screens have changed since."""

    people: int = 1
    strength: Strength = Strength.NORMAL
    seed: int | None = None
    record: Path | None = None
    seats: int = 0
    """How many play, bots included; 0 leaves it to the level and the number of people."""
    levels: dict[str, list[Level]] = field(default_factory=dict)
    """A designer's levels, by game, in place of the bundled ones."""
    duellists: int | None = None
    """The people chosen for two-player games. One-player games keep to `people`."""
    rounds_dealt: int = 0
    rounds_recorded: int = 0

    def next_seed(self) -> int:
        self.rounds_dealt += 1
        return secrets.randbelow(2**31) if self.seed is None else self.seed + self.rounds_dealt - 1

    def save(self, replay: Replay) -> None:
        if self.record:
            self.rounds_recorded += 1
            number = f"-{self.rounds_recorded}" if self.rounds_recorded > 1 else ""
            replay.save(self.record.with_stem(self.record.stem + number))


@functools.cache
def bundled_levels(game: AnyGame) -> list[Level]:
    loaded = (load(path, GAMES).level for path in find_maps(game.level.assets.levels))
    return [level for level in loaded if level]
