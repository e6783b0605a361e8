"""Installing and removing packs. Each stays one zip, so that it is replaced whole or not at all."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.checks import BAD_PACK, IGNORED_PACK_FILE
from arcadegames.engine.findings import errors, fatal
from arcadegames.files import content_digest, write_atomically
from arcadegames.levels.game import AnyGame
from arcadegames.packs.identity import Identity
from arcadegames.packs.loading import ShowProgress, check_pack
from arcadegames.packs.pack import Pack, PackError, refusal
from arcadegames.packs.reading import read_pack
from arcadegames.packs.slots import is_installed, slot_for
from arcadegames.packs.zipping import folder_as_pack, with_title
from arcadegames.tiled import is_folder, is_zip


class Installed(NamedTuple):
    pack: Pack
    replaced: Pack | None
    """The version that it replaced, read from the folder in which such versions are kept."""


def install_pack(
    path: Path, home: Path, games: Sequence[AnyGame], show_progress: ShowProgress | None = None
) -> Installed:
    """Adds a zip, or the folder that it was unpacked to. Nothing is proved, so that this is quick.

    Raises PackError if the pack is refused or a level cannot be played, and OSError if it cannot be written.
    """
    if not is_folder(path):
        raise refusal(path, "a pack is a .zip file or a folder", "make one with: arcadegames pack")
    if is_zip(path):
        return _install(read_pack(path), home, games, show_progress)
    with folder_as_pack(path) as pack:
        return _install(pack, home, games, show_progress)


def remove_pack(pack: Pack, home: Path) -> None:
    """Deletes the zip. The progress stays, for when the pack is installed again. Raises OSError."""
    if not is_installed(pack, home):
        raise ValueError(f"{pack.path} is not an installed pack")
    if pack.levels:
        slot = slot_for(pack, home)
        slot.give_to(slot.holder)
    pack.path.unlink(missing_ok=True)


def _install(
    pack: Pack, home: Path, games: Sequence[AnyGame], show_progress: ShowProgress | None
) -> Installed:
    unplayable = fatal(check_pack(pack, games, show_progress))
    # The pack would be installed under the wrong title and id, so here this is more than a warning.
    ignored = [replace(each, check=BAD_PACK) for each in pack.findings if each.check is IGNORED_PACK_FILE]
    if faults := [*ignored, *errors(pack.findings), *unplayable]:
        raise PackError(faults)
    slot = slot_for(pack, home)
    if pack.folder == pack.path and not pack.file:  # "rain (1).zip" is still "rain".
        pack = replace(pack, id=slot.holder.id, title=slot.holder.title)
    content = with_title(pack)
    replaced = None
    if slot.zip.is_file() and (old := slot.zip.read_bytes()) != content:
        kept = slot.kept_zip(content_digest(old))
        write_atomically(kept, old)
        replaced = read_pack(kept)
    slot.give_to(Identity.of(pack))
    write_atomically(slot.zip, content)
    return Installed(read_pack(slot.zip), replaced)
