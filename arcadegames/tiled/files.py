"""Finding and reading the files that a map names, in the same way on every system.

A path may lead through a zip, as `pack.zip/maps/first.tmx` does. Only this module tells such a path from
any other, so code that reads through it needs to know nothing of zips.
"""

import os
import posixpath
import re
from collections.abc import Hashable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from arcadegames import limits
from arcadegames.engine.checks import BAD_PACK, MISSING_FILE
from arcadegames.engine.findings import Finding, Source
from arcadegames.text import composed, quoted

from .archives import ROOTED, open_archive
from .faults import MapError, too_large, unreadable

_ABSOLUTE = re.compile(r"([A-Za-z]:)?[/\\]")


class OutsideError(Exception):
    """A file in a zip names a file outside it. This is no MapError, since no reader may pass over it."""

    def __init__(self, written: str, source: Source) -> None:
        message = f"the path {quoted(written)} leads outside the zip"
        help = "zip the files that the levels use as well, as this does: arcadegames pack"
        self.fault = Finding(BAD_PACK, message, help, *source)


class _Member(NamedTuple):
    zip: Path
    name: str
    """With forward slashes, from the zip's top."""


def _member_of(path: Path) -> _Member | None:
    """None for a path that leads through no zip."""
    if ".zip" not in str(path).lower():
        return None
    file = next(filter(is_zip, reversed(path.parents)), None)
    return _Member(file, path.relative_to(file).as_posix()) if file else None


def normalised(path: Path) -> Path:
    """Without `..` in the middle. Like Tiled, this goes by the text and follows no links."""
    return Path(os.path.normpath(path))


def absolute(path: Path) -> Path:
    """The absolute path with its links unresolved, since that is how Tiled follows relative paths."""
    return normalised(path.absolute())


def is_absolute(written: str) -> bool:
    return bool(_ABSOLUTE.match(written))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - it never raises.


def is_folder(path: Path) -> bool:
    """Whether `visible_files` can search it: a folder on disk, or a zip."""
    return os.path.isdir(path) or is_zip(path)  # noqa: PTH112 - it never raises.


def is_file(path: Path) -> bool:
    if member := _member_of(path):
        try:
            return open_archive(member.zip).find(member.name) is not None
        except MapError:
            return False
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on an overlong name.


def disk_file(path: Path) -> Path:
    """The file that the system knows: the zip that a path leads through, or else the path itself."""
    member = _member_of(path)
    return member.zip if member else path


def folders_above(path: Path) -> list[Path]:
    """The folders round a file as absolute paths, nearest first. For a file in a zip, the zip is last."""
    whole = absolute(path)
    member = _member_of(whole)
    return [folder for folder in whole.parents if not member or folder.is_relative_to(member.zip)]


