"""How carts, conveyors and shut caves are drawn. What stands still of them is in the backdrop."""

import math

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.looks.furnishing import EDGE, own_stamp
from arcadegames.games.candy_rush.pieces import ASSETS, Conveyor
from arcadegames.games.candy_rush.rules import OPENING_SECONDS, CandyRound
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import Stage

CART_FRAMES = 4
CARTS = Sheet(ASSETS.sprite("cart"), CART_FRAMES, 3)
"""Its rows go right, down and up."""
ARROW = Sheet(ASSETS.sprite("conveyor-arrow"))
BOARDS = Sheet(ASSETS.sprite("boards"))
ARROW_GAP, MOST_ARROWS = 80, 160
"""Arrows stand further apart on conveyors that would have more than this between them."""


class MachineView:
    def __init__(self, stage: Stage[CandyRound]) -> None:
        self._stage, level = stage, stage.round.level
        self._outfits = [Outfit.of(cart) for cart in level.carts]
        stage.preload(picture for outfit in filter(None, self._outfits) for picture in outfit.pictures)
        self._belts = [belt for belt in level.conveyors if not own_stamp(belt)]
        boxes = [belt.box.shared_with(level.box) for belt in self._belts]
        self._gap = max(ARROW_GAP, math.sqrt(sum(abs(box.width * box.height) for box in boxes) / MOST_ARROWS))

    def draw_floor(self, canvas: Canvas) -> None:
        stage = self._stage
        for belt in self._belts:
            self._draw_arrows(canvas, belt)
        for cave in stage.round.level.caves:
            if (wait := cave.enter_at - stage.moment * TICK) > 0 and not stage.round.golden:
                is_soon = wait < OPENING_SECONDS
                rattle = 2 * math.sin(stage.time * 50) * (is_soon and not stage.calm)
                x, y = cave.at.x + rattle, cave.at.y + 9
                canvas.draw(BOARDS[0], x, y)
                swell = 0.3 * jiggle(-wait % 1) * is_soon
                canvas.text(str(math.ceil(wait)), x, y, 28, GOLD if is_soon else CREAM, scale=1 + swell)

    def draw_carts(self, canvas: Canvas) -> None:
        stage = self._stage
        for cart, outfit in zip(stage.round.level.carts, self._outfits, strict=True):
            (x, y), ahead = cart.place(stage.moment), cart.place(stage.moment + 1)
            dx, dy = ahead.x - x, ahead.y - y
            if outfit:
                outfit.draw(canvas, x, y, stage.time, mirror=dx < 0)
                continue
            row = 0 if abs(dx) >= 0.9 * abs(dy) else 1 if dy > 0 else 2
            frame = CARTS[row * CART_FRAMES + int(stage.time * 14) % CART_FRAMES]
            canvas.draw(frame, x, y - 3, scale=1.1, mirror=row == 0 and dx < 0)

    def _draw_arrows(self, canvas: Canvas, belt: Conveyor) -> None:
        box, (dx, dy) = belt.box.shared_with(self._stage.round.level.box), belt.heading
        length, width = (box.width, box.height) if dx else (box.height, box.width)
        (x, y), angle = box.centre, math.degrees(math.atan2(dy, dx))
        lanes, half = max(1, round(2 * width / self._gap)), length / 2 - EDGE
        run = belt.speed * (self._stage.moment * TICK if self._stage.round.tick else self._stage.time)
        for lane in range(lanes):
            aside = (width - 2 * EDGE) * ((lane + 0.5) / lanes - 0.5)
            along = (run + lane % 2 * self._gap / 2) % self._gap - half
            while along < half:
                alpha = min(1, (half - abs(along)) / 16)
                canvas.draw(
                    ARROW[0],
                    x + dx * along + dy * aside,
                    y + dy * along + dx * aside,
                    angle=angle,
                    alpha=alpha,
                )
                along += self._gap
