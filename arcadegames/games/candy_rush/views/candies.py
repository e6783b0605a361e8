"""How the candies are drawn."""

import math

from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.candies import GOLDEN, FloatingCandy
from arcadegames.games.candy_rush.pieces import ASSETS, COLORS
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind

TINTS = ("#FF0011", "#BA00FF", "#2500FF", "#00FFE8", "#00FF01", "#FFAF00", "#ffc93c")
"""Of each colour, and of the golden candy."""
CANDIES = Sheet(ASSETS.sprite("candies"), COLORS)
LARGE_CANDIES = Sheet(ASSETS.sprite("candies-large"), COLORS)
GOLDEN_CANDY = Sheet(ASSETS.sprite("golden-candy"), 4)
SHADOW_DROP = 3
"""A candy's picture has its shadow too, so its middle is this far below the candy's."""


def golden_frame(seconds: float) -> Picture:
    return GOLDEN_CANDY[int(seconds * 10) % len(GOLDEN_CANDY.cells)]


class CandyView:
    def __init__(self, stage: Stage[CandyRound]) -> None:
        self._stage, level = stage, stage.round.level
        self._outfits = {id(candy): Outfit.of(candy) for candy in level.candies}
        looks = list(dict.fromkeys(self._outfits.values()))
        stage.preload(picture for outfit in filter(None, looks) for picture in outfit.pictures)
        self._from_caves = looks[0] if looks and all(looks) else None

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        moment, time = stage.moment, stage.time
        lag = stage.round.tick - moment
        for candy in stage.round.candies:
            x, y, age = candy.x - candy.dx * lag, candy.y - candy.dy * lag, moment + 1 - candy.born
            scale = 1 - 0.6 * jiggle(age * TICK) if candy.born and age < 40 else 1
            if candy.color == GOLDEN:
                canvas.draw(golden_frame(time), x, y, scale=1.3 * scale)
            elif outfit := self._outfits.get(id(candy.source), self._from_caves):
                self._draw_worn(canvas, outfit, candy, x, y)
            else:
                bob = 2 * math.sin(time * 4 + 40 * abs(candy.vx))
                canvas.draw(CANDIES[candy.color], x, y + SHADOW_DROP + bob, scale=scale)

    def _draw_worn(self, canvas: Canvas, outfit: Outfit, candy: FloatingCandy, x: float, y: float) -> None:
        """The deal gives its colour, which the designer's art cannot show, so a ring and a badge do."""
        across = min(96, max(outfit.costume.width, outfit.costume.height, 24))
        canvas.draw(PARTICLES[ParticleKind.RING], x, y, size=(1.5 * across,) * 2, tint=TINTS[candy.color])
        outfit.draw(canvas, x, y, self._stage.time)
        canvas.draw(CANDIES[candy.color], x + 0.45 * across, y + 0.45 * across, scale=0.62)
