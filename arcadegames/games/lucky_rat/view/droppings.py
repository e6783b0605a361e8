"""Droppings on screen: in the air, as shadows and marks on the street, and as splats."""

import math
from collections.abc import Iterable

from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK, Event
from arcadegames.games.lucky_rat.events import Announced, Blocked, Dropped, Hit, Splatted
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.view import sounds
from arcadegames.games.lucky_rat.world.dropping import SHADOW_TICKS, Dropping
from arcadegames.games.lucky_rat.world.sky import Mark
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.effects import Particle, ease_out
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, Stage
from arcadegames.ui.theme import ParticleKind

DROPPING, SPLATS = Sheet(ASSETS.sprite("dropping")), Sheet(ASSETS.sprite("splats"), 3)
SHADOW, STRIPES = Sheet(ASSETS.sprite("landing")), Sheet(ASSETS.sprite("hazard"))
MUCK = ("#f4f1e8", "#c9cfb4")

Launch = tuple[int, int, float, float]


def _launch(dropping: Dropping) -> Launch:
    """What tells a dropping from the others. A new sky has copies of those that it takes over."""
    return dropping.dropper, dropping.born, dropping.vx, dropping.vy


class Droppings:
    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage = stage
        self._spent: set[Launch] = set()
        """Those that have hit a lone rat. They fall on, since the sky is fixed, but are drawn no more."""

    def react(self, event: Event) -> None:
        stage = self._stage
        match event:
            case Announced():
                stage.sound(sounds.ALARM, volume=0.6)
            case Dropped(dropping) if dropping.is_announced:
                stage.sound(sounds.DROP, pitch=0.6)
                stage.effects.shake(4)
            case Dropped():
                stage.sound(sounds.DROP)
            case Splatted(dropping) if _launch(dropping) not in self._spent:
                self._splat(dropping)
            case Blocked(dropping, _, tore):
                stage.sound(sounds.TEAR if tore else sounds.BLOCK)
                self._spatter(dropping)
            case Hit(_, dropping) if dropping and stage.round.seats == 1:
                self._spent.add(_launch(dropping))

    def draw(self, canvas: Canvas) -> None:
        if self._stage.round.finished:
            return
        moment = self._stage.moment
        falling = [dropping for dropping in self._stage.round.falling if _launch(dropping) not in self._spent]
        for dropping in falling:
            if dropping.is_threat and not dropping.is_announced:
                self._draw_shadow(canvas, dropping)
        for dropping in falling:
            x, y = dropping.place(max(moment, dropping.born))
            vy = dropping.vy + dropping.acceleration * (moment - dropping.born) * TICK
            tint = WHITE if dropping.pilot is None else self._stage.look(dropping.pilot).color
            angle = -math.degrees(math.atan2(dropping.vx, vy))
            canvas.draw(DROPPING[0], x, y, scale=1.15, angle=angle, tint=tint)

    def draw_marks(self, canvas: Canvas, marks: Iterable[Mark]) -> None:
        """The stripes on which announced droppings will land."""
        stage, y = self._stage, self._stage.round.track.ground + 6
        for _, shown, strip in marks:
            age = (stage.moment - shown) * TICK
            height = STRIPES[0].height * ease_out(clamp(age * 6, 0, 1))
            alpha = 1 if stage.calm else 0.85 + 0.15 * math.cos(age * 14)
            box = Box(strip.left, y - height / 2, strip.right, y + height / 2).shared_with(
                stage.round.level.box
            )
            for part in box.columns(max(1, round(box.width / STRIPES[0].width))):
                canvas.stretch(STRIPES[0], part, alpha=alpha)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        moment = self._stage.moment
        for dropping in self._stage.round.falling:
            canvas.ring(*dropping.place(moment), DROPPING_RADIUS, BODY_COLOR)
            rest = (moment + (dropping.gone - moment) * step / 4 for step in range(5))
            canvas.outline([dropping.place(tick) for tick in rest], PATH_COLOR, closed=False)

    def _draw_shadow(self, canvas: Canvas, dropping: Dropping) -> None:
        """It lies where the dropping will land, and grows as that nears."""
        nearness = 1 - (dropping.gone - self._stage.moment) / SHADOW_TICKS
        if nearness > 0:
            x, y = dropping.place((dropping.low + dropping.gone) / 2).x, self._stage.round.track.ground + 4
            canvas.draw(SHADOW[0], x, y, scale=0.3 + 0.6 * nearness, alpha=0.25 + nearness)

    def _splat(self, dropping: Dropping) -> None:
        stage = self._stage
        at = Point(dropping.place(dropping.gone).x, stage.round.track.ground)
        if not 0 <= at.x <= stage.round.level.width:
            return
        stage.sound(sounds.SPLAT)
        if dropping.is_threat:
            stage.effects.add(Particle(shown=SPLATS[dropping.born % len(SPLATS.cells)], at=at, life=1.4))
            stage.effects.burst(ParticleKind.DOT, at, MUCK, 2, reach=24, gravity=800, scale=0.2, life=0.3)
        else:
            self._spatter(dropping)

    def _spatter(self, dropping: Dropping) -> None:
        """For a dropping that is stopped in the air."""
        at = dropping.place(dropping.gone)
        self._stage.effects.burst(ParticleKind.DOT, at, MUCK, 5, reach=40, gravity=700, scale=0.3)
