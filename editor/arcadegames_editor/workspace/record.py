"""What `init` wrote into a workspace, by which a later one tells a stale file from an edited one."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Self

from arcadegames.levels.workspace import PROJECT, read_record, shipped_stamp
from arcadegames_editor.workspace.shipped import is_example

FIRST_RELEASE = Path(__file__).with_name("first-release.json")
"""The record that version 0.1.0 would have kept of its `maps/`."""


@dataclass(frozen=True)
class WorkspaceRecord:
    version: str
    stamp: str
    """Which classes, templates and tilesets it was last given. `validate` compares this with today's."""
    examples: bool
    files: Mapping[str, str]
    """The digest of each shipped file, in the state in which the workspace was last given it."""

    @classmethod
    def of_today(cls, files: Mapping[str, str], *, examples: bool) -> Self:
        return cls(version("arcadegames"), shipped_stamp(), examples, files)

    @classmethod
    def of(cls, folder: Path) -> Self:
        """A folder's record. A workspace that has no sound one is taken for the first release's."""
        match read_record(folder):
            case {
                "version": str(made_by),
                "stamp": str(stamp),
                "examples": bool(examples),
                "files": dict(files),
            }:
                return cls(made_by, stamp, examples, files)
        if (folder / PROJECT).is_file():
            first = cls(**json.loads(FIRST_RELEASE.read_bytes()))
            has_examples = any(is_example(name) and (folder / name).is_file() for name in first.files)
            return replace(first, examples=has_examples)
        return cls.of_today({}, examples=True)

    def as_bytes(self) -> bytes:
        fields = asdict(self) | {"files": dict(sorted(self.files.items()))}
        return f"{json.dumps(fields, indent=1)}\n".encode()
