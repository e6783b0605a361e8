"""Which pictures are on the graphics card."""

import struct

import arcade
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import Allocator, AllocatorException

from arcadegames.ui.pictures import Picture

USUAL_SIZE, LONGEST_SIDE = (4096, 1536), 8192
BORDER = 1
CROWDED = 0.25
Edges = tuple[int, int, int, int]
PLACE = struct.Struct("8f")
"""The box of what shows of a picture, twice: in shares of its texture, and of the picture."""


def texture(context: arcade.ArcadeContext, size: tuple[int, int]) -> arcade.gl.Texture2D:
    """In a window's own byte order, which software OpenGL draws twice as fast as Arcade's."""
    made = context.texture((1, 1), wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
    made._width, made._height = size  # Made at its size, it would be cleared twice.
    made.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return made


def write(onto: arcade.gl.Texture2D, image: Image.Image, x: int = 0, y: int = 0) -> None:
    onto.use(0)
    data = image.tobytes("raw", "BGRA")
    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, *image.size, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, data)


class Atlas:
    """One texture that fills up and is then emptied. It holds on to no picture: each knows its own place."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context, self._longest = context, min(LONGEST_SIDE, context.info.MAX_TEXTURE_SIZE)
        self.texture = texture(context, (1, 1))
        self._empty(*USUAL_SIZE)

    def add(self, picture: Picture) -> bool:
        """False if there is no room."""
        if picture.placed_by is not self.filling:
            image = picture.image
            while max(image.size) + 2 * BORDER > self._longest:
                image = image.reduce(2)
            whole, shown = image.size, _shown(image)
            image = image.crop(shown)
            size = image.width + 2 * BORDER, image.height + 2 * BORDER
            try:
                x, y = self.filling.alloc(*size)
            except AllocatorException:
                return False
            bordered = image.resize(size, Image.Resampling.NEAREST)  # Its edge is spread into the border.
            bordered.paste(image, (BORDER, BORDER))
            write(self.texture, bordered, x, y)
            edges = x + BORDER, y + BORDER, x + BORDER + image.width, y + BORDER + image.height
            picture.place = PLACE.pack(*_shares(edges, self.texture.size), *_shares(shown, whole))
            picture.placed_by = self.filling
        return True

    def make_room(self, *, grow: bool) -> None:
        width, height = self.texture.size
        if grow:
            width, height = (width, 2 * height) if height < width else (2 * width, height)
        self._empty(width, height)

    def tidy(self) -> None:
        """Makes room at a quiet moment, so that it need not be made in play."""
        if self.filling.strips[-1].y2 > CROWDED * self.texture.height:
            self._empty(*USUAL_SIZE)

    def _empty(self, width: int, height: int) -> None:
        size = min(width, self._longest), min(height, self._longest)
        if size != self.texture.size:
            self.texture = texture(self._context, size)
        self.filling = Allocator(*size)
        """A picture's place holds for as long as this is the one that gave it."""


def _shown(image: Image.Image) -> Edges:
    """Transparent pixels cost as much to draw as any. A rim of them stays, to keep the edge soft."""
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    return max(0, left - 1), max(0, top - 1), min(image.width, right + 1), min(image.height, bottom + 1)


def _shares(edges: Edges, size: tuple[int, int]) -> list[float]:
    return [edge / size[at % 2] for at, edge in enumerate(edges)]
