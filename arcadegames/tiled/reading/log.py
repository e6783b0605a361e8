"""Collects the files, faults and notes that are met while a map is read."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from arcadegames.engine.checks import ABSOLUTE_PATH, IGNORED_SETTING, UNKNOWN_TILE
from arcadegames.engine.findings import Finding, Source
from arcadegames.text import quoted
from arcadegames.tiled.faults import MapError
from arcadegames.tiled.files import as_on_disk, find_file, is_absolute, is_file, resolve, version

_USE_RELATIVE = "keep the file in the project's folder, and name it by a relative path"
SEPARATE_UNKNOWN_TILES = 3
"""More unknown tile ids than this are reported as one mistake, such as a tileset that was taken out."""


class Log:
    """Records what a reading meets. One mistake gives one fault, however often the map repeats it."""

    def __init__(self, path: Path) -> None:
        self.versions = {path: version(path)}
        """Each file that the reading depends on, found or not, and its version when it was read."""
        self.references: dict[Path, Source] = {}
        self.notes: dict[Hashable, Finding] = {}
        self.incomplete = False
        self.embedded_pixels = 0
        self._faults: dict[Hashable, Finding] = {}
        self._unknown_tiles: dict[tuple[Path, int], Finding] = {}
        self._found: dict[str, Path | None] = {}  # By text, since paths that differ in case may be equal.

    @property
    def faults(self) -> list[Finding]:
        unknown = sorted(self._unknown_tiles.values(), key=lambda fault: fault.source)
        if len(unknown) > SEPARATE_UNKNOWN_TILES:
            unknown = [replace(unknown[0], message=f"{unknown[0].message}; nor are several other tiles")]
        return [*self._faults.values(), *unknown]

    def report(self, *faults: Finding, about: Hashable = None) -> None:
        """Records faults. Of those with one rule that are `about` the same file, only the first is kept."""
        for fault in faults:
            self._faults.setdefault((fault.rule, about) if about else fault, fault)

    def report_unknown_tile(
        self, tile_id: int, user: str, source: Source, object_id: int | None = None
    ) -> None:
        message = f"{user} has tile {tile_id}, which is in no tileset"
        help = "erase or replace it in Tiled, or add its tileset with Map > Add External Tileset"
        fault = Finding(UNKNOWN_TILE, message, help, *source, object_id)
        self._unknown_tiles.setdefault((source.file, tile_id), fault)

    def note_ignored(
        self, message: str, help: str, source: Source, object_id: int | None = None, *, is_met_in_play: bool
    ) -> None:
        """Notes something that has no effect in the game."""
        fault = Finding(IGNORED_SETTING, message, help, *source, object_id).met_in_play(is_met_in_play)
        self.notes.setdefault((message, source), fault)

    def note_instead(self, faults: Iterable[Finding], consequence: str, *, is_met_in_play: bool) -> None:
        """Notes the faults of a part that the map can be played without."""
        for fault in faults:
            if fault.check is not ABSOLUTE_PATH:  # The file was found, so nothing is lost.
                message = f"{fault.message}, so {consequence}"
                self.note_ignored(message, fault.help, fault.source, is_met_in_play=is_met_in_play)

    def include(self, other: "Log") -> None:
        """Adds all that was met in a file that was read with a log of its own."""
        self._faults |= {key: fault for key, fault in other._faults.items() if key not in self._faults}
        self.versions = other.versions | self.versions
        self.references = other.references | self.references
        self.notes |= other.notes

    @contextmanager
    def optional_part(self, path: Path, consequence: str) -> Iterator["Log"]:
        """A log for a part whose loss changes play, but must not keep the map from opening."""
        part = Log(path)
        try:
            yield part
        except MapError as error:
            part.report(*error.faults)
        self.note_instead(part.faults, consequence, is_met_in_play=True)
        part._faults.clear()
        self.include(part)

    def locate(self, written: str, source: Source, what: str) -> Path | None:
        """The file that `source` names. One in the wrong letter case is reported, and still used."""
        path = resolve(written, source)
        if str(path) not in self._found:
            fault = find_file(path, source, what)
            real = as_on_disk(path, source.file.parent) if fault else path
            on_disk = real if is_file(real) else None
            self._found[str(path)] = on_disk
            self.versions |= {each: version(each) for each in {path, on_disk or path}}
            self.references.setdefault(on_disk or path, source)
            if fault and not on_disk and is_absolute(written):
                message = f"the {what} {quoted(written)} was not found; its path is absolute"
                fault = replace(fault, message=message, help=_USE_RELATIVE)
            if fault:
                self.report(fault, about=path)
        self.warn_if_absolute(written, source)
        return self._found[str(path)]

    def warn_if_absolute(self, written: str, source: Source) -> None:
        if is_absolute(written) and is_file(path := resolve(written, source)):
            message = f"the path {quoted(written)} is absolute, so it works only on this computer"
            self.report(Finding(ABSOLUTE_PATH, message, _USE_RELATIVE, *source), about=path)
