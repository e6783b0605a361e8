"""The arrows that run along a conveyor. Its rubber and its frame are in the backdrop."""

import math

from arcadegames.engine.directions import HEADINGS
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.conveyor import FRAME_WIDTH, Conveyor
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import Stage

ARROW = Sheet(ASSETS.sprite("conveyor-arrow"))
ARROW_GAP = 80
ARROWS_IN_ALL = 160
"""Arrows stand further apart in a mine whose conveyors would have more than this between them."""
FADE_LENGTH = 16


class ConveyorView(PieceView[Conveyor, Stage[CandyRound]]):
    def __init__(self, piece: Conveyor, stage: Stage[CandyRound]) -> None:
        super().__init__(piece, stage)
        level = stage.round.level
        self._box = piece.box.shared_with(level.box)
        self._has_arrows = piece.own_stamp() is None
        boxes = [conveyor.box.shared_with(level.box) for conveyor in level.conveyors]
        area = sum(abs(box.width * box.height) for box in boxes)
        self._gap = max(ARROW_GAP, math.sqrt(area / ARROWS_IN_ALL))

    def draw_below(self, canvas: Canvas) -> None:
        if not self._has_arrows:
            return
        stage, box, (dx, dy) = self.stage, self._box, HEADINGS[self.piece.direction]
        length, width = (box.width, box.height) if dx else (box.height, box.width)
        (middle_x, middle_y), angle = box.centre, math.degrees(math.atan2(dy, dx))
        lanes, half = max(1, round(2 * width / self._gap)), length / 2 - FRAME_WIDTH
        run = self.piece.speed * (stage.moment * TICK if stage.round.tick else stage.time)
        for lane in range(lanes):
            aside = (width - 2 * FRAME_WIDTH) * ((lane + 0.5) / lanes - 0.5)
            along = (run + lane % 2 * self._gap / 2) % self._gap - half
            while along < half:
                x, y = middle_x + dx * along + dy * aside, middle_y + dy * along + dx * aside
                canvas.draw(ARROW[0], x, y, angle=angle, alpha=min(1, (half - abs(along)) / FADE_LENGTH))
                along += self._gap
