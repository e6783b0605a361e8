"""How a Pickup and its running effect look and sound."""

import math
from typing import TYPE_CHECKING, Any

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import Event, ticks
from arcadegames.ui import sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.pictures import sheet_of
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.theme import ParticleKind
from arcadegames.wiring.events import PickedUp, WoreOff
from arcadegames.wiring.pickup import BasePickup, PickupInPlay

if TYPE_CHECKING:
    from arcadegames.ui.stage import Stage

RETURN_SHOWN = ticks(3)
"""For this long before it comes back, a pickup shows faintly and grows."""
BLINKS_FOR = ticks(1.5)
TIMER_ICON, TIMER_GAP = 30, 34


class PickupView(PieceView[BasePickup, "Stage[Any]"]):
    def __init__(self, pickup: PickupInPlay, stage: "Stage[Any]") -> None:
        super().__init__(pickup.piece, stage)
        self._pickup, self._own = pickup, CostumeSprite.of(pickup.piece)
        effects = pickup.piece.effects
        self._sheet = sheet_of(stage.round.level.assets.sprite("pickups"), len(effects))
        self._cell = effects.index(pickup.piece.effect)

    def react(self, event: Event) -> None:
        if isinstance(event, PickedUp) and (event.at, event.effect) == (self.piece.at, self.piece.effect):
            stage, color = self.stage, self.stage.look(event.seat).color
            stage.sound(sounds.PICKUP)
            stage.effects.ring(event.at, color)
            stage.effects.burst(ParticleKind.SPARKLE, event.at, [color, CREAM], 8)
            stage.effects.word(
                f"{event.effect.capitalize()}!", Point(event.at.x, event.at.y - 50), color, 0.8
            )

    def draw_below(self, canvas: Canvas) -> None:
        (x, y), away = self.piece.box.centre, self._pickup.back_at - self.stage.round.tick
        if away <= 0:
            self.draw_icon(canvas, Point(x, y + 3 * math.sin(3 * self.stage.time + x)))
        elif away < RETURN_SHOWN:
            self.draw_icon(canvas, Point(x, y), 0.9 - 0.6 * away / RETURN_SHOWN, alpha=0.4)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        if self._pickup.can_be_taken:
            canvas.outline(self.piece.box.corners, GOLD)

    @property
    def side(self) -> float:
        """That of the square round its picture."""
        obj = self.piece.origin
        return max(1, obj.width, obj.height) if obj and self._own else self._sheet[self._cell].width

    def draw_icon(self, canvas: Canvas, at: Point, scale: float = 1, alpha: float = 1) -> None:
        if self._own:
            self._own.draw(canvas, *at, self.stage.time, scale=scale, alpha=alpha)
        else:
            canvas.draw(self._sheet[self._cell], *at, scale=scale, alpha=alpha)


class EffectsView(PieceView[BasePickup, "Stage[Any]"]):
    """Stands for all of a level's pickups, and shows beside each player the time left of their effects."""

    draws_own_absence = True

    def __init__(self, pickups: list[PickupView], stage: "Stage[Any]") -> None:
        super().__init__(pickups[0].piece, stage)
        self._icons = {view.piece.effect: view for view in reversed(pickups)}

    def react(self, event: Event) -> None:
        if isinstance(event, WoreOff):
            self.stage.sound(sounds.WEAR_OFF)
            if at := self.stage.effects_place(event.seat):
                self.stage.effects.burst(ParticleKind.PUFF, at, [CREAM], 4, reach=30)

    def draw_above(self, canvas: Canvas) -> None:
        stage = self.stage
        room, shown = stage.round.level.box.grown(-TIMER_GAP / 2 - 6), [0] * stage.round.seats
        for (seat, effect), span in stage.round.effects.items():
            place, icon = stage.effects_place(seat), self._icons.get(effect)
            if place is None or icon is None:
                continue
            at, left = room.nearest(place.x + TIMER_GAP * shown[seat], place.y), span.stop - stage.round.tick
            shown[seat] += 1
            alpha = stage.blink(span.stop) if left < BLINKS_FOR else 1
            icon.draw_icon(canvas, at, TIMER_ICON / icon.side, alpha)
            gauge = Box.centred(at.x, at.y + TIMER_ICON / 2 + 4, TIMER_ICON + 2, 9)
            theme.bar(canvas, gauge, left / len(span), stage.look(seat).color)
