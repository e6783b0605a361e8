"""The slow work of showing a level, done ahead of time on another thread."""

import functools
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from arcadegames.engine.art import thumbnail
from arcadegames.engine.level import Level
from arcadegames.games import game_of
from arcadegames.manifest import AnyManifest
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.scenery import LevelScenery
from arcadegames.ui.theme import PANEL

T = TypeVar("T")

LARGEST_SPARE = 4_000_000
"""In pixels. A larger level is painted only when it is the very next one."""
THUMBNAIL = (300, 200)
THUMBNAILS_KEPT = 16


@functools.cache
def sprite_of(game: AnyManifest, name: str) -> Sheet:
    """A game's `logo`, `card` or `panel`. One that has no panel of its own gets the menus'."""
    path = game.level.assets.sprite(name)
    return PANEL if name == "panel" and not path.is_file() else Sheet(path)


class Studio:
    """Levels go by identity here, since comparing or hashing one is slow."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "studio")
        self._wanted: dict[int, Future[LevelScenery]] = {}
        self._in_use: WeakValueDictionary[int, LevelScenery] = WeakValueDictionary()
        self._thumbnails: dict[int, tuple[Level, Future[Picture]]] = {}
        self.has_let_go = False
        """Since this was last cleared, scenery has been wanted no more."""

    def ahead(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._thread.submit(work, *arguments)

    def prepare(self, levels: Iterable[Level]) -> None:
        """Paints the levels that may be shown next, the likeliest first, and forgets all others."""
        before, self._wanted = self._wanted, {}
        for place, level in enumerate(levels):
            if id(level) not in self._wanted and (place == 0 or level.width * level.height <= LARGEST_SPARE):
                coming = before.pop(id(level), None)
                self._wanted[id(level)] = coming or self.ahead(self._get_ready, level)
        for unwanted in before.values():
            self.has_let_go |= not unwanted.cancel()

    def is_ready(self, level: Level) -> bool:
        return id(level) in self._in_use

    def scenery(self, level: Level) -> LevelScenery:
        """If it is not ready or under way, it is painted here and now."""
        if ready := self._in_use.get(id(level)):
            return ready
        coming = self._wanted.get(id(level))
        if coming and not coming.cancel():
            return coming.result()
        self._wanted.pop(id(level), None)
        self.has_let_go = True
        return self._paint(level)

    def thumbnail(self, level: Level) -> Picture | None:
        """None until it is painted. They are painted one at a time, so that scenery never waits for long."""
        if id(level) in self._thumbnails:
            _, coming = self._thumbnails[id(level)] = self._thumbnails.pop(id(level))  # It is now the newest.
            return coming.result() if coming.done() else None
        if all(coming.done() for _, coming in self._thumbnails.values()):
            self._thumbnails[id(level)] = level, self.ahead(lambda: Picture(thumbnail(level, THUMBNAIL)))
            if len(self._thumbnails) > THUMBNAILS_KEPT:
                del self._thumbnails[next(iter(self._thumbnails))]
        return None

    def finish(self) -> None:
        """Waits for all that has been asked for."""
        self.ahead(int).result()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _get_ready(self, level: Level) -> LevelScenery:
        game = game_of(level)
        for sheet in (*game.view().stage.sheets, sprite_of(game, "panel")):
            sheet.cells  # noqa: B018 (asking decodes them)
        return self._in_use.get(id(level)) or self._paint(level)

    def _paint(self, level: Level) -> LevelScenery:
        scenery = self._in_use[id(level)] = LevelScenery(level)
        return scenery
