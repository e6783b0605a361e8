"""Reading a folder or a zip as a pack. No map is loaded here."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from arcadegames import limits
from arcadegames.engine.checks import BAD_PACK, BAD_VALUE, IGNORED_PACK_FILE, SAME_LEVEL_NAME
from arcadegames.engine.findings import Finding
from arcadegames.files import BUNDLED_MAPS, find_maps, natural_order
from arcadegames.levels.loading import in_order
from arcadegames.packs.identity import derived_id
from arcadegames.packs.pack import COVER, PACK_FILE, Pack
from arcadegames.packs.pack_file import PackFile
from arcadegames.text import composed, one_line, quoted, suggestion
from arcadegames.tiled import (
    MapError,
    OutsideError,
    Source,
    absolute,
    find_file,
    folders_above,
    is_file,
    is_zip,
    normalised,
    resolve,
    visible_files,
)


def read_pack(path: Path) -> Pack:
    """The pack in a folder or a zip. What is wrong with it is in its `findings`."""
    path = normalised(path)
    try:
        maps = find_maps(path)
    except MapError as error:
        return _refused(path, *error.faults)
    if is_zip(path) and not maps:
        help_ = "a pack is made by: arcadegames pack"
        return _refused(path, Finding(BAD_PACK, "the pack has no Tiled map", help_, path, 1))
    if is_zip(path) and len(maps) > limits.ZIP_MAPS:
        message = f"the pack has over {limits.ZIP_MAPS} maps"
        return _refused(path, Finding(BAD_PACK, message, "split it into several packs", path, 1))
    files = pack_files(path)
    folder = _pack_folder(path, maps, files)
    pack = _described(path, folder, files.get(folder), maps)
    findings = [*pack.findings, *_ignored_files(pack, files), *_shared_names(pack)]
    return replace(pack, findings=tuple(in_order(findings)))


def pack_files(folder: Path) -> dict[Path, Path]:
    """Each `pack.toml` at any depth, by its folder. Letter case and Notepad's `.txt` make no difference."""
    found: dict[Path, Path] = {}
    for file in visible_files(folder)[0]:
        if file.name == PACK_FILE:
            found[file.parent] = file
        elif file.name.lower().removesuffix(".txt") == PACK_FILE:
            found.setdefault(file.parent, file)
    return found


def packs_in(path: Path) -> list[Pack]:
    """The pack that a zip is, or the packs that a `pack.toml` marks at any depth of a folder."""
    if is_zip(path):
        return [read_pack(path)]
    return [read_pack(folder) for folder in sorted(pack_files(path), key=natural_order)]


def find_pack(map_path: Path) -> Path | None:
    """The zip that holds a map, or else the nearest folder with a `pack.toml`, as an absolute path."""
    folders = folders_above(map_path)
    if is_zip(folders[-1]):
        return folders[-1]
    return next((each for each in folders if is_file(each / PACK_FILE)), None)


def bundled_packs() -> list[Pack]:
    return [pack for pack in packs_in(BUNDLED_MAPS) if pack.levels]


def _pack_folder(path: Path, maps: list[Path], files: dict[Path, Path]) -> Path:
    """The innermost folder that holds every map and a `pack.toml`. Failing that, the outermost."""
    if not maps or (path in files and not is_zip(path)):
        return path
    shared = Path(os.path.commonpath([each.relative_to(path).parent for each in maps]))
    for inside in (shared, *shared.parents):
        if path / inside in files:
            return path / inside
    return path.joinpath(*shared.parts[:1]) if is_zip(path) else path


def _described(path: Path, folder: Path, file: Path | None, maps: list[Path]) -> Pack:
    """The pack as its `pack.toml` describes it, with defaults for what that leaves out."""
    given = PackFile(file)
    texts = {"title": _title(folder)} | given.texts
    texts.setdefault("id", derived_id(texts["title"], texts.get("author", "")))
    levels, mistakes = _listed(given.levels, folder, maps) if given.levels else (maps, [])
    return Pack(
        path=path,
        folder=folder,
        file=file,
        has_own_title="title" in given.texts,
        levels=tuple(levels),
        unlisted=tuple(each for each in maps if each not in levels),
        cover=folder / COVER if is_file(folder / COVER) else None,
        findings=(*given.findings, *mistakes),
        **texts,
    )


def _ignored_files(pack: Pack, files: dict[Path, Path]) -> Iterator[Finding]:
    """A `pack.toml` below the pack's own belongs to an inner pack. Any other may have been meant for this."""
    for folder, file in files.items():
        if pack.file and folder.is_relative_to(pack.folder):
            continue
        if stray := next((each for each in pack.levels if not each.is_relative_to(folder)), None):
            cause = f"the map {quoted(stray.relative_to(pack.path).as_posix())} is outside its folder"
            help_ = "choose that folder alone, or move the other maps into it or away"
        else:
            cause, help_ = "another one is nearer to the maps", "remove one of the two"
        yield Finding(IGNORED_PACK_FILE, f"this {PACK_FILE} is not read, because {cause}", help_, file, 1)


def _shared_names(pack: Pack) -> Iterator[Finding]:
    first_named: dict[str, Path] = {}
    for level in pack.levels:
        first = first_named.setdefault(pack.name_of(level), level)
        if first != level:
            message = f"{quoted(level.name)} and {quoted(first.name)} would share their medals and bests"
            yield Finding(SAME_LEVEL_NAME, message, "rename one, or leave it out of the pack", level, 1)


def _refused(path: Path, *findings: Finding) -> Pack:
    return Pack(path=path, folder=path, id=derived_id(path.name, ""), title=_title(path), findings=findings)


def _title(folder: Path) -> str:
    name = folder.stem if is_zip(folder) else absolute(folder).name
    return one_line(name)[: limits.PACK_TEXTS["title"]] or "Levels"


def _listed(
    entries: list[tuple[str, Source]], folder: Path, maps: list[Path]
) -> tuple[list[Path], list[Finding]]:
    """The maps that the `levels` of a `pack.toml` name, and the mistakes among its entries."""
    by_name = {composed(str(each)): each for each in maps}
    levels: list[Path] = []
    findings = []
    for written, source in entries:
        try:
            path = resolve(written, source)
        except OutsideError as error:
            findings.append(error.fault)
            continue
        level = by_name.get(composed(str(path)))
        if level and level not in levels:
            levels.append(level)
        elif level:
            findings.append(Finding(BAD_VALUE, f"{quoted(written)} is listed twice", "remove one", *source))
        elif fault := find_file(path, source, "level"):
            names = [each.relative_to(folder).as_posix() for each in maps]
            help_ = suggestion(written, names, "put the map there, or remove this entry")
            findings.append(replace(fault, help=help_))
        else:
            message = f"{quoted(written)} is not a map in the pack's folder"
            findings.append(Finding(BAD_VALUE, message, "move the map in, or remove this entry", *source))
    return levels, findings