def version(path: Path) -> Hashable:
    """A value that changes whenever the file is saved, replaced, made or removed."""
    try:
        status = disk_file(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def visible_files(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files at any depth that are not hidden, and the folders that cannot be listed.

    Raises MapError for a zip that is refused.
    """
    if is_zip(folder):
        return [folder / name for name in open_archive(folder).files if "/." not in f"/{name}"], []
    found: list[Path] = []
    locked: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda error: locked.append(Path(error.filename))):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
        found += (Path(parent, name) for name in names if not name.startswith("."))
    return found, locked


def resolve(written: str, source: Source) -> Path:
    """The path that a file means by `written`. Raises OutsideError if that leads out of the file's zip."""
    with_slashes = written.replace("\\", "/")
    if member := _member_of(source.file):
        name = posixpath.normpath(posixpath.join(posixpath.dirname(member.name), with_slashes))
        if name.split("/")[0] == ".." or ROOTED.search(name):
            raise OutsideError(written, source)
        return member.zip / ("(top)" if name == "." else name)  # The zip itself is no member.
    return normalised(Path(with_slashes) if is_absolute(written) else source.file.parent / with_slashes)


def read_bytes(path: Path) -> bytes:
    """The whole of a regular file that is within the size limit."""
    source = Source(path, 1)
    if member := _member_of(path):
        archive = open_archive(member.zip)
        if info := archive.find(member.name):
            return archive.read(info)
        raise MapError(_missing(path, source, "file"))
    try:
        if not path.is_file():  # Opening a named pipe would wait for ever.
            raise MapError(_missing(path, source, "file"))
        if path.stat().st_size > limits.FILE_BYTES:
            raise too_large(
                f"{quoted(path.name)} is over the limit of {limits.FILE_BYTES >> 20} MB",
                source,
                "make it smaller; for a map, choose a compressed Tile Layer Format in Map > Map Properties",
            )
        return path.read_bytes()
    except OSError as error:
        message = f"{quoted(path.name)} cannot be opened: {error.strerror}"
        raise unreadable(message, source, "check that you are allowed to read the file") from None


def find_file(path: Path, source: Source, what: str) -> Finding | None:
    """The fault, if the file that `source` names is absent or has another letter case."""
    real = as_on_disk(path, source.file.parent)
    if not is_file(real):
        return _missing(path, source, what)
    if str(real) == str(path):  # Windows paths are equal in any case.
        return None
    message = f"the {what} {_shown(path, source)} is spelt {_shown(real, source)} on disk"
    return Finding(
        MISSING_FILE, message, "make the two match, since letter case matters on Linux and in CI", *source
    )


def as_on_disk(path: Path, trusted: Path) -> Path:
    """The path in the disk's letter case. The part in `trusted` was typed by the user, and is left alone."""
    parts = list(path.parts)
    for index in range(len(parts)):
        if path.parts[: index + 1] == trusted.parts[: index + 1]:
            continue
        folder, name = Path(*parts[:index]), composed(parts[index])
        spellings = _spellings(folder, version(folder)).get(name.casefold(), [name])
        if name not in map(composed, spellings):
            parts[index] = spellings[0]
    return Path(*parts)


@lru_cache(maxsize=64)
def _spellings(folder: Path, _version: Hashable) -> dict[str, list[str]]:
    """The names in a folder, by their form without letter case."""
    try:
        names = sorted(_names(folder))
    except (OSError, ValueError, MapError):
        names = []
    listing: dict[str, list[str]] = {}
    for name in names:
        listing.setdefault(composed(name).casefold(), []).append(name)
    return listing


def _names(folder: Path) -> Iterable[str]:
    if is_zip(folder):
        return open_archive(folder).folders[""]
    if member := _member_of(folder):
        return open_archive(member.zip).folders.get(composed(member.name), ())
    return os.listdir(folder)  # noqa: PTH208 - names alone are much quicker.


def _shown(path: Path, source: Source) -> str:
    """The path as the naming file would write it."""
    if path.anchor == source.file.anchor:
        path = Path(os.path.relpath(str(path).replace("\0", "?"), source.file.parent))
    return quoted(path.as_posix())


def _missing(path: Path, source: Source, what: str) -> Finding:
    problem = "is not a regular file" if os.path.exists(path) else "was not found"  # noqa: PTH110
    if _may_be_misread(path):
        problem = "was not found, because the zip's file names are in an unknown code page and not in UTF-8"
        help = "make the zip with arcadegames pack, or give its files names in plain ASCII"
    elif path == source.file:
        help = "check the name and the folder"
    else:
        help = f"put the file there, or choose it again in Tiled; the path starts from {source.file.name}"
    return Finding(MISSING_FILE, f"the {what} {_shown(path, source)} {problem}", help, *source)


def _may_be_misread(path: Path) -> bool:
    """Whether the file may be in its zip after all, under a name that was read in the wrong code page."""
    member = _member_of(path)
    try:
        return bool(member and not member.name.isascii() and open_archive(member.zip).has_guessed_names)
    except MapError:
        return False
