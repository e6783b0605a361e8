"""Keeping results within a bound, and telling when a file has changed."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from pathlib import Path
from typing import Generic, TypeVar

from .archives import member_of

Kept = TypeVar("Kept")


class Cache(Generic[Kept]):
    """Keeps what was used last, up to a total size."""

    def __init__(self, size: int) -> None:
        self._room = size
        self._entries: OrderedDict[Hashable, tuple[Kept, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def keep(self, key: Hashable, value: Kept, size: int) -> None:
        with self._lock:
            _, replaced = self._entries.pop(key, (None, 0))
            self._entries[key] = value, size
            self._room += replaced - size
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1][1]


def version(path: Path) -> Hashable:
    """Differs once the file is saved, replaced, made or removed."""
    try:
        status = (member.zip if (member := member_of(path)) else path).stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
