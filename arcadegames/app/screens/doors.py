"""Where the menu leads. It is imported after the menu's first frame, so that launch does not wait for it."""

from collections.abc import Sequence

from arcadegames.app.screen import Screen
from arcadegames.app.screens.broken import BrokenScreen
from arcadegames.app.screens.cup import CupScreen
from arcadegames.app.screens.packs import PacksScreen
from arcadegames.app.screens.presenters import opening_presenter
from arcadegames.app.screens.records import RecordsScreen
from arcadegames.app.screens.replays import ReplaysScreen
from arcadegames.app.screens.settings import SettingsScreen
from arcadegames.app.screens.start import StartScreen
from arcadegames.app.session import Session
from arcadegames.levels.loading import Loaded
from arcadegames.manifest import AnyManifest
from arcadegames.packs import Pack


class Doors:
    def __init__(self, menu: Screen, session: Session) -> None:
        self._menu, self._session, self._window = menu, session, menu.window

    def prepare(self, game: AnyManifest) -> None:
        """Has the level painted that its start screen will open on."""
        if self._session.collection_for(game).levels(game):
            self._window.art_loader.prepare([opening_presenter(self._window, self._session, game).mode.level])

    def game(self, game: AnyManifest) -> None:
        collection = self._session.collection_for(game)
        if collection.levels(game):
            self._window.go(StartScreen(self._menu, self._session, game))
        else:
            self.broken(collection.broken())

    def broken(self, maps: Sequence[Loaded]) -> None:
        self._window.go(BrokenScreen(self._menu, maps))

    def cup(self) -> None:
        self._window.go(CupScreen(self._menu, self._session))

    def packs(self, opened: Pack | None) -> None:
        self._window.go(PacksScreen(self._menu, self._session, opened))

    def replays(self) -> None:
        self._window.go(ReplaysScreen(self._menu))

    def records(self) -> None:
        self._window.go(RecordsScreen(self._menu, self._session))

    def settings(self) -> None:
        self._window.go(SettingsScreen(self._menu))
