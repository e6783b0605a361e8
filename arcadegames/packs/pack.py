"""What a pack is, and the id that its progress is kept under."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from arcadegames.engine.findings import Finding
from arcadegames.text import key, printable

PACK_FILE = "pack.toml"
COVER = "cover.png"


class PackError(Exception):
    """The pack is refused. Its text is one line, fit to show to a player."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        super().__init__(findings)
        self.findings = findings

    def __str__(self) -> str:
        first = self.findings[0]
        return printable(f"{first.file.name}: {first.message}" if first.file else first.message)


@dataclass(frozen=True, kw_only=True)
class Pack:
    """Its texts are one printable line each, and empty if they are not given."""

    path: Path
    """The folder or the zip."""
    folder: Path
    """Where `pack.toml` is or would be. Like the other paths, this may lead into the zip."""
    id: str
    """Progress is kept under it. It is made of `a-z`, `0-9` and `-`."""
    title: str
    author: str = ""
    license: str = ""
    description: str = ""
    version: str = ""
    levels: tuple[Path, ...] = ()
    """The maps, in the order of play."""
    unlisted: tuple[Path, ...] = ()
    """The maps in the folder that `pack.toml` leaves out."""
    cover: Path | None = None
    findings: tuple[Finding, ...] = ()
    """What is wrong with the zip or `pack.toml`. The maps have their own."""

    @property
    def label(self) -> str:
        return f"{self.title} {self.version}".strip()

    def name_of(self, level: Path) -> str:
        """A level's name within the pack, which is the same in its folder and in its zip."""
        return unicodedata.normalize("NFC", level.relative_to(self.folder).with_suffix("").as_posix())


def derived_id(title: str, author: str) -> str:
    """It takes nothing from the place, the version or the levels, so that all of those may change."""
    names = [unicodedata.normalize("NFC", name) for name in (title, author)]
    digest = hashlib.sha256("\n".join(key(name) or name for name in names).encode()).hexdigest()
    return f"{re.sub('[^a-z0-9]', '', key(names[0]))[:24] or 'pack'}-{digest[:8]}"
