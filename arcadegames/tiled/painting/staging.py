"""A map's art arranged for a game, which should draw few pixels on each frame."""

from dataclasses import dataclass

from PIL import Image

from ..geometry import Box
from ..model import Map
from .painter import Skip, draw, layer_stamps
from .shrinking import shrunk
from .sprites import Sprites, Stamp

_PIECE = 256
_CLEAR = (0, 0, 0, 0)


@dataclass(frozen=True)
class PaintedMap:
    """Draw the backdrop, then `behind`, then the players, then `front`."""

    backdrop: Image.Image
    behind: list[Stamp]
    front: list[Stamp]


def scenery(map: Map, skip: Skip = lambda _: False, size: tuple[int, int] | None = None) -> PaintedMap:
    """Given a smaller size, it is never held at its own, which could take a gigabyte."""
    sprites, size = Sprites(animated=True), size or (map.width, map.height)
    back, front = _Plane(size), _Plane(size)
    for layer in map.layers:
        for each in shrunk(layer_stamps(map, layer, skip, sprites), max(size) / max(map.width, map.height)):
            (front if layer.foreground else back).add(each)
    backdrop, behind = back.finish()
    still, moving = front.finish()
    return PaintedMap(backdrop, behind, _pieces(still, (0, 0, *still.size)) + moving)


class _Plane:
    """Flattens stamps into one still image, with the animations and whatever covers them on top.

    Still art gathers on a canvas. An animation first lifts what lies in its box off the canvas: into the
    base where no animation has been yet, and otherwise into a stamp that goes between the two.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self._canvas = Image.new("RGBA", size)
        self._animated = Image.new("1", self._canvas.size)
        self._base: list[Stamp] = []
        self._stamps: list[Stamp] = []
        self._boxes: dict[Box, None] = {}

    def add(self, stamp: Stamp) -> None:
        if len(stamp.frames) == 1:
            draw(self._canvas, stamp)
        else:
            self._lift(stamp.box)
            self._animated.paste(1, stamp.box)
            self._boxes[stamp.box] = None
            self._stamps.append(stamp)

    def finish(self) -> tuple[Image.Image, list[Stamp]]:
        for box in self._boxes:
            self._lift(box)
        for piece in self._base:
            draw(self._canvas, piece)
        return self._canvas, self._stamps

    def _lift(self, box: Box) -> None:
        art, animated = self._canvas.crop(box), self._animated.crop(box)
        if art.getbbox():
            self._canvas.paste(_CLEAR, box)
            nothing = Image.new("RGBA", art.size)
            self._base += _pieces(Image.composite(nothing, art, animated), box)
            self._stamps += _pieces(Image.composite(art, nothing, animated), box)


def _pieces(image: Image.Image, box: Box) -> list[Stamp]:
    """The image that lies at `box`, cut up, with the transparent parts cropped away."""
    pieces = []
    for top in range(0, image.height, _PIECE):
        for left in range(0, image.width, _PIECE):
            piece = image.crop((left, top, min(left + _PIECE, image.width), min(top + _PIECE, image.height)))
            if shown := piece.getbbox():
                pieces.append(Stamp(box[0] + left + shown[0], box[1] + top + shown[1], (piece.crop(shown),)))
    return pieces
