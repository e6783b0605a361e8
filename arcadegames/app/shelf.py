"""The player's packs. They are listed, opened and installed by the window's worker."""

import os
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from pathlib import Path

from arcadegames.app.notices import MOST_SHOWN, Notices
from arcadegames.app.storage.saves import home_folders
from arcadegames.engine.findings import fatal
from arcadegames.games import GAMES
from arcadegames.modes.collection import Collection
from arcadegames.packs import (
    Installed,
    Pack,
    PackError,
    install_pack,
    installed_packs,
    load_pack,
    read_pack,
    remove_pack,
)
from arcadegames.text import counted, quoted
from arcadegames.tiled import is_zip

INSTALLING = "Installing…"


class Shelf:
    def __init__(self, worker: Executor, notices: Notices) -> None:
        self._worker, self._notices, self._home = worker, notices, home_folders()[1]
        self._drops: list[Future[list[Installed | str]]] = []
        self.newest: Pack | None = None
        """The last that was installed."""
        self.replaced: set[Path] = set()
        """The zips that have been replaced since their levels were last chosen."""

    def installed(self) -> list[Pack]:
        return installed_packs(self._home)

    def remove(self, pack: Pack) -> None:
        remove_pack(pack, self._home)

    def install(self, paths: Sequence[Path]) -> None:
        if paths:
            self._drops.append(self._worker.submit(lambda: [self._install(path) for path in paths]))

    def report(self) -> None:
        """On each frame, tells of the installs that have ended."""
        while self._drops and self._drops[0].done():
            results = self._drops.pop(0).result()
            installed = [each for each in results if isinstance(each, Installed)]
            for pack, _ in installed:
                self.newest = pack
                self.replaced.add(pack.path)
            self._notices.passing.pop(INSTALLING, None)
            self._notices.add_first(_told(installed, [each for each in results if isinstance(each, str)]))
        if self._drops:
            self._notices.add(INSTALLING)

    def _install(self, path: Path) -> Installed | str:
        """A refusal is in words."""
        if os.path.isdir(path):  # noqa: PTH112 (it never raises)
            reason = "it is a folder, which arcadegames pack would make into a zip"
        elif not is_zip(path):
            reason = "there is no such file" if path.suffix.lower() == ".zip" else "a pack is a .zip file"
        else:
            try:
                return install_pack(path, self._home, GAMES)
            except PackError as error:
                reason = fault_of(error, path)
            except OSError as error:
                reason = f"it cannot be saved ({error.strerror})"
        return f"{quoted(path.name)} was not installed: {reason}."


def open_pack(path: Path) -> Collection:
    """Its levels as they are now. Raises PackError unless at least one can be played."""
    pack = read_pack(path)
    maps = load_pack(pack, GAMES)
    if not any(each.level for each in maps):
        raise PackError(fatal([*pack.findings, *(found for each in maps for found in each.findings)]))
    return Collection.of(pack, maps, GAMES)


def fault_of(error: PackError, path: Path) -> str:
    """It names a file only if that is within the pack."""
    if not error.findings:
        return "it has no levels"
    return error.findings[0].message if error.findings[0].file == path else str(error)


def _told(installed: Sequence[Installed], refusals: Sequence[str]) -> list[str]:
    """No more notices than can be shown at once."""
    told = []
    if len(installed) > 1:
        told.append(f"Installed {len(installed)} packs. They are under Packs in the menu.")
    elif installed:
        pack, replaced = installed[0]
        instead = f", in place of {quoted(replaced.label)}" if replaced else ""
        told.append(f"Installed {quoted(pack.label)}{instead}. It is under Packs in the menu.")
    room = MOST_SHOWN - len(told)
    if len(refusals) <= room:
        return [*told, *refusals]
    others = counted(len(refusals) - room + 1, "other file")
    return [*told, *refusals[: room - 1], f"{others} were not installed."]
