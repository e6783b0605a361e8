"""How a basket looks, with its pole, its catches and its counter."""

from arcadegames.engine.geometry import Point, clamp
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.things import Kind
from arcadegames.games.fruit_jam.views.sprites import (
    BASKET,
    POLE,
    POLE_FOOT,
    PORTRAITS,
    label_scale,
    picture_of,
)
from arcadegames.games.fruit_jam.views.throwers import portrait
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.stage import Stage

BASKET_SIZE = Point(110, 80)
"""The area that the basket's picture is drawn for."""
PILE = ((-26, -1), (24, -1), (-1, -2), (-36, -9), (35, -9), (-15, -16), (15, -16), (0, -28))
"""Where each catch lies, from the middle of the mouth."""


class BasketView:
    def __init__(self, stage: Stage[FruitRound], index: int) -> None:
        self._stage, self._index, self._mover = stage, index, stage.round.baskets[index]
        box = self._mover.basket.box
        self._ground = stage.round.level.ground_under(Point(box.centre.x, box.bottom))
        self.outfit = Outfit.of(self._mover.basket)
        self.knocked_at = -1.0

    def draw(self, canvas: Canvas) -> None:
        stage, box, level = self._stage, self._mover.basket.box, self._stage.round.level
        x, top = self._mover.mouth(stage.moment)
        wobble = jiggle(stage.time - self.knocked_at)
        if self.outfit:
            self._draw_pile(canvas, x, top, wobble)
            self.outfit.draw(canvas, x, top + box.height / 2, stage.time, angle=5 * wobble)
        else:
            across, down = box.width / BASKET_SIZE.x, box.height / BASKET_SIZE.y
            size = BASKET[0].width * across * (1 + 0.08 * wobble), BASKET[0].height * down
            self._draw_pole(canvas, x, top + box.height)
            canvas.draw(BASKET[0], x, top + 35 * down, size=size, angle=5 * wobble)
            self._draw_pile(canvas, x, top, wobble)
            canvas.draw(BASKET[1], x, top + 35 * down, size=size, angle=5 * wobble)
            owner = portrait(level, self._index)
            faces_left = owner is PORTRAITS[1]
            canvas.draw(owner, x, top + 46 * down, scale=0.56 * min(1, across, down), mirror=faces_left)

    def draw_counter(self, canvas: Canvas) -> None:
        round_, (x, top) = self._stage.round, self._mover.mouth(self._stage.moment)
        zoom, count = label_scale(round_.level), len(round_.caught[self._index])
        x = clamp(x, 50 * zoom, round_.level.width - 50 * zoom)
        canvas.text(f"{count} caught", x, top + self._mover.basket.box.height + 8 * zoom, round(19 * zoom))

    def _draw_pole(self, canvas: Canvas, x: float, bottom: float) -> None:
        for joint in range(int(bottom), int(self._ground) - 30, 40):
            canvas.draw(POLE[0], x, min(joint + 10, self._ground - 40))
        if self._ground - bottom > 30:
            canvas.draw(POLE_FOOT[0], x, self._ground - 19)

    def _draw_pile(self, canvas: Canvas, x: float, top: float, wobble: float) -> None:
        across = self._mover.basket.box.width / BASKET_SIZE.x
        latest = self._stage.round.caught[self._index][-len(PILE) :]
        for place, ((dx, dy), kind) in enumerate(zip(PILE, latest, strict=False)):
            tilt = -50 + 25 * (place % 4) if kind is Kind.BOTTLE else 20 * (place % 3 - 1)
            at = x + dx * across, top + dy - 5 * wobble
            canvas.draw(picture_of(kind), *at, scale=0.9 * min(1, across), angle=tilt)
