"""Where a player's packs are kept, and which progress is whose.

Each pack has one slot, which all its versions share. `home` is the folder of the player's progress:

    packs/SLOT.zip           the installed version, if there is one
    known-packs/SLOT.json    who holds the slot; it outlives the zip, as the progress does
    replaced-packs/          each zip that another version took the place of
"""

import itertools
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from arcadegames.files import content_digest, write_atomically
from arcadegames.packs.identity import Identity, is_lasting, is_version_of
from arcadegames.packs.pack import Pack
from arcadegames.packs.reading import bundled_packs, read_pack
from arcadegames.tiled import is_zip, open_archive

INSTALLED, KNOWN, REPLACED = "packs", "known-packs", "replaced-packs"
SLOT_NAME = re.compile(r"pack\d*-([a-z0-9-]+)")
"""It ends in the progress id. The prefix keeps an id such as `con` from naming a device on Windows."""


@dataclass(frozen=True)
class Slot:
    home: Path
    name: str
    holder: Identity

    @property
    def zip(self) -> Path:
        return self.home / INSTALLED / f"{self.name}.zip"

    @property
    def progress_id(self) -> str:
        named = SLOT_NAME.fullmatch(self.name)
        return named[1] if named else self.holder.id  # The zip was put there by hand.

    def kept_zip(self, digest: str) -> Path:
        """Where a version is kept once another has replaced it."""
        return self.home / REPLACED / f"{self.name}-{digest}.zip"

    def give_to(self, holder: Identity) -> None:
        text = json.dumps({"version": 1, **asdict(holder)}, indent=1)
        write_atomically(self.home / KNOWN / f"{self.name}.json", f"{text}\n".encode())


def installed_packs(home: Path) -> list[Pack]:
    """By title. One that was damaged since is listed with its findings, so that it can be removed."""
    packs = [read_pack(path) for path in (home / INSTALLED).glob("*.zip") if is_zip(path)]
    return sorted(packs, key=lambda pack: (pack.title.casefold(), pack.path.stem))


def is_installed(pack: Pack, home: Path) -> bool:
    return pack.path.parent.resolve() == (home / INSTALLED).resolve()


def progress_id(pack: Pack, home: Path) -> str:
    """What the pack's progress is kept under, whether it is played as a folder, as a zip or installed."""
    return pack.id if pack.is_bundled else slot_for(pack, home).progress_id


def slot_for(pack: Pack, home: Path) -> Slot:
    """The slot of the pack's other versions, or else one that no pack has had. Nothing is written."""
    identity = Identity.of(pack)
    if is_installed(pack, home):
        return Slot(home, pack.path.stem, identity)
    slots, bundled = _slots(home), bundled_packs()
    for slot in slots:
        if is_version_of(slot.holder, identity, {each.author for each in bundled}):
            return slot
    for slot in slots:
        if not pack.has_own_title and _is_renamed(slot.holder, identity):
            return slot
    if is_zip(pack.path) and pack.levels:
        digest = content_digest(open_archive(pack.path).content)
        for slot in slots:
            if slot.kept_zip(digest).is_file():  # The player is going back to a version that they had.
                return slot
    taken = {slot.progress_id for slot in slots} | {each.id for each in bundled}
    numbered = (f"{pack.id}-{number}" for number in itertools.count(2))
    free = next(each for each in itertools.chain([pack.id], numbered) if each not in taken)
    return Slot(home, f"pack-{free}", identity)


def _is_renamed(old: Identity, new: Identity) -> bool:
    """Whether they differ only in what a zip's name gives to a pack that has no title."""
    has_lasting_id = is_lasting(old.id) or is_lasting(new.id)
    return not has_lasting_id and (old.author, old.levels) == (new.author, new.levels)


def _slots(home: Path) -> list[Slot]:
    """Those held by a lasting id come first, since that is the surer sign."""
    holders = {path.stem: holder for path in (home / KNOWN).glob("*.json") if (holder := _read_holder(path))}
    for path in (home / INSTALLED).glob("*.zip"):
        if path.stem not in holders and (pack := read_pack(path)).levels:  # Version 0.2.0 noted no holder.
            holders[path.stem] = Identity.of(pack)
    slots = [Slot(home, name, holder) for name, holder in holders.items()]
    return sorted(slots, key=lambda slot: (not is_lasting(slot.holder.id), slot.name))


def _read_holder(path: Path) -> Identity | None:
    """None if the file is damaged."""
    try:
        noted = json.loads(path.read_bytes())
        return Identity(str(noted["id"]), str(noted["title"]), str(noted["author"]), dict(noted["levels"]))
    except (OSError, ValueError, LookupError, TypeError):
        return None
