"""The files of a git revision, copied to a folder of their own. The working tree is never touched."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from arcadegames.files import write_atomically
from arcadegames.games import GAMES
from arcadegames.levels.loading import Loaded, load
from arcadegames.levels.workspace import absolute
from arcadegames.packs import PACK_FILE
from arcadegames.text import quoted
from arcadegames.tiled import MapError, read_bytes
from arcadegames.verdicts.own_win import own_win_path
from arcadegames_editor.console import UsageProblem
from arcadegames_editor.git import GitError, git

MAY_BE_MAPS = (".tmx", ".tmj", ".json")
LFS_POINTER = b"version https://git-lfs"


class Revision:
    """The copy has each file at its whole path, so that a map's paths resolve even beyond the repository."""

    def __init__(self, name: str, path: Path, scratch: Path) -> None:
        self._scratch = scratch
        folder = next(each for each in (absolute(path), *absolute(path).parents) if each.is_dir())
        try:
            self._top = Path(
                os.fsdecode(git(folder, "rev-parse", "--show-toplevel").rstrip(b"\r\n"))
            ).resolve()
        except GitError as error:
            raise UsageProblem(
                f"{error}; without git, compare two copies: arcadegames diff OLD NEW"
            ) from error
        try:
            found = git(self._top, "rev-parse", "--verify", "--end-of-options", f"{name}^{{tree}}")
        except GitError as error:
            advice = "commit first, or in a shallow clone fetch it"
            raise UsageProblem(f"git knows no revision {quoted(name)} here; {advice}") from error
        self._tree = found.decode().strip()
        self._blobs: dict[Path, str] = {}
        for entry in filter(None, git(self._top, "ls-tree", "-r", "-z", self._tree).split(b"\0")):
            details, _, file = entry.partition(b"\t")
            mode, _, blob = details.decode().split()
            if mode.startswith("100"):  # No link, and no submodule.
                self._blobs[self._top / os.fsdecode(file)] = blob
        listed = git(self._top, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        self._gits_own = {self._top / os.fsdecode(file) for file in listed.split(b"\0")}
        self._asked: set[Path] = set()

    def copy_of(self, path: Path) -> Path:
        return self._copy(path.resolve())

    def copy_maps(self, path: Path) -> None:
        """Whatever a search of this file or folder would read."""
        whole = path.resolve()
        has_rules = any(file.name == "rules.txt" for file in self._blobs)
        self._fetch(
            file
            for file in self._blobs
            if file == whole
            or (has_rules and file.suffix.lower() == ".txt")
            or (file.is_relative_to(whole) and (file.suffix.lower() in MAY_BE_MAPS or file.name == PACK_FILE))
        )

    def has_as_now(self, files: Iterable[Path]) -> bool:
        """Whether each is the same to the byte, which spares copying and reading them."""
        for file in map(Path.resolve, files):
            try:
                content = read_bytes(file)
            except MapError:
                return False
            digest = hashlib.sha1 if len(self._tree) == 40 else hashlib.sha256
            if self._blobs.get(file) != digest(b"blob %d\0%s" % (len(content), content)).hexdigest():
                return False
        return True

    def load(self, copy: Path) -> Loaded:
        """A map names a template, which names a tileset, which names an image: each reading finds more."""
        while True:
            loaded = load(copy, GAMES)
            wanted = [*(loaded.draft.files if loaded.draft else loaded.files), own_win_path(copy)]
            if not self._fetch(self._original(file) for file in wanted if file.is_relative_to(self._scratch)):
                return loaded

    def _copy(self, path: Path) -> Path:
        return self._scratch / path.relative_to(path.anchor)

    def _original(self, copy: Path) -> Path:
        return self._top.anchor / copy.relative_to(self._scratch)

    def _fetch(self, files: Iterable[Path]) -> bool:
        """Whether any was new. What git does not keep, such as ignored art, is taken as it is now."""
        asked = [file for file in dict.fromkeys(files) if file not in self._asked]
        self._asked.update(asked)
        real = {file: Path(os.path.realpath(file)) for file in asked if "\0" not in str(file)}
        kept = {file: file if file in self._blobs else real[file] for file in real}
        kept = {file: stored for file, stored in kept.items() if stored in self._blobs}
        contents = dict(zip(kept, self._read(list(kept.values())), strict=True))
        for file in real.keys() - kept.keys():
            if real[file] not in self._gits_own:
                try:
                    contents[file] = read_bytes(file)
                except MapError:
                    continue
        for file, content in contents.items():
            if ".." not in file.parts:  # No checkout would have it, but a tree can be made so.
                write_atomically(self._copy(file), content)
        return bool(contents)

    def _read(self, files: list[Path]) -> list[bytes]:
        asked = "".join(f"{self._blobs[file]}\n" for file in files).encode()
        output = git(self._top, "cat-file", "--batch", given=asked) if files else b""
        contents, start = [], 0
        for file in files:
            header_end = output.index(b"\n", start)
            end = header_end + 1 + int(output[start:header_end].split()[2])
            content, start = output[header_end + 1 : end], end + 1
            if content.startswith(LFS_POINTER):
                name = f"{self._tree}:{file.relative_to(self._top).as_posix()}"
                content = git(self._top, "cat-file", "--filters", name)
            contents.append(content)
        return contents
