"""How the wind is shown: flags on the beach, streaks in the sky, and a gauge among the scores."""

import math

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, clamp, sign
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.views.sprites import FLAG, FLAG_STRENGTHS
from arcadegames.games.fruit_jam.weather import WARNING_TICKS
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import BAR, ICONS, SCREEN, Face, Icon

GAUGE = Box.centred(SCREEN.centre.x, 68, 220, 44)
UNLIT = "#5d4a78"
STREAKS = 9
TURNING_TICKS = 12
"""A flag swings round just before the change, so that it is right when the change comes."""


class WindView:
    def __init__(self, stage: Stage[FruitRound]) -> None:
        self._stage, self._level, self._weather = stage, stage.round.level, stage.round.weather
        self._flags = [(flag.at, Outfit.of(flag)) for flag in self._level.flags_flown]
        self._strongest = abs(self._level.wind) + self._level.gust or 1
        self.pictures = [each for _, own in self._flags for each in (own.pictures if own else FLAG.cells)]

    @property
    def coming(self) -> float | None:
        """The next gust, once it is announced."""
        round_ = self._stage.round
        now, then = (self._weather.gust(round_.tick + ahead) for ahead in (0, WARNING_TICKS))
        return then if then != now and not round_.finished else None

    def draw_flags(self, canvas: Canvas) -> None:
        """The coming wind flies beside the present one, as a ghost."""
        stage, weather, coming = self._stage, self._weather, self.coming
        gust = weather.gust(stage.round.tick)
        if coming is not None:
            left = weather.spell - stage.round.tick % weather.spell
            gust += (coming - gust) * clamp(1 - left / TURNING_TICKS, 0, 1)
        for (x, y), outfit in self._flags:
            if outfit:
                outfit.draw(canvas, x, y, stage.time, mirror=self._level.wind + gust < 0)
                continue
            if coming is not None:
                self._draw_flag(canvas, x, y, coming, 0.3 + 0.35 * self._pulse)
            self._draw_flag(canvas, x, y, gust, 1)

    def draw_streaks(self, canvas: Canvas) -> None:
        level, stage = self._level, self._stage
        share = (level.wind + self._weather.gust(stage.round.tick)) / self._strongest
        for number in range(STREAKS if level.gust and share and not stage.calm else 0):
            lap, life = divmod(stage.time / 1.3 + number / STREAKS, 1)
            x = level.width * ((number * 0.382 + lap * 0.618) % 1) + 520 * share * (life - 0.5)
            y = level.height * (0.15 + 0.5 * ((number * 0.618 + lap * 0.273) % 1))
            canvas.draw(
                BAR[0], x, y, size=(110 * abs(share), 4), tint=WHITE, alpha=0.5 * math.sin(math.pi * life)
            )

    def draw_gauge(self, canvas: Canvas) -> None:
        """Two arrows each way. Those of the coming gust pulse."""
        level, coming, (middle, y) = self._level, self.coming, GAUGE.centre
        now = round(2 * self._weather.gust(self._stage.round.tick) / level.gust)
        then = 0 if coming is None else round(2 * coming / level.gust)
        theme.face(canvas, GAUGE, Face.SUNKEN)
        if coming is None:
            canvas.text("gust" if now else "calm", middle, y, 18)
        else:
            canvas.text("soon" if then else "lull", middle, y, 18, GOLD, scale=1 + 0.15 * self._pulse)
        for step in (-2, -1, 1, 2):
            blows, will_blow = (0 < abs(step) <= each * sign(step) for each in (now, then))
            x, angle = middle + 20 * sign(step) + 32 * step, 0 if step > 0 else 180
            canvas.draw(ICONS[Icon.RIGHT], x, y, scale=0.8, angle=angle, tint=CREAM if blows else UNLIT)
            if will_blow:
                canvas.draw(
                    ICONS[Icon.RIGHT], x, y, scale=0.95, angle=angle, tint=GOLD, alpha=0.3 + self._pulse
                )

    @property
    def _pulse(self) -> float:
        return 0.6 if self._stage.calm else abs(math.sin(self._stage.time * 6))

    def _draw_flag(self, canvas: Canvas, x: float, y: float, gust: float, alpha: float) -> None:
        share = (self._level.wind + gust) / self._strongest
        flutter = int(self._stage.time * (2 + 7 * abs(share))) % 2
        cell = flutter * FLAG_STRENGTHS + round(abs(share) * (FLAG_STRENGTHS - 1))
        canvas.draw(FLAG[cell], x, y, alpha=alpha, mirror=share < 0)
