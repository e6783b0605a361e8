"""The barriers that close a street's ends."""

from typing import TYPE_CHECKING

from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.piece_view import PieceView

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.view.stage import StreetStage  # noqa: F401

BARRIER = Sheet(ASSETS.sprite("barrier"))


class StreetView(PieceView[Street, "StreetStage"]):
    def draw_below(self, canvas: Canvas) -> None:
        round_, box = self.stage.round, self.piece.box
        for x in (box.left - 26, box.right + 26):
            if 0 < x < round_.level.width:
                canvas.draw(BARRIER[0], x, round_.track.ground - 30)
