"""What the player keeps: settings, keys and names in one file, progress and best totals in another."""

import os
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import platformdirs

from arcadegames.app.devices.controls import DEFAULT_KEYS
from arcadegames.app.storage.stored import Document, StoredFile
from arcadegames.engine.geometry import clamp
from arcadegames.engine.text import printable
from arcadegames.modes.run import FULL_SPEED, Total

LONGEST_NAME = 16
BEST_KEPT = 10
SLOWEST = 50


@dataclass(frozen=True)
class Settings:
    """Volumes and speed are percentages."""

    music_volume: int = 70
    effects_volume: int = 80
    mute: bool = False
    fullscreen: bool = False
    speed: int = FULL_SPEED
    reduced_motion: bool = False


def tidy_name(text: str) -> str:
    return unicodedata.normalize("NFC", printable(text))[:LONGEST_NAME]


def home_folders() -> tuple[Path, Path]:
    """For the settings, and for the progress."""
    if home := os.environ.get("ARCADEGAMES_HOME"):
        return Path(home).expanduser(), Path(home).expanduser()
    folders = platformdirs.PlatformDirs("arcadegames", appauthor=False)
    return folders.user_config_path, folders.user_data_path


class Saves:
    """Anything missing or of the wrong type reads as its default. With no folders, nothing is stored."""

    def __init__(self, folders: tuple[Path, Path] | None, notify: Callable[[str], None]) -> None:
        self._settings = StoredFile(folders[0] / "settings.json" if folders else None, notify)
        self._progress = StoredFile(folders[1] / "progress.json" if folders else None, notify)
        self.settings = self._read_settings()

    def change(self, **changes: object) -> None:
        self._settings.change(lambda document: document.update(changes))
        self.settings = self._read_settings()

    @property
    def keys(self) -> dict[str, str]:
        """The name of the key that the player chose, for each action that has one."""
        bound = _get(self._settings.document, "keys", {})
        return {action: key for action in DEFAULT_KEYS if (key := _get(bound, action, "").strip().upper())}

    def bind(self, keys: dict[str, str]) -> None:
        self._settings.change(lambda document: _part(document, "keys").update(keys))

    def name(self, seat: int) -> str:
        names = _get(self._settings.document, "names", {})
        return tidy_name(_get(names, f"player{seat + 1}", "")).strip() or f"Player {seat + 1}"

    def rename(self, seat: int, name: str) -> None:
        self._settings.change(lambda document: _part(document, "names").update({f"player{seat + 1}": name}))

    def reached(self, game: str, levels: Sequence[str]) -> set[str]:
        """The names of the levels that a run has come to. `levels` are today's, in order."""
        record = _get(self._progress.document, game, {})
        counted = levels[: max(1, _get(record, "reached", 1))]  # All that the first release kept.
        return {name for name in _get(record, "levels_reached", list(counted)) if isinstance(name, str)}

    def reach(self, game: str, levels: Sequence[str], level: str) -> None:
        def add(document: Document) -> None:
            names = self.reached(game, levels) | {level}
            _part(document, game)["levels_reached"] = sorted(names)

        if level not in self.reached(game, levels):
            self._progress.change(add)

    def best(self, game: str) -> list[Total]:
        return [_total(entry) for entry in _ranked(_get(self._progress.document, game, {}))]

    def add_total(self, game: str, total: Total) -> int | None:
        """Its place among the best, from 1, if it has one."""
        entry = total._asdict()

        def add(document: Document) -> None:
            record = _part(document, game)
            record["best"] = _ranked({"best": [*_get(record, "best", []), entry]})

        self._progress.change(add)
        kept = self._progress.document[game]["best"]
        return next((place for place, each in enumerate(kept, start=1) if each is entry), None)

    def _read_settings(self) -> Settings:
        values = {f.name: _get(self._settings.document, f.name, f.default) for f in fields(Settings)}
        for name, least in (("music_volume", 0), ("effects_volume", 0), ("speed", SLOWEST)):
            values[name] = int(clamp(values[name], least, 100))
        return Settings(**values)


def _get(document: Document, name: str, default: Any) -> Any:
    """The value if it has the default's type. A number or truth typed in quotes, or as 50.0, counts."""
    value = document.get(name)
    if type(value) is type(default):
        return value
    word = str(value).strip().lower()
    if isinstance(default, bool):
        return {"true": True, "1": True, "false": False, "0": False}.get(word, default)
    try:
        return round(float(word)) if isinstance(default, int) else default
    except (ValueError, OverflowError):
        return default


def _part(document: Document, name: str) -> Document:
    part: Document = _get(document, name, {})
    document[name] = part
    return part


def _total(entry: Document) -> Total:
    numbers = (
        _get(entry, name, default) for name, default in (("total", 0), ("level", 1), ("speed", FULL_SPEED))
    )
    total, level, speed = (int(clamp(number, 0, 99_999)) for number in numbers)
    return Total(total, level, speed, tidy_name(_get(entry, "name", "")), tidy_name(_get(entry, "date", "")))


def _ranked(record: Document) -> list[Document]:
    entries = [entry for entry in _get(record, "best", []) if isinstance(entry, dict)]
    return sorted(entries, key=lambda entry: _total(entry)[:3], reverse=True)[:BEST_KEPT]
