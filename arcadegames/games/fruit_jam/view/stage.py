"""FruitJam's stage: the projectiles and what happens to them, the wind and the scores."""

import math
from typing import ClassVar

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event
from arcadegames.games.fruit_jam.events import Blocked, Bounced, Caught, Smashed, Vanished, WindChanged
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.basket import Basket
from arcadegames.games.fruit_jam.pieces.flag import Flag
from arcadegames.games.fruit_jam.pieces.obstacle import Obstacle
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.view import sounds
from arcadegames.games.fruit_jam.view.assists import Deadlock, ThrowKeeper
from arcadegames.games.fruit_jam.view.basket import BasketView
from arcadegames.games.fruit_jam.view.flag import FlagView
from arcadegames.games.fruit_jam.view.obstacle import ObstacleView
from arcadegames.games.fruit_jam.view.scoreboard import Scoreboard
from arcadegames.games.fruit_jam.view.sprites import ARROW, label_scale, picture_of
from arcadegames.games.fruit_jam.view.thrower import ThrowerView, cast, portrait
from arcadegames.games.fruit_jam.view.wind import WindView
from arcadegames.games.fruit_jam.world.projectiles import REACH, Kind, Projectile
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import ParticleKind
from arcadegames.ui.view import GameView

JUICES = {
    Kind.APPLE: ("#f0384a", "#ff8a7a"),
    Kind.PEAR: ("#a9d83b", "#e3f27a"),
    Kind.BOTTLE: ("#8e2a63", "#c4477f"),
}
GLASS = "#d9a0c4"


