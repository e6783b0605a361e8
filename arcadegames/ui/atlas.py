"""Which pictures are on the graphics card."""

import struct

import arcade
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import Allocator, AllocatorException

from arcadegames.ui.pictures import Picture

USUAL_SIZE, MAX_SIDE = (4096, 1536), 8192
BORDER = 1
Edges = tuple[int, int, int, int]
PLACE = struct.Struct("8f")
"""The box of a picture's visible part, twice: as fractions of the atlas, and of the whole picture."""


def texture(context: arcade.ArcadeContext, size: tuple[int, int]) -> arcade.gl.Texture2D:
    """An empty texture in BGRA order, which software OpenGL draws twice as fast as Arcade's RGBA."""
    made = context.texture(size, wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
    made.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return made


def write(onto: arcade.gl.Texture2D, image: Image.Image, x: int = 0, y: int = 0) -> None:
    onto.use(0)
    data = image.tobytes("raw", "BGRA")
    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, *image.size, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, data)


class Atlas:
    """One texture that fills up with pictures and is then emptied. Each picture remembers its own place."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context, self._max_side = context, min(MAX_SIDE, context.info.MAX_TEXTURE_SIZE)
        self.texture = texture(context, (1, 1))
        self._empty(*USUAL_SIZE)

    def add(self, picture: Picture) -> bool:
        """Copies a picture into the texture, unless it is there already. False if there is no room."""
        if picture.placed_by is not self.allocator:
            image = picture.image
            while max(image.size) + 2 * BORDER > self._max_side:
                image = image.reduce(2)
            whole, shown = image.size, _visible_part(image)
            image = image.crop(shown)
            size = image.width + 2 * BORDER, image.height + 2 * BORDER
            try:
                x, y = self.allocator.alloc(*size)
            except AllocatorException:
                return False
            bordered = image.resize(size, Image.Resampling.NEAREST)  # Its edge is spread into the border.
            bordered.paste(image, (BORDER, BORDER))
            write(self.texture, bordered, x, y)
            edges = x + BORDER, y + BORDER, x + BORDER + image.width, y + BORDER + image.height
            picture.place = PLACE.pack(*_fractions(edges, self.texture.size), *_fractions(shown, whole))
            picture.placed_by = self.allocator
        return True

    def make_room(self, *, grow: bool) -> None:
        """Empties the atlas, and either doubles its area or gives it back its usual size."""
        width, height = self.texture.size
        if not grow:
            self._empty(*USUAL_SIZE)
        elif height < width:
            self._empty(width, 2 * height)
        else:
            self._empty(2 * width, height)

    def _empty(self, width: int, height: int) -> None:
        size = min(width, self._max_side), min(height, self._max_side)
        if size != self.texture.size:
            self.texture = texture(self._context, size)
        self.allocator = Allocator(*size)
        """Hands out places. Emptying replaces it, which is how a picture tells that its place is gone."""


def _visible_part(image: Image.Image) -> Edges:
    """The visible part, since clear pixels cost as much to draw as any. A rim of them keeps the edge soft."""
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    return max(0, left - 1), max(0, top - 1), min(image.width, right + 1), min(image.height, bottom + 1)


def _fractions(edges: Edges, size: tuple[int, int]) -> list[float]:
    return [edge / size[at % 2] for at, edge in enumerate(edges)]
