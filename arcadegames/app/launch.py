"""The ways in: the menu, one map, or a replay."""

import dataclasses
import threading
from collections.abc import Sequence

import arcade

from arcadegames.app.memory import prepare_memory
from arcadegames.app.screens.menu import MenuScreen, load_art
from arcadegames.app.screens.play import PlayScreen
from arcadegames.app.screens.replay import ReplayScreen
from arcadegames.app.session import Session
from arcadegames.app.sittings import open_sitting
from arcadegames.app.storage.saves import home_folders
from arcadegames.app.watcher import POLL_SECONDS, Watcher
from arcadegames.app.window import GameWindow
from arcadegames.engine.findings import errors
from arcadegames.engine.level import Level
from arcadegames.engine.loading import Loaded, load
from arcadegames.engine.replay import Replay
from arcadegames.games import GAMES, game_of
from arcadegames.manifest import AnyManifest


def open_window(*, fullscreen: bool = False, mute: bool = False) -> GameWindow:
    prepare_memory()
    threading.Thread(target=load_art).start()  # On another core, while the window opens.
    window = GameWindow(home_folders(), silent=mute)
    window.reveal(fullscreen=fullscreen)
    return window


def show_menu(
    window: GameWindow, session: Session, game: AnyManifest | None = None, maps: Sequence[Loaded] = ()
) -> None:
    """With a game, its start screen. A game that none of the maps is for keeps its bundled levels."""
    for level in filter(None, (loaded.level for loaded in maps)):
        session.levels.setdefault(level.game, []).append(level)
    menu = MenuScreen(window, session)
    window.go(menu)
    if game:
        menu.open(game)


def show_map(window: GameWindow, session: Session, loaded: Loaded) -> None:
    """Goes straight into the level; or, if it has errors, shows them over whatever is on screen."""
    window.notices.findings = errors(loaded.findings)
    if loaded.level:
        sitting = open_sitting(window, session, game_of(loaded.level), [loaded.level])
        sitting.mode.begin()
        window.go(PlayScreen(sitting, MenuScreen(window, session)))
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
    window.go(ReplayScreen(window, with_art(replay), None, window.close))


def with_art(replay: Replay) -> Replay:
    """The replay with its map's art, if the map is still there and its ground has not changed."""
    level = load(replay.map_path, GAMES).level if replay.map_path else None
    if level is None or _ground(level) != _ground(replay.level):
        return replay
    level = dataclasses.replace(level, rules_version=replay.level.rules_version)
    same = level == replay.level
    return dataclasses.replace(
        replay, level=level if same else dataclasses.replace(replay.level, origin=level.origin)
    )


def _ground(level: Level) -> object:
    return level.box, level.solids, level.solid_shapes
