"""How a flag looks. The coming wind flies beside the present one, as a ghost."""

from typing import TYPE_CHECKING

from arcadegames.engine.directions import side_of
from arcadegames.engine.geometry import clamp
from arcadegames.games.fruit_jam.pieces.flag import Flag
from arcadegames.games.fruit_jam.view.sprites import FLAG, FLAG_STRENGTHS
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.piece_view import PieceView

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.view.stage import BeachStage

TURNING_TICKS = 12
"""A flag swings round just before the change, so that it is right when the change comes."""


class FlagView(PieceView[Flag, "BeachStage"]):
    def __init__(self, piece: Flag, stage: "BeachStage") -> None:
        super().__init__(piece, stage)
        self._own_art = CostumeSprite.of(piece)

    def draw_below(self, canvas: Canvas) -> None:
        round_, wind = self.stage.round, self.stage.wind
        gust, coming = round_.weather.gust(round_.tick), wind.coming
        if coming is not None:
            ticks_left = round_.weather.next_spell(round_.tick) - round_.tick
            gust += (coming - gust) * clamp(1 - ticks_left / TURNING_TICKS, 0, 1)
        if self._own_art:
            self._own_art.draw(canvas, *self.piece.at, self.stage.time, facing=side_of(wind.strength(gust)))
            return
        if coming is not None:
            self._draw_flag(canvas, wind.strength(coming), alpha=0.3 + 0.35 * wind.pulse)
        self._draw_flag(canvas, wind.strength(gust), alpha=1)

    def _draw_flag(self, canvas: Canvas, strength: float, alpha: float) -> None:
        flutter = int(self.stage.time * (2 + 7 * abs(strength))) % 2
        cell = flutter * FLAG_STRENGTHS + round(abs(strength) * (FLAG_STRENGTHS - 1))
        canvas.draw(FLAG[cell], *self.piece.at, alpha=alpha, mirror=strength < 0)
