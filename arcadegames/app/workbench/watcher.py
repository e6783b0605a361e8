"""Following a map as it is saved."""

from collections.abc import Iterable
from pathlib import Path

from arcadegames.games import GAMES
from arcadegames.levels.loading import Loaded, load

POLL_SECONDS = 0.05

Stamps = dict[Path, tuple[int, ...] | None]


class Watcher:
    """Polls the few files that the map uses.

    Unlike the system's notifications, this works the same for a file that is rewritten, replaced, made
    later, behind a link or on a network drive.
    """

    def __init__(self, loaded: Loaded) -> None:
        self.path = loaded.path
        self._files = loaded.files
        self._loaded = self._seen = _stamps(self._files)

    def poll(self) -> Loaded | None:
        """The map again, once a change has stood still for a poll, so that no save is caught half done."""
        before, self._seen = self._seen, _stamps(self._files)
        if self._seen != before or self._seen == self._loaded:
            return None
        loaded = load(self.path, GAMES)
        # A broken map may no longer name the file whose mending would cure it.
        self._files = loaded.files if loaded.level else self._files | loaded.files
        # Files keep their stamps from before the load, so that a save made during it is still noticed.
        kept = {path: stamp for path, stamp in before.items() if path in self._files}
        self._loaded = self._seen = _stamps(self._files) | kept
        return loaded


def _stamps(files: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in files}


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
