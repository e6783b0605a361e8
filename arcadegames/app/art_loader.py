"""The slow work of showing a level, done ahead of time on another thread."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from arcadegames.app.game_art import panel_of
from arcadegames.drawing.level_art import thumbnail
from arcadegames.engine.bot import Strength
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.level_art import LevelArt
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import Host, Standings

T = TypeVar("T")

LARGEST_SPARE = 4_000_000
"""In pixels. A larger level is painted only when it is the very next one."""
THUMBNAIL = (300, 200)
THUMBNAILS_KEPT = 16


def decode(sheets: Iterable[Sheet]) -> None:
    for sheet in sheets:
        sheet.cells  # noqa: B018 (asking decodes them)


def _sheets_in(folder: Path) -> list[Sheet]:
    return [sheet for sheet in Sheet.declared if sheet.path.parent == folder]


class ArtLoader:
    """It alone holds scenery: that last drawn, and that which may be next. So none waits for the collector.

    Levels go by identity here, since comparing or hashing one is slow.
    """

    def __init__(self, host: Host, worker: Executor) -> None:
        self._host = host
        self._thread = worker
        self._wanted: dict[int, Future[LevelArt]] = {}
        self._drawn: list[LevelArt] = []
        """The last, and before it the one that the screen on its way out may yet draw."""
        self._folders_wanted: set[Path] = set()
        self._folders_decoded: set[Path] = set()
        """Of games' sprites. The sheets of a game that is neither on show nor wanted are forgotten."""
        self._ready: WeakValueDictionary[int, LevelArt] = WeakValueDictionary()
        self._thumbnails: dict[int, tuple[Level, Future[Picture]]] = {}

    def ahead(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._thread.submit(work, *arguments)

    def prepare(self, levels: Sequence[Level]) -> None:
        """Paints the levels that may be shown next, the likeliest first, and forgets all others."""
        before, self._wanted = self._wanted, {}
        self._folders_wanted = {level.assets.sprites for level in levels}
        for place, level in enumerate(levels):
            if id(level) not in self._wanted and (place == 0 or level.width * level.height <= LARGEST_SPARE):
                coming = before.pop(id(level), None)
                self._wanted[id(level)] = coming or self.ahead(
                    self._get_ready, level, self._ready.get(id(level))
                )
        for unwanted in before.values():
            unwanted.cancel()

    def rest(self, canvas: Canvas) -> None:
        """At a quiet moment, the main thread frees what is stale and uploads the likeliest backdrop."""
        del self._drawn[:-1]
        needed = self._folders_wanted | {scenery.level.assets.sprites for scenery in self._drawn}
        for folder in self._folders_decoded - needed:
            for sheet in _sheets_in(folder):
                sheet.forget()
        self._folders_decoded = needed
        if scenery := self._ready.get(next(iter(self._wanted), 0)):
            scenery.backdrop(canvas)

    def is_ready(self, level: Level) -> bool:
        return id(level) in self._ready

    def check(self, level: Level) -> None:
        """Raises whatever stopped it from being painted, so that nobody waits for ever."""
        if (coming := self._wanted.get(id(level))) and coming.done():
            coming.result()

    def art_for(self, level: Level) -> LevelArt:
        """If it is neither ready nor under way, it is painted here and now."""
        scenery = self._ready.get(id(level))
        if scenery is None:
            coming = self._wanted.pop(id(level), None)
            scenery = coming.result() if coming and not coming.cancel() else self._paint(level)
        if scenery not in self._drawn[-1:]:
            self._drawn = [*self._drawn[-1:], scenery]
        return scenery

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

    def _get_ready(self, level: Level, painted: LevelArt | None) -> LevelArt:
        if painted:
            return painted
        game = game_of(level)
        view = game.view()  # Importing it declares its sheets.
        decode([panel_of(game), *_sheets_in(level.assets.sprites)])
        # A rehearsal. Levels and views keep what their first round, bots and stage work out.
        round_ = game.start(level, 0, level.max_seats)
        for seat in range(round_.seats):
            game.bot(round_, seat, Strength.NORMAL)
        view.stage(self._host, round_, Standings([""] * round_.seats), behind_menu=True)
        return self._paint(level)

    def _paint(self, level: Level) -> LevelArt:
        scenery = self._ready[id(level)] = LevelArt(level)
        return scenery
