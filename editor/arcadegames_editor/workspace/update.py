"""Bringing a workspace up to date. A file is replaced only if it is as some `init` wrote it."""

import functools
import posixpath
import re
from pathlib import Path

from arcadegames.files import find_maps
from arcadegames.levels.workspace import PROJECT, absolute, is_the_source
from arcadegames.tiled import MapError, read_map
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.workspace.classes import COMBINERS, DAMAGE
from arcadegames_editor.workspace.layout import content_of, is_cut_from, is_same, write_files
from arcadegames_editor.workspace.record import Record, digest
from arcadegames_editor.workspace.shipped import (
    files_named_by,
    first_release_files,
    is_example,
    only_gains_tiles,
    shipped_files,
)


class Update:
    """Making one only plans it. Files are named by their paths from the workspace's top."""

    def __init__(self, folder: Path, *, examples: bool) -> None:
        self.added: dict[str, bytes] = {}
        self.replaced: dict[str, bytes] = {}
        self.combined: dict[str, bytes] = {}
        self.kept: dict[str, str] = {}
        """Each file that has a newer version and does not get it, and why."""
        self._folder, self._shipped, self._first = folder, shipped_files(), first_release_files()
        self._own = {name: data for name in self._shipped if (data := content_of(folder / name)) is not None}
        record = Record.read(folder)
        self._check(record)
        self._given = dict(record.files) if record else self._given_by_the_first_release()
        had_examples = any(is_example(name) for name in self._own) or not self._given
        self._examples = examples and (record.examples if record else had_examples)
        for name in self._shipped:
            self._plan(name)
        self._hold_back_users()

    def apply(self) -> int:
        """Counts the files that it wrote."""
        changed = self.added | self.replaced | self.combined
        current = (name for name in (*self._own, *changed) if name not in self.kept)
        digests = self._given | {name: digest(self._shipped[name]) for name in current}
        in_order = {name: changed[name] for name in self._shipped if name in changed}
        return write_files(self._folder, in_order, Record.of_today(digests, examples=self._examples))

    def _check(self, record: Record | None) -> None:
        if not self._own:
            raise UsageProblem(f"{self._folder} is no workspace; make one with: arcadegames init FOLDER")
        if is_the_source(absolute(self._folder)):
            raise UsageProblem(f"{self._folder} holds arcadegames itself, which workspaces are copied from")
        today = Record.of_today({}, examples=False).version
        if record and _numbers(record.version) > _numbers(today):
            raise UsageProblem(
                f"the workspace is from arcadegames {record.version}, and this is {today}; upgrade it first"
            )

    def _given_by_the_first_release(self) -> dict[str, str]:
        """Nothing if its `init` was stopped early, so that what is missing is not taken for deleted."""
        if not ((self._folder / PROJECT).is_file() and (self._folder / "assets/tiles").is_dir()):
            return {}
        pictures = {name: data for name, data in self._shipped.items() if name.startswith("assets/")}
        return {name: digest(data) for name, data in (pictures | self._first).items()}

    def _plan(self, name: str) -> None:
        own, new = self._own.get(name), self._shipped[name]
        if own is None:
            if not is_example(name) or (
                self._examples and name not in self._given and self._is_in_our_folder(name)
            ):
                self.added[name] = new
        elif is_same(own, new):
            return
        elif is_cut_from(own, new, self._first.get(name, b"")):
            self.replaced[name] = new
        elif self._is_as_given(name):
            if not only_gains_tiles(own, new) and (user := self._own_level_using(name)):
                self.kept[name] = f"the new one would change {user}"
            else:
                self.replaced[name] = new
        elif name in COMBINERS:
            self._combine(name, own, new)
        elif self._given.get(name) != digest(new):
            self.kept[name] = "you have edited it" if name in self._given else "it is your own"

    def _is_in_our_folder(self, name: str) -> bool:
        """False if the designer has levels of their own in a folder that is new among the examples."""
        top = posixpath.dirname(name)
        if any(each.startswith(f"{top}/") for each in self._given) or not (self._folder / top).is_dir():
            return True
        maps = find_maps(self._folder / top)
        return all(path.relative_to(self._folder).as_posix() in self._shipped for path in maps)

    def _is_as_given(self, name: str) -> bool:
        own = self._own.get(name)
        known = (
            self._given.get(name),
            digest(self._first.get(name, b"")),
            digest(self._shipped.get(name, b"")),
        )
        return own is not None and digest(own) in known

    def _combine(self, name: str, own: bytes, new: bytes) -> None:
        try:
            combined = COMBINERS[name](own, new)
        except DAMAGE as error:
            raise UsageProblem(
                f"{self._folder / name} cannot be read, so nothing was written; "
                "mend it, or delete it to get a new one without your own classes"
            ) from error
        if combined != own:
            self.combined[name] = combined

    def _own_level_using(self, name: str) -> str | None:
        return None if is_example(name) else self._users.get(absolute(self._folder / name))

    @functools.cached_property
    def _users(self) -> dict[Path, str]:
        """For each file that the designer's own and edited levels use, one of them."""
        users: dict[Path, str] = {}
        for path in find_maps(self._folder):
            name = path.relative_to(self._folder).as_posix()
            if not self._is_as_given(name):
                try:
                    users = dict.fromkeys(map(absolute, read_map(path).files), name) | users
                except MapError:
                    continue
        return users

    def _hold_back_users(self) -> None:
        """A new template or example may need the new state of a file that is kept."""
        for name, content in self._shipped.items():  # What is used comes first.
            needed = sorted(files_named_by(name, content) & self.kept.keys())
            if needed and (name in self.added or name in self.replaced):
                del (self.added if name in self.added else self.replaced)[name]
                self.kept[name] = f"it needs the new {needed[0]}"


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", version)[:3]]
