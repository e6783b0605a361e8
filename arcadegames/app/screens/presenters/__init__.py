"""Each mode as the screens show it: its options, its standings and the words of its results."""

from collections.abc import Sequence
from typing import Any

from arcadegames.app.screens.presenters.cup import CupPresenter
from arcadegames.app.screens.presenters.endless import DailyPresenter, EndlessPresenter
from arcadegames.app.screens.presenters.free_play import FreePlayPresenter
from arcadegames.app.screens.presenters.journey import JourneyPresenter
from arcadegames.app.screens.presenters.match import MatchPresenter
from arcadegames.app.screens.presenters.presenter import Presenter
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.cup import Cup
from arcadegames.modes.endless import Daily, Endless
from arcadegames.modes.free_play import FreePlay
from arcadegames.modes.journey import Journey
from arcadegames.modes.match import Match
from arcadegames.modes.mode import GameMode

GamePresenter = Presenter[GameMode]

PRESENTERS: dict[type[GameMode], type[Presenter[Any]]] = {
    FreePlay: FreePlayPresenter,
    Journey: JourneyPresenter,
    Match: MatchPresenter,
    Endless: EndlessPresenter,
    Daily: DailyPresenter,
}


def game_presenters(
    window: GameWindow, session: Session, game: AnyManifest, collection: Collection
) -> Sequence[GamePresenter]:
    """A presenter for each mode in which the game can be played on these levels, the usual mode first."""
    is_mixed_pack = collection.pack and len(collection.games) > 1
    usual = FreePlay if is_mixed_pack else game.mode  # A journey there might begin in another game.
    modes: list[type[GameMode]] = list(dict.fromkeys([usual, FreePlay, Journey]))
    if any(level.max_seats >= Match.fewest_players for level in collection.levels(game)):
        modes.append(Match)
    progress = window.saves.progress(collection.id)
    offered = [mode(game, collection, progress) for mode in modes]
    if supply := session.supply(game, collection):
        offered += (mode(game, collection, progress, supply) for mode in (Endless, Daily))
    return [PRESENTERS[type(mode)](window, session, mode) for mode in offered]


def chosen_presenter(presenters: Sequence[GamePresenter], session: Session) -> GamePresenter:
    """The presenter of the mode that the command line names, or else of the one that was last played."""
    usual = presenters[0].mode
    wanted = session.mode or usual.progress.choices(usual.game.name).get("mode")
    return next((each for each in presenters if each.mode.name == wanted), presenters[0])


def cup_presenter(window: GameWindow, session: Session, collection: Collection) -> CupPresenter:
    return CupPresenter(window, session, Cup(collection, window.saves.progress(collection.id), session.seed))
