"""How a thrower looks, with its aim, what it holds, its reload and the trail of its last throw."""

import math
from enum import IntEnum
from typing import TYPE_CHECKING

from arcadegames.drawing.palette import CREAM, INK
from arcadegames.engine.geometry import Point, clamp
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam.events import Threw
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.thrower import FEET, Thrower
from arcadegames.games.fruit_jam.view import sounds
from arcadegames.games.fruit_jam.view.sprites import ARROW, PORTRAITS, THROWERS, label_scale, picture_of
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, as_level_shows
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import PATH_COLOR
from arcadegames.ui.theme import PARTICLES, ParticleKind

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.view.stage import BeachStage

HAND = Point(30, 6)
"""From the middle of a thrower's picture to where throws start."""
RELOAD_DOTS, RELOAD_RADIUS = 12, 29
UNLOADED, COST_COLOR = "#d8d2dc", "#ffb3b3"
TICKS_A_TRAIL_DOT, TRAIL_DOTS, TRAIL_SECONDS = 4, 48, 7


class Pose(IntEnum):
    READY, BREATHING, THROWING, REACHING, CHEERING, DEJECTED = range(6)


def portrait(level: Beach, character: int, _glad: bool = True) -> Picture:
    own_art = CostumeSprite.of(level.throwers[character], rim=CREAM)
    return own_art.portrait if own_art else as_level_shows(level, PORTRAITS[character])


