"""Reading a zip that may come from a stranger. Nothing is unpacked, so nothing in it can be written or run.

The rest of the program reaches a zip's members through `files.py`, by paths like `pack.zip/maps/first.tmx`.
"""

import bz2
import copy
import io
import lzma
import re
import stat
import zipfile
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from arcadegames import limits
from arcadegames.engine.checks import BAD_PACK
from arcadegames.engine.findings import Finding
from arcadegames.text import composed, quoted

from .faults import MapError

ROOTED = re.compile(r"^/|(^|/).:")
"""Finds an absolute path. Windows takes any part that is like `C:` for a drive."""
_ASK_AGAIN = "ask its author for one made by: arcadegames pack"
_ENTRY_MARK = b"PK\x01\x02"
_IS_ENCRYPTED, _IS_UTF8 = 0x1, 0x800


def _unpack_lzma(packed: bytes, size: int) -> bytes:
    """Gives a zip's LZMA stream the header of an .lzma file, with a dictionary no larger than is needed."""
    settings, stream = packed[4:5], packed[9:]
    unknown_length = b"\xff" * 8
    header = settings + size.to_bytes(4, "little") + unknown_length
    return lzma.LZMADecompressor(lzma.FORMAT_ALONE).decompress(header + stream, size)


_UNPACKERS: dict[int, Callable[[bytes, int], bytes]] = {
    zipfile.ZIP_STORED: lambda packed, size: packed[:size],
    zipfile.ZIP_DEFLATED: lambda packed, size: zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, size),
    zipfile.ZIP_BZIP2: lambda packed, size: bz2.BZ2Decompressor().decompress(packed, size),
    zipfile.ZIP_LZMA: _unpack_lzma,
}
"""Each stops at `size` bytes. zipfile does not for bzip2 and LZMA, where 4 kB can unpack to gigabytes."""


class Archive:
    """A zip whose list of members is safe and within the limits. Making one raises MapError otherwise."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self.content = path, content
        self.files: dict[str, zipfile.ZipInfo] = {}
        self.folders: dict[str, set[str]] = {"": set()}
        """The names in each folder."""
        self.has_guessed_names = False
        """Whether any name is in a code page, of which a zip does not say which."""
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
        return self.files.get(composed(name))

    def read(self, info: zipfile.ZipInfo) -> bytes:
        try:
            unpack = _UNPACKERS[info.compress_type]
            content = unpack(self._packed_bytes(info), info.file_size) if info.file_size else b""
            if zlib.crc32(content) != info.CRC:
                raise zipfile.BadZipFile
        except Exception:  # Each unpacker raises its own kinds.
            message = f"the member {quoted(_name(info))} is damaged"
            raise _refusal(self.path, message, "download or copy the zip again") from None
        return content

    def check_members(self) -> None:
        """Raises MapError if any member is damaged."""
        for info in self.files.values():
            self.read(info)

    def _packed_bytes(self, info: zipfile.ZipInfo) -> bytes:
        """A member as it lies in the zip, which zipfile gives if it is told that nothing is compressed."""
        as_stored = copy.copy(info)
        as_stored.compress_type, as_stored.file_size = zipfile.ZIP_STORED, info.compress_size
        del as_stored.CRC
        return self._zip.read(as_stored)

    def _add(self, info: zipfile.ZipInfo) -> None:
        name = _name(info)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if problem := _problem(info, name):
            raise _refusal(self.path, f"the member {quoted(name)} {problem}")
        if not parts or name.endswith("/") or "__MACOSX" in parts:
            return
        if _utf8_name(info) is None:
            self.has_guessed_names = True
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
    """The zip is held in memory, since Windows would not let an open file be replaced or removed."""
    return Archive(path, path.read_bytes())


def _name(info: zipfile.ZipInfo) -> str:
    """A member's name as a map writes it. macOS splits accents off, and Windows may write backslashes."""
    return composed(_utf8_name(info) or info.orig_filename).replace("\\", "/")


def _utf8_name(info: zipfile.ZipInfo) -> str | None:
    """None if the name is in a code page. macOS writes UTF-8 without saying so."""
    if info.flag_bits & _IS_UTF8:
        return info.orig_filename
    try:
        return info.orig_filename.encode("cp437").decode()
    except UnicodeDecodeError:
        return None


def _problem(info: zipfile.ZipInfo, name: str) -> str | None:
    kind = stat.S_IFMT(info.external_attr >> 16)
    if ROOTED.search(name):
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
    if info.compress_type not in _UNPACKERS:
        return "is compressed by another method than Deflate, bzip2 or LZMA"
    if info.file_size > limits.FILE_BYTES:
        return f"is over the limit of {limits.FILE_BYTES >> 20} MB"
    return None


def _refusal(path: Path, message: str, help: str = _ASK_AGAIN) -> MapError:
    return MapError(Finding(BAD_PACK, message, help, path, 1))
