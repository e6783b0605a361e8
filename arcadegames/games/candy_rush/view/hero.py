"""How a hero is drawn, so that its player finds it at a glance."""

import functools
import math
from collections.abc import Sequence
from pathlib import Path

from arcadegames.drawing.walk_sheets.figures import (
    DENSITY,
    FEET,
    own_portrait,
    own_walk,
    rimmed,
    usual_walk,
)
from arcadegames.drawing.walk_sheets.sheet import Walk
from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, Event
from arcadegames.games.candy_rush.events import WentUnderground
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.hero import CAST, Hero
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.routes import DASH_COOLDOWN, UNDERGROUND_TICKS
from arcadegames.games.candy_rush.world.sizes import TOUCH
from arcadegames.games.candy_rush.world.walker import SHOVE_TICKS
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Particle, jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import BADGES, PARTICLES, Badge, ParticleKind

PORTRAITS = Sheet(ASSETS.sprite("portraits"), len(CAST))
BASES = Sheet(ASSETS.sprite("bases"), len(CAST))
POINTERS = Sheet(ASSETS.sprite("pointers"), len(CAST))
PADS = Sheet(ASSETS.sprite("pads"), len(CAST))
STREAK = Sheet(ASSETS.sprite("dash"))
FACING_US = list(Direction).index(Direction.DOWN)
BASE_DROP = FEET - 5


def portrait(hero: Hero) -> Picture:
    usual = PORTRAITS[hero.player - 1]
    own = own_portrait(hero, hero.sheet_settings, usual.image.width - 16)
    return Picture(own, DENSITY) if own else usual


def _pictures(walk: Walk) -> Sequence[Sequence[Picture]]:
    return [[Picture(rimmed(frame), DENSITY) for frame in row] for row in walk.rows]


@functools.cache
def _usual_pictures(sheet: Path) -> Sequence[Sequence[Picture]]:
    return _pictures(usual_walk(sheet))


class HeroView(PieceView[Hero, Stage[CandyRound]]):
    """The stage makes these itself, since only some heroes play, and it draws them in order of depth."""

    def __init__(self, piece: Hero, stage: Stage[CandyRound], seat: int) -> None:
        """`piece` is the hero whose looks this seat has chosen."""
        super().__init__(piece, stage)
        self.hero, self._number = stage.round.heroes[seat], stage.look(seat).number
        own = own_walk(piece.sheet_settings)
        self._outfit = None if own else Outfit.of(piece)
        self._walk = own or usual_walk(piece.usual_sheet)
        self._frames = _pictures(own) if own else _usual_pictures(piece.usual_sheet)
        self._height = self._walk.stands().height / DENSITY
        self._went_under = self.hero.at

    def react(self, event: Event) -> None:
        if isinstance(event, WentUnderground) and event.seat == self.hero.seat:
            self._went_under = event.at

    @property
    def at(self) -> Point:
        """Where it is shown. Underground, it is on its way to where it will come out."""
        stage, hero = self.stage, self.hero
        if stage.round.tick < hero.hidden_until:
            return hero.at.toward(
                self._went_under, min(1, (hero.hidden_until - stage.moment) / UNDERGROUND_TICKS)
            )
        return hero.was.toward(hero.at, stage.share)

    def draw_pad(self, canvas: Canvas) -> None:
        canvas.draw(PADS[self._number], *self.hero.spawn, scale=0.85)

    def draw_base(self, canvas: Canvas) -> None:
        """The disc under it shrinks with a dash, and is whole again when the next one is ready."""
        stage, hero, (x, y) = self.stage, self.hero, self.at
        if hero.reach:
            across, ring = 2.3 * (TOUCH + hero.reach), PARTICLES[ParticleKind.RING]
            canvas.draw(ring, x, y, size=(across, across), tint=stage.look(hero.seat).color, alpha=0.7)
        scale = alpha = 1.0
        if 0 < hero.dash_from < math.inf and not stage.round.finished:
            wait = hero.dash_from - stage.moment
            if wait > 0:
                scale, alpha = 0.9 - 0.5 * wait / DASH_COOLDOWN, 0.55
            else:
                scale = 1 + 0.25 * jiggle(-wait * TICK)
        canvas.draw(BASES[self._number], x, y + BASE_DROP, scale=scale, alpha=alpha)

    def draw(self, canvas: Canvas) -> None:
        stage, hero, (x, y) = self.stage, self.hero, self.at
        round_ = stage.round
        if round_.tick < hero.hidden_until:
            return
        angle = leap = 0.0
        if round_.finished:
            if round_.winner == hero.seat + 1:
                leap = 14 * abs(math.sin(stage.time * 7))
        elif round_.tick <= hero.shoved_until and hero.shoved_by is not None:
            left = min(1, (hero.shoved_until - stage.moment) / SHOVE_TICKS)
            angle, leap = math.copysign(360 * (1 - left * left), hero.rush[0]), 18 * math.sin(math.pi * left)
        elif 0 < round_.tick <= hero.dash_until:
            (dx, dy), angle = hero.rush, 18 * hero.rush[0]
            turn = math.degrees(math.atan2(dy, dx))
            canvas.draw(
                STREAK[0], x - 44 * dx, y - 44 * dy, scale=1.2, angle=turn, tint=stage.look(hero.seat).color
            )
        alpha = stage.blink(hero.safe_until)
        if self._outfit:
            self._outfit.draw(
                canvas, x, y - leap, stage.time, angle=angle, alpha=alpha, mirror=hero.heading[0] < 0
            )
            return
        is_posing = round_.finished or hero.at == hero.spawn
        row, walked = (FACING_US, 0) if is_posing else (hero.facing, hero.ticks_walked)
        frame = self._frames[row][self._walk.column_after(walked)]
        canvas.draw(frame, x, y + FEET - self._height / 2 - leap, angle=angle, alpha=alpha)

    def draw_mark(self, canvas: Canvas) -> None:
        """A person has a pointer with their number, and a bot a robot's head."""
        stage, seat, (x, y) = self.stage, self.hero.seat, self.at
        top = y - self._outfit.costume.height / 2 if self._outfit else y + FEET - self._height
        if seat in stage.standings.bots:
            canvas.draw(BADGES[Badge.ROBOT], x, max(12, top - 15), scale=0.42)
        else:
            calling = stage.round.tick <= self.hero.safe_until and not stage.calm
            bounce = 8 * abs(math.sin(stage.time * 7)) if calling else 0
            canvas.draw(POINTERS[self._number], x, max(17, top - 19 - bounce), scale=1.3 if calling else 1)

    def flight_home(self, start: Point) -> Particle:
        """It tumbles from where it was hit to its pad, which leads the eye there."""
        life, home = 0.3, self.hero.spawn
        shown = self._outfit.pictures[0] if self._outfit else self._frames[FACING_US][self._walk.standing]
        velocity = (home.x - start.x) / life, (home.y - start.y) / life
        return Particle(
            shown=shown, at=start, life=life, velocity=velocity, spin=1500, scale=0.9, end_scale=0.6
        )
