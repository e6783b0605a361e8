"""Flag Dash: the first runner to the flag wins. Copy this folder to start a game of your own."""

from pathlib import Path
from typing import TYPE_CHECKING

from arcadegames.manifest import Manifest
from arcadegames.modes.free_play import FreePlay

from .bot import DashBot
from .level import Lawn
from .proof import search
from .rules import DashRound

if TYPE_CHECKING:
    from arcadegames.drawing.overlay import Overlay
    from arcadegames.ui.view import GameView


def _view() -> "GameView[Lawn, DashRound]":
    from .view import VIEW

    return VIEW


def _overlay() -> "Overlay[Lawn]":
    from .overlay import draw

    return draw


GAME = Manifest(
    title="Flag Dash",
    level=Lawn,
    round=DashRound,
    bot=DashBot,
    search=search,
    mode=FreePlay,
    view=_view,
    overlay=_overlay,
    starter=Path(__file__).with_name("assets") / "first.tmx",
)
