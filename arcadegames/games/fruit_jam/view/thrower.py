"""How a thrower looks, with its aim, what it holds, its reload and the trail of its last throw."""

import math
from enum import IntEnum
from typing import TYPE_CHECKING

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.directions import Direction, side_of
from arcadegames.engine.geometry import Point, clamp
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam.events import Threw
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.pickup import BeachEffect
from arcadegames.games.fruit_jam.pieces.thrower import FEET, Player, Thrower
from arcadegames.games.fruit_jam.view import sounds
from arcadegames.games.fruit_jam.view.sprites import ARROW, CAST, PORTRAITS, THROWERS, label_scale, picture_of
from arcadegames.games.fruit_jam.world.projectiles import Kind
from arcadegames.text import printable
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, as_level_shows, bead
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import PATH_COLOR
from arcadegames.ui.theme import PARTICLES, ParticleKind

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.view.stage import BeachStage

HAND = Point(30, 6)
"""From the middle of a thrower's picture to where throws start."""
RELOAD_DOTS, RELOAD_RADIUS = 12, 29
UNLOADED, COST_COLOR = "#d8d2dc", "#ffb3b3"
GUIDE_DOTS, GUIDE_SHARE = 18, 0.85
"""The arc that guides a first throw stops short of the basket, which leaves something to judge."""
TICKS_A_TRAIL_DOT, TRAIL_DOTS, TRAIL_SECONDS = 4, 48, 7
BEAD, GUIDE_BEAD = (13, 13), (17, 17)


class Pose(IntEnum):
    READY, BREATHING, THROWING, REACHING, CHEERING, DEJECTED = range(6)


def cast(level: Beach) -> list[str]:
    """The characters' names. A thrower in the designer's own art takes the place of the one of its number."""
    names = list(CAST)
    for character, thrower in enumerate(level.throwers):
        if thrower.origin and _own_art(level, character):
            names[character] = printable(thrower.origin.name) or f"Thrower {thrower.player}"
    return names


def portrait(level: Beach, character: int, _glad: bool = True) -> Picture:
    own_art = _own_art(level, character, rim=CREAM)
    return own_art.portrait if own_art else as_level_shows(level, PORTRAITS[character])


def _own_art(level: Beach, character: int, rim: str = "") -> CostumeSprite | None:
    return CostumeSprite.of(level.throwers[character], rim) if character < len(level.throwers) else None


