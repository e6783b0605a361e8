"""A topping on screen, with a gauge of the time that it has left."""

import math
from typing import TYPE_CHECKING

from arcadegames.drawing.palette import GOLD, RED
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import BODY_COLOR

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.view.stage import StreetStage

TOPPINGS = Sheet(ASSETS.sprite("toppings"), 5)
HURRY_TICKS = ticks(1)


def topping_icon(topping: Feeds, number: int) -> Picture:
    """The designer's art, or else one of the game's own toppings, which take turns."""
    own_art = CostumeSprite.of(topping.piece) if topping.piece else None
    return own_art.picture() if own_art else TOPPINGS[number % len(TOPPINGS.cells)]


class ToppingView(PieceView[Topping, "StreetStage"]):
    draws_own_absence = True

    def __init__(self, piece: Topping, stage: "StreetStage") -> None:
        super().__init__(piece, stage)
        self._number, self._own_art = stage.number_of(piece, Feeds), CostumeSprite.of(piece)
        self._topping = stage.round.toppings[self._number]

    def draw_below(self, canvas: Canvas) -> None:
        stage = self.stage
        if stage.round.finished or self._number not in stage.round.lying:
            return
        span, (x, y) = stage.round.lying[self._number].span, self.piece.at
        ticks_left = span.stop - stage.moment
        is_going = ticks_left < HURRY_TICKS
        bob = 3 * math.sin(stage.time * 5 + self._number)
        scale = 1 - 0.7 * jiggle((stage.moment - span.start + 1) * TICK)
        alpha = stage.blink(span.stop) if is_going else 1
        if self._own_art:
            self._own_art.draw(canvas, x, y + bob, stage.time, scale=scale, alpha=alpha)
        else:
            canvas.draw(
                topping_icon(self._topping, self._number), x, y - 4 + bob, scale=1.1 * scale, alpha=alpha
            )
        theme.bar(canvas, Box.centred(x, y - 44, 48, 10), ticks_left / len(span), RED if is_going else GOLD)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        if self._number in self.stage.round.lying:
            canvas.outline(self._topping.box.corners, BODY_COLOR)
