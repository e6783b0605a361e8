"""A level's art, made ready for the canvas."""

from collections.abc import Callable, Iterable

import arcade
from PIL import Image, ImageFilter, ImageOps

from arcadegames.drawing.level_art import level_art, scale_of
from arcadegames.levels.level import Level
from arcadegames.levels.timing import Schedule
from arcadegames.tiled import Stamp
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Picture
from arcadegames.ui.wiring.baking import Baker

BLURRED_SIZE = (240, 160)


class LevelArt:
    """A painted level, which all its stages share. Painting needs no OpenGL, so the worker can do it."""

    def __init__(self, level: Level) -> None:
        art = level_art(level)
        self.level, self.front = level, art.front
        self._behind = art.behind
        self._baker = Baker(art.backdrop, art.behind) if any(stamp.owner for stamp in art.behind) else None
        frames = {id(image): image for stamp in (*art.behind, *art.front) for image in stamp.frames}
        self._scale = scale_of(art.backdrop, level)
        self._pictures = {identity: Picture(image, self._scale) for identity, image in frames.items()}
        small = ImageOps.fit(art.backdrop, BLURRED_SIZE, Image.Resampling.BOX)
        # Each of these images is replaced by its texture when it is first drawn.
        self._blurred: Image.Image | arcade.gl.Texture2D = small.filter(ImageFilter.GaussianBlur(1.3))
        self._backdrop: Image.Image | arcade.gl.Texture2D = art.backdrop

    def backdrop(self, canvas: Canvas) -> arcade.gl.Texture2D:
        if isinstance(self._backdrop, Image.Image):
            self._backdrop = canvas.backdrop(self._backdrop)
        return self._backdrop

    def blurred(self, canvas: Canvas) -> arcade.gl.Texture2D:
        """The level out of focus, to lie behind a menu."""
        if isinstance(self._blurred, Image.Image):
            self._blurred = canvas.backdrop(self._blurred)
        return self._blurred

    def draw_behind(self, canvas: Canvas, seconds: float, opacity_of: Callable[[Schedule], float]) -> None:
        """Draws all that lies behind the players."""
        backdrop = self.backdrop(canvas)
        stamps = self._baker.unbaked(backdrop, opacity_of) if self._baker else self._behind
        canvas.fill(backdrop)
        self.draw_stamps(canvas, stamps, seconds, opacity_of)

    def draw_stamps(
        self, canvas: Canvas, stamps: Iterable[Stamp], seconds: float, opacity_of: Callable[[Schedule], float]
    ) -> None:
        for stamp in stamps:
            alpha = opacity_of(stamp.owner) if stamp.owner else 1
            if not alpha:
                continue
            picture = self._pictures[id(stamp.frames[stamp.frame_at(seconds)])]
            left, top = stamp.x / self._scale, stamp.y / self._scale
            canvas.set_blend(stamp.blend)
            canvas.draw(picture, left + picture.width / 2, top + picture.height / 2, alpha=alpha)
        canvas.set_blend(None)
