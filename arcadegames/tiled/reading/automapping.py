"""Which maps are rules for Tiled's Automapping, and so not levels."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from arcadegames import limits

from ..faults import MapError, Source
from ..files import OutsideError, folders_above, read_bytes, resolve


def rule_maps(maps: Iterable[Path]) -> set[Path]:
    """Those of the maps that a `rules.txt` lists, itself or through the rule files that it lists.

    A `rules.txt` counts if it lies beside any of the maps, or in a folder above one. Each is read once,
    so give all the maps of a search in one call.
    """
    whole = {path: _whole(path) for path in maps}
    folders = {folder for path in whole for folder in folders_above(path)}
    waiting = [folder / "rules.txt" for folder in folders]
    listed, seen, room = set(), set(), limits.RULE_ENTRIES
    while waiting and room:
        file = waiting.pop()
        if (
            real := os.path.realpath(file)
        ) not in seen:  # Rule files may list each other, even through links.
            seen.add(real)
            entries = list(islice(_entries(file), room))
            room -= len(entries)
            listed.update(entries)
            waiting += (entry for entry in entries if entry.suffix.lower() == ".txt")
    return {path for path in whole if whole[path] in listed}


def _whole(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - like Tiled, this follows no links.


def _entries(file: Path) -> Iterator[Path]:
    """The files that a rule file lists. Its other lines are comments, and `[filters]` on map names."""
    try:
        text = read_bytes(file).decode("utf-8-sig", errors="replace")
    except MapError:
        return
    for line in map(str.strip, text.splitlines()[: limits.RULE_ENTRIES]):
        is_filter = line.startswith("[") and line.endswith("]")
        if line and line.isprintable() and not line.startswith(("#", "//")) and not is_filter:
            with contextlib.suppress(OutsideError):
                yield resolve(line, Source(file, 1))
