"""What `init` wrote into a workspace, by which a later one tells a stale file from an edited one."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Self

from arcadegames.files import with_plain_line_ends
from arcadegames.levels.workspace import read_record, shipped_stamp


def digest(content: bytes) -> str:
    return hashlib.sha256(with_plain_line_ends(content)).hexdigest()[:16]


@dataclass(frozen=True)
class Record:
    version: str
    stamp: str
    examples: bool
    files: Mapping[str, str]
    """The digest of each shipped file, in the state in which the workspace was last given it."""

    @classmethod
    def of_today(cls, files: Mapping[str, str], *, examples: bool) -> Self:
        return cls(version("arcadegames"), shipped_stamp(), examples, dict(sorted(files.items())))

    @classmethod
    def read(cls, workspace: Path) -> Self | None:
        """None if there is none, or it is damaged."""
        match read_record(workspace):
            case {
                "version": str(made_by),
                "stamp": str(stamp),
                "examples": bool(examples),
                "files": dict(files),
            }:
                return cls(made_by, stamp, examples, files)
        return None

    def as_bytes(self) -> bytes:
        return f"{json.dumps(asdict(self), indent=1)}\n".encode()
