"""How a basket looks, with its pole, its catches and its counter."""

import math
from typing import TYPE_CHECKING

from arcadegames.engine.geometry import Point, clamp
from arcadegames.engine.round import Event
from arcadegames.games.fruit_jam.events import Bounced, Caught
from arcadegames.games.fruit_jam.pieces.basket import Basket
from arcadegames.games.fruit_jam.view import sounds
from arcadegames.games.fruit_jam.view.sprites import (
    BASKET,
    LID,
    POLE,
    POLE_FOOT,
    PORTRAITS,
    label_scale,
    picture_of,
)
from arcadegames.games.fruit_jam.view.thrower import portrait
from arcadegames.games.fruit_jam.world.projectiles import Kind
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.piece_view import PieceView

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.view.stage import BeachStage

BASKET_SIZE = Point(110, 80)
"""The area that the basket's picture is drawn for."""
PILE = ((-26, -1), (24, -1), (-1, -2), (-36, -9), (35, -9), (-15, -16), (15, -16), (0, -28))
"""Where each catch lies, from the middle of the mouth."""


class BasketView(PieceView[Basket, "BeachStage"]):
    def __init__(self, piece: Basket, stage: "BeachStage") -> None:
        super().__init__(piece, stage)
        round_ = stage.round
        self._index = [basket.trait.piece for basket in round_.baskets].index(piece)
        self._catcher, self._caught = round_.baskets[self._index], round_.caught[self._index]
        self._ground = round_.level.ground_under(Point(piece.box.centre.x, piece.box.bottom))
        self._own_art = CostumeSprite.of(piece)
        self._knocked_at = -1.0

    def react(self, event: Event) -> None:
        match event:
            case Bounced(projectile):
                mouth = self._catcher.mouth(self.stage.round.tick)
                if math.dist(mouth, projectile.at) < self.piece.box.width:
                    self._knocked_at = self.stage.time
            case Caught(basket=self._index):
                self._knocked_at = self.stage.time
                if self.piece.hop:
                    self.stage.sound(sounds.HOP)

    def draw_below(self, canvas: Canvas) -> None:
        stage, box = self.stage, self.piece.box
        x, top = self._catcher.mouth(stage.moment)
        wobble = jiggle(stage.time - self._knocked_at)
        if self._own_art:
            self._draw_pile(canvas, x, top, wobble)
            self._own_art.draw(canvas, x, top + box.height / 2, stage.time, angle=5 * wobble)
            return
        across, down = box.width / BASKET_SIZE.x, box.height / BASKET_SIZE.y
        back, front = BASKET[0], BASKET[1]
        size = back.width * across * (1 + 0.08 * wobble), back.height * down
        self._draw_pole(canvas, x, top + box.height)
        canvas.draw(back, x, top + 35 * down, size=size, angle=5 * wobble)
        self._draw_pile(canvas, x, top, wobble)
        canvas.draw(front, x, top + 35 * down, size=size, angle=5 * wobble)
        self._draw_owners(canvas, x, top + 46 * down, min(1, across, down))

    def draw_above(self, canvas: Canvas) -> None:
        level, (x, top) = self.stage.round.level, self._catcher.mouth(self.stage.moment)
        if self._catcher.trait.side in self.stage.round.lids_until():
            canvas.draw(LID[0], x, top - 4, size=(self.piece.box.width + 16, LID[0].height))
        zoom = label_scale(level)
        x = clamp(x, 50 * zoom, level.width - 50 * zoom)
        canvas.text(
            f"{len(self._caught)} caught", x, top + self.piece.box.height + 8 * zoom, round(19 * zoom)
        )

    def _draw_owners(self, canvas: Canvas, x: float, y: float, scale: float) -> None:
        stage, side = self.stage, self._catcher.trait.side
        owners = [player.seat for player in stage.round.players if player.sling.side == side]
        for place, seat in enumerate(owners):
            face = portrait(stage.round.level, stage.look(seat).character)
            dx = 38 * scale * (place - (len(owners) - 1) / 2)
            canvas.draw(face, x + dx, y, scale=0.56 * scale, mirror=side == 1 and face in PORTRAITS.cells)

    def _draw_pole(self, canvas: Canvas, x: float, bottom: float) -> None:
        for joint in range(int(bottom), int(self._ground) - 30, 40):
            canvas.draw(POLE[0], x, min(joint + 10, self._ground - 40))
        if self._ground - bottom > 30:
            canvas.draw(POLE_FOOT[0], x, self._ground - 19)

    def _draw_pile(self, canvas: Canvas, x: float, top: float, wobble: float) -> None:
        across = self.piece.box.width / BASKET_SIZE.x
        for place, ((dx, dy), kind) in enumerate(zip(PILE, self._caught[-len(PILE) :], strict=False)):
            tilt = -50 + 25 * (place % 4) if kind is Kind.BOTTLE else 20 * (place % 3 - 1)
            at = x + dx * across, top + dy - 5 * wobble
            canvas.draw(picture_of(kind), *at, scale=0.9 * min(1, across), angle=tilt)
