"""What a Flag Dash map holds, and the checks on it."""

import math
from collections.abc import Iterator
from pathlib import Path

from arcadegames.engine.findings import Finding, warning
from arcadegames.levels.assets import Assets
from arcadegames.levels.declare import PlayerNumber, objects, prop, tiled_class
from arcadegames.levels.level import Level, Spot, length_prop

FOLDER = Path(__file__).with_name("assets")
ASSETS = Assets(FOLDER, FOLDER, FOLDER, FOLDER / "backdrop.png", FOLDER / "tune.wav", FOLDER)
REACH = 30
NO_RACE = warning(
    "no-race", "Flag Dash: a runner starts at the flag.", "A Runner stands on the Flag.", "Move them apart."
)


@tiled_class
class Runner(Spot):
    """Where a player starts."""

    player: PlayerNumber = prop(1, "Whose it is.", within=(1, 4))


@tiled_class
class Flag(Spot):
    """The goal."""

    points: int = prop(1, "What reaching it scores.", within=(1, 100))


@tiled_class
class Lawn(Level):
    game = "flag-dash"
    seats = 2
    assets = ASSETS
    checks = (NO_RACE,)

    time_limit: float = length_prop(10.0, "When it is up, the round is a tie.")

    runners: tuple[Runner, ...] = objects()
    flags: tuple[Flag, ...] = objects(at_least=1, at_most=1)

    def check(self) -> Iterator[Finding]:
        for runner in self.runners:
            if any(math.dist(runner.at, flag.at) < REACH for flag in self.flags):
                yield runner.finding(NO_RACE, f"{runner.label} starts at the flag", "move it away")
