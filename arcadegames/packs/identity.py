"""Pack ids, and telling whether one pack is certainly a version of another.

A pack that `pack` has not seen has a plain id: one typed in its `pack.toml`, or one derived from its title
and author. Strangers can arrive at the same plain id. `pack` makes it lasting by adding a random ending.
"""

import hashlib
import re
import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from arcadegames.files import content_digest
from arcadegames.packs.pack import Pack
from arcadegames.text import composed, key
from arcadegames.tiled import MapError, read_bytes

RANDOM_ENDING = re.compile("-[0-9a-f]{16}$")


def derived_id(title: str, author: str) -> str:
    """The id of a pack that gives none. Players' progress is stored under it, so this must never change."""
    names = [composed(name) for name in (title, author)]
    digest = hashlib.sha256("\n".join(key(name) or name for name in names).encode()).hexdigest()
    return f"{re.sub('[^a-z0-9]', '', key(names[0]))[:24] or 'pack'}-{digest[:8]}"


def is_lasting(pack_id: str) -> bool:
    return RANDOM_ENDING.search(pack_id) is not None


def new_lasting_id(plain_id: str) -> str:
    return f"{plain_id}-{secrets.token_hex(8)}"


@dataclass(frozen=True)
class Identity:
    """What is remembered of a pack in order to know its other versions."""

    id: str
    title: str
    author: str
    levels: Mapping[str, str]
    """The digest of each map, by the level's name."""

    @classmethod
    def of(cls, pack: Pack) -> Self:
        levels = {pack.name_of(level): _digest_of(level) for level in pack.levels}
        return cls(pack.id, pack.title, pack.author, levels)


def is_version_of(old: Identity, new: Identity, copied_authors: Collection[str]) -> bool:
    """Whether `new` is certainly `old` again, so that it may replace it and take its progress.

    `copied_authors` are names that prove nothing, since they come with a `pack.toml` that anyone may copy.
    """
    same_title, same_author = old.title == new.title, old.author == new.author
    shares_a_level = not old.levels.keys().isdisjoint(new.levels)
    if same_title and old.levels == new.levels and new.author and not old.author:
        return True  # It has only been signed, perhaps in a pack.toml that was written afresh.
    if is_lasting(old.id):
        # A copied pack.toml has the same id, and strangers give their levels the same names.
        is_by_another = old.author != "" and not same_author
        shares_a_map = not old.levels.items().isdisjoint(new.levels.items())
        is_akin = shares_a_map if is_by_another and not same_title else shares_a_level
        return old.id == new.id and (is_akin or (same_title and same_author))
    if old.id != RANDOM_ENDING.sub("", new.id):
        return False
    if not same_title and key(old.title) == key(new.title):
        return False  # "World 1-1" and "World 11" derive one id.
    is_signed = same_author and new.author != "" and new.author not in copied_authors
    keeps_every_map = old.levels.items() <= new.levels.items()
    return keeps_every_map or (is_signed and shares_a_level)


def _digest_of(level: Path) -> str:
    try:
        return content_digest(read_bytes(level))
    except MapError:
        return ""
