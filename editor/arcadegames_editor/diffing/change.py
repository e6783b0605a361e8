"""One change to a level, and how it is put in words."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from arcadegames.engine.geometry import Box
from arcadegames.text import listed, printable, quoted
from arcadegames_editor.diffing.facts import POSITION, Fact

POINTS_SHOWN = 4


class Kind(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    MOVED = "moved"
    CHANGED = "changed"
    REPAINTED = "repainted"


@dataclass(frozen=True)
class Change:
    kind: Kind
    subject: str
    words: str
    name: str | None = None
    """The property or setting."""
    before: Any = None
    after: Any = None
    through: str | None = None
    """The template, tileset or image that was edited, if it was not the map."""
    object_id: int | None = None
    places: tuple[Sequence[Box], Sequence[Box]] = ((), ())
    """Where it is on the old map, and where on the new."""


def change_of(subject: str, old: Fact, new: Fact, maps: Collection[Path] = ()) -> Change:
    """The change from one fact to another. It came "through" its file, unless that is among `maps`."""
    files = [fact.file for fact in (new, old) if fact.file]
    through = files[0].name if files and not any(file in maps for file in files) else None
    before, after = (shown(fact.name, fact.value) for fact in (old, new))
    if new.name == POSITION:
        return Change(Kind.MOVED, subject, f"moved from {before} to {after}", POSITION, old.value, new.value)
    if before != after:
        words = f"{new.name} from {before} to {after}"
    elif isinstance(new.value, str) and new.content is not None and through != new.value:
        words, through = f"{new.name} changed", new.value
    else:
        words = f"{new.name} changed"
    return Change(Kind.CHANGED, subject, words, new.name, old.value, new.value, through)


def shown(name: str, value: Any) -> str:
    match value:
        case None:
            return "none"
        case str():
            return quoted(value.replace("\n", " "))
        case [int() | float(), int() | float()] if name.endswith("size"):
            return "×".join(map(str, value))
        case [[_, _], *_] if len(value) > POINTS_SHOWN:
            return f"{len(value)} points"
        case [[_, _], *_]:
            return " ".join(shown("", point) for point in value)
        case list() if len(value) <= POINTS_SHOWN:
            return f"({', '.join(shown('', each) for each in value)})"
    text = json.dumps(value, ensure_ascii=False)
    return quoted(text) if isinstance(value, list | dict) else text


def grouped(changes: Iterable[Change]) -> list[list[Change]]:
    """Gathers the changes that read alike, so that an edit to a template is one line."""
    groups: dict[object, list[Change]] = {}
    for change in changes:
        groups.setdefault((change.words, change.through), []).append(change)
    return list(groups.values())


def sentence(group: Sequence[Change]) -> str:
    through = f", through {group[0].through}" if group[0].through else ""
    return printable(f"{listed([change.subject for change in group])}: {group[0].words}{through}")
