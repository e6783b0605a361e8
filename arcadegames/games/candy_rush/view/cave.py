"""The boards and the countdown on a cave that is shut. The cave itself is in the backdrop."""

import math

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.round import TICK, Event
from arcadegames.games.candy_rush.events import Opened
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.rules import OPENING_SECONDS, CandyRound
from arcadegames.games.candy_rush.view.colors import WOOD_COLORS
from arcadegames.ui.audio import Sound
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import ParticleKind

BOARDS = Sheet(ASSETS.sprite("boards"))
UNBOARD = Sound(ASSETS.sound("unboard"))


class CaveView(PieceView[Cave, Stage[CandyRound]]):
    draws_own_absence = True

    def react(self, event: Event) -> None:
        if isinstance(event, Opened) and event.at == self.piece.at:
            self.stage.sound(UNBOARD)
            self.stage.effects.burst(
                ParticleKind.SHARD, event.at, WOOD_COLORS, 10, reach=90, gravity=500, scale=0.9
            )

    def draw_below(self, canvas: Canvas) -> None:
        stage, cave = self.stage, self.piece
        if stage.round.is_there(cave) or stage.round.golden:
            return
        opens_on = stage.round.presence.next_stay(cave.schedule).start
        wait = (opens_on - stage.moment) * TICK
        x, y, color, scale = cave.at.x, cave.at.y + 9, CREAM, 1.0
        if wait < OPENING_SECONDS:
            color, scale = GOLD, 1 + 0.3 * jiggle(-wait % 1)
            if not stage.calm:
                x += 2 * math.sin(stage.time * 50)
        canvas.draw(BOARDS[0], x, y)
        if opens_on < stage.round.last_tick:
            canvas.text(str(math.ceil(wait)), x, y, 28, color, scale=scale)
