"""The player's packs. They are listed, opened and installed by the window's worker."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import replace
from pathlib import Path

from arcadegames.app.notices import SHOWN_AT_ONCE, Notices
from arcadegames.engine.findings import fatal
from arcadegames.files import home_folders
from arcadegames.games import GAMES
from arcadegames.levels.loading import Loaded
from arcadegames.modes.collection import Collection
from arcadegames.packs import (
    Installed,
    Pack,
    PackError,
    bundled_packs,
    install_pack,
    installed_packs,
    load_pack,
    progress_id,
    read_pack,
    remove_pack,
)
from arcadegames.text import counted, quoted
from arcadegames.tiled import is_folder

INSTALLING = "Installing…"


class PackLibrary:
    """Installs what is dropped on the window, and tells the player how that went."""

    def __init__(self, worker: Executor, notices: Notices) -> None:
        self._worker, self._notices, self._home = worker, notices, home_folders()[1]
        self._drops: list[Future[list[Installed | str]]] = []
        self.newest: Pack | None = None
        """The pack that was installed last."""
        self.replaced: set[Path] = set()
        """The zips that have been replaced since their levels were last chosen."""
        self._progress = self._progress_shown = INSTALLING

    def installed(self) -> list[Pack]:
        return installed_packs(self._home)

    def remove(self, pack: Pack) -> None:
        remove_pack(pack, self._home)

    def install(self, paths: Sequence[Path]) -> None:
        if paths:
            self._drops.append(self._worker.submit(lambda: [self._install(path) for path in paths]))

    def report(self) -> None:
        """On each frame, tells how far the install is, and how those that have ended went."""
        self._notices.passing.pop(self._progress_shown, None)
        while self._drops and self._drops[0].done():
            results = self._drops.pop(0).result()
            installed = [each for each in results if isinstance(each, Installed)]
            for pack, _ in installed:
                self.newest = pack
                self.replaced.add(pack.path)
            self._notices.add_first(
                _notices_for(installed, [each for each in results if isinstance(each, str)])
            )
        if self._drops:
            self._progress_shown = self._progress
            self._notices.add(self._progress_shown)

    def _install(self, path: Path) -> Installed | str:
        """The pack, or a sentence that says why it was not installed."""
        self._progress = INSTALLING
        if not is_folder(path) and path.suffix.lower() == ".zip":
            reason = "there is no such file"
        else:
            try:
                return install_pack(path, self._home, GAMES, self._show_progress)
            except PackError as error:
                reason = fault_of(error, path)
            except OSError as error:
                reason = f"it cannot be saved ({error.strerror})"
        return f"{quoted(path.name)} was not installed: {reason}."

    def _show_progress(self, levels: Iterable[Loaded], count: int) -> Iterator[Loaded]:
        for done, level in enumerate(levels, start=1):
            self._progress = f"{INSTALLING} {done} of {counted(count, 'level')}"
            yield level


def open_pack(path: Path) -> Collection:
    """A pack's levels as they are now. Raises PackError unless at least one can be played."""
    pack = read_pack(path)
    maps = load_pack(pack, GAMES, any_size=True)  # Version 0.2.0 installed packs of any number of cells.
    if not any(each.level for each in maps):
        raise PackError(fatal([*pack.findings, *(found for each in maps for found in each.findings)]))
    return collection_of(pack, maps)


def collection_of(pack: Pack, maps: Sequence[Loaded]) -> Collection:
    """A pack's loaded levels, with the progress that is this pack's on this computer."""
    return replace(Collection.of(pack, maps, GAMES), id=progress_id(pack, home_folders()[1]))


def fault_of(error: PackError, path: Path) -> str:
    """Why the pack at `path` was refused. This names the file at fault, unless that is the pack itself."""
    if not error.findings:
        return "it has no levels"
    return error.findings[0].message if error.findings[0].file == path else str(error)


def _notices_for(installed: Sequence[Installed], refusals: Sequence[str]) -> list[str]:
    """What to tell the player of one drop, in no more notices than can be shown at once."""
    told = []
    if len(installed) > 1:
        told.append(f"Installed {len(installed)} packs. They are under Packs in the menu.")
    elif installed:
        pack, replaced = installed[0]
        instead = f", in place of {quoted(replaced.label)}" if replaced else ""
        told.append(f"Installed {quoted(pack.label)}{instead}. It is under Packs in the menu.")
    room = SHOWN_AT_ONCE - len(told)
    if len(refusals) <= room:
        return [*told, *refusals]
    others = counted(len(refusals) - room + 1, "other file")
    return [*told, *refusals[: room - 1], f"{others} were not installed."]


@functools.cache
def bundled_collections() -> list[Collection]:
    """The levels of the packs that come with the game."""
    return [open_pack(pack.path) for pack in bundled_packs()]
