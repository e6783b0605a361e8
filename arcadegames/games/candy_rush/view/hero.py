"""How a hero is drawn, so that its player finds it at a glance."""

import math

from arcadegames.drawing.costumes.sheets import FEET
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.directions import Direction, side_of
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, Event
from arcadegames.games.candy_rush.events import WentUnderground
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.hero import CAST, Hero
from arcadegames.games.candy_rush.pieces.pickup import MAGNET_REACH, MineEffect
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.view.colors import MAGNET_COLOR, SHIELD_COLOR
from arcadegames.games.candy_rush.world.routes import DASH_COOLDOWN, UNDERGROUND_TICKS
from arcadegames.games.candy_rush.world.sizes import TOUCH
from arcadegames.games.candy_rush.world.walker import SHOVE_TICKS, unit
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import sprite_of
from arcadegames.ui.effects import Particle, jiggle
from arcadegames.ui.pictures import Picture, Sheet, as_level_shows
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import BADGES, PARTICLES, Badge, ParticleKind

MAGNET_SPARKS = 12
"""A picture of a whole ring would be slow to draw, since its clear middle costs as much as any pixels."""
PORTRAITS = Sheet(ASSETS.sprite("portraits"), len(CAST))
BASES = Sheet(ASSETS.sprite("bases"), len(CAST))
POINTERS = Sheet(ASSETS.sprite("pointers"), len(CAST))
PADS = Sheet(ASSETS.sprite("pads"), len(CAST))
STREAK = Sheet(ASSETS.sprite("dash"))
BASE_DROP = FEET - 5
FADING_TICKS = 60
"""A shield blinks for this long before it wears off."""


def portrait(level: Mine, character: int) -> Picture:
    worn = level.heroes[character].own_costume()
    return sprite_of(worn).portrait if worn else as_level_shows(level, PORTRAITS[character])


class HeroView(PieceView[Hero, Stage[CandyRound]]):
    """The stage makes these itself, since only some heroes play, and it draws them in order of depth."""

    def __init__(self, piece: Hero, stage: Stage[CandyRound], seat: int) -> None:
        """`piece` is the hero whose looks this seat has chosen."""
        super().__init__(piece, stage)
        self.hero, self._number = stage.round.heroes[seat], stage.look(seat).number
        self._art = sprite_of(piece.costume(stage.round.level), rim=CREAM)
        self._side = Direction.RIGHT
        """The way that it last went across, which is how art with no up or down faces."""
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
        self._draw_floor_effects(canvas)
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
        if hero.heading[0]:
            self._side = side_of(hero.heading[0])
        is_posing = round_.finished or hero.at == hero.spawn
        wanted = Direction.DOWN if is_posing else list(Direction)[hero.facing]
        is_moving = hero.ticks_walked > 0 and not is_posing
        self._art.draw(
            canvas,
            x,
            y - leap,
            hero.ticks_walked * TICK if is_moving and self._art.costume.has_facings else stage.time,
            facing=self._art.costume.nearest_facing(wanted, self._side),
            is_moving=is_moving,
            angle=angle,
            alpha=1 if round_.has(hero.seat, MineEffect.SHIELD) else stage.blink(hero.safe_until),
        )
        if shield := round_.effects.get((hero.seat, MineEffect.SHIELD)):
            self._draw_bubble(canvas, shield)

    def _draw_bubble(self, canvas: Canvas, lasting: range) -> None:
        stage, (x, y) = self.stage, self.at
        alpha = stage.blink(lasting.stop) if lasting.stop - stage.round.tick < FADING_TICKS else 1
        across = 104 + 4 * math.sin(stage.time * 6)
        for kind, strength in ((ParticleKind.DOT, 0.3), (ParticleKind.RING, 0.95)):
            canvas.draw(
                PARTICLES[kind], x, y - 10, size=(across, across), tint=SHIELD_COLOR, alpha=alpha * strength
            )

    def _draw_floor_effects(self, canvas: Canvas) -> None:
        """A magnet's sparks close in on the hero, and boots leave a streak behind it."""
        stage, hero, (x, y) = self.stage, self.hero, self.at
        if stage.round.has(hero.seat, MineEffect.MAGNET):
            for number in range(MAGNET_SPARKS):
                share, angle = (stage.time + number % 2 / 2) % 1, math.tau * number / MAGNET_SPARKS
                away, spark = MAGNET_REACH * (1 - share), PARTICLES[ParticleKind.SPARKLE]
                at = x + away * math.cos(angle), y + away * math.sin(angle)
                canvas.draw(spark, *at, scale=0.55, tint=MAGNET_COLOR, alpha=2 * share)
        if stage.round.has(hero.seat, MineEffect.BOOTS) and hero.ticks_walked:
            dx, dy = unit(hero.heading)
            turn = math.degrees(math.atan2(dy, dx))
            canvas.draw(STREAK[0], x - 34 * dx, y + 12 - 34 * dy, scale=0.9, angle=turn, tint=GOLD)

    def draw_mark(self, canvas: Canvas) -> None:
        """A person has a pointer with their number, and a bot a robot's head."""
        stage, seat, (x, y) = self.stage, self.hero.seat, self.at
        top = y + self._art.costume.drop - self._art.costume.size[1] / 2
        if seat in stage.standings.bots:
            canvas.draw(BADGES[Badge.ROBOT], x, max(12, top - 15), scale=0.42)
        else:
            calling = stage.round.tick <= self.hero.safe_until and not stage.calm
            bounce = 8 * abs(math.sin(stage.time * 7)) if calling else 0
            canvas.draw(POINTERS[self._number], x, max(17, top - 19 - bounce), scale=1.3 if calling else 1)

    def flight_home(self, start: Point) -> Particle:
        """It tumbles from where it was hit to its pad, which leads the eye there."""
        life, home = 0.3, self.hero.spawn
        shown = self._art.picture(facing=Direction.DOWN)
        velocity = (home.x - start.x) / life, (home.y - start.y) / life
        return Particle(
            shown=shown, at=start, life=life, velocity=velocity, spin=1500, scale=0.9, end_scale=0.6
        )
