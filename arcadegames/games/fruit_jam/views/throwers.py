"""How a thrower looks, with its aim, what it holds and its reload."""

import functools
import math
from enum import IntEnum

from arcadegames.drawing.palette import CREAM, INK, SEAT_COLORS
from arcadegames.engine.geometry import Point, clamp
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.level import FEET, Beach
from arcadegames.games.fruit_jam.pieces import Thrower
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.views.sprites import ARROW, PORTRAITS, THROWERS, label_scale, picture_of
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Picture
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind

HAND = Point(30, 6)
"""From the middle of a thrower's picture to where throws start."""
PORTRAIT_SIDE = 64
RELOAD_DOTS, RELOAD_RADIUS = 12, 29
UNLOADED = "#d8d2dc"


class Pose(IntEnum):
    READY, BREATHING, THROWING, REACHING, CHEERING, DEJECTED = range(6)


def portrait(level: Beach, seat: int, _glad: bool = True) -> Picture:
    thrower = level.throwers[seat]
    return _own_portrait(id(thrower), thrower) or PORTRAITS[seat]


@functools.lru_cache(maxsize=8)
def _own_portrait(_identity: int, thrower: Thrower) -> Picture | None:
    """Throwers that differ only in their art are equal, so the cache needs the identity too."""
    outfit = Outfit.of(thrower)
    if outfit is None:
        return None
    image = outfit.costume.stamp.frames[0]
    image = image.crop(image.getbbox())
    image = image.crop((0, 0, image.width, min(image.size)))  # The head and shoulders of a tall figure.
    return Picture(image, image.width / PORTRAIT_SIDE)


class ThrowerView:
    def __init__(self, stage: Stage[FruitRound], seat: int) -> None:
        self._stage, self._seat, self._player = stage, seat, stage.round.players[seat]
        self.outfit = Outfit.of(stage.round.level.throwers[seat])
        self.threw_at = -9.0

    def draw(self, canvas: Canvas) -> None:
        stage, player = self._stage, self._player
        wait = max(0, player.ready_at - stage.moment) / (ticks(stage.round.level.reload) or 1)
        self._draw_body(canvas, self._pose(wait))
        if not stage.round.finished:
            self._draw_arrow(canvas, UNLOADED if wait else SEAT_COLORS[self._seat])
            self._draw_hand(canvas, wait)
            self._draw_labels(canvas)

    def _pose(self, wait: float) -> Pose:
        """`wait` is the share of the reload that is still to come."""
        round_, time = self._stage.round, self._stage.time
        if round_.finished:
            return Pose.CHEERING if round_.winner in (None, self._seat + 1) else Pose.DEJECTED
        if time - self.threw_at < 0.25:
            return Pose.THROWING
        if wait > 0.65:
            return Pose.REACHING
        return Pose.BREATHING if time * 1.2 % 1 > 0.5 else Pose.READY

    def _draw_body(self, canvas: Canvas, pose: Pose) -> None:
        (x, y), forward, time = self._player.sling.at, self._player.sling.forward, self._stage.time
        y -= 16 * abs(math.sin(time * 6)) if pose is Pose.CHEERING else 0
        if self.outfit:
            lean = 12 * jiggle(time - self.threw_at) - 10 * (pose is Pose.DEJECTED)
            self.outfit.draw(canvas, x, y, time, angle=lean * forward)
        else:
            picture = THROWERS[self._seat * len(Pose) + pose]
            canvas.draw(picture, x - HAND.x * forward, y - HAND.y, mirror=bool(self._seat))

    def _draw_arrow(self, canvas: Canvas, color: str) -> None:
        sling, aim = self._player.sling, self._player.aim
        angle, length = -sling.degrees(aim), 55 + 150 * aim.force / (sling.strongest or 1)
        tip = Point(
            sling.at.x + length * math.cos(math.radians(angle)),
            sling.at.y + length * math.sin(math.radians(angle)),
        )
        canvas.draw(ARROW[0], *sling.at.toward(tip, 0.5), size=(length, 30), angle=angle, tint=color)
        canvas.draw(ARROW[1], *tip, scale=1.1, angle=angle, tint=color)

    def _draw_hand(self, canvas: Canvas, wait: float) -> None:
        """During the reload, what it will throw is faint, in a clock face of dots that go out one by one."""
        player, (x, y), forward = self._player, self._player.sling.at, self._player.sling.forward
        swell = 0.25 * jiggle((self._stage.moment - player.ready_at) * TICK) if player.ready_at else 0
        scale, alpha = (0.8, 0.75) if wait else (1 + swell, 1)
        picture = picture_of(player.in_hand.kind)
        canvas.draw(picture, x, y, scale=scale, alpha=alpha, angle=-25 * forward, mirror=bool(self._seat))
        for dot in range(math.ceil(wait * RELOAD_DOTS)):
            turn = math.tau * dot / RELOAD_DOTS
            at = x - RELOAD_RADIUS * math.sin(turn), y - RELOAD_RADIUS * math.cos(turn)
            canvas.draw(PARTICLES[ParticleKind.DOT], *at, scale=0.42, tint=INK)
            canvas.draw(PARTICLES[ParticleKind.DOT], *at, scale=0.27, tint=CREAM)

    def _draw_labels(self, canvas: Canvas) -> None:
        """The aim in figures, so that a good one can be found again, and what comes after this throw."""
        player, level = self._player, self._stage.round.level
        zoom, forward = label_scale(level), player.sling.forward
        size, x = round(19 * zoom), player.sling.at.x - HAND.x * forward
        y = min(player.sling.at.y + FEET + 20 * zoom, level.height - 18 * zoom)
        x = clamp(x, 120 * zoom, level.width - 120 * zoom)
        degrees = 90 - abs(90 - player.sling.degrees(player.aim))
        ahead, behind = (LEFT, RIGHT) if forward > 0 else (RIGHT, LEFT)
        figures = f"{degrees:.0f}°  power {player.aim.force}"
        canvas.text(figures, x, y, size, SEAT_COLORS[self._seat], anchor=ahead)
        canvas.text("next", x - 60 * zoom * forward, y, size, anchor=behind)
        coming = picture_of(player.up_next.kind)
        canvas.draw(
            coming, x - 36 * zoom * forward, y, scale=0.7 * zoom, angle=-35 * forward, mirror=forward < 0
        )
