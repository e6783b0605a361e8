"""luckyRat: a rat dodges pigeon droppings to save its pizza."""

from pathlib import Path
from typing import TYPE_CHECKING

from arcadegames.games.lucky_rat.bots.bot import make_bot
from arcadegames.games.lucky_rat.generator.making import make
from arcadegames.games.lucky_rat.generator.plan import EDITION, is_scene
from arcadegames.games.lucky_rat.generator.tmx import as_map
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pickup import StreetEffect
from arcadegames.games.lucky_rat.proof.search import BEST_SLICES, MARGIN_MS, search
from arcadegames.games.lucky_rat.rules import SLICES_LOST, RatRound
from arcadegames.games.lucky_rat.story import story
from arcadegames.manifest import Manifest
from arcadegames.modes.journey import Journey
from arcadegames.modes.supply import Generator

if TYPE_CHECKING:
    from arcadegames.drawing.overlay import Overlay
    from arcadegames.ui.view import GameView


def _view() -> "GameView[Block, RatRound]":
    from arcadegames.games.lucky_rat.view.stage import VIEW

    return VIEW


def _overlay() -> "Overlay[Block]":
    from arcadegames.games.lucky_rat.preview import draw

    return draw


GAME = Manifest(
    title="luckyRat",
    level=Block,
    round=RatRound,
    bot=make_bot,
    search=search,
    proof_metrics=(BEST_SLICES, MARGIN_MS),
    round_metrics=(SLICES_LOST,),
    story=story,
    mode=Journey,
    tick_cost=lambda level: 30 + 2 * (len(level.switches) + len(level.pickups)),
    shield=StreetEffect.UMBRELLA,
    view=_view,
    overlay=_overlay,
    ending="Down the drain and through the door, with the pizza still warm. Eleven small noses come out to "
    "meet it. Nobody asks why you need a bath.",
    starter=Path(__file__).with_name("starter.xml"),
    generator=Generator(noun="street", is_scene=is_scene, make=make, as_map=as_map, edition=EDITION),
)
