"""The files of a git revision, copied to a folder of their own. The working tree is never touched."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcadegames.files import write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.loading import Loaded, load
from arcadegames.packs import PACK_FILE
from arcadegames.packs.pack import COVER
from arcadegames.text import quoted
from arcadegames.tiled import MapError, absolute, read_bytes
from arcadegames.verdicts.own_win import own_win_path
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.git import GitError, git

MAY_BE_MAPS = (".tmx", ".tmj", ".json")
LINK_MODE, SUBMODULE_MODE = "120000", "160000"
LFS_POINTER = b"version https://git-lfs"


class Blob(NamedTuple):
    """A file as git stores it."""

    repository: Path
    id: str


class Revision:
    """The copy has each file at its whole path, so that a map's paths resolve even beyond the repository."""

    def __init__(self, name: str, path: Path, scratch: Path) -> None:
        self._scratch = scratch
        self._blobs: dict[Path, Blob] = {}
        self._links: dict[Path, str] = {}
        self._in_git_now: set[Path] = set()
        self._asked: set[Path] = set()
        self.unknown: set[Path] = set()
        """The files that levels use and git does not keep. Each is taken as it is now."""
        folder = next(each for each in (absolute(path), *absolute(path).parents) if each.is_dir())
        try:
            top = Path(os.fsdecode(git(folder, "rev-parse", "--show-toplevel").rstrip(b"\r\n"))).resolve()
        except GitError as error:
            advice = "without git, compare two copies: arcadegames diff OLD NEW"
            raise UsageProblem(f"{error}; {advice}") from error
        self._anchor = Path(top.anchor)
        try:
            self._list(top, name)
        except GitError as error:
            advice = "commit first, or in a shallow clone fetch it"
            raise UsageProblem(f"git knows no revision {quoted(name)} here; {advice}") from error

    def _list(self, repository: Path, revision: str) -> None:
        """Notes the files of a revision, with those of its submodules."""
        tree = git(repository, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").strip()
        for entry in filter(None, git(repository, "ls-tree", "-r", "-z", tree.decode()).split(b"\0")):
            details, _, name = entry.partition(b"\t")
            mode, _, object_id = details.decode().split()
            path = repository / os.fsdecode(name)
            if mode == LINK_MODE:
                self._links[path] = os.fsdecode(git(repository, "cat-file", "blob", object_id))
            elif mode != SUBMODULE_MODE:
                self._blobs[path] = Blob(repository, object_id)
            elif (path / ".git").exists() and ".." not in path.parts:
                with suppress(GitError):  # If it lacks that commit, its files are unknown.
                    self._list(path, object_id)
        listed = git(repository, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        self._in_git_now |= {repository / os.fsdecode(name) for name in listed.split(b"\0")}

    def _stored_path(self, file: Path) -> Path:
        """Where a path led in the revision, through the symbolic links that it had then."""
        for _ in self._links:
            if link := next((each for each in (file, *file.parents) if each in self._links), None):
                file = Path(os.path.normpath(link.parent / self._links[link] / file.relative_to(link)))
        return file if file in self._blobs else Path(os.path.realpath(file))

    def copy_of(self, path: Path) -> Path:
        return self._copy(path.resolve())

    def copy_maps(self, path: Path) -> None:
        """Copies whatever a search for maps would read here."""
        whole = path.resolve()
        has_rules = any(file.name == "rules.txt" for file in self._blobs)
        self._fetch(
            file
            for file in self._blobs
            if file == whole
            or (has_rules and file.suffix.lower() == ".txt")
            or (
                file.is_relative_to(whole)
                and (file.suffix.lower() in MAY_BE_MAPS or file.name in (PACK_FILE, COVER))
            )
        )

    def is_unchanged(self, files: Iterable[Path]) -> bool:
        """Whether each file is the same to the byte, which spares copying and reading a level."""
        for file in files:
            try:
                content = read_bytes(file)
            except MapError:
                return False
            blob = self._blobs.get(self._stored_path(absolute(file)))
            if not blob or blob.id != hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest():
                return False
        return True

    def load(self, copy: Path) -> Loaded:
        """Loads a map again until all its files are copied, since each file can name more."""
        while True:
            loaded = load(copy, GAMES)
            wanted = [*loaded.files, own_win_path(copy)]
            inside = (file for file in wanted if file.is_relative_to(self._scratch))
            if not self._fetch(self._anchor / file.relative_to(self._scratch) for file in inside):
                return loaded

    def _copy(self, path: Path) -> Path:
        return self._scratch / path.relative_to(path.anchor)

    def _fetch(self, files: Iterable[Path]) -> bool:
        """Copies the files, and returns whether any was new."""
        # No checkout has a file with ".." in its path, but a tree can be made so.
        new = [file for file in set(files) - self._asked if ".." not in file.parts and "\0" not in str(file)]
        self._asked.update(new)
        for file in new:
            stored = self._stored_path(file)
            if stored in self._blobs:
                write_atomically(self._copy(file), _content(stored, self._blobs[stored]))
            elif stored not in self._in_git_now:
                with suppress(MapError):
                    write_atomically(self._copy(file), read_bytes(file))
                    self.unknown.add(file)
        return any(self._copy(file).exists() for file in new)


def _content(path: Path, blob: Blob) -> bytes:
    content = git(blob.repository, "cat-file", "blob", blob.id)
    if not content.startswith(LFS_POINTER):
        return content
    name = path.relative_to(blob.repository).as_posix()
    return git(blob.repository, "cat-file", "--filters", f"--path={name}", blob.id)
