"""How the wind is shown besides the flags: streaks in the sky, a gauge among the scores, and chimes."""

import math

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, sign
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.view import sounds
from arcadegames.games.fruit_jam.world.weather import WARNING_TICKS
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import BAR, ICONS, SCREEN, Face, Icon

GAUGE = Box.centred(SCREEN.centre.x, 68, 220, 44)
UNLIT = "#5d4a78"
STREAKS = 9


class WindView:
    def __init__(self, stage: Stage[FruitRound]) -> None:
        self._stage, self._level, self._weather = stage, stage.round.level, stage.round.weather
        self._has_chimed = False

    @property
    def coming(self) -> float | None:
        """The next gust, once it is announced."""
        round_ = self._stage.round
        now, then = self._weather.gust(round_.tick), self._weather.gust(round_.tick + WARNING_TICKS)
        return then if then != now and not round_.finished else None

    @property
    def pulse(self) -> float:
        """From 0 to 1, for whatever announces a gust."""
        return 0.6 if self._stage.calm else abs(math.sin(self._stage.time * 6))

    def strength(self, gust: float) -> float:
        """The whole wind in a gust, from -1 to 1 of the strongest that the beach has."""
        return (self._level.wind + gust) / (abs(self._level.wind) + self._level.gust or 1)

    def on_tick(self) -> None:
        is_announced = self.coming is not None
        if is_announced and not self._has_chimed:
            self._stage.sound(sounds.CHIMES)
        self._has_chimed = is_announced

    def draw_streaks(self, canvas: Canvas) -> None:
        level, stage = self._level, self._stage
        strength = self.strength(self._weather.gust(stage.round.tick))
        if stage.calm or not (level.gust and strength):
            return
        for number in range(STREAKS):
            # The odd factors scatter the streaks, and move each to a new place on every lap.
            lap, life = divmod(stage.time / 1.3 + number / STREAKS, 1)
            x = level.width * ((number * 0.382 + lap * 0.618) % 1) + 520 * strength * (life - 0.5)
            y = level.height * (0.15 + 0.5 * ((number * 0.618 + lap * 0.273) % 1))
            alpha = 0.5 * math.sin(math.pi * life)
            canvas.draw(BAR[0], x, y, size=(110 * abs(strength), 4), tint=WHITE, alpha=alpha)

    def draw_gauge(self, canvas: Canvas) -> None:
        """Two arrows each way. Those of the present gust are lit, and those of the coming one pulse."""
        level, coming, (middle, y) = self._level, self.coming, GAUGE.centre
        now = round(2 * self._weather.gust(self._stage.round.tick) / level.gust)
        then = 0 if coming is None else round(2 * coming / level.gust)
        theme.face(canvas, GAUGE, Face.SUNKEN)
        if coming is None:
            canvas.text("gust" if now else "calm", middle, y, 18)
        else:
            canvas.text("soon" if then else "lull", middle, y, 18, GOLD, scale=1 + 0.15 * self.pulse)
        for arrow in (-2, -1, 1, 2):
            x, angle = middle + 20 * sign(arrow) + 32 * arrow, 0 if arrow > 0 else 180
            tint = CREAM if _lights(now, arrow) else UNLIT
            canvas.draw(ICONS[Icon.RIGHT], x, y, scale=0.8, angle=angle, tint=tint)
            if _lights(then, arrow):
                canvas.draw(
                    ICONS[Icon.RIGHT], x, y, scale=0.95, angle=angle, tint=GOLD, alpha=0.3 + self.pulse
                )


def _lights(gust: int, arrow: int) -> bool:
    """Whether a gust of this many arrows lights that one. Both are negative to the left."""
    return sign(gust) == sign(arrow) and abs(arrow) <= abs(gust)
