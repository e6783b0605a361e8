"""The warning before something blocks or hurts, and the sound of a door."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from arcadegames.drawing.overlay import some
from arcadegames.drawing.palette import CREAM, GOLD, INK, RED
from arcadegames.engine.geometry import Box, Polyline
from arcadegames.engine.round import Event
from arcadegames.levels.level import Piece
from arcadegames.levels.traits import Blocks, Hurts
from arcadegames.ui import sounds
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.theme import ICONS, Icon, ParticleKind
from arcadegames.ui.wiring.fades import Warned
from arcadegames.wiring.events import Came, Went

if TYPE_CHECKING:
    from arcadegames.ui.stage import Stage

SIGNS_SHOWN = 6
MOVER_MARK = 56
"""The side of the square that marks a moving solid, whose own outline may turn."""
PULSES_A_SECOND = 4


class WarningView(PieceView[Piece, "Stage[Any]"]):
    """Stands for all the pieces of one schedule that block or hurt."""

    draws_own_absence = True

    def __init__(
        self, pieces: Sequence[Piece], stage: "Stage[Any]", views: Mapping[int, PieceView[Any, Any]]
    ) -> None:
        """`views` are the game's own, by the `id()` of their pieces."""
        super().__init__(pieces[0], stage)
        traits = [trait for piece in pieces for trait in piece.traits()]
        self._walls = [trait for trait in traits if isinstance(trait, Blocks) and not trait.moves]
        movers = {id(trait.piece) for trait in traits if isinstance(trait, Blocks) and trait.moves}
        self._movers = [views[id(piece)] for piece in pieces if id(piece) in movers and id(piece) in views]
        self._hazards = [trait for trait in traits if isinstance(trait, Hurts)]
        stage.fades.opacity(self.piece.schedule)  # So that it is followed from the first tick.

    def react(self, event: Event) -> None:
        match event:
            case Warned(self.piece.schedule):
                self.stage.sound(sounds.WARNING)
            case Came(self.piece.schedule) | Went(self.piece.schedule):
                if self._walls:
                    self.stage.sound(sounds.DOOR, pitch=0.8 if isinstance(event, Came) else 1)
                for outline in some(list(self._outlines()), SIGNS_SHOWN):
                    self.stage.effects.burst(ParticleKind.PUFF, Box.around(outline.points).centre, [CREAM], 4)

    def draw_above(self, canvas: Canvas) -> None:
        stage = self.stage
        if not stage.fades.is_warning(self.piece.schedule):
            return
        pulse = 0 if stage.calm else math.sin(math.tau * PULSES_A_SECOND * stage.time)
        outlines = list(self._outlines())
        for color, width in ((INK, 7), (GOLD if pulse >= 0 else RED, 3.5)):
            for outline in outlines:
                for start, end in outline.sides:
                    canvas.line(start, end, color, width)
        for outline in some(outlines, SIGNS_SHOWN):
            canvas.draw(ICONS[Icon.WARNING], *Box.around(outline.points).centre, scale=0.8 + 0.06 * pulse)

    def _outlines(self) -> Iterator[Polyline]:
        yield from (wall.outline for wall in self._walls)
        places = (view.place for view in self._movers)
        yield from (Box.centred(*place, MOVER_MARK, MOVER_MARK).outline for place in places if place)
        yield from (hazard.box_on(self.stage.moment).grown(6).outline for hazard in self._hazards)
