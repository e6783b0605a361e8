"""The ways in: the menu, one map, or a replay."""

import sys

from arcadegames.app.screens.menu import MenuScreen
from arcadegames.app.screens.presenters import chosen_presenter, game_presenters
from arcadegames.app.screens.replay import ReplayScreen
from arcadegames.app.screens.rounds.flow import Flow
from arcadegames.app.session import Session
from arcadegames.app.storage.replays import with_art
from arcadegames.app.window import GameWindow
from arcadegames.engine.findings import fatal
from arcadegames.files import home_folders
from arcadegames.games import GAMES, game_of
from arcadegames.levels.loading import Loaded
from arcadegames.levels.replay_file import Replay
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.cup import Cup

THREAD_TURN_SECONDS = 0.0005
"""Each OpenGL call lets the worker take a turn. At Python's usual 5 ms, a busy worker would freeze frames."""


def open_window(*, fullscreen: bool = False, mute: bool = False) -> GameWindow:
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    window = GameWindow(home_folders(), silent=mute)
    window.reveal(fullscreen=fullscreen)
    return window


def show_menu(window: GameWindow, session: Session, game: AnyManifest | None = None) -> None:
    """Shows the main menu, or goes on to the start screen of the given game or of the session's cup."""
    menu = MenuScreen(window, session)
    window.go(menu)
    if game:
        menu.open(game)
    elif session.mode == Cup.name:
        menu.open_cup()


def show_map(window: GameWindow, session: Session, loaded: Loaded) -> None:
    """Goes straight into the level; or, if it has errors, shows them over whatever is on screen."""
    window.notices.findings = fatal(loaded.findings)
    if loaded.level:
        game, collection = game_of(loaded.level), Collection.of(None, [loaded], GAMES)
        presenter = chosen_presenter(game_presenters(window, session, game, collection), session)
        lineup = session.lineup(window.saves, loaded.level.max_seats, None)
        lineup.fewest = presenter.mode.fewest_seats
        presenter.mode.players = lineup.players
        Flow(presenter, MenuScreen(window, session)).begin()
        for warning in loaded.findings:
            window.notices.add(f"{warning.message}; {warning.help}")
    elif window.showing is None:
        window.go(MenuScreen(window, session))


def show_replay(window: GameWindow, replay: Replay) -> None:
    window.go(ReplayScreen(window, with_art(replay), window.close))
