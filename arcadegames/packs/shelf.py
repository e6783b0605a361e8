"""The packs that a player has installed. Each stays one zip, so that it is replaced whole or not at all.

`home` is the folder of the player's progress.
"""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.findings import Finding, fatal
from arcadegames.files import write_atomically
from arcadegames.levels.checks import BAD_PACK
from arcadegames.levels.game import AnyGame
from arcadegames.packs.pack import Pack, PackError
from arcadegames.packs.reading import load_pack, read_pack
from arcadegames.packs.zipping import with_pack_file
from arcadegames.tiled import is_zip

SHELF = "packs"


class Installed(NamedTuple):
    pack: Pack
    replaced: Pack | None


def installed_packs(home: Path) -> list[Pack]:
    """By title. One that was damaged since is listed with its findings, so that it can be removed."""
    packs = [read_pack(path) for path in (home / SHELF).glob("*.zip") if is_zip(path)]
    return sorted(packs, key=lambda pack: (pack.title.casefold(), pack.path))


def install_pack(path: Path, home: Path, games: Sequence[AnyGame]) -> Installed:
    """Adds a zip, in place of any other version of it. Nothing is proved, so that this is quick.

    Raises PackError if the zip is refused or a level has errors, and OSError if it cannot be written.
    """
    if not is_zip(path):
        message = "a pack to install is a file whose name ends in .zip"
        raise PackError([Finding(BAD_PACK, message, "make one with: arcadegames pack", path, 1)])
    pack = read_pack(path)
    found = [*pack.findings, *(finding for each in load_pack(pack, games) for finding in each.findings)]
    if faults := fatal(dict.fromkeys(found)):
        raise PackError(faults)
    old = next((each for each in installed_packs(home) if _is_a_version(each, pack)), None)
    # The prefix keeps an id such as `con` from naming a device on Windows.
    names = (home / SHELF / f"pack{number or ''}-{pack.id}.zip" for number in itertools.count())
    target = (
        old.path if old else next(name for name in names if not (is_zip(name) and read_pack(name).levels))
    )
    write_atomically(target, with_pack_file(pack))
    return Installed(read_pack(target), old)


def remove_pack(pack: Pack, home: Path) -> None:
    """Its progress stays, for when it is installed again. Raises OSError if it cannot be removed."""
    if pack.path.parent.resolve() != (home / SHELF).resolve():
        raise ValueError(f"{pack.path} is not an installed pack")
    pack.path.unlink(missing_ok=True)


def _is_a_version(one: Pack, other: Pack) -> bool:
    """Two strangers may both have zipped a folder called `levels`, so with no author a level must match."""
    shared = set(map(one.name_of, one.levels)) & set(map(other.name_of, other.levels))
    return one.id == other.id and bool(shared or one.author)
