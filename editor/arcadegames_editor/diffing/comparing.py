"""Which levels changed between two folders, zips or revisions, and their verdicts on each side."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.checks import AMBIGUOUS_LINK, DUPLICATE_PROPERTY, STALE_REPLAY, UNSETTLED_CLASH
from arcadegames.engine.findings import Finding, errors
from arcadegames.engine.round import Metric
from arcadegames.files import find_maps, natural_order, with_plain_line_ends
from arcadegames.games import GAMES
from arcadegames.levels.advice import ON_THE_WORKSPACE
from arcadegames.levels.loading import Loaded, load
from arcadegames.packs import PACK_FILE, Pack, packs_in, read_pack
from arcadegames.tiled import MapError, is_folder, is_zip, read_bytes
from arcadegames.verdicts.judging import proved
from arcadegames_editor.diffing.balance import Shift
from arcadegames_editor.diffing.change import Change, Kind, change_of
from arcadegames_editor.diffing.facts import Fact, Facts, differing, file_fact
from arcadegames_editor.diffing.maps import THE_MAP, MapChanges
from arcadegames_editor.diffing.pairing import paired
from arcadegames_editor.diffing.revisions import Revision

LEFT_BY_MERGES = UNSETTLED_CLASH, DUPLICATE_PROPERTY, AMBIGUOUS_LINK
PACK_TEXTS = "title", "author", "license", "description", "ending", "version"


class Side(NamedTuple):
    """One state of a level."""

    loaded: Loaded
    findings: Sequence[Finding]
    proof: str | None
    metrics: Mapping[Metric, float]


@dataclass
class Difference:
    """A level or a `pack.toml` that is not as it was."""

    path: Path
    name: str
    """Its path from the folder that was searched."""
    kind: Kind
    changes: Sequence[Change] = ()
    old: Side | None = None
    new: Side | None = None
    balance: Sequence[Shift] = ()


class Comparison(NamedTuple):
    levels: list[Difference]
    packs: list[Difference]
    unchanged: int
    inputs: set[Path]
    """Every file that the levels use."""
    not_compared: list[str]
    """The files among those that git does not keep, so that nobody knows whether they changed."""


class Entry(NamedTuple):
    """A level, with its path from the folder that was searched."""

    name: Path
    loaded: Loaded


def compare(old: Path, new: Path, revision: Revision | None = None) -> Comparison:
    """With a revision, `old` is its copy of `new`."""
    olds, news = _maps(old), _maps(new)
    if _is_one_map(old) and _is_one_map(new):
        olds = dict(zip(news, olds.values(), strict=True))
    read: Callable[[Path], Loaded] = revision.load if revision else lambda path: load(path, GAMES)
    loaded = {name: load(path, GAMES) for name, path in news.items()}
    same = {
        name for name in olds.keys() & news.keys() if revision and revision.is_unchanged(loaded[name].files)
    }
    pairs = paired(
        [Entry(name, read(path)) for name, path in olds.items() if name not in same],
        [Entry(name, each) for name, each in loaded.items() if name not in same],
        lambda entry: entry.name,
        lambda entry: entry.name.with_suffix(""),
        lambda entry: entry.loaded.draft,
        lambda entry: (level.game, level.title) if (level := entry.loaded.draft) and level.title else None,
    )
    levels = [each for pair in pairs if (each := _difference(*pair, new))]
    levels.sort(key=lambda each: natural_order(each.path))
    used = (*loaded.values(), *(before.loaded for before, _ in pairs if before))
    inputs = {file for each in used for file in each.files}
    unknown = sorted(Path(os.path.relpath(file)).as_posix() for file in revision.unknown) if revision else []
    unchanged = len(same) + len(pairs) - len(levels)
    return Comparison(levels, list(_pack_differences(old, new)), unchanged, inputs, unknown)


def _is_one_map(path: Path) -> bool:
    return path.is_file() and not is_folder(path)


def _maps(path: Path) -> dict[Path, Path]:
    """The maps in a folder, a zip or a file, by their paths from the folder or from the zip's pack."""
    if is_zip(path):
        pack = read_pack(path)
        return {each.relative_to(pack.folder): each for each in (*pack.levels, *pack.unlisted)}
    if path.is_dir():
        return {each.relative_to(path): each for each in find_maps(path)}
    return {Path(path.name): path} if path.is_file() else {}


