"""Drawing a piece in the designer's own art."""

from arcadegames.engine.costumes import Costume, costume
from arcadegames.engine.level import Piece
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Picture


class Outfit:
    """A costume, ready for the canvas."""

    def __init__(self, worn: Costume) -> None:
        self.costume = worn
        self.pictures = [Picture(frame, frame.width / max(worn.width, 1)) for frame in worn.stamp.frames]

    @classmethod
    def of(cls, piece: Piece) -> "Outfit | None":
        """None if the game should draw its own art for the piece."""
        worn = costume(piece)
        return cls(worn) if worn else None

    def draw(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        seconds: float,
        *,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
        mirror: bool = False,
    ) -> None:
        """Centred on (x, y), in the frame that its animation shows after so many seconds."""
        worn = self.costume
        picture, size = self.pictures[worn.stamp.frame_at(seconds)], (worn.width * scale, worn.height * scale)
        turned = angle + (-worn.rotation if mirror else worn.rotation)
        canvas.draw(picture, x, y, size=size, angle=turned, alpha=alpha, mirror=mirror)
