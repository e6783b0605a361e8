"""A pack's folder to one zip. Its files keep their places towards each other, so no map is rewritten."""

import io
import os
import stat
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from arcadegames.engine.findings import Finding, errors
from arcadegames.files import write_atomically
from arcadegames.levels.checks import BAD_PACK
from arcadegames.levels.game import AnyGame
from arcadegames.levels.workspace import absolute, find_workspace
from arcadegames.packs.pack import COVER, PACK_FILE, Pack, PackError
from arcadegames.packs.pack_file import PackFile, pack_file_text
from arcadegames.packs.reading import load_pack, read_pack
from arcadegames.tiled import is_file, open_archive


def zip_pack(pack: Pack, files: Sequence[Path], cover: bytes, games: Sequence[AnyGame]) -> bytes:
    """The zip of these files. Raises PackError unless a friend could install it."""
    folder = absolute(pack.folder)
    contents = {absolute(file): file.read_bytes() for file in files}
    contents[folder / PACK_FILE] = pack_file_text(pack).encode(errors="replace")
    contents.setdefault(folder / COVER, cover)  # A level may draw the designer's own.
    try:
        top = Path(os.path.commonpath([find_workspace(folder / PACK_FILE) or folder, *contents]))
    except ValueError:  # On Windows, another drive.
        message = "a level uses a file on another drive"
        raise PackError([Finding(BAD_PACK, message, "copy it into the workspace", pack.path, 1)]) from None
    zipped = _zipped({path.relative_to(top).as_posix(): data for path, data in contents.items()})
    if faults := _faults(zipped, games):
        raise PackError([_as_in_folder(fault, top, pack) for fault in faults])
    return zipped


def with_pack_file(pack: Pack) -> bytes:
    """A zipped pack's bytes, with its title in them, since it may have come from the zip's own name."""
    archive, file = open_archive(pack.path), pack.folder / PACK_FILE
    if pack.folder != pack.path or (is_file(file) and "title" in PackFile(file).texts):
        return archive.content
    members = {name: archive.read(info) for name, info in archive.files.items()}
    return _zipped(members | {PACK_FILE: pack_file_text(pack).encode()})


def _zipped(members: Mapping[str, bytes]) -> bytes:
    """It has no dates, owners or permissions of this computer's, so the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(members):
            info = zipfile.ZipInfo(name.encode(errors="replace").decode())
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, members[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _faults(zipped: bytes, games: Sequence[AnyGame]) -> list[Finding]:
    """What a friend would be told, with each file named as a member."""
    with tempfile.TemporaryDirectory() as folder:
        write_atomically(path := Path(folder, "pack.zip"), zipped)
        pack = read_pack(path)
        try:
            found = [*pack.findings, *(each for loaded in load_pack(pack, games) for each in loaded.findings)]
        except PackError as error:
            found = list(error.findings)
    return [
        replace(each, file=(each.file or path).relative_to(path)) for each in errors(dict.fromkeys(found))
    ]


def _as_in_folder(fault: Finding, top: Path, pack: Pack) -> Finding:
    if fault.file is None or not fault.file.parts:
        return replace(fault, file=pack.path, help="rename, shrink or leave out some of its files")
    file = top / fault.file if pack.path.is_absolute() else Path(os.path.relpath(top / fault.file))
    help_ = (
        "pick the file again in Tiled, from inside the workspace" if fault.check is BAD_PACK else fault.help
    )
    return replace(fault, file=file, help=help_)
