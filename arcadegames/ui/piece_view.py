"""How one piece looks and sounds in play."""

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import Event
from arcadegames.levels.level import Piece
from arcadegames.ui.canvas import Canvas

if TYPE_CHECKING:
    from arcadegames.ui.stage import Stage

P = TypeVar("P", bound=Piece)
S = TypeVar("S", bound="Stage[Any]")


class PieceView(Generic[P, S]):
    """A stage makes one for each piece whose class is in its `piece_views`, and calls it during play."""

    draws_own_absence: ClassVar[bool] = False
    """It shows its piece's coming and going itself. Otherwise the stage fades it, and warns of it."""

    def __init__(self, piece: P, stage: S) -> None:
        self.piece = piece
        self.stage = stage

    @property
    def place(self) -> Point | None:
        """Where a piece that moves is drawn, for a switch's wire to follow."""
        return None

    def react(self, event: Event) -> None:
        """Called with every event of the round, whichever piece it is about."""

    def draw_below(self, canvas: Canvas) -> None:
        """Draws what lies under the players."""

    def draw_above(self, canvas: Canvas) -> None:
        """Draws what covers the players."""

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        """Draws what the rules take it for."""
