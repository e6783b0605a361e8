"""Finding the files that a map names, in the same way on every system."""

import contextlib
import operator
import os
import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from arcadegames import limits

from .archives import OutsideError, beside, is_zip, member_of, open_archive
from .cache import version
from .faults import Fault, MapError, Source, quoted, too_large, unreadable

_ABSOLUTE = re.compile(r"([A-Za-z]:)?[/\\]")


def normalised(path: Path) -> Path:
    """Without `..` in the middle. Like Tiled, this goes by the text and follows no links."""
    return Path(os.path.normpath(path))


def is_absolute(written: str) -> bool:
    return bool(_ABSOLUTE.match(written))


def is_file(path: Path) -> bool:
    if member := member_of(path):
        with contextlib.suppress(MapError):
            return open_archive(member.zip).find(member.name) is not None
        return False
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on an overlong name.


def resolve(written: str, source: Source) -> Path:
    """The path that a file means by `written`. Raises OutsideError if a zip's member means one outside it."""
    if member := member_of(source.file):
        try:
            return beside(member, written)
        except ValueError:
            raise OutsideError(written, source) from None
    folder = "" if is_absolute(written) else os.path.dirname(source.file)  # noqa: PTH120
    return Path(os.path.normpath(os.path.join(folder, written.replace("\\", "/"))))  # noqa: PTH118 - quicker.


def read_bytes(path: Path) -> bytes:
    """The whole of a regular file that is within the size limit."""
    source = Source(path, 1)
    if member := member_of(path):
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


def find_file(path: Path, source: Source, what: str) -> Fault | None:
    """The fault, if the file that `source` names is absent or has another letter case."""
    return Finder().find(path, source, what)[1]


class Finder:
    """Looks for files, and asks only once whether a folder has changed."""

    def __init__(self) -> None:
        self._listings: dict[tuple[str, ...], dict[str, list[str]]] = {}

    def find(self, path: Path, source: Source, what: str) -> tuple[Path | None, Fault | None]:
        """The file as it is spelt on disk, if there is one, and what is wrong."""
        real = self._as_on_disk(path, source.file.parent)
        if not is_file(real):
            return None, _missing(path, source, what)
        if str(real) == str(path):  # Windows paths are equal in any case.
            return path, None
        return real, Fault(
            "missing-file",
            f"the {what} {_shown(path, source)} is spelt {_shown(real, source)} on disk",
            "make the two match, since letter case matters on Linux and in CI",
            source,
        )

    def _as_on_disk(self, path: Path, trusted: Path) -> Path:
        """Respell the path below `trusted`, whose own spelling comes from the user and not from a map."""
        same = map(operator.eq, path.parts, trusted.parts)
        parts = list(path.parts)
        for index in range(sum(takewhile(bool, same)), len(parts)):
            name = _composed(parts[index])
            spellings = self._listing(tuple(parts[:index])).get(name.casefold(), [name])
            if name not in map(_composed, spellings):
                parts[index] = spellings[0]
        return path if tuple(parts) == path.parts else Path(*parts)

    def _listing(self, parts: tuple[str, ...]) -> dict[str, list[str]]:
        if parts not in self._listings:
            folder = Path(*parts)
            self._listings[parts] = _spellings(folder, version(folder))
        return self._listings[parts]


@lru_cache(maxsize=64)
def _spellings(folder: Path, _version: Hashable) -> dict[str, list[str]]:
    """The names in a folder, by their form without letter case."""
    try:
        names = sorted(_names(folder))
    except (OSError, ValueError, MapError):
        names = []
    listing: dict[str, list[str]] = {}
    for name in names:
        listing.setdefault(_composed(name).casefold(), []).append(name)
    return listing


def _names(folder: Path) -> Iterable[str]:
    if is_zip(folder):
        return open_archive(folder).folders[""]
    if member := member_of(folder):
        return open_archive(member.zip).folders.get(_composed(member.name), ())
    return os.listdir(folder)  # noqa: PTH208 - names alone are much quicker.


def _composed(name: str) -> str:
    """macOS may list an accented letter as two characters."""
    return unicodedata.normalize("NFC", name)


def _shown(path: Path, source: Source) -> str:
    """The path as the naming file would write it."""
    if path.anchor == source.file.anchor:
        path = Path(os.path.relpath(str(path).replace("\0", "?"), source.file.parent))
    return quoted(path.as_posix())


def _missing(path: Path, source: Source, what: str) -> Fault:
    problem = "is not a regular file" if os.path.exists(path) else "was not found"  # noqa: PTH110
    if path == source.file:
        help = "check the name and the folder"
    else:
        help = f"put the file there, or choose it again in Tiled; the path starts from {source.file.name}"
    return Fault("missing-file", f"the {what} {_shown(path, source)} {problem}", help, source)
