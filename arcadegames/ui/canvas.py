"""Drawing in a space of fixed size, y down, that is scaled to the window with its shape kept."""

import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import arcade
from PIL import Image

from arcadegames.drawing.palette import CREAM
from arcadegames.engine.geometry import Box, Point
from arcadegames.levels.level import Level
from arcadegames.tiled import Blend
from arcadegames.ui import atlas
from arcadegames.ui.batch import Batch
from arcadegames.ui.pictures import Picture, as_level_shows, lettering, ninths, poster, text_width

WHITE = "#ffffff"
LEFT, CENTRE, RIGHT = 0, 0.5, 1
SMALLEST_FIT = 0.45
"""Text that would have to shrink further than this to fit is cut short instead."""
ACTOR_WIDTH = 180
"""No actor is wider. Actors move and turn, so they are halved only when they are shown very small."""
MIDDLE_NINTH = 4
_DOT = Picture(Image.new("RGBA", (4, 4), WHITE))


class Canvas:
    """Views draw on it anew for every frame, inside a `space`. Leaving the space draws it all in one call."""

    def __init__(self, window: arcade.Window, batch: Batch) -> None:
        self._window, self._batch = window, batch
        self._shift = Point(0, 0)
        self.width = self.height = self.density = 1.0
        self.opacity = 1.0
        """That of whatever is drawn next, on top of its own alpha."""
        self._confines: tuple[Box, Box] | None = None
        self._level: Level | None = None

    @contextmanager
    def with_sprites_of(self, level: Level) -> Iterator[None]:
        """Meanwhile, each sprite that the level replaces is drawn with the level's own picture."""
        self._level = level
        try:
            yield
        finally:
            self._level = None

    @property
    def is_confined(self) -> bool:
        return self._confines is not None

    @contextmanager
    def confined(self, part: Box, whole: Box) -> Iterator[None]:
        """Within this block, spaces are fitted to `part` of the space `whole`, and not to the window."""
        self._confines = part, whole
        try:
            yield
        finally:
            self._confines = None

    def cover(self, texture: arcade.gl.Texture2D, shade: float = 1) -> None:
        """Draws a texture as large as it fits in the window."""
        self._enter(*texture.size, Point(0, 0), shade)
        self.fill(texture)

    @contextmanager
    def space(
        self, width: float, height: float, shift: Point | None = None, shade: float = 1
    ) -> Iterator["Canvas"]:
        self._enter(width, height, shift or Point(0, 0), shade)
        try:
            yield self
        finally:
            self._batch.flush()

    def from_window(self, x: float, y: float) -> Point:
        port = self._viewport()
        return Point((x - port.left) / port.width * self.width, (port.bottom - y) / port.height * self.height)

    def backdrop(self, image: Image.Image) -> arcade.gl.Texture2D:
        """A texture for `fill`, no larger than the graphics card takes."""
        factor = math.ceil(max(image.size) / self._window.ctx.info.MAX_TEXTURE_SIZE)
        image = image.reduce(factor) if factor > 1 else image
        texture = atlas.texture(self._window.ctx, image.size)
        atlas.write(texture, image)
        return texture

    def fill(self, texture: arcade.gl.Texture2D, alpha: float = 1, *, is_flipped: bool = False) -> None:
        """Covers the space with a texture, beneath its pictures. A framebuffer's texture is flipped."""
        context = self._window.ctx
        is_exact = texture.width == round(context.viewport[2] * self._window.get_pixel_ratio())
        texture.filter = (context.NEAREST,) * 2 if is_exact else (context.LINEAR,) * 2
        # In a shake the picture moves and its quad does not, so that its edge is smeared over the gap.
        x, y = self._shift.x / self.width, self._shift.y / self.height
        quad = self.width / 2 - self._shift.x, self.height / 2 - self._shift.y, self.width, self.height
        top, bottom = (1, 0) if is_flipped else (0, 1)
        self._batch.fill(texture, quad, (-x, top - y, 1 - x, bottom - y), alpha)

    def set_blend(self, blend: Blend | None) -> None:
        """Sets the blend mode of the pictures that are drawn next. None is the normal one."""
        self._batch.set_blend(blend)

    def draw(
        self,
        picture: Picture,
        x: float,
        y: float,
        *,
        scale: float = 1,
        size: tuple[float, float] | None = None,
        angle: float = 0,
        tint: str = WHITE,
        alpha: float = 1,
        mirror: bool = False,
    ) -> None:
        """Draws a picture centred on (x, y), and turned clockwise in degrees."""
        if self._level:
            picture = as_level_shows(self._level, picture)
        width, height = size or (picture.width * scale, picture.height * scale)
        halved_from = self.density * (2 if width > ACTOR_WIDTH else 2.9)
        if picture.pixels[0] >= halved_from * width and picture.pixels[1] >= halved_from * height:
            picture = picture.halved
        self._batch.add(picture, x, y, -width if mirror else width, height, angle, tint, alpha * self.opacity)

    def poster(self, path: Path, box: Box, tint: str = WHITE) -> None:
        """Draws a picture file as large as it fits in the box."""
        picture = poster(path)
        scale = min(box.width / picture.width, box.height / picture.height)
        if scale * self.density <= 1.1:  # It is shown at little more than half its pixels, or less.
            picture = picture.halved
        self.draw(picture, *box.centre, scale=scale, tint=tint)

    def stretch(self, picture: Picture, box: Box, tint: str = WHITE, alpha: float = 1) -> None:
        self.draw(picture, *box.centre, size=(box.width, box.height), tint=tint, alpha=alpha)

    def frame(
        self, picture: Picture, corner: int, box: Box, tint: str = WHITE, *, hollow: bool = False
    ) -> None:
        """Draws a frame of any size. Its middle and edges stretch, and its corners keep their shape."""
        if self._level:
            picture = as_level_shows(self._level, picture)
        inset = min(corner, box.width / 2, box.height / 2)
        xs = (box.left, box.left + inset, box.right - inset, box.right)
        ys = (box.top, box.top + inset, box.bottom - inset, box.bottom)
        cells = itertools.product(itertools.pairwise(ys), itertools.pairwise(xs))
        for index, (part, ((top, bottom), (left, right))) in enumerate(
            zip(ninths(picture, corner), cells, strict=True)
        ):
            if index != MIDDLE_NINTH or not hollow:
                self.stretch(part, Box(left, top, right, bottom), tint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        color: str = CREAM,
        *,
        anchor: float = CENTRE,
        fit: float = math.inf,
        scale: float = 1,
        alpha: float = 1,
        outlined: bool = True,
    ) -> None:
        """Writes one line, centred on y. It shrinks, and at worst is cut short, to be no wider than `fit`."""
        if not text:
            return
        while text_width(text, size) * SMALLEST_FIT > fit and len(text) > 2:
            # No letter is under a pixel wide, so a huge text is cut down in one step.
            kept = min(len(text) - 2, int(fit))
            text = f"{text[:kept]}…"
        while (width := text_width(text, size, self.density)) > fit and size > 1:
            size -= 1
        x += (0.5 - anchor) * width
        x, y = (round(value * self.density) / self.density for value in (x, y))
        picture = lettering(text, size, self.density, outlined=outlined)
        self.draw(picture, x, y, scale=scale, tint=color, alpha=alpha)

    def line(
        self, a: tuple[float, float], b: tuple[float, float], color: str, width: float = 2, alpha: float = 1
    ) -> None:
        angle = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        self.draw(
            _DOT,
            *Point(*a).toward(b, 0.5),
            size=(math.dist(a, b), width),
            angle=angle,
            tint=color,
            alpha=alpha,
        )

    def outline(self, points: tuple[Point, ...] | list[Point], color: str, *, closed: bool = True) -> None:
        for a, b in itertools.pairwise([*points, *points[:1]] if closed else points):
            self.line(a, b, color)

    def ring(self, x: float, y: float, radius: float, color: str) -> None:
        angles = (math.tau * side / 12 for side in range(12))
        self.outline(
            [Point(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles], color
        )

    def _enter(self, width: float, height: float, shift: Point, shade: float) -> None:
        self.width, self.height, self._shift = width, height, shift
        port = self._viewport()
        self.density = round(port.width / width * self._window.get_pixel_ratio(), 2) or 0.01
        target = self._window.ctx.active_framebuffer
        zoom = 1 if target.is_default else target.width / self._window.width
        left, bottom, across, up = (round(zoom * each) for each in (*port[:2], port.width, port.height))
        target.viewport = left, bottom, across, up
        self._batch.aim(width, height, shift, shade)

    def _viewport(self) -> Box:
        """Where the space lies in the window, whose y runs up."""
        room = Box(0, 0, *self._window.get_size())
        if self._confines:
            part, whole = self._confines
            outer = _fitted(whole.width, whole.height, room)
            scale = outer.width / whole.width
            x, y = outer.left + part.centre.x * scale, outer.bottom - part.centre.y * scale
            room = Box.centred(x, y, part.width * scale, part.height * scale)
        return _fitted(self.width, self.height, room)


def _fitted(width: float, height: float, room: Box) -> Box:
    """The largest box of this shape in the middle of the room, in whole pixels."""
    scale = min(room.width / width, room.height / height)
    width, height = max(1, round(width * scale)), max(1, round(height * scale))
    left, top = math.floor(room.centre.x - width / 2), math.floor(room.centre.y - height / 2)
    return Box(left, top, left + width, top + height)