def _difference(old: Entry | None, new: Entry | None, searched: Path) -> Difference | None:
    if old and new:
        changes = _changes(old.loaded, new.loaded)
        if old.name.with_suffix("") != new.name.with_suffix(""):
            names = old.name.as_posix(), new.name.as_posix()
            changes.insert(0, Change(Kind.CHANGED, THE_MAP, f"renamed from {names[0]}", "file", *names))
        if not changes:
            return None
        return Difference(
            new.loaded.path, new.name.as_posix(), Kind.CHANGED, changes, _side(old.loaded), _side(new.loaded)
        )
    if new:
        return Difference(new.loaded.path, new.name.as_posix(), Kind.ADDED, new=_side(new.loaded))
    assert old
    path = searched if searched.name == str(old.name) and not searched.is_dir() else searched / old.name
    return Difference(path, old.name.as_posix(), Kind.REMOVED, old=_side(old.loaded))


def _changes(old: Loaded, new: Loaded) -> list[Change]:
    changes = MapChanges(old.map, new.map, old.draft, new.draft).all() if old.map and new.map else []
    # A lost tileset or a cut file hides what else may have changed, so it is a change itself.
    before, after = (_file_faults(each) for each in (old, new))
    changes += (
        Change(Kind.CHANGED, THE_MAP, f"broken: {each}", "fault") for each in after if each not in before
    )
    changes += (
        Change(Kind.CHANGED, THE_MAP, f"mended: {each}", "fault") for each in before if each not in after
    )
    if after and not changes:
        with contextlib.suppress(MapError):
            if _own_content(old) != _own_content(new):
                changes.append(Change(Kind.CHANGED, THE_MAP, "edited, and still cannot be read"))
    return changes


def _own_content(loaded: Loaded) -> bytes:
    return with_plain_line_ends(read_bytes(loaded.path))


def _file_faults(loaded: Loaded) -> list[str]:
    """The messages of the errors that are about a map's files, and not about its level."""
    of_files = {fault.message for fault in loaded.map.faults} if loaded.map else set()
    found = errors(loaded.findings)
    if loaded.map:
        found = [each for each in found if each.message in of_files or each.check in LEFT_BY_MERGES]
    return list(dict.fromkeys(each.message for each in found))


def _side(loaded: Loaded) -> Side:
    findings, proof = proved(loaded)
    own = [each for each in findings if each.check not in (*ON_THE_WORKSPACE, STALE_REPLAY)]
    return Side(loaded, own, proof.summary if proof else None, proof.metrics if proof else {})


def _pack_differences(old: Path, new: Path) -> Iterator[Difference]:
    olds, news = _packs(old), _packs(new)
    for name in olds | news:
        before, after = (_pack_facts(packs[name]) if name in packs else {} for packs in (olds, news))
        if is_zip(old) != is_zip(new):
            if not (before and after):
                continue  # Every zip is given a pack.toml, though its folder may have none.
            before.pop("cover", None)  # It is given a cover too, or its own is cut to size.
            after.pop("cover", None)
        changes = [change_of("the pack", *pair) for pair in differing(before, after)]
        if changes:
            kind = Kind.CHANGED if before and after else Kind.ADDED if after else Kind.REMOVED
            path = (news[name].folder if name in news else new / name) / PACK_FILE
            yield Difference(path, (name / PACK_FILE).as_posix(), kind, changes)


def _packs(path: Path) -> dict[Path, Pack]:
    if is_zip(path):
        return {Path(): read_pack(path)}
    return {pack.folder.relative_to(path): pack for pack in packs_in(path)} if path.is_dir() else {}


def _pack_facts(pack: Pack) -> Facts:
    facts = [Fact(name, getattr(pack, name) or None) for name in PACK_TEXTS]
    facts += [Fact("id", pack.id), Fact("levels", ", ".join(map(pack.name_of, pack.levels)))]
    if pack.cover:
        facts.append(file_fact("cover", pack.cover))
    return {fact.name: fact for fact in facts}
