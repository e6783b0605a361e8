"""Making zips of packs. Files keep their places towards each other, so no map is rewritten."""

import contextlib
import io
import os
import stat
import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from arcadegames import limits
from arcadegames.engine.checks import BAD_PACK
from arcadegames.engine.findings import Finding, errors
from arcadegames.levels.game import AnyGame
from arcadegames.levels.workspace import find_workspace
from arcadegames.packs.loading import check_pack
from arcadegames.packs.pack import COVER, PACK_FILE, Pack, PackError, refusal
from arcadegames.packs.pack_file import pack_file_text
from arcadegames.packs.reading import read_pack
from arcadegames.tiled import absolute, open_archive, visible_files


def zip_pack(pack: Pack, files: Mapping[Path, bytes], cover: bytes, games: Sequence[AnyGame]) -> bytes:
    """The zip of a pack's folder, with these files. Raises PackError unless a friend could install it."""
    folder = absolute(pack.folder)
    contents = {absolute(file): data for file, data in files.items()}
    contents[folder / PACK_FILE] = pack_file_text(pack).encode(errors="replace")
    contents.setdefault(folder / COVER, cover)  # A level may draw the designer's own.
    top = _top(folder, list(contents))
    zipped = zip_of({path.relative_to(top).as_posix(): data for path, data in contents.items()})
    try:
        with _temporary_pack(zipped, top if pack.path.is_absolute() else Path(os.path.relpath(top))) as trial:
            if faults := [*check_pack(trial, games), *errors(trial.findings)]:
                raise PackError(faults)
    except PackError as error:
        raise PackError([_for_the_designer(fault) for fault in error.findings]) from None
    return zipped


@contextlib.contextmanager
def folder_as_pack(folder: Path) -> Iterator[Pack]:
    """All of a folder as a zipped pack, which lasts for the block. A PackError names the folder's files."""
    files = [file for file in visible_files(folder)[0] if file.is_file() or file.is_symlink()]
    if link := next(filter(Path.is_symlink, files), None):
        raise refusal(
            link, "this is a link, which a pack may not hold", "put a copy of the file in its place"
        )
    if len(files) > limits.ZIP_MEMBERS or sum(f.stat().st_size for f in files) > limits.ZIP_UNPACKED_BYTES:
        message = (
            f"the folder has over {limits.ZIP_MEMBERS:,} files, or over {limits.ZIP_UNPACKED_BYTES >> 20} MB"
        )
        raise refusal(folder, message, "choose the pack's own folder")
    name = absolute(folder).name.lstrip(".") or "Levels"
    members = {f"{name}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files}
    with _temporary_pack(zip_of(members), folder, zipped_as=name) as pack:
        yield pack


def with_title(pack: Pack) -> bytes:
    """A zipped pack's bytes. If its title is only the zip's name, they get a `pack.toml` that keeps it."""
    archive = open_archive(pack.path)
    if pack.has_own_title or pack.folder != pack.path:
        return archive.content
    members = {name: archive.read(info) for name, info in archive.files.items()}
    members[pack.file.name if pack.file else PACK_FILE] = pack_file_text(pack).encode()
    return zip_of(members)


def _top(folder: Path, files: Sequence[Path]) -> Path:
    """The folder that the zip's names start from. Raises PackError if a file lies outside it, since
    that file's name in the zip would give away the names of the designer's other folders.
    """
    workspace = find_workspace(folder / PACK_FILE)
    if workspace:
        limit, where = workspace, "the workspace"
    else:
        limit, where = folder.parent, "the pack's folder and those beside it"
    for file in sorted(files):
        if not file.is_relative_to(limit):
            message = f"a level uses this file, which is outside {where}"
            raise refusal(file, message, f"copy it into {workspace or folder}, and pick it again in Tiled")
    return workspace or Path(os.path.commonpath([folder, *files]))


def zip_of(members: Mapping[str, bytes]) -> bytes:
    """A zip with no dates, owners or permissions of its maker's, so the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(members):
            info = zipfile.ZipInfo(name.encode(errors="replace").decode())
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, members[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()


@contextlib.contextmanager
def _temporary_pack(zipped: bytes, source: Path, zipped_as: str = "") -> Iterator[Pack]:
    """The pack in a zip of the folder `source`. A PackError from the block names the files in `source`."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "pack.zip")
        path.write_bytes(zipped)

        def in_source(member: Path | None) -> Path:
            if member and member.is_relative_to(path / zipped_as):
                return source / member.relative_to(path / zipped_as)
            return source

        try:
            yield read_pack(path)
        except PackError as error:
            raise PackError([replace(each, file=in_source(each.file)) for each in error.findings]) from None


def _for_the_designer(fault: Finding) -> Finding:
    """A refusal's own help is for the player who was given the zip."""
    if fault.check is not BAD_PACK:
        return fault
    if fault.file and fault.file.is_dir():
        return replace(fault, help="rename, shrink or leave out some of the pack's files")
    return replace(fault, help="pick the file again in Tiled, from inside the workspace")
