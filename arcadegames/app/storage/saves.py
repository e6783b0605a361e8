"""What the player keeps: settings, keys and names in one file, progress in another, and saved replays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from arcadegames.app.devices.controls import DEFAULT_KEYS
from arcadegames.app.storage.stored import StoredFile
from arcadegames.engine.geometry import clamp
from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.documents import Document, make_part, read, read_each, read_part, tidy_name
from arcadegames.modes.progress import FULL_SPEED, Progress

SLOWEST = 50
NAMES_KEPT = 8
BY_PLACE, BY_SYMBOL = "key_places", "keys"


@dataclass(frozen=True)
class Settings:
    """Volumes and speed are percentages."""

    music_volume: int = 70
    effects_volume: int = 80
    mute: bool = False
    fullscreen: bool = False
    speed: int = FULL_SPEED
    reduced_motion: bool = False


class Saves:
    """Anything missing or of the wrong type reads as its default. With no folders, nothing is stored."""

    def __init__(self, folders: tuple[Path, Path] | None, notify: Callable[[str], None]) -> None:
        self._settings = StoredFile(folders[0] / "settings.json" if folders else None, notify)
        self._progress = StoredFile(folders[1] / "progress.json" if folders else None, notify)
        self.settings = self._read_settings()

    def change(self, **changes: object) -> None:
        self._settings.change(lambda document: document.update(changes))
        self.settings = self._read_settings()

    def progress(self, collection: str | None = BUNDLED) -> Progress:
        return Progress(self._progress, collection)

    @property
    def keys(self) -> dict[str, str]:
        """The place of the key that the player chose, for each action that has one."""
        return self._read_keys(BY_PLACE)

    @property
    def keys_by_symbol(self) -> dict[str, str]:
        """Those chosen in the first release. They stay as they are, since their layout is not known."""
        return self._read_keys(BY_SYMBOL)

    def bind(self, keys: Mapping[str, str | None]) -> None:
        """None gives an action its default."""

        def edit(document: Document) -> None:
            for action, key in keys.items():
                for part in (BY_PLACE, BY_SYMBOL):
                    read_part(document, part).pop(action, None)
                if key:
                    make_part(document, BY_PLACE)[action] = key

        self._settings.change(edit)

    def name(self, seat: int) -> str:
        names = read_part(self._settings.document, "names")
        return tidy_name(read(names, f"player{seat + 1}", "")).strip() or f"Player {seat + 1}"

    @property
    def recent_names(self) -> list[str]:
        """Those that have been given to any seat, the latest first."""
        document = self._settings.document
        given = [*read_each(document, "recent_names", str), *read_part(document, "names").values()]
        names = (tidy_name(name).strip() for name in given if isinstance(name, str))
        return list(dict.fromkeys(filter(None, names)))[:NAMES_KEPT]

    def rename(self, seat: int, name: str) -> None:
        def edit(document: Document) -> None:
            latest_first = dict.fromkeys(filter(None, [name, *self.recent_names]))
            document["recent_names"] = list(latest_first)[:NAMES_KEPT]
            make_part(document, "names")[f"player{seat + 1}"] = name

        self._settings.change(edit)

    def character(self, name: str, game: str) -> int:
        """The character that the player of this name chose in a game, or -1."""
        character: int = read(read_part(self._settings.document, "characters", name), game, -1)
        return character

    def choose_character(self, name: str, game: str, character: int) -> None:
        self._settings.change(
            lambda document: make_part(document, "characters", name).update({game: character})
        )

    def _read_keys(self, part: str) -> dict[str, str]:
        bound = read_part(self._settings.document, part)
        return {action: key for action in DEFAULT_KEYS if (key := read(bound, action, "").strip().upper())}

    def _read_settings(self) -> Settings:
        values = {f.name: read(self._settings.document, f.name, f.default) for f in fields(Settings)}
        for name, least in (("music_volume", 0), ("effects_volume", 0), ("speed", SLOWEST)):
            values[name] = int(clamp(values[name], least, 100))
        return Settings(**values)
