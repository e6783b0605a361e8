"""How a moving obstacle looks. Still ones are part of the backdrop."""

import math
from typing import TYPE_CHECKING

from PIL import Image

from arcadegames.drawing.images import ART_DENSITY
from arcadegames.drawing.level_art import paint_plain
from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Box, Point
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.levels.level import Figure
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.pictures import Picture
from arcadegames.ui.piece_view import PieceView

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.view.stage import BeachStage

PLAIN_PIXELS, PLAIN_SIDE = 1_000_000, 1024
"""The pictures of obstacles that have no tile must fit the atlas: all of them together, and each one."""
INK_MARGIN = 12
TICKS_AHEAD = (0.1, 8, 16, 32, 64, 128, 256)


class ObstacleView(PieceView[Obstacle, "BeachStage"]):
    def __init__(self, piece: Obstacle, stage: "BeachStage") -> None:
        super().__init__(piece, stage)
        self._motion = piece.motion() if piece.draw else None
        if self._motion:
            self._look = CostumeSprite.of(piece) or _plain_picture(stage.round, self._motion)
        self._box = Box.around(piece.points)
        is_lid = (
            piece.draw
            and not self._motion
            and any(self._box.grown(4).overlaps(each.box) for each in stage.round.level.baskets)
        )
        self._lid = CostumeSprite.of(piece) if is_lid and piece.schedule else None

    @property
    def place(self) -> Point | None:
        return self._motion.middle(self.stage.moment) if self._motion else None

    def draw_below(self, canvas: Canvas) -> None:
        motion, moment = self._motion, self.stage.moment
        if motion is None:
            return
        (x, y), angle = motion.middle(moment), math.degrees(motion.angle(moment))
        if isinstance(self._look, CostumeSprite):
            mirror = self.piece.turns_round and _goes_left(motion, moment) != _goes_left(motion, 0)
            facing = Direction.LEFT if mirror else Direction.RIGHT
            self._look.draw(canvas, x, y, self.stage.time, facing=facing, angle=angle)
        else:
            canvas.draw(self._look, x, y, angle=angle)

    def draw_above(self, canvas: Canvas) -> None:
        """A lid is drawn again over its basket, whose rim would hide it in the backdrop."""
        if self._lid:
            self._lid.draw(canvas, *self._box.centre, self.stage.time)


def _goes_left(motion: Motion, moment: float) -> bool:
    """On an upright stretch, the way that it will go next counts."""
    here = motion.middle(moment).x
    moves = (motion.middle(moment + ahead).x - here for ahead in TICKS_AHEAD)
    return next((move < 0 for move in moves if abs(move) > 1e-6), False)


def _plain_picture(round_: FruitRound, motion: Motion) -> Picture:
    """A picture in the texture that still obstacles have, centred on the motion's middle."""
    points = [point for outline in motion.outlines for point in outline.points]
    width = 2 * (max(abs(point.x) for point in points) + INK_MARGIN)
    height = 2 * (max(abs(point.y) for point in points) + INK_MARGIN)
    fair_density = math.sqrt(PLAIN_PIXELS / len(round_.layout.moving) / (width * height))
    density = min(ART_DENSITY, fair_density, PLAIN_SIDE / max(width, height))
    image = Image.new("RGBA", (math.ceil(width * density), math.ceil(height * density)))
    figures = [
        Figure(points=tuple(Point(x + width / 2, y + height / 2) for x, y in corners), closed=closed)
        for corners, closed in motion.outlines
    ]
    paint_plain(image, round_.level, figures, density)
    return Picture(image, density)
