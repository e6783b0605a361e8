"""How a trip through a tunnel looks and sounds. The tunnel itself is in the backdrop."""

from arcadegames.engine.round import Event
from arcadegames.games.candy_rush.events import WentUnderground
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.tunnel import Tunnel
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.view.colors import DUST_COLORS
from arcadegames.ui.audio import Sound
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import ParticleKind

TRIP = Sound(ASSETS.sound("tunnel"), frequent=True)


class TunnelView(PieceView[Tunnel, Stage[CandyRound]]):
    def react(self, event: Event) -> None:
        match event:
            case WentUnderground(seat, at, to) if to == self.piece.to and self.piece.mouth.holds(*at):
                self.stage.sound(TRIP)
                self.stage.effects.burst(ParticleKind.PUFF, at, DUST_COLORS, 4, reach=36, life=0.4)
                self.stage.effects.ring(to, self.stage.look(seat).color, start=3.6, end=1)