class BeachStage(Stage[FruitRound]):
    piece_views: ClassVar = {Flag: FlagView, Obstacle: ObstacleView, Basket: BasketView}

    def set_up(self) -> None:
        round_ = self.round
        self.wind = WindView(self)
        self._default_flags = [FlagView(flag, self) for flag in round_.level.default_flags]
        self._throwers = [ThrowerView(player, self) for player in round_.players]
        self._keepers = [ThrowKeeper(round_, seat) for seat in range(round_.seats)]
        self._deadlock = Deadlock(round_)
        self._scoreboard = Scoreboard(self, self.wind)
        self._last_smash = Point(0, 0)
        self._has_people = False

    def assist(self, seat: int, held: Input) -> Input:
        self._has_people = True
        return self._keepers[seat].keys(held)

    def effects_place(self, seat: int) -> Point:
        """Above the player's head."""
        sling = self.round.players[seat].sling
        return Point(sling.at.x - 40 * sling.forward, sling.at.y - 108)

    def react(self, event: Event) -> None:
        for thrower in self._throwers:
            thrower.react(event)
        match event:
            case Bounced(projectile, jolt):
                self._bounce(projectile, jolt)
            case Smashed(projectiles):
                self._smash(*projectiles)
            case Blocked(seat):
                x, y = self._last_smash
                self.effects.word("Blocked! Reloaded", Point(x, max(y - 40, 150)), self.look(seat).color, 1.2)
            case Caught():
                self._celebrate(event)
            case Vanished(projectile):
                self._puff(projectile)
            case WindChanged(gust) if gust:
                self.sound(sounds.GUST, abs(gust) / self.round.level.gust)

    def on_tick(self) -> None:
        for thrower in self._throwers:
            thrower.on_tick()
        self.wind.on_tick()
        self._deadlock.watch()
        if self.round.finished:  # Projectiles would hang in mid-air behind the result.
            for projectile in self.round.arena.projectiles:
                self._puff(projectile)

    def draw_actors(self, canvas: Canvas) -> None:
        self.wind.draw_streaks(canvas)
        for flag in self._default_flags:
            flag.draw_below(canvas)
        for thrower in self._throwers:
            thrower.draw_below(canvas)
        for projectile in self._in_the_air:
            self._draw_projectile(canvas, projectile, projectile.was.toward(projectile.at, self.share))

    def draw_scores(self, canvas: Canvas) -> None:
        """A projectile behind a panel is drawn again over it, and one above the map gets a marker."""
        is_deadlocked = self._has_people and self.round.seats == 2 and self._deadlock.holds
        panels = self._scoreboard.draw(canvas, is_deadlocked=is_deadlocked)
        scale = 1 / label_scale(self.round.level)
        for projectile in self._in_the_air:
            at = projectile.was.toward(projectile.at, self.share)
            if at.y < -20:
                x, y = self.on_screen(Point(at.x, 0))
                canvas.draw(ARROW[1], x, y + 12, scale=0.6, angle=-90, tint=self.look(projectile.seat).color)
                self._draw_projectile(canvas, projectile, Point(x, y + 36), 0.55)
            elif any(panel.grown(REACH * scale).holds(*self.on_screen(at)) for panel in panels):
                self._draw_projectile(canvas, projectile, self.on_screen(at), scale)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        round_ = self.round
        outlines = [
            block.outline for block in round_.layout.still if block.piece and round_.is_there(block.piece)
        ]
        for motion, parts in round_.layout.moving.items():
            if round_.presence.is_there(parts[0].schedule):
                outlines += motion.placed(self.moment)
            canvas.outline(motion.track, PATH_COLOR, closed=False)
        for points, closed in outlines:
            canvas.outline(points, SOLID_COLOR, closed=closed)
        for basket in round_.baskets:
            x, y = basket.mouth(self.moment)
            canvas.outline([Point(x + dx, y + dy) for dx, dy in basket.sides], SOLID_COLOR, closed=False)
        for thrower in self._throwers:
            thrower.draw_hit_boxes(canvas)
        for projectile in round_.arena.projectiles:
            kind = projectile.kind
            for along in {-kind.half_length, 0, kind.half_length}:
                canvas.ring(*projectile.body.local_to_world((along, 0)), kind.radius, BODY_COLOR)

    @property
    def _in_the_air(self) -> list[Projectile]:
        return [] if self.round.finished else self.round.arena.projectiles

    def _bounce(self, projectile: Projectile, jolt: float) -> None:
        is_batted = any(
            motion.extent.grown(REACH).holds(*motion.from_middle(projectile.at, self.round.tick))
            for motion in self.round.layout.moving
        )
        self.sound(sounds.CLONK if is_batted else sounds.BOUNCE, min(1, jolt / 500))
        self.effects.burst(ParticleKind.PUFF, projectile.at, (CREAM,), 3, reach=22, scale=0.45, life=0.3)

    def _smash(self, one: Projectile, other: Projectile) -> None:
        effects = self.effects
        self.sound(sounds.SMASH)
        self._last_smash = one.at.toward(other.at, 0.5)
        effects.shake(7)
        effects.ring(self._last_smash, CREAM, start=1.5, end=4)
        for projectile in (one, other):
            at, juice = projectile.at, JUICES[projectile.kind]
            effects.burst(ParticleKind.DROP, at, juice, 12, reach=130, gravity=600, scale=0.7, life=0.8)
            if projectile.kind is Kind.BOTTLE:
                effects.burst(
                    ParticleKind.SHARD, at, (GLASS,), 7, reach=170, gravity=800, scale=0.7, life=0.8
                )

    def _puff(self, projectile: Projectile) -> None:
        self.effects.burst(ParticleKind.PUFF, projectile.at, (CREAM,), 5, reach=26, scale=0.8, life=0.4)

    def _celebrate(self, catch: Caught) -> None:
        seat, at = self.round.scorer(catch), catch.projectile.at
        self.sound(sounds.CATCH)
        self._scoreboard.award(seat, self.round.worth(catch.projectile.kind, seat), Point(at.x, at.y - 60))
        self.effects.burst(ParticleKind.SPARKLE, at, (GOLD, CREAM), 12, reach=100, gravity=300, scale=0.85)

    def _draw_projectile(self, canvas: Canvas, projectile: Projectile, at: Point, scale: float = 1) -> None:
        body, goes_left = projectile.body, projectile.side == 1
        angle = math.degrees(body.angle - body.angular_velocity * TICK * (1 - self.share))
        canvas.draw(picture_of(projectile.kind), *at, scale=scale, angle=angle, mirror=goes_left)


def _instructions(beach: Beach, _seats: int) -> list[str]:
    cost = f" A throw costs {beach.throw_cost}." if beach.throw_cost else ""
    flag = " Watch the flag: the wind changes." if beach.gust else ""
    return [
        f"An apple scores {Kind.APPLE.points}, a pear {Kind.PEAR.points} and a bottle {Kind.BOTTLE.points}."
        + cost,
        "Hit your rival's bottle to block it, and you reload at once.",
        f"First to {beach.target} wins.{flag}",
    ]


def _moves(_beach: Beach, _seats: int) -> dict[str, Input]:
    return {"Angle": Input.UP | Input.DOWN, "Power": Input.LEFT | Input.RIGHT, "Throw": Input.THROW}


VIEW = GameView(
    stage=BeachStage,
    tagline="Fill the other one's basket.",
    instructions=_instructions,
    moves=_moves,
    shares_action_key=lambda beach: beach.space_throws_both,
    portrait=portrait,
    cast=cast,
)
