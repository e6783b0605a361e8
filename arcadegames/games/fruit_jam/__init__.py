"""FruitJam: two to four players lob fruit into their rivals' basket."""

from pathlib import Path
from typing import TYPE_CHECKING

from arcadegames.games.fruit_jam.bots.bot import make_bot
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.proof.search import search
from arcadegames.games.fruit_jam.proof.size import tick_cost
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.story import story
from arcadegames.manifest import Manifest
from arcadegames.modes.free_play import FreePlay

if TYPE_CHECKING:
    from arcadegames.drawing.overlay import Overlay
    from arcadegames.ui.view import GameView


def _view() -> "GameView[Beach, FruitRound]":
    from arcadegames.games.fruit_jam.view.stage import VIEW

    return VIEW


def _overlay() -> "Overlay[Beach]":
    from arcadegames.games.fruit_jam.preview import draw

    return draw


GAME = Manifest(
    title="FruitJam",
    level=Beach,
    round=FruitRound,
    bot=make_bot,
    search=search,
    tick_cost=tick_cost,
    story=story,
    mode=FreePlay,
    view=_view,
    overlay=_overlay,
    ending="The mountain settles down, and the last pear drops into the pot. It is the best jam that the "
    "island has ever made. Some say that Old Stoneface smiled.",
    starter=Path(__file__).with_name("starter.xml"),
)
