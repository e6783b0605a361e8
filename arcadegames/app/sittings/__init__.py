"""Each mode as the screens show it: its options, its standings and the words of its results."""

from collections.abc import Sequence
from typing import Any

from arcadegames.app.session import Session
from arcadegames.app.sittings.cup import CupSitting
from arcadegames.app.sittings.duel import DuelSitting, PracticeSitting
from arcadegames.app.sittings.endless import DailySitting, EndlessSitting
from arcadegames.app.sittings.match import MatchSitting
from arcadegames.app.sittings.run import RunSitting
from arcadegames.app.sittings.sitting import Sitting
from arcadegames.app.window import GameWindow
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.cup import Cup
from arcadegames.modes.duel import Duel
from arcadegames.modes.endless import Daily, Endless
from arcadegames.modes.match import Match
from arcadegames.modes.mode import GameMode
from arcadegames.modes.run import Practice, Run

GameSitting = Sitting[GameMode]

SITTINGS: dict[type[GameMode], type[Sitting[Any]]] = {
    Duel: DuelSitting,
    Run: RunSitting,
    Practice: PracticeSitting,
    Match: MatchSitting,
    Endless: EndlessSitting,
    Daily: DailySitting,
}


def game_sittings(
    window: GameWindow, session: Session, game: AnyManifest, collection: Collection
) -> Sequence[GameSitting]:
    """One for each mode that the game can be played in on these levels. Its usual one comes first."""
    modes: list[type[GameMode]] = [Run, Practice] if game.mode is Run else [game.mode]
    if any(level.max_seats >= Match.fewest_players for level in collection.levels(game)):
        modes.append(Match)
    progress = window.saves.progress(collection.id)
    offered = [mode(game, collection, progress) for mode in modes]
    if supply := session.supply(game, collection):
        offered += (mode(game, collection, progress, supply) for mode in (Endless, Daily))
    return [SITTINGS[type(mode)](window, session, mode) for mode in offered]


def opening_sitting(window: GameWindow, session: Session, game: AnyManifest) -> GameSitting:
    return chosen_sitting(game_sittings(window, session, game, session.collection_for(game)), session)


def chosen_sitting(sittings: Sequence[GameSitting], session: Session) -> GameSitting:
    """The one that the command line names, or else the one that was last played."""
    usual = sittings[0].mode
    wanted = session.mode or usual.progress.choices(usual.subject).get("mode")
    return next((each for each in sittings if each.mode.name == wanted), sittings[0])


def cup_sitting(window: GameWindow, session: Session, collection: Collection) -> CupSitting:
    return CupSitting(window, session, Cup(collection, window.saves.progress(collection.id), session.seed))
