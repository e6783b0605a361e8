"""luckyRat's score display: the pizza, the level, the clock, and the total that slices are counted into."""

import functools
import math

from PIL import Image, ImageDraw

from arcadegames.engine.art import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.games.lucky_rat import sounds
from arcadegames.games.lucky_rat.level import ASSETS
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import ART_DENSITY, Picture, Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import Face

SLICE, PIZZA = Sheet(ASSETS.sprite("slice")), Sheet(ASSETS.sprite("pizza"), 2)
PIE, TOTAL = Point(50, 46), Point(782, 38)
COUNTING_BEAT, FLIGHT_SECONDS = 0.2, 0.4
MOST_CUTS = 16
"""A pizza of more slices than this would be all gaps."""


@functools.lru_cache(maxsize=32)
def _pie(left: int, whole: int) -> Picture:
    tray, pizza = (cell.image for cell in PIZZA.cells)
    mask = Image.new("L", (pizza.width * 2, pizza.height * 2))
    pen, box = ImageDraw.Draw(mask), (0, 0, *mask.size)
    sweep, gap = 360 / whole, 4 if 1 < whole <= MOST_CUTS else 0
    for index in range(left):
        pen.pieslice(box, index * sweep - 90, (index + 1) * sweep - 90, fill=255, outline=0, width=gap)
    slices = Image.composite(pizza, Image.new("RGBA", pizza.size), mask.reduce(2))
    return Picture(Image.alpha_composite(tray, slices), ART_DENSITY)


class Scoreboard:
    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage = stage
        self._hit_at = -1.0
        self._departures: list[float] = []
        """When each saved slice leaves the pizza for the total."""
        self._counted = 0
        self._counted_at = -1.0

    @property
    def slices_left(self) -> int:
        return self._stage.round.slices - sum(at <= self._stage.time for at in self._departures)

    def lose_slice(self) -> None:
        self._hit_at = self._stage.time

    def start_counting(self) -> None:
        stage = self._stage
        if stage.standings.total is not None:
            self._departures = [stage.time + COUNTING_BEAT * place for place in range(stage.round.slices)]

    def count_arrivals(self) -> None:
        now = self._stage.time
        if self._counted < sum(at + FLIGHT_SECONDS <= now for at in self._departures):
            self._counted, self._counted_at = self._counted + 1, now
            self._stage.sound(sounds.SLICE, pitch=1 + 0.06 * min(self._counted, 8))

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        theme.face(canvas, Box(56, 14, 400, 62), Face.SUNKEN)
        canvas.text(stage.standings.heading, 102, 38, 22, anchor=LEFT, fit=284)
        swell = 0.25 * jiggle(stage.time - self._hit_at)
        canvas.draw(_pie(self.slices_left, stage.round.level.slices), *PIE, scale=1.05 + swell)
        stage.draw_clock(canvas, shows_from=math.inf)
        if stage.standings.total is not None:
            self._draw_total(canvas, stage.standings.total + self._counted)

    def _draw_total(self, canvas: Canvas, total: int) -> None:
        now = self._stage.time
        theme.face(canvas, Box(668, 14, 822, 62), Face.SUNKEN)
        canvas.text("Total", 686, 38, 21, theme.MUTED, anchor=LEFT)
        canvas.text(str(total), *TOTAL, 30, GOLD, fit=56, scale=1 + 0.5 * jiggle(now - self._counted_at))
        for departure in self._departures:
            if 0 <= (share := (now - departure) / FLIGHT_SECONDS) < 1:
                x, y = PIE.toward(TOTAL, share)
                canvas.draw(SLICE[0], x, y + 70 * math.sin(math.pi * share), scale=1.5, angle=360 * share)
