"""Each mode as the screens show it: its options, its standings and the words of its results."""

from collections.abc import Sequence
from typing import Any

from arcadegames.app.session import Session, bundled_levels
from arcadegames.app.sittings.duel import DuelSitting
from arcadegames.app.sittings.run import RunSitting
from arcadegames.app.sittings.sitting import AnySitting, Sitting
from arcadegames.app.window import GameWindow
from arcadegames.engine.level import Level
from arcadegames.manifest import AnyManifest
from arcadegames.modes.duel import Duel
from arcadegames.modes.mode import Mode
from arcadegames.modes.run import Run

SITTINGS: dict[type[Mode], type[Sitting[Any]]] = {Duel: DuelSitting, Run: RunSitting}


def open_sitting(
    window: GameWindow, session: Session, game: AnyManifest, levels: Sequence[Level] | None
) -> AnySitting:
    """With no levels given, it has the bundled ones."""
    mode = game.mode(game, levels or bundled_levels(game))
    return SITTINGS[game.mode](window, session, game, mode, is_bundled=not levels)
