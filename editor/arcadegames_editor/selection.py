"""Which maps a command was asked to work on."""

import fnmatch
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from arcadegames.engine.findings import Finding
from arcadegames.files import BUNDLED_MAPS, find_maps, natural_order
from arcadegames.games import GAMES
from arcadegames.packs import Pack, PackError, check_pack, packs_in
from arcadegames.tiled import absolute, is_folder, is_zip
from arcadegames_editor.console import UsageProblem, say, say_findings

paths_argument = click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True, path_type=Path)
)
exclude_option = click.option(
    "--exclude", multiple=True, metavar="GLOB", help="Leave out matching files and folders. May be repeated."
)


class Selection(NamedTuple):
    maps: dict[Path, str]
    """Each map, with a unique name for the files that are made from it. A pack's are in its order of play."""
    packs: list[Pack]
    refused: dict[Path, Sequence[Finding]]
    """The zips that gave no maps, and why."""


def select_maps(paths: Sequence[Path], exclude: Sequence[str] = ()) -> dict[Path, str]:
    """The maps alone. A zip that is refused ends the command, before anything is written."""
    selection = select(paths, exclude)
    if selection.refused:
        say_findings((finding for each in selection.refused.values() for finding in each), err=True)
        sys.exit(1)
    return selection.maps


def select(paths: Sequence[Path], exclude: Sequence[str] = ()) -> Selection:
    found: dict[Path, tuple[Path, Path]] = {}
    packs: dict[Path, Pack] = {}
    refused = {}
    paths = paths or [_default_folder()]
    for given in paths:
        try:
            packs |= {pack.folder: pack for pack in _packs(given) if not _is_excluded(pack.folder, exclude)}
        except PackError as error:
            refused[given] = error.findings
            continue
        for path in find_maps(given) if is_folder(given) else [given]:
            if not _is_excluded(path, exclude):
                inside = path.relative_to(given) if is_folder(given) else Path(path.name)
                found.setdefault(absolute(path), (path, inside))
    if not (found or refused):
        excluded = " that are not excluded" if exclude else ""
        raise UsageProblem(f"found no maps{excluded} in {', '.join(map(str, paths))}")
    order = sorted(found, key=lambda whole: natural_order(found[whole][0]))
    for pack in packs.values():
        _put_in_order(order, [whole for whole in map(absolute, pack.levels) if whole in found])
    names = unique_names(found[whole][1] for whole in order)
    return Selection({found[whole][0]: next(names) for whole in order}, list(packs.values()), refused)


def _default_folder() -> Path:
    here = Path("maps").is_dir()
    say("Using ./maps" if here else f"Using the bundled maps in {BUNDLED_MAPS}", err=True)
    return Path("maps") if here else BUNDLED_MAPS


def _is_excluded(path: Path, patterns: Sequence[str]) -> bool:
    return any(_matches(path, pattern) for pattern in patterns)


def unique_names(paths: Iterable[Path]) -> Iterator[str]:
    """For what is made from each map: its path without the suffix, numbered if another has that."""
    taken: set[str] = set()
    for path in paths:
        name = stem = path.with_suffix("").as_posix()
        copy = 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem}-{copy}"
        taken.add(name.casefold())
        yield name


def _packs(given: Path) -> list[Pack]:
    """Raises PackError for a zip that is refused."""
    packs = packs_in(given) if is_folder(given) else []
    if is_zip(given):
        check_pack(packs[0], GAMES)
    return packs


def _put_in_order(order: list[Path], wanted: list[Path]) -> None:
    """Rearranges the `wanted` entries of `order` among their own places, into the order of `wanted`."""
    for place, each in zip(sorted(map(order.index, wanted)), wanted, strict=True):
        order[place] = each


def _matches(path: Path, pattern: str) -> bool:
    """A pattern may match any run of whole parts: a name, a folder or a longer piece of the path."""
    pattern = pattern.replace("\\", "/").removeprefix("./").strip("/")
    text = f"/{path.as_posix()}/"
    return any(fnmatch.fnmatchcase(text, f"*/{form}/*") for form in (pattern, pattern.replace("**/", "")))
