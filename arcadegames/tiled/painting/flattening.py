"""Flattens a map's art for a game, so that each frame draws as few pixels as it can."""

from dataclasses import dataclass, replace

from PIL import Image

from arcadegames.tiled.geometry import Box, overlap
from arcadegames.tiled.model import Map
from arcadegames.tiled.painting.painter import Painter, Separate, Skip, never
from arcadegames.tiled.painting.stamps import Stamp, is_opaque

_PIECE_SIDE = 256
_CLEAR = (0, 0, 0, 0)


@dataclass(frozen=True)
class PaintedMap:
    """A map's art for a game. Draw the backdrop, then `behind`, then the players, then `front`."""

    backdrop: Image.Image
    behind: list[Stamp]
    front: list[Stamp]


def paint_for_play(
    map: Map, skip: Skip = never, size: tuple[int, int] | None = None, separate: Separate = never
) -> PaintedMap:
    """Flattens all the art that never changes.

    Animations, and the layers and objects that `separate` chooses, stay stamps of their own in their place
    in the drawing order. So a game can leave out any stamp that has an `owner`, and the rest looks right.
    A blended stamp stays one too, wherever what lies beneath it is not known yet.
    """
    painter = Painter(map, size, skip, separate, animated=True)
    back, front = _Flattener(painter.size), _Flattener(painter.size)
    for layer in map.layers:
        for each in painter.stamps(layer):
            (front if layer.foreground else back).add(each)
    backdrop, behind = back.finish()
    still_front, changing_front = front.finish()
    return PaintedMap(backdrop, behind, _pieces(still_front, 0, 0) + changing_front)


class _Flattener:
    """Flattens stamps into one still image, and a list of the stamps that must be drawn over it.

    Still art gathers on a canvas. When a changing stamp comes, the art in its box is lifted off the canvas,
    so that later art is not mixed with it. Lifted art that covers an earlier changing stamp joins the list;
    the rest goes back into the still image at the end.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self._canvas = Image.new("RGBA", size)
        self._changing_pixels = Image.new("1", size)
        self._changing_boxes: list[Box] = []
        self._beneath: list[Stamp] = []
        self._stamps: list[Stamp] = []
        self._batch, self._batch_pixels = 0, Image.new("1", size)

    def add(self, stamp: Stamp) -> None:
        if self._can_flatten(stamp):
            stamp.draw_on(self._canvas)
            return
        self._lift(stamp.box)
        self._changing_pixels.paste(1, stamp.box)
        self._changing_boxes.append(stamp.box)
        if stamp.blend:
            stamp = replace(stamp, blend=stamp.blend._replace(batch=self._batch_for(stamp.box)))
        self._stamps.append(stamp)

    def finish(self) -> tuple[Image.Image, list[Stamp]]:
        for box in self._changing_boxes:
            self._lift(box)
        for piece in self._beneath:
            piece.draw_on(self._canvas)
        return self._canvas, self._stamps

    def _can_flatten(self, stamp: Stamp) -> bool:
        if len(stamp.frames) > 1 or stamp.owner is not None:
            return False
        if stamp.blend is None:
            return True
        on_canvas = overlap(stamp.box, (0, 0, *self._canvas.size))
        return on_canvas is None or is_opaque(self._canvas.crop(on_canvas))

    def _batch_for(self, box: Box) -> int:
        """The number of the current batch of blended stamps, or of a new one if the box overlaps it."""
        if self._batch_pixels.crop(box).getbbox():
            self._batch, self._batch_pixels = self._batch + 1, Image.new("1", self._canvas.size)
        self._batch_pixels.paste(1, box)
        return self._batch

    def _lift(self, box: Box) -> None:
        art = self._canvas.crop(box)
        if art.getbbox():
            self._canvas.paste(_CLEAR, box)
            changing, nothing = self._changing_pixels.crop(box), Image.new("RGBA", art.size)
            self._beneath += _pieces(Image.composite(nothing, art, changing), *box[:2])
            self._stamps += _pieces(Image.composite(art, nothing, changing), *box[:2])


def _pieces(image: Image.Image, x: int, y: int) -> list[Stamp]:
    """An image whose top left is at `x`, `y`, cut into squares with their transparent parts cropped away."""
    pieces = []
    for top in range(0, image.height, _PIECE_SIDE):
        for left in range(0, image.width, _PIECE_SIDE):
            right, bottom = min(left + _PIECE_SIDE, image.width), min(top + _PIECE_SIDE, image.height)
            piece = image.crop((left, top, right, bottom))
            if shown := piece.getbbox():
                pieces.append(Stamp(x + left + shown[0], y + top + shown[1], (piece.crop(shown),)))
    return pieces
