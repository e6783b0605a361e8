"""Which maps a command was asked to work on."""

import fnmatch
import os
from collections.abc import Sequence
from pathlib import Path

import click

from arcadegames.engine.files import BUNDLED_MAPS, find_maps, natural_order
from arcadegames.engine.text import printable
from arcadegames_editor.console import UsageProblem, say

paths_argument = click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(exists=True, path_type=Path)
)
exclude_option = click.option(
    "--exclude", multiple=True, metavar="GLOB", help="Leave out matching files and folders. May be repeated."
)


def select_maps(paths: Sequence[Path], exclude: Sequence[str] = ()) -> dict[Path, str]:
    """The maps in path order, each with a name for what is made from it, unique among them."""
    found: dict[str, tuple[Path, Path]] = {}
    paths = paths or [_default_folder()]
    for given in paths:
        for path in find_maps(given) if given.is_dir() else [given]:
            if not any(_matches(path, pattern) for pattern in exclude):
                inside = path.relative_to(given) if given.is_dir() else Path(path.name)
                found.setdefault(os.path.abspath(path), (path, inside))  # noqa: PTH100 (links stay as typed)
    if not found:
        excluded = " that are not excluded" if exclude else ""
        raise UsageProblem(f"found no maps{excluded} in {', '.join(map(str, paths))}")
    names: dict[Path, str] = {}
    taken: set[str] = set()
    for path, inside in sorted(found.values(), key=lambda pair: natural_order(pair[0])):
        name = stem = inside.with_suffix("").as_posix()
        copy = 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem}-{copy}"
        taken.add(name.casefold())
        names[path] = name
    return names


def _default_folder() -> Path:
    here = Path("maps").is_dir()
    say("Using ./maps" if here else f"Using the bundled maps in {printable(str(BUNDLED_MAPS))}", err=True)
    return Path("maps") if here else BUNDLED_MAPS


def _matches(path: Path, pattern: str) -> bool:
    """A pattern may match any run of whole parts: a name, a folder or a longer piece of the path."""
    pattern = pattern.replace("\\", "/").removeprefix("./").strip("/")
    text = f"/{path.as_posix()}/"
    return any(fnmatch.fnmatchcase(text, f"*/{form}/*") for form in (pattern, pattern.replace("**/", "")))