class ThrowerView(PieceView[Thrower, "BeachStage"]):
    """The stage makes one for each player, so a thrower that nobody was dealt is not drawn."""

    def __init__(self, player: Player, stage: "BeachStage") -> None:
        super().__init__(stage.round.level.throwers[player.sling.spot], stage)
        self._player, self._seat = player, player.seat
        self._character, self._color = stage.look(player.seat).character, stage.look(player.seat).color
        self._own_art = _own_art(stage.round.level, self._character)
        self._throws = 0
        self._threw_at = -9.0
        self._trail: list[Point] = []
        self._was_loaded = True

    def react(self, event: Event) -> None:
        if isinstance(event, Threw) and event.projectile.seat == self._seat:
            self.stage.sound(sounds.THROW)
            self._trail, self._threw_at = [], self.stage.time
            self._throws += 1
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
        if stage.round.tick == 0 and stage.round.level.deals_places(stage.round.seats):
            self._draw_name(canvas)
        elif not stage.round.finished:
            if self._is_guided:
                self._draw_guide(canvas)
            self._draw_arrow(canvas, UNLOADED if wait else self._color)
            self._draw_hand(canvas, wait)
            self._draw_labels(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        """The arc that its aim would give."""
        round_ = self.stage.round
        arc = self._player.sling.arc(self._player.aim, round_.weather.gust(round_.tick))
        seconds = min(arc.falls_to(round_.level.height) or 0, 20)
        canvas.outline([arc.at(seconds * step / 30) for step in range(31)], PATH_COLOR, closed=False)

    @property
    def _is_guided(self) -> bool:
        round_, is_person = self.stage.round, self._seat not in self.stage.standings.bots
        return is_person and self._throws < round_.level.guided_throws and not round_.catches(self._seat)

    def _draw_name(self, canvas: Canvas) -> None:
        """Shows who was dealt this thrower, during the countdown."""
        sling, zoom = self._player.sling, label_scale(self.stage.round.level)
        x, y = sling.at.x - HAND.x * sling.forward, sling.at.y - 100
        canvas.text(
            self.stage.standings.names[self._seat], x, y, round(28 * zoom), self._color, fit=130 * zoom
        )

    def _draw_guide(self, canvas: Canvas) -> None:
        round_, sling, dot = self.stage.round, self._player.sling, PARTICLES[ParticleKind.DOT]
        arc = sling.arc(self._player.aim, round_.weather.gust(round_.tick))
        target = next(basket for basket in round_.baskets if basket.trait.side != sling.side)
        seconds = GUIDE_SHARE * (arc.falls_to(target.place.y) or arc.falls_to(sling.at.y) or 0)
        for number in range(1, GUIDE_DOTS + 1):
            at, alpha = arc.at(seconds * number / GUIDE_DOTS), min(1, 3 * (1.1 - number / GUIDE_DOTS))
            if round_.arena.is_blocked(at, self._player.in_hand.kind.radius):
                break
            canvas.draw(bead(), *at, size=GUIDE_BEAD, tint=CREAM, alpha=alpha)
            canvas.draw(dot, *at, scale=0.24, tint=self._color, alpha=alpha)

    def _draw_trail(self, canvas: Canvas) -> None:
        fade = 1 - (self.stage.time - self._threw_at) / TRAIL_SECONDS
        if fade > 0:
            for x, y in self._trail:
                canvas.draw(bead(), x, y, size=BEAD, tint=self._color, alpha=fade)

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
        """A single tile is mirrored on the other side. A walk plays once a throw, and all through a cheer."""
        sling = self._player.sling
        if not art.costume.has_facings:
            is_as_placed = self.stage.round.level.throwers[self._character].side == sling.side
            facing = Direction.RIGHT if is_as_placed else Direction.LEFT
            art.draw(canvas, *at, self.stage.time, facing=facing, angle=angle)
            return
        facing, since = side_of(sling.forward), self.stage.time - self._threw_at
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
        if self.stage.round.has(self._seat, BeachEffect.TRIPLE):
            for dx, dy in ((-14, -20), (20, 12)):
                canvas.draw(picture_of(Kind.APPLE), x + dx * forward, y + dy, scale=0.7 * scale, alpha=alpha)
        dot_color = GOLD if player.is_rapid else CREAM
        picture = picture_of(player.in_hand.kind)
        canvas.draw(picture, x, y, scale=scale, alpha=alpha, angle=-25 * forward, mirror=forward < 0)
        for dot in range(math.ceil(wait * RELOAD_DOTS)):
            turn = math.tau * dot / RELOAD_DOTS
            at = x - RELOAD_RADIUS * math.sin(turn), y - RELOAD_RADIUS * math.cos(turn)
            canvas.draw(bead(), *at, size=BEAD, tint=dot_color)

    def _draw_labels(self, canvas: Canvas) -> None:
        """The aim in figures, so that a good one can be found again, and what comes after this throw."""
        player, level = self._player, self.stage.round.level
        zoom, forward = label_scale(level), player.sling.forward
        size, x = round(19 * zoom), player.sling.at.x - HAND.x * forward
        y = min(player.sling.at.y + FEET + 20 * zoom, level.height - 18 * zoom)
        x = clamp(x, 120 * zoom, level.width - 120 * zoom)
        figures = f"{player.aim.degrees:.0f}°  power {player.aim.power}"
        coming = picture_of(player.up_next.kind)
        if self.stage.round.seats > 2:  # Neighbours leave room for less.
            canvas.text(figures, x + 12 * zoom * forward, y, round(16 * zoom), self._color, fit=112 * zoom)
            canvas.draw(
                coming, x - 58 * zoom * forward, y, scale=0.55 * zoom, angle=-60 * forward, mirror=forward < 0
            )
            return
        ahead, behind = (LEFT, RIGHT) if forward > 0 else (RIGHT, LEFT)
        canvas.text(figures, x, y, size, self._color, anchor=ahead)
        canvas.text("next", x - 60 * zoom * forward, y, size, anchor=behind)
        canvas.draw(
            coming, x - 36 * zoom * forward, y, scale=0.7 * zoom, angle=-35 * forward, mirror=forward < 0
        )
