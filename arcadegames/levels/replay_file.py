"""The replay file: a recording and its level's values, so that it plays without the map."""

import dataclasses
import io
import itertools
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from arcadegames.engine.inputs import ALL_INPUTS, Input
from arcadegames.engine.recording import Recording, record
from arcadegames.engine.round import Result, Round, ticks
from arcadegames.files import write_atomically
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.levels.level_data import level_from_data, level_to_data
from arcadegames.limits import FILE_BYTES, ROUND_SECONDS
from arcadegames.text import quoted
from arcadegames.tiled import MapError, is_file, normalised, read_bytes

FORMAT = "arcadegames-replay"
VERSION = 3
"""Version 2 has no `digests`, and version 1 no `handicaps` either."""


class ReplayError(Exception):
    """The file is not a replay that this version can run, or its round ends otherwise than recorded."""


@dataclass(frozen=True, kw_only=True)
class Replay(Recording):
    """A recording with its level."""

    game: AnyGame
    level: Level
    map_path: Path | None = None
    """Where the art may still be found."""

    @classmethod
    def of(cls, game: AnyGame, round_: Round[Level]) -> Self:
        return cls.on_level(game, round_.level, record(round_))

    @classmethod
    def on_level(cls, game: AnyGame, level: Level, recording: Recording) -> Self:
        map_path = level.origin.path if level.origin else None
        return cls(game=game, level=level, map_path=map_path, **vars(recording))

    def start(self) -> Round[Level]:
        round_: Round[Level] = self.game.round(self.level, self.setup)
        return round_

    def play(self) -> Round[Level]:
        """A fresh round, after the recorded inputs."""
        round_: Round[Level] = self.game.play_again(self.level, self.setup, self.inputs)
        return round_

    def save(self, path: Path) -> None:
        document = {
            "format": FORMAT,
            "version": VERSION,
            "rules": self.level.rules_version,
            "game": self.game.name,
            "map": self.map_path and _relative(self.map_path, path.parent),
            "seed": self.setup.seed,
            "handicaps": self.setup.handicaps,
            "result": dataclasses.asdict(self.result),
            "digests": " ".join(self.digests),
            "level": level_to_data(self.level),
            "inputs": [[len(list(run)), *held] for held, run in itertools.groupby(self.inputs)],
        }
        fields = (
            f' "{name}": {json.dumps(value, separators=(",", ":"))}' for name, value in document.items()
        )
        write_atomically(path, ("{\n" + ",\n".join(fields) + "\n}\n").encode(), self.level.files)


def read_replay(path: Path, games: Sequence[AnyGame]) -> Replay:
    document = _document(path)
    try:
        _version(document["version"], VERSION, "the format")
        game = next((game for game in games if game.name == document["game"]), None)
        if game is None:
            raise ReplayError(f"there is no game called {quoted(document['game'])}")
        rules_version = _version(document["rules"], game.level.rules_version, f"{game.title}'s rules")
        level = level_from_data(document["level"], game.level, rules_version)
        result = Result(**{**document["result"], "scores": tuple(document["result"]["scores"])})
        map_path = normalised(path.parent / document["map"]) if document.get("map") else None
        handicaps = [_whole(steps, "a handicap") for steps in document.get("handicaps", ())]
        setup = game.start(level, _whole(document["seed"], "the seed"), len(result.scores), handicaps).setup
        return Replay(
            game=game,
            level=level,
            map_path=map_path,
            setup=setup,
            inputs=tuple(_inputs(document["inputs"], setup.seats)),
            result=result,
            digests=tuple(document.get("digests", "").split()),
        )
    except KeyError as error:
        raise ReplayError(f"it is damaged: {error} is missing") from error
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        raise ReplayError(f"it is damaged: {error}") from error


def _document(path: Path) -> dict[str, Any]:
    try:
        with io.BytesIO(read_bytes(path)) if is_file(path) else path.open("rb") as file:
            data = file.read(FILE_BYTES + 1)
        if len(data) > FILE_BYTES:
            raise ReplayError("it is over 32 MB, too large to be a replay")
        document = json.loads(data)
    except MapError as error:
        raise ReplayError(f"it cannot be read: {error}") from error
    except OSError as error:
        raise ReplayError(f"it cannot be read: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise ReplayError(f"it is not a replay, or is cut short: {error}") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ReplayError("it is not a replay; record one with: arcadegames play --record FILE")
    return document


def _version(value: object, latest: int, what: str) -> int:
    version = _whole(value, f"the version of {what}")
    if version > latest:
        raise ReplayError("it was recorded by a newer arcadegames; upgrade to run it")
    if version < 1:
        raise ValueError(f"there was never a version {version} of {what}")
    return version


def _inputs(runs: list[list[int]], seats: int) -> Iterator[tuple[Input, ...]]:
    total = 0
    for count, *held in runs:
        total += _whole(count, "a tick count")
        if count < 1 or total > ticks(ROUND_SECONDS):
            raise ValueError(f"its inputs must last from one tick to {ROUND_SECONDS} s")
        if len(held) != seats or not all(0 <= _whole(bits, "an input") < len(ALL_INPUTS) for bits in held):
            raise ValueError(f"{quoted(held)} is not one input for each seat")
        yield from itertools.repeat(tuple(ALL_INPUTS[bits] for bits in held), count)


def _whole(value: object, what: str) -> int:
    if type(value) is not int:
        raise ValueError(f"{what} is {quoted(value)}, not a whole number")
    return value


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, another drive.
        return path.absolute().as_posix()
