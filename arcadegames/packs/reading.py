"""A folder or a zip to its pack."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from arcadegames.engine.findings import Finding
from arcadegames.files import BUNDLED_MAPS, find_maps, find_named
from arcadegames.levels.checks import BAD_PACK, BAD_VALUE, finding_of
from arcadegames.levels.game import AnyGame
from arcadegames.levels.loading import Loaded, in_order, load
from arcadegames.levels.workspace import absolute
from arcadegames.packs.pack import COVER, PACK_FILE, Pack, PackError, derived_id
from arcadegames.packs.pack_file import LONGEST, PackFile
from arcadegames.text import nearest, printable, quoted
from arcadegames.tiled import (
    MapError,
    OutsideError,
    Source,
    find_file,
    folders_above,
    is_file,
    is_zip,
    open_archive,
    resolve,
)

MOST_ZIPPED_MAPS = 200


def read_pack(path: Path) -> Pack:
    """The pack in a folder or a zip. No map is loaded, and what is wrong is in its `findings`."""
    path = Path(os.path.normpath(path))
    if not is_zip(path):
        return _pack(path, path, find_maps(path))
    try:
        maps = find_maps(path)
    except MapError as error:
        return _refused(path, *map(finding_of, error.faults))
    if not 0 < len(maps) <= MOST_ZIPPED_MAPS:
        message = f"the zip has over {MOST_ZIPPED_MAPS} maps" if maps else "the zip has no Tiled map"
        help_ = "split it into several packs" if maps else "a pack is made by: arcadegames pack"
        return _refused(path, Finding(BAD_PACK, message, help_, path, 1))
    return _pack(path, _folder_in_zip(path, maps), maps)


def load_pack(pack: Pack, games: Sequence[AnyGame]) -> list[Loaded]:
    """Its levels in order, broken ones too. Raises PackError for a zip that is refused."""
    loaded = [load(path, games) for path in pack.levels]
    findings = [*pack.findings, *(finding for each in loaded for finding in each.findings)]
    if refusals := [finding for finding in dict.fromkeys(findings) if finding.check is BAD_PACK]:
        raise PackError(refusals)
    if is_zip(pack.path):
        try:
            archive = open_archive(pack.path)
            for info in archive.files.values():
                archive.read(info)
        except MapError as error:
            raise PackError([finding_of(fault) for fault in error.faults]) from None
    return loaded


def packs_in(folder: Path) -> list[Pack]:
    """Those that a `pack.toml` marks, at any depth."""
    return [read_pack(file.parent) for file in find_named(folder, PACK_FILE)]


def find_pack(map_path: Path) -> Path | None:
    """The zip that holds a map, or else the nearest folder with a `pack.toml`, as an absolute path."""
    folders = folders_above(map_path)
    if is_zip(folders[-1]):
        return folders[-1]
    return next((each for each in folders if is_file(each / PACK_FILE)), None)


def bundled_packs() -> list[Pack]:
    return [pack for pack in packs_in(BUNDLED_MAPS) if pack.levels]


def _folder_in_zip(path: Path, maps: list[Path]) -> Path:
    """The nearest folder that holds every map and a `pack.toml`; or else the zip's one top folder."""
    shared = Path(os.path.commonpath([each.parent.relative_to(path) for each in maps]))
    folders = [path / folder for folder in (shared, *shared.parents)]
    return next((each for each in folders if is_file(each / PACK_FILE)), path.joinpath(*shared.parts[:1]))


def _pack(path: Path, folder: Path, maps: list[Path]) -> Pack:
    file = PackFile(folder / PACK_FILE) if is_file(folder / PACK_FILE) else None
    texts = {"title": _title(folder)} | (file.texts if file else {})
    texts.setdefault("id", derived_id(texts["title"], texts.get("author", "")))
    levels, findings = maps, file.findings if file else []
    if file and file.levels:
        levels, mistakes = _listed(file.levels, folder, maps)
        findings += mistakes
    return Pack(
        path=path,
        folder=folder,
        levels=tuple(levels),
        unlisted=tuple(each for each in maps if each not in levels),
        cover=folder / COVER if is_file(folder / COVER) else None,
        findings=tuple(in_order(findings)),
        **texts,
    )


def _refused(path: Path, *findings: Finding) -> Pack:
    return Pack(path=path, folder=path, id=derived_id(path.name, ""), title=_title(path), findings=findings)


def _title(folder: Path) -> str:
    name = folder.stem if is_zip(folder) else absolute(folder).name
    return " ".join(printable(unicodedata.normalize("NFC", name)).split())[: LONGEST["title"]] or "Levels"


def _listed(
    entries: list[tuple[str, Source]], folder: Path, maps: list[Path]
) -> tuple[list[Path], list[Finding]]:
    by_name = {unicodedata.normalize("NFC", str(each)): each for each in maps}
    levels: list[Path] = []
    findings = []
    for written, source in entries:
        try:
            path = resolve(written, source)
        except OutsideError as error:
            findings.append(finding_of(error.fault))
            continue
        level = by_name.get(unicodedata.normalize("NFC", str(path)))
        if level and level not in levels:
            levels.append(level)
        elif level:
            findings.append(Finding(BAD_VALUE, f"{quoted(written)} is listed twice", "remove one", *source))
        elif fault := find_file(path, source, "level"):
            meant = nearest(written, (each.relative_to(folder).as_posix() for each in maps))
            help_ = f"did you mean {quoted(meant)}?" if meant else "put the map there, or remove this entry"
            findings.append(replace(finding_of(fault), help=help_))
        else:
            message = f"{quoted(written)} is not a map in the pack's folder"
            findings.append(Finding(BAD_VALUE, message, "move the map in, or remove this entry", *source))
    return levels, findings
