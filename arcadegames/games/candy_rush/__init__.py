"""Candy Rush: heroes race for the edible candies in a mine."""

from pathlib import Path
from typing import TYPE_CHECKING

from arcadegames.games.candy_rush.bots.bot import CandyBot
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces.pickup import MineEffect
from arcadegames.games.candy_rush.proof.search import search
from arcadegames.games.candy_rush.proof.table import tick_cost
from arcadegames.games.candy_rush.rules import EDIBLE_SHARE, CandyRound
from arcadegames.games.candy_rush.story import story
from arcadegames.manifest import Manifest
from arcadegames.modes.free_play import FreePlay

if TYPE_CHECKING:
    from arcadegames.drawing.overlay import Overlay
    from arcadegames.ui.view import GameView


def _view() -> "GameView[Mine, CandyRound]":
    from arcadegames.games.candy_rush.view.stage import VIEW

    return VIEW


def _overlay() -> "Overlay[Mine]":
    from arcadegames.games.candy_rush.preview import draw

    return draw


GAME = Manifest(
    title="Candy Rush",
    level=Mine,
    round=CandyRound,
    bot=CandyBot,
    search=search,
    shield=MineEffect.SHIELD,
    tick_cost=tick_cost,
    round_metrics=(EDIBLE_SHARE,),
    story=story,
    mode=FreePlay,
    view=_view,
    overlay=_overlay,
    ending="The vault is empty, and so is the mountain. When the heroes reach the dragon at last, they are "
    "too full to fight. Luckily, it has a sweet tooth, and somebody has saved it a toffee.",
    starter=Path(__file__).with_name("starter.xml"),
)
