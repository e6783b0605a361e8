"""How the floating candies are drawn, whichever piece they came from."""

import math

from arcadegames.drawing.palette import GOLD
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.view.colors import CANDY_COLORS
from arcadegames.games.candy_rush.world.swarm import COLORS, GOLDEN, FloatingCandy
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind

CANDIES = Sheet(ASSETS.sprite("candies"), COLORS)
LARGE_CANDIES = Sheet(ASSETS.sprite("candies-large"), COLORS)
GOLDEN_CANDY = Sheet(ASSETS.sprite("golden-candy"), 4)
SHADOW_DROP = 3
"""A candy's picture has its shadow too, so its middle is this far below the candy's."""


def golden_frame(seconds: float) -> Picture:
    return GOLDEN_CANDY[int(seconds * 10) % len(GOLDEN_CANDY.cells)]


class SwarmView:
    def __init__(self, stage: Stage[CandyRound]) -> None:
        self._stage, level = stage, stage.round.level
        self._own_art = {id(candy): CostumeSprite.of(candy) for candy in level.candies}
        looks = list(dict.fromkeys(self._own_art.values()))
        # Candy from other sources wears the first Candy's art, if every Candy has art of its own.
        self._other_art = looks[0] if looks and all(looks) else None

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        moment, time = stage.moment, stage.time
        lag = stage.round.tick - moment
        for candy in stage.round.candies:
            x, y, age = candy.x - candy.dx * lag, candy.y - candy.dy * lag, moment + 1 - candy.born
            scale = 1 - 0.6 * jiggle(age * TICK) if candy.born and age < 40 else 1
            if candy.is_spilled:
                canvas.draw(PARTICLES[ParticleKind.RING], x, y, size=(50, 50), tint=GOLD)
            if candy.color == GOLDEN:
                canvas.draw(golden_frame(time), x, y, scale=1.3 * scale)
            elif own_art := self._own_art.get(id(candy.source.piece), self._other_art):
                self._draw_worn(canvas, own_art, candy, x, y)
            else:
                bob = 2 * math.sin(time * 4 + 40 * abs(candy.vx))
                canvas.draw(CANDIES[candy.color], x, y + SHADOW_DROP + bob, scale=scale)

        if (golden := stage.round.golden) and stage.round.tick < golden.born:
            self._draw_golden_coming(canvas, golden)

    def _draw_golden_coming(self, canvas: Canvas, golden: FloatingCandy) -> None:
        """Rings close in on a faint golden candy where the real one will come out."""
        time, ring = self._stage.time, PARTICLES[ParticleKind.RING]
        canvas.draw(golden_frame(time), golden.x, golden.y, scale=1.3, alpha=0.55)
        for share in (time * 2 % 1, (time * 2 + 0.5) % 1):
            canvas.draw(ring, golden.x, golden.y, scale=6 - 5 * share, tint=GOLD, alpha=share)

    def _draw_worn(
        self, canvas: Canvas, own_art: CostumeSprite, candy: FloatingCandy, x: float, y: float
    ) -> None:
        """The deal gives its colour, which the designer's art cannot show, so a ring and a badge do."""
        across = min(96, max(*own_art.costume.size, 24))
        canvas.draw(
            PARTICLES[ParticleKind.RING], x, y, size=(1.5 * across,) * 2, tint=CANDY_COLORS[candy.color]
        )
        own_art.draw(canvas, x, y, self._stage.time)
        canvas.draw(CANDIES[candy.color], x + 0.45 * across, y + 0.45 * across, scale=0.62)
