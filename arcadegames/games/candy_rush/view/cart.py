"""How a cart is drawn. Its rails are in the backdrop."""

from arcadegames.drawing.palette import RED
from arcadegames.engine.directions import side_of
from arcadegames.engine.geometry import Point
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.cart import Cart
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind

FRAMES = 4
CARTS = Sheet(ASSETS.sprite("cart"), FRAMES, 3)
SIDEWAYS, DOWNWARDS, UPWARDS = range(3)
"""The sheet's rows."""


class CartView(PieceView[Cart, Stage[CandyRound]]):
    def __init__(self, piece: Cart, stage: Stage[CandyRound]) -> None:
        super().__init__(piece, stage)
        self._own_art = CostumeSprite.of(piece)

    @property
    def place(self) -> Point:
        return self.piece.place(self.stage.moment)

    def draw_below(self, canvas: Canvas) -> None:
        stage = self.stage
        (x, y), ahead = self.piece.place(stage.moment), self.piece.place(stage.moment + 1)
        dx, dy = ahead.x - x, ahead.y - y
        if self._own_art:
            if not self.piece.rails:  # Nothing else would tell it from the scenery.
                canvas.draw(PARTICLES[ParticleKind.DOT], x, y, size=(72, 72), tint=RED, alpha=0.35)
                canvas.draw(PARTICLES[ParticleKind.RING], x, y, size=(76, 76), tint=RED)
            self._own_art.draw(canvas, x, y, stage.time, facing=side_of(dx))
            return
        row = DOWNWARDS if dy > 0 else UPWARDS
        if abs(dx) >= 0.9 * abs(dy):
            row = SIDEWAYS
        frame = CARTS[row * FRAMES + int(stage.time * 14) % FRAMES]
        canvas.draw(frame, x, y - 3, scale=1.1, mirror=row == SIDEWAYS and dx < 0)
