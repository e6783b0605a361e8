"""What lies on the pavement: landing shadows, a volley's stripes, and toppings."""

import math

from arcadegames.drawing.palette import GOLD, RED
from arcadegames.engine.geometry import Box, clamp
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.dropping import Dropping
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import ease_out, jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import Stage

LANDING, HAZARD = Sheet(ASSETS.sprite("landing")), Sheet(ASSETS.sprite("hazard"))
TOPPINGS = Sheet(ASSETS.sprite("toppings"), 5)
SHADOW_TICKS = ticks(1.2)
HURRY_TICKS = ticks(1)


class Pavement:
    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage, self._level = stage, stage.round.level
        self._outfits = [Outfit.of(topping) for topping in self._level.toppings]

    def icon(self, topping: int) -> Picture:
        """The game's own toppings take turns."""
        outfit = self._outfits[topping]
        return outfit.pictures[0] if outfit else TOPPINGS[topping % len(TOPPINGS.cells)]

    def draw_shadow(self, canvas: Canvas, dropping: Dropping) -> None:
        """It grows as the dropping nears. One that will be stopped on its way casts none."""
        nearness = 1 - (dropping.gone - self._stage.moment) / SHADOW_TICKS
        if dropping.low <= dropping.gone and nearness > 0:
            x, size = dropping.place((dropping.low + dropping.gone) / 2).x, 0.3 + 0.6 * nearness
            canvas.draw(LANDING[0], x, self._level.sky.ground + 4, scale=size, alpha=0.25 + nearness)

    def draw_stripes(self, canvas: Canvas) -> None:
        stage, y = self._stage, self._level.sky.ground + 6
        for since, strip in stage.round.marks:
            age = (stage.moment - since) * TICK
            height = HAZARD[0].height * ease_out(clamp(age * 6, 0, 1))
            alpha = 1 if stage.calm else 0.85 + 0.15 * math.cos(age * 14)
            box = Box(strip.left, y - height / 2, strip.right, y + height / 2).shared_with(self._level.box)
            for length in box.columns(max(1, round(box.width / HAZARD[0].width))):
                canvas.stretch(HAZARD[0], length, alpha=alpha)

    def draw_toppings(self, canvas: Canvas) -> None:
        stage = self._stage
        for index in stage.round.lying:
            topping = self._level.toppings[index]
            span, (x, y) = self._level.ticks_of(topping), topping.at
            left, bob = span.stop - stage.moment, 3 * math.sin(stage.time * 5 + index)
            scale = 1 - 0.7 * jiggle((stage.moment - span.start + 1) * TICK)
            alpha = stage.blink(span.stop) if left < HURRY_TICKS else 1
            if outfit := self._outfits[index]:
                outfit.draw(canvas, x, y + bob, stage.time, scale=scale, alpha=alpha)
            else:
                canvas.draw(self.icon(index), x, y - 4 + bob, scale=1.1 * scale, alpha=alpha)
            gauge = Box.centred(x, y - 44, 48, 10)
            theme.bar(canvas, gauge, left / len(span), RED if left < HURRY_TICKS else GOLD)
