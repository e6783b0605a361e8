"""Which maps are rules for Tiled's Automapping, and so not levels."""

import contextlib
import os
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.tiled.faults import MapError
from arcadegames.tiled.files import OutsideError, absolute, folders_above, read_bytes, resolve


def rule_maps(maps: Collection[Path]) -> set[Path]:
    """Those of the maps that a `rules.txt` lists, itself or through the rule files that it lists.

    A `rules.txt` counts if it lies beside any of the maps, or in a folder above one. Each is read once,
    so give all the maps of a search in one call.
    """
    folders = {folder for path in maps for folder in folders_above(path)}
    listed = set(islice(_listed([folder / "rules.txt" for folder in folders]), limits.RULE_ENTRIES))
    return {path for path in maps if absolute(path) in listed}


def _listed(rule_files: list[Path]) -> Iterator[Path]:
    """All that the rule files list. They may list each other, even through links, and each is read once."""
    seen = set()
    while rule_files:
        file = rule_files.pop()
        if os.path.realpath(file) not in seen:
            seen.add(os.path.realpath(file))
            for entry in _entries(file):
                yield entry
                if entry.suffix.lower() == ".txt":
                    rule_files.append(entry)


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
