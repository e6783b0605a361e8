"""What a pack is, and the error for one that is refused."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from arcadegames.engine.checks import BAD_PACK
from arcadegames.engine.findings import Finding
from arcadegames.files import BUNDLED_MAPS
from arcadegames.text import composed, printable
from arcadegames.tiled import absolute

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


def refusal(file: Path, message: str, help_: str) -> PackError:
    return PackError([Finding(BAD_PACK, message, help_, file, 1)])


@dataclass(frozen=True, kw_only=True)
class Pack:
    """A folder or a zip of levels. Each of its texts is one printable line, or empty if it is not given."""

    path: Path
    """The folder or the zip."""
    folder: Path
    """Where `pack.toml` is or would be. Like the other paths, this may lead into the zip."""
    file: Path | None = None
    """Its `pack.toml`, however that is spelt."""
    id: str
    """Made of `a-z`, `0-9` and `-`. Strangers' packs may share one: see `identity.py`."""
    title: str
    has_own_title: bool = False
    """False if the title is only the name of the folder or the zip."""
    author: str = ""
    license: str = ""
    description: str = ""
    ending: str = ""
    """The story card that follows the last level of a journey."""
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

    @property
    def is_bundled(self) -> bool:
        return absolute(self.folder).is_relative_to(absolute(BUNDLED_MAPS))

    def name_of(self, level: Path) -> str:
        """The name that a level's progress is kept under, which is the same in the folder and in its zip."""
        return composed(level.relative_to(self.folder).with_suffix("").as_posix())
