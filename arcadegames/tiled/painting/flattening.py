"""Flattens a map's art for a game, so that each frame draws as few pixels as it can."""

from dataclasses import dataclass, replace
from itertools import groupby

from PIL import Image

from arcadegames.tiled.geometry import PixelBox, overlap
from arcadegames.tiled.model import Map
from arcadegames.tiled.painting.painter import OwnerOf, Painter, Skip, never, no_owner
from arcadegames.tiled.painting.stamps import Stamp, is_opaque

_PIECE_SIDE = 256
_CLEAR = (0, 0, 0, 0)
_JOINED_CANVASES = 16
"""Joined stamps take memory, which tiles share. So they may cover the canvas only this many times."""


@dataclass(frozen=True)
class PaintedMap:
    """A map's art for a game. Draw the backdrop, then `behind`, then the players, then `front`."""

    backdrop: Image.Image
    behind: list[Stamp]
    front: list[Stamp]


def paint_for_play(
    map: Map, skip: Skip = never, size: tuple[int, int] | None = None, owner_of: OwnerOf = no_owner
) -> PaintedMap:
    """Flattens all the art that never changes.

    Animations, and the layers and objects that have an owner, stay stamps of their own in their place
    in the drawing order. So a game can leave out any stamp that has an `owner`, and the rest looks right.
    A blended stamp stays one too, wherever what lies beneath it is not known yet.
    """
    painter = Painter(map, size, skip, owner_of, animated=True)
    back, front = _Flattener(painter.size), _Flattener(painter.size)
    for layer in map.layers:
        flattener = front if layer.foreground else back
        for owner, stamps in groupby(painter.stamps(layer), _joinable_owner):
            for each in flattener.joined(list(stamps)) if owner else stamps:
                flattener.add(each)
    backdrop, behind = back.finish()
    still_front, changing_front = front.finish()
    return PaintedMap(backdrop, behind, cut_up(still_front, 0, 0) + changing_front)


def _joinable_owner(stamp: Stamp) -> object:
    return stamp.owner if len(stamp.frames) == 1 and not stamp.blend else ()


class _Flattener:
    """Flattens stamps into one still image, and a list of the stamps that must be drawn over it.

    Still art gathers on a canvas. When a changing stamp comes, the art in its box is lifted off the canvas,
    so that later art is not mixed with it. Lifted art that covers an earlier changing stamp joins the list;
    the rest goes back into the still image at the end.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self._canvas = Image.new("RGBA", size)
        self._changing_pixels = Image.new("1", size)
        self._changing_boxes: list[PixelBox] = []
        self._beneath: list[Stamp] = []
        self._stamps: list[Stamp] = []
        self._batch, self._batch_pixels = 0, Image.new("1", size)
        self._pixels_to_join = _JOINED_CANVASES * size[0] * size[1]

    def joined(self, stamps: list[Stamp]) -> list[Stamp]:
        """Still stamps of one owner as a few large ones, which are quick to draw and fade as a whole."""
        if len(stamps) == 1 or self._pixels_to_join <= 0:
            return stamps
        image = Image.new("RGBA", self._canvas.size)
        for each in stamps:
            each.draw_on(image)
        pieces = [replace(each, owner=stamps[0].owner) for each in cut_up(image, 0, 0)]
        self._pixels_to_join -= sum(each.frames[0].width * each.frames[0].height for each in pieces)
        return pieces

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
        if len(stamp.frames) > 1 or stamp.owner:
            return False
        if stamp.blend is None:
            return True
        on_canvas = overlap(stamp.box, (0, 0, *self._canvas.size))
        return on_canvas is None or is_opaque(self._canvas.crop(on_canvas))

    def _batch_for(self, box: PixelBox) -> int:
        """The number of the current batch of blended stamps, or of a new one if the box overlaps it."""
        if self._batch_pixels.crop(box).getbbox():
            self._batch, self._batch_pixels = self._batch + 1, Image.new("1", self._canvas.size)
        self._batch_pixels.paste(1, box)
        return self._batch

    def _lift(self, box: PixelBox) -> None:
        art = self._canvas.crop(box)
        if art.getbbox():
            self._canvas.paste(_CLEAR, box)
            changing, nothing = self._changing_pixels.crop(box), Image.new("RGBA", art.size)
            self._beneath += cut_up(Image.composite(nothing, art, changing), *box[:2])
            self._stamps += cut_up(Image.composite(art, nothing, changing), *box[:2])


def cut_up(image: Image.Image, x: int, y: int) -> list[Stamp]:
    """An image whose top left is at `x`, `y`, cut into squares with their transparent parts cropped away."""
    pieces = []
    for top in range(0, image.height, _PIECE_SIDE):
        for left in range(0, image.width, _PIECE_SIDE):
            right, bottom = min(left + _PIECE_SIDE, image.width), min(top + _PIECE_SIDE, image.height)
            piece = image.crop((left, top, right, bottom))
            if shown := piece.getbbox():
                pieces.append(Stamp(x + left + shown[0], y + top + shown[1], (piece.crop(shown),)))
    return pieces