class ThrowerView(PieceView[Thrower, "BeachStage"]):
    def __init__(self, piece: Thrower, stage: "BeachStage") -> None:
        super().__init__(piece, stage)
        self._seat = piece.player - 1
        self._player = stage.round.players[self._seat]
        self._character = stage.look(self._seat).character
        self._own_art = CostumeSprite.of(stage.round.level.throwers[self._character])
        self._threw_at = -9.0
        self._trail: list[Point] = []
        self._was_loaded = True

    def react(self, event: Event) -> None:
        if isinstance(event, Threw) and event.projectile.seat == self._seat:
            self.stage.sound(sounds.THROW)
            self._trail, self._threw_at = [], self.stage.time
            if cost := self.stage.round.level.throw_cost:
                x, y = event.projectile.at
                self.stage.effects.word(f"-{cost}", Point(x, y - 70), COST_COLOR)

    def on_tick(self) -> None:
        round_, thrown = self.stage.round, self._player.last_thrown
        if thrown and thrown in round_.arena.projectiles and not thrown.touched_at:
            ticks_flown = round_.tick - thrown.thrown_at + 1
            if ticks_flown % TICKS_A_TRAIL_DOT == 0 and len(self._trail) < TRAIL_DOTS:
                self._trail.append(thrown.at)
        is_loaded = round_.tick >= self._player.ready_at
        if is_loaded and not self._was_loaded:
            self.stage.sound(sounds.RELOAD)
        self._was_loaded = is_loaded

    def draw_below(self, canvas: Canvas) -> None:
        stage, player = self.stage, self._player
        self._draw_trail(canvas)
        wait = max(0, player.ready_at - stage.moment) / (ticks(stage.round.level.reload) or 1)
        self._draw_body(canvas, self._pose(wait))
        if not stage.round.finished:
            self._draw_arrow(canvas, UNLOADED if wait else self.stage.look(self._seat).color)
            self._draw_hand(canvas, wait)
            self._draw_labels(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        """The arc that its aim would give."""
        round_ = self.stage.round
        arc = self._player.sling.arc(self._player.aim, round_.weather.gust(round_.tick))
        seconds = min(arc.falls_to(round_.level.height) or 0, 20)
        canvas.outline([arc.at(seconds * step / 30) for step in range(31)], PATH_COLOR, closed=False)

    def _draw_trail(self, canvas: Canvas) -> None:
        fade, dot = 1 - (self.stage.time - self._threw_at) / TRAIL_SECONDS, PARTICLES[ParticleKind.DOT]
        if fade > 0:
            for x, y in self._trail:
                canvas.draw(dot, x, y, scale=0.44, tint=INK, alpha=0.6 * fade)
                canvas.draw(dot, x, y, scale=0.3, tint=self.stage.look(self._seat).color, alpha=1.3 * fade)

    def _pose(self, wait: float) -> Pose:
        """`wait` is the share of the reload that is still to come."""
        round_, time = self.stage.round, self.stage.time
        if round_.finished:
            return Pose.CHEERING if round_.winner in (None, self._seat + 1) else Pose.DEJECTED
        if time - self._threw_at < 0.25:
            return Pose.THROWING
        if wait > 0.65:
            return Pose.REACHING
        return Pose.BREATHING if time * 1.2 % 1 > 0.5 else Pose.READY

    def _draw_body(self, canvas: Canvas, pose: Pose) -> None:
        (x, y), forward, time = self._player.sling.at, self._player.sling.forward, self.stage.time
        if pose is Pose.CHEERING:
            y -= 16 * abs(math.sin(time * 6))
        if self._own_art:
            lean = 12 * jiggle(time - self._threw_at)
            if pose is Pose.DEJECTED:
                lean -= 10
            self._draw_own_art(canvas, self._own_art, Point(x, y), pose, lean * forward)
        else:
            picture = THROWERS[self._character * len(Pose) + pose]
            canvas.draw(picture, x - HAND.x * forward, y - HAND.y, mirror=forward < 0)

    def _draw_own_art(self, canvas: Canvas, art: CostumeSprite, at: Point, pose: Pose, angle: float) -> None:
        """A single tile is drawn as placed. A walk plays once for each throw, and all through a cheer."""
        if not art.costume.has_facings:
            art.draw(canvas, *at, self.stage.time, angle=angle)
            return
        facing, since = self.piece.first_facing, self.stage.time - self._threw_at
        is_moving = pose is Pose.CHEERING or 1000 * since < sum(art.costume.walk(facing).moving.ends[-1:])
        art.draw(canvas, *at, since, facing=facing, is_moving=is_moving, angle=angle)

    def _draw_arrow(self, canvas: Canvas, color: str) -> None:
        sling, aim = self._player.sling, self._player.aim
        angle, length = -sling.degrees(aim), 55 + 150 * aim.power / (sling.full_power or 1)
        tip = Point(
            sling.at.x + length * math.cos(math.radians(angle)),
            sling.at.y + length * math.sin(math.radians(angle)),
        )
        canvas.draw(ARROW[0], *sling.at.toward(tip, 0.5), size=(length, 30), angle=angle, tint=color)
        canvas.draw(ARROW[1], *tip, scale=1.1, angle=angle, tint=color)

    def _draw_hand(self, canvas: Canvas, wait: float) -> None:
        """During the reload, what it will throw is faint, in a clock face of dots that go out one by one."""
        player, (x, y), forward = self._player, self._player.sling.at, self._player.sling.forward
        swell = 0.25 * jiggle((self.stage.moment - player.ready_at) * TICK) if player.ready_at else 0
        scale, alpha = (0.8, 0.75) if wait else (1 + swell, 1)
        picture = picture_of(player.in_hand.kind)
        canvas.draw(picture, x, y, scale=scale, alpha=alpha, angle=-25 * forward, mirror=forward < 0)
        for dot in range(math.ceil(wait * RELOAD_DOTS)):
            turn = math.tau * dot / RELOAD_DOTS
            at = x - RELOAD_RADIUS * math.sin(turn), y - RELOAD_RADIUS * math.cos(turn)
            canvas.draw(PARTICLES[ParticleKind.DOT], *at, scale=0.42, tint=INK)
            canvas.draw(PARTICLES[ParticleKind.DOT], *at, scale=0.27, tint=CREAM)

    def _draw_labels(self, canvas: Canvas) -> None:
        """The aim in figures, so that a good one can be found again, and what comes after this throw."""
        player, level = self._player, self.stage.round.level
        zoom, forward = label_scale(level), player.sling.forward
        size, x = round(19 * zoom), player.sling.at.x - HAND.x * forward
        y = min(player.sling.at.y + FEET + 20 * zoom, level.height - 18 * zoom)
        x = clamp(x, 120 * zoom, level.width - 120 * zoom)
        ahead, behind = (LEFT, RIGHT) if forward > 0 else (RIGHT, LEFT)
        figures = f"{player.aim.degrees:.0f}°  power {player.aim.power}"
        canvas.text(figures, x, y, size, self.stage.look(self._seat).color, anchor=ahead)
        canvas.text("next", x - 60 * zoom * forward, y, size, anchor=behind)
        coming = picture_of(player.up_next.kind)
        canvas.draw(
            coming, x - 36 * zoom * forward, y, scale=0.7 * zoom, angle=-35 * forward, mirror=forward < 0
        )
