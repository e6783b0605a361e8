"""Painting levels, and keeping their art for as long as it is on show."""

from collections.abc import Callable
from concurrent.futures import Executor, Future

from arcadegames.levels.level import Level
from arcadegames.ui.level_art import LevelArt


class ArtLoader:
    """Owns the painted art of levels, so that its textures are freed as soon as the level changes."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._shown: list[LevelArt] = []
        """The art on show, and before it the art that a screen on its way out may still draw."""
        self._next: Future[LevelArt] | None = None
        self._edited: Level | None = None

    @property
    def is_busy(self) -> bool:
        return self._next is not None and not self._next.done()

    def prepare(self, next_level: Callable[[], Level]) -> None:
        """Has the worker paint the level that is likely to be shown next. It may have to make it first."""
        if self._next:
            self._next.cancel()
        self._next = self._worker.submit(lambda: self._shown_or_painted(next_level()))

    def repaint(self, edited: Level) -> None:
        """Lets the art on show stand in for an edited level until the worker has painted that."""
        self._edited = edited if self._shown else None
        if self._next:
            self._next.cancel()
            self._next = None

    def wait(self) -> LevelArt | None:
        """Waits for the art that was last prepared. If the worker has not got to it yet, it is dropped."""
        if self._next and self._next.cancel():
            self._next = None
        return self._next.result() if self._next else None

    def art_for(self, level: Level) -> LevelArt:
        """The art to draw for a level. It is painted on the spot unless it is on show or was prepared."""
        art = self._find_shown(level)
        if art is None and level is self._edited:
            if self._next is None:  # Begun only now, so that it does not hold up the first picture.
                self.prepare(lambda: level)
            if self.is_busy:
                return self._shown[-1]
        if art is None:
            prepared = self.wait()
            art = prepared if prepared and prepared.level is level else LevelArt(level)
        if art not in self._shown[-1:]:
            self._shown = [*self._shown[-1:], art]
        return art

    def _shown_or_painted(self, level: Level) -> LevelArt:
        return self._find_shown(level) or LevelArt(level)

    def _find_shown(self, level: Level) -> LevelArt | None:
        return next((art for art in self._shown if art.level is level), None)
