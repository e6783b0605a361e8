"""Drawing a piece in the designer's own art."""

from functools import cached_property
from typing import ClassVar
from weakref import WeakValueDictionary

from PIL import ImageOps

from arcadegames.drawing.costumes import Costume, costume
from arcadegames.levels.level import Piece
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Picture

RIM = 2


class Outfit:
    """A costume, ready for the canvas."""

    _by_look: ClassVar[WeakValueDictionary[object, "Outfit"]] = WeakValueDictionary()

    def __init__(self, worn: Costume, tile: object) -> None:
        self.costume, self._tile = worn, tile  # Holding the tile keeps its id from being used again.
        self.pictures = [Picture(frame, frame.width / max(worn.width, 1)) for frame in worn.stamp.frames]

    @classmethod
    def of(cls, piece: Piece) -> "Outfit | None":
        """None if the game should draw its own art for the piece. Pieces that look alike share one."""
        obj = piece.origin
        if not (obj and obj.tile):
            return None
        look = type(piece), id(obj.tile), obj.width, obj.height, obj.rotation, obj.flip, obj.appearance
        outfit = cls._by_look.get(look)
        if outfit is None and (worn := costume(piece)):
            outfit = cls._by_look[look] = cls(worn, obj.tile)
        return outfit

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
        frame, turned = worn.stamp.frame_at(seconds), angle + (-worn.rotation if mirror else worn.rotation)
        plain = self.pictures[frame]
        picture = self._rimmed[frame] if turned else plain
        across, down = (scale * own / usual for own, usual in zip(picture.pixels, plain.pixels, strict=True))
        size = worn.width * across, worn.height * down
        canvas.draw(picture, x, y, size=size, angle=turned, alpha=alpha, mirror=mirror)

    @cached_property
    def _rimmed(self) -> list[Picture]:
        """With clear pixels round them, or art that fills its tile would have jagged edges as it turns."""
        return [Picture(ImageOps.expand(picture.image, RIM)) for picture in self.pictures]
