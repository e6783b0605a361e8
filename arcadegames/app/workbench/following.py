"""Bringing each save of a watched map to the window."""

import arcade

from arcadegames.app.launch import show_map
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.app.workbench.analysis import Analyst
from arcadegames.app.workbench.screen import WorkbenchScreen
from arcadegames.app.workbench.watcher import POLL_SECONDS, Watcher
from arcadegames.engine.findings import fatal
from arcadegames.levels.loading import Loaded


class Follower:
    """With a `--mode`, a save starts that mode again. Otherwise it goes to the workbench."""

    def __init__(self, window: GameWindow, session: Session, loaded: Loaded, at: float | None = None) -> None:
        self._window, self._session, self._at = window, session, at
        self._watcher, self.analyst = Watcher(loaded), Analyst(loaded.path)
        self.show(loaded)
        arcade.schedule(self.poll, POLL_SECONDS)

    def poll(self, _seconds: float = 0) -> None:
        if saved := self._watcher.poll():
            self._window.notices.passing.clear()
            self.show(saved)
        self.analyst.update()

    def show(self, loaded: Loaded) -> None:
        window, level = self._window, loaded.level
        self.analyst.start_over(is_broken=level is None)
        window.notices.findings = fatal(loaded.findings)
        if level is None or self._session.mode:
            show_map(window, self._session, loaded)
        elif isinstance(window.showing, WorkbenchScreen):
            window.showing.follow_save(level)
        else:
            screen = WorkbenchScreen(window, self._session, level, self.analyst)
            if self._at is not None:
                screen.open_at(self._at)
            window.go(screen)

    def close(self) -> None:
        arcade.unschedule(self.poll)
        self.analyst.close()
