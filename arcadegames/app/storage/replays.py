"""The replays that a player has saved. A file's name says all that the list shows, so listing reads none."""

import dataclasses
import datetime
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from arcadegames.files import home_folders
from arcadegames.games import GAMES
from arcadegames.levels.level import Level
from arcadegames.levels.loading import load
from arcadegames.levels.replay_file import Replay, ReplayError, read_replay
from arcadegames.packs import installed_packs
from arcadegames.text import printable
from arcadegames.tiled import is_file

SUFFIX = ".replay"
TITLE_LENGTH = 40
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')
NAME = re.compile(r"(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.\d\d (\S+) \[(.*?)\] (.*)")


class SavedReplay(NamedTuple):
    """A row of the Replays screen. For a file that was put in the folder by hand, it has only a title."""

    path: Path
    title: str
    game: str = ""
    when: str = ""
    scores: str = ""


def replay_folder() -> Path:
    return home_folders()[1] / "replays"


def save_replay(replay: Replay) -> Path:
    title = NOT_IN_FILE_NAMES.sub("", printable(replay.level.name))[:TITLE_LENGTH].strip(" .") or "Untitled"
    scores = " to ".join(map(str, replay.result.scores))
    stem = f"{datetime.datetime.now():%Y-%m-%d %H.%M.%S} {replay.game.name} [{scores}] {title}"
    path, copy = replay_folder() / f"{stem}{SUFFIX}", 1
    while path.exists():
        copy += 1
        path = replay_folder() / f"{stem} ({copy}){SUFFIX}"
    replay.save(path)
    return path


def holds_a_win(path: Path) -> bool:
    """Whether the file is the replay of a round that was won."""
    try:
        return path.is_file() and bool(read_replay(path, GAMES).result.winner)
    except ReplayError:
        return False


def saved_replays() -> list[SavedReplay]:
    """The newest first."""
    saved = []
    for path in sorted(replay_folder().glob(f"*{SUFFIX}"), reverse=True):
        if match := NAME.fullmatch(printable(path.stem)):
            day, hour, minute, game, scores, title = match.groups()
            saved.append(SavedReplay(path, title, game, f"{day}  {hour}:{minute}", scores))
        else:
            saved.append(SavedReplay(path, printable(path.stem)))
    return saved


def with_art(replay: Replay) -> Replay:
    """The replay with its map's art, if the map can still be found and its ground has not changed."""
    levels = (load(path, GAMES).level for path in _places_of(replay.map_path))
    level = next((each for each in levels if each and _is_same_ground(each, replay.level)), None)
    if level is None:
        return replay
    level = dataclasses.replace(level, rules_version=replay.level.rules_version)
    if level != replay.level:
        level = dataclasses.replace(replay.level, origin=level.origin, replacements=level.replacements)
    return dataclasses.replace(replay, level=level)


def _places_of(map_path: Path | None) -> Iterator[Path]:
    """Where the map was; or, if that is gone, the maps of its file name in the installed packs."""
    if map_path and is_file(map_path):
        yield map_path
    elif map_path:
        for pack in installed_packs(home_folders()[1]):
            yield from (level for level in pack.levels if level.name == map_path.name)


def _is_same_ground(one: Level, other: Level) -> bool:
    grounds = [(type(each), each.box, each.solids, each.solid_shapes) for each in (one, other)]
    return grounds[0] == grounds[1]
