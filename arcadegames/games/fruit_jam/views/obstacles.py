"""How a moving obstacle looks. Still ones are part of the backdrop."""

import math

from PIL import Image

from arcadegames.drawing.level_art import paint_plain
from arcadegames.engine.geometry import Point
from arcadegames.games.fruit_jam.courses import Course
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.levels.level import Figure
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import ART_DENSITY, Picture

MOST_PIXELS = 1_000_000
"""For the pictures of all that have no tile, which must fit the atlas."""
LONGEST_SIDE = 1024
INK_MARGIN = 12
LOOKS_AHEAD = (0.1, 8, 16, 32, 64, 128, 256)
"""In ticks."""


class ObstacleView:
    def __init__(self, level: Beach, course: Course) -> None:
        self._course = course
        self._look = Outfit.of(course.obstacle) or _plain(level, course)
        self.pictures = self._look.pictures if isinstance(self._look, Outfit) else [self._look]
        self._sets_off_left = self._goes_left(0)

    def draw(self, canvas: Canvas, moment: float, seconds: float) -> None:
        course = self._course
        (x, y), angle = course.middle(moment), math.degrees(course.angle(moment))
        mirror = course.obstacle.turns_round and self._goes_left(moment) != self._sets_off_left
        if isinstance(self._look, Outfit):
            self._look.draw(canvas, x, y, seconds, angle=angle, mirror=mirror)
        else:
            canvas.draw(self._look, x, y, angle=angle)

    def _goes_left(self, moment: float) -> bool:
        """On an upright stretch, it is the way that it will go next."""
        here = self._course.middle(moment).x
        moves = (self._course.middle(moment + ahead).x - here for ahead in LOOKS_AHEAD)
        return next((move < 0 for move in moves if abs(move) > 1e-6), False)


def _plain(level: Beach, course: Course) -> Picture:
    """In the texture that still obstacles have, centred on its middle."""
    points = [point for outline in course.outlines for point in outline.points]
    width, height = (2 * (max(map(abs, values)) + INK_MARGIN) for values in zip(*points, strict=True))
    room = math.sqrt(MOST_PIXELS / len(level.courses) / (width * height))
    density = min(ART_DENSITY, room, LONGEST_SIDE / max(width, height))
    image = Image.new("RGBA", (math.ceil(width * density), math.ceil(height * density)))
    figures = [
        Figure(
            points=tuple(Point(x + width / 2, y + height / 2) for x, y in outline.points),
            closed=outline.closed,
        )
        for outline in course.outlines
    ]
    paint_plain(image, level, figures, density)
    return Picture(image, density)
