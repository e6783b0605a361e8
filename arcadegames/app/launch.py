"""The ways in: the menu, one map, or a replay. Each imports its own screens, to keep launch short."""

import threading

import arcade

from arcadegames.app.memory import prepare_memory
from arcadegames.app.screens.menu import MenuScreen, load_art
from arcadegames.app.session import Session
from arcadegames.app.storage.saves import home_folders
from arcadegames.app.watcher import POLL_SECONDS, Watcher
from arcadegames.app.window import GameWindow
from arcadegames.engine.findings import fatal
from arcadegames.games import GAMES, game_of
from arcadegames.levels.loading import Loaded
from arcadegames.levels.replay_file import Replay
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.cup import Cup


def open_window(*, fullscreen: bool = False, mute: bool = False) -> GameWindow:
    prepare_memory()
    threading.Thread(target=load_art).start()  # On another core, while the window opens.
    window = GameWindow(home_folders(), silent=mute)
    window.reveal(fullscreen=fullscreen)
    return window


def show_menu(window: GameWindow, session: Session, game: AnyManifest | None = None) -> None:
    """With a game, its start screen; and the cup's if the session asks for that mode."""
    menu = MenuScreen(window, session)
    window.go(menu)
    if game:
        menu.open(game)
    elif session.mode == Cup.name:
        menu.doors.cup()


def show_map(window: GameWindow, session: Session, loaded: Loaded) -> None:
    """Goes straight into the level; or, if it has errors, shows them over whatever is on screen."""
    from arcadegames.app.screens.presenters import chosen_presenter, game_presenters
    from arcadegames.app.screens.rounds.flow import Flow

    window.notices.findings = fatal(loaded.findings)
    if loaded.level:
        game, collection = game_of(loaded.level), Collection.of(None, [loaded], GAMES)
        presenter = chosen_presenter(game_presenters(window, session, game, collection), session)
        lineup = session.lineup(window.saves, loaded.level.max_seats, None)
        lineup.set_fewest(max(loaded.level.seats, presenter.mode.fewest_players))
        presenter.mode.players = lineup.players
        Flow(presenter, MenuScreen(window, session)).begin()
        for warning in loaded.findings:
            window.notices.add(f"{warning.message}; {warning.help}")
    elif window.showing is None:
        window.go(MenuScreen(window, session))


def follow_map(window: GameWindow, session: Session, loaded: Loaded) -> None:
    watcher = Watcher(loaded)

    def poll(_seconds: float) -> None:
        if saved := watcher.poll():
            window.notices.passing.clear()
            show_map(window, session, saved)

    arcade.schedule(poll, POLL_SECONDS)


def show_replay(window: GameWindow, replay: Replay) -> None:
    from arcadegames.app.screens.replay import ReplayScreen
    from arcadegames.app.storage.replays import with_art

    window.go(ReplayScreen(window, with_art(replay), None, window.close))
