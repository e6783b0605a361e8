"""A zip, read where it lies: `pack.zip/maps/first.tmx` is a member, though no system knows that path.

Nothing is unpacked, so no member can be written anywhere, or be run.
"""

import io
import os
import posixpath
import re
import stat
import unicodedata
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from arcadegames import limits

from .faults import Fault, MapError, Source, quoted

_ASK_AGAIN = "ask its author for one made by: arcadegames pack"
_ROOTED = re.compile(r"^/|(^|/).:")  # Windows takes any part that is like `C:` for a drive.
_ENTRY_MARK = b"PK\x01\x02"
_IS_ENCRYPTED, _IS_UTF8 = 0x1, 0x800


class Member(NamedTuple):
    zip: Path
    name: str
    """With forward slashes, from the zip's top."""


class OutsideError(Exception):
    """A member names a file outside its zip. It is no MapError, since no reader may pass over it."""

    def __init__(self, written: str, source: Source) -> None:
        message = f"the path {quoted(written)} leads outside the zip"
        help = "zip the files that the levels use as well, as this does: arcadegames pack"
        self.fault = Fault("bad-pack", message, help, source)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - it never raises.


def member_of(path: Path) -> Member | None:
    """None for a path that leads through no zip."""
    if ".zip" not in str(path).lower():
        return None
    file = next(filter(is_zip, reversed(path.parents)), None)
    return Member(file, path.relative_to(file).as_posix()) if file else None


def beside(member: Member, written: str) -> Path:
    """The path that a member means by `written`. Raises ValueError if that is outside the zip."""
    name = posixpath.normpath(posixpath.join(posixpath.dirname(member.name), written.replace("\\", "/")))
    if name.split("/")[0] == ".." or _ROOTED.search(name):
        raise ValueError(written)
    return member.zip / ("(top)" if name == "." else name)  # The zip itself is no member.


class Archive:
    """A zip whose list of members is safe and within the limits. Making one raises MapError otherwise."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self.content = path, content
        self.files: dict[str, zipfile.ZipInfo] = {}
        self.folders: dict[str, set[str]] = {"": set()}
        """The names in each folder."""
        self._spellings: dict[str, str] = {}
        if content.count(_ENTRY_MARK) > limits.ZIP_MEMBERS:  # Listing millions would take gigabytes.
            raise _refusal(path, f"the zip has over {limits.ZIP_MEMBERS:,} members")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except Exception:  # zipfile raises many kinds.
            problem = "is damaged or cut short" if content.startswith(b"PK") else "is not a zip"
            raise _refusal(path, f"the file {problem}", "download or copy it again") from None
        for info in self._zip.infolist():
            self._add(info)
            if len(self.folders) > limits.ZIP_MEMBERS:
                raise _refusal(path, f"the zip has over {limits.ZIP_MEMBERS:,} folders")
        maps = (info for name, info in self.files.items() if name.lower().endswith((".tmx", ".tmj", ".json")))
        if sum(info.file_size for info in maps) > limits.ZIP_MAP_BYTES:
            raise _refusal(path, f"the zip's maps and JSON files hold over {limits.ZIP_MAP_BYTES >> 20} MB")
        if sum(info.file_size for info in self.files.values()) > limits.ZIP_UNPACKED_BYTES:
            raise _refusal(path, f"the zip holds over {limits.ZIP_UNPACKED_BYTES >> 20} MB once unpacked")

    def find(self, name: str) -> zipfile.ZipInfo | None:
        return self.files.get(unicodedata.normalize("NFC", name))

    def read(self, info: zipfile.ZipInfo) -> bytes:
        try:
            with self._zip.open(info) as file:
                return file.read(info.file_size + 1)  # With no size, it would inflate all that a liar holds.
        except Exception:
            message = f"the member {quoted(_name(info))} is damaged"
            raise _refusal(self.path, message, "download or copy the zip again") from None

    def _add(self, info: zipfile.ZipInfo) -> None:
        name = _name(info)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if problem := _problem(info, name):
            raise _refusal(self.path, f"the member {quoted(name)} {problem}")
        if not parts or name.endswith("/") or "__MACOSX" in parts:
            return
        for depth, part in enumerate(parts):
            folder, whole = "/".join(parts[:depth]), "/".join(parts[: depth + 1])
            met = self._spellings.setdefault(whole.casefold(), whole)
            if met != whole:
                raise _refusal(self.path, f"{quoted(met)} and {quoted(whole)} differ only in letter case")
            if whole in self.files or (depth == len(parts) - 1 and whole in self.folders):
                raise _refusal(self.path, f"the zip has {quoted(whole)} twice")
            self.folders.setdefault(folder, set()).add(part)
        self.files["/".join(parts)] = info


def open_archive(path: Path) -> Archive:
    """Raises MapError if the zip is refused."""
    try:
        status = path.stat()
        if status.st_size > limits.ZIP_BYTES:
            raise _refusal(path, f"the zip is over the limit of {limits.ZIP_BYTES >> 20} MB")
        return _opened(path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError as error:
        message = f"the zip cannot be opened: {error.strerror}"
        raise _refusal(path, message, "check that you are allowed to read the file") from None


@lru_cache(maxsize=2)
def _opened(path: Path, *_version: int) -> Archive:
    """It is held in memory, since Windows would not let an open file be replaced or removed."""
    return Archive(path, path.read_bytes())


def _name(info: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and splits accents off. Windows may write backslashes."""
    name = info.orig_filename
    if not info.flag_bits & _IS_UTF8:
        as_utf8 = name.encode("cp437").decode(errors="replace")
        name = name if "\N{REPLACEMENT CHARACTER}" in as_utf8 else as_utf8
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _problem(info: zipfile.ZipInfo, name: str) -> str | None:
    kind = stat.S_IFMT(info.external_attr >> 16)
    if _ROOTED.search(name):
        return "has an absolute path"
    if ".." in name.split("/"):
        return "climbs out of the zip"
    if len(name) > limits.ZIP_NAME:
        return f"has a name of over {limits.ZIP_NAME} characters"
    if "\0" in name:
        return "has a zero byte in its name"
    if kind == stat.S_IFLNK:
        return "is a link"
    if info.flag_bits & _IS_ENCRYPTED:
        return "needs a password"
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # The others have no bound.
        return "is compressed by another method than Deflate"
    if info.file_size > limits.FILE_BYTES:
        return f"is over the limit of {limits.FILE_BYTES >> 20} MB"
    return None


def _refusal(path: Path, message: str, help: str = _ASK_AGAIN) -> MapError:
    return MapError(Fault("bad-pack", message, help, Source(path, 1)))
