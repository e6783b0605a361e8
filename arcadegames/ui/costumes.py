"""Drawing a costume on the canvas."""

import functools

from PIL import Image, ImageOps

from arcadegames.drawing.costumes.costume import RIGHT, Costume, costume, rimmed
from arcadegames.drawing.images import ART_DENSITY, padded
from arcadegames.engine.directions import Direction
from arcadegames.levels.level import Piece
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Picture

RIM_WIDTH = 3
PORTRAIT_SIDE = 64


class CostumeSprite:
    """A costume's frames as pictures. With a `rim`, each has an edge of that colour."""

    def __init__(self, worn: Costume, rim: str) -> None:
        self.costume, self._rim = worn, rim
        self._pictures: dict[tuple[int, bool], Picture] = {}

    @staticmethod
    def of(piece: Piece, rim: str = "") -> "CostumeSprite | None":
        """None if the game should draw its own art for the piece."""
        worn = costume(piece)
        return sprite_of(worn, rim) if worn else None

    @functools.cached_property
    def portrait(self) -> Picture:
        side = (PORTRAIT_SIDE - 2 * RIM_WIDTH) * ART_DENSITY
        image = padded(self.costume.portrait(), (side, side))
        return Picture(rimmed(image, self._rim, RIM_WIDTH * ART_DENSITY) if self._rim else image, ART_DENSITY)

    def picture(self, seconds: float = 0, facing: Direction = RIGHT) -> Picture:
        """The standing figure after so many seconds, for a view that places it in its own way."""
        walk = self.costume.walk(facing)
        return self._picture(walk.standing.frames[walk.standing.frame_at(seconds)], walk.width)

    def draw(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        seconds: float,
        *,
        facing: Direction = RIGHT,
        is_moving: bool = False,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Draws the piece at (x, y), in the frame that its animation shows after so many seconds."""
        walk = self.costume.walk(facing)
        animation = walk.moving if is_moving else walk.standing
        frame = animation.frames[animation.frame_at(seconds)]
        angle += -self.costume.rotation if walk.is_mirrored else self.costume.rotation
        picture = self._picture(frame, walk.width, is_turned=bool(angle))
        width = scale * walk.width * picture.image.width / frame.width
        height = scale * walk.height * picture.image.height / frame.height
        y += self.costume.drop
        canvas.draw(picture, x, y, size=(width, height), angle=angle, alpha=alpha, mirror=walk.is_mirrored)

    def _picture(self, frame: Image.Image, width: float, *, is_turned: bool = False) -> Picture:
        needs_margin = is_turned and not self._rim  # Or art that fills its tile would have jagged edges.
        key = id(frame), needs_margin
        if key not in self._pictures:
            density = frame.width / max(width, 1)
            image = rimmed(frame, self._rim, RIM_WIDTH * min(density, 16)) if self._rim else frame
            self._pictures[key] = Picture(ImageOps.expand(image, 2) if needs_margin else image, density)
        return self._pictures[key]


@functools.lru_cache(maxsize=32)
def sprite_of(worn: Costume, rim: str = "") -> CostumeSprite:
    """Pieces that look alike share their pictures."""
    return CostumeSprite(worn, rim)
