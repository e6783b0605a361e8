"""How FruitJam looks and sounds."""

import math

from arcadegames.drawing.palette import CREAM, GOLD, INK, SEAT_COLORS
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event
from arcadegames.games.fruit_jam.aim import Arc
from arcadegames.games.fruit_jam.assists import Deadlock, ThrowKeeper
from arcadegames.games.fruit_jam.baskets import basket_sides
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.rules import Blocked, FruitRound, Threw, WindChanged
from arcadegames.games.fruit_jam.things import LARGEST_REACH, Bounced, Caught, Kind, Smashed, Thing, Vanished
from arcadegames.games.fruit_jam.views import sounds
from arcadegames.games.fruit_jam.views.baskets import BasketView
from arcadegames.games.fruit_jam.views.obstacles import ObstacleView
from arcadegames.games.fruit_jam.views.scoreboard import Scoreboard
from arcadegames.games.fruit_jam.views.sprites import ARROW, SHEETS, label_scale, picture_of
from arcadegames.games.fruit_jam.views.throwers import ThrowerView, portrait
from arcadegames.games.fruit_jam.views.wind import WindView
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.ui.view import GameView

JUICES = {
    Kind.APPLE: ("#f0384a", "#ff8a7a"),
    Kind.PEAR: ("#a9d83b", "#e3f27a"),
    Kind.BOTTLE: ("#8e2a63", "#c4477f"),
}
GLASS = "#d9a0c4"
TRAIL_TICKS, TRAIL_SECONDS, TRAIL_DOTS = 4, 7, 48


class BeachStage(Stage[FruitRound]):
    sheets = SHEETS

    def set_up(self) -> None:
        round_, seats = self.round, range(self.round.seats)
        self._throwers = [ThrowerView(self, seat) for seat in seats]
        self._baskets = [BasketView(self, seat) for seat in seats]
        self._obstacles = [
            ObstacleView(round_.level, each) for each in round_.level.courses if each.obstacle.draw
        ]
        self._wind = WindView(self)
        self._keepers = [ThrowKeeper(round_, seat) for seat in seats]
        self._deadlock = Deadlock(round_)
        self._scoreboard = Scoreboard(self, self._wind)
        self._trails: list[list[Point]] = [[], []]
        self._last_smash = Point(0, 0)
        self._loaded, self._is_gust_due = [True, True], False
        self._has_people = False
        outfits = (*(each.outfit for each in self._throwers), *(each.outfit for each in self._baskets))
        self.preload(
            picture for each in (*outfits, *self._obstacles, self._wind) if each for picture in each.pictures
        )

    def assist(self, seat: int, held: Input) -> Input:
        self._has_people = True
        return self._keepers[seat].keys(held)

    def react(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Threw(thing):
                self.sound(sounds.THROW)
                self._trails[thing.seat], self._throwers[thing.seat].threw_at = [], self.time
                if cost := self.round.level.throw_cost:
                    effects.word(f"-{cost}", Point(thing.at.x, thing.at.y - 70), "#ffb3b3")
            case Bounced(thing, jolt):
                self._bounce(thing, jolt)
            case Smashed(things):
                self._smash(*things)
            case Blocked(seat):
                x, y = self._last_smash
                effects.word("Blocked! Reloaded", Point(x, max(y - 40, 150)), SEAT_COLORS[seat], 1.2)
            case Caught(thing, basket):
                self._celebrate(thing, basket)
            case Vanished(thing):
                self._puff(thing)
            case WindChanged(gust) if gust:
                self.sound(sounds.GUST, abs(gust) / self.round.level.gust)

    def on_tick(self) -> None:
        round_ = self.round
        for seat, player in enumerate(round_.players):
            if player.last_thrown:
                self._mark_trail(player.last_thrown)
            loaded = round_.tick >= player.ready_at
            if loaded and not self._loaded[seat]:
                self.sound(sounds.RELOAD)
            self._loaded[seat] = loaded
        if (self._wind.coming is not None) > self._is_gust_due:
            self.sound(sounds.CHIMES)
        self._is_gust_due = self._wind.coming is not None
        self._deadlock.watch()
        if round_.finished:  # They would hang in mid-air behind the result.
            for thing in round_.arena.things:
                self._puff(thing)

    def draw_actors(self, canvas: Canvas) -> None:
        self._wind.draw_streaks(canvas)
        self._wind.draw_flags(canvas)
        for seat, trail in enumerate(self._trails):
            fade = 1 - (self.time - self._throwers[seat].threw_at) / TRAIL_SECONDS
            dot = PARTICLES[ParticleKind.DOT]
            for x, y in trail if fade > 0 else ():
                canvas.draw(dot, x, y, scale=0.44, tint=INK, alpha=0.6 * fade)
                canvas.draw(dot, x, y, scale=0.3, tint=SEAT_COLORS[seat], alpha=1.3 * fade)
        for obstacle in self._obstacles:
            obstacle.draw(canvas, self.moment, self.time)
        for basket in self._baskets:
            basket.draw(canvas)
        for thrower in self._throwers:
            thrower.draw(canvas)
        for basket in self._baskets:
            basket.draw_counter(canvas)
        for thing in self._in_the_air:
            self._draw_thing(canvas, thing, thing.was.toward(thing.at, self.share))

    def draw_scores(self, canvas: Canvas) -> None:
        """What is behind a panel is drawn again over it, and what is above the map gets a marker."""
        panels = self._scoreboard.draw(canvas, is_deadlocked=self._has_people and self._deadlock.holds)
        scale = 1 / label_scale(self.round.level)
        for thing in self._in_the_air:
            at = thing.was.toward(thing.at, self.share)
            if at.y < -20:
                x, y = self.on_screen(Point(at.x, 0))
                canvas.draw(ARROW[1], x, y + 12, scale=0.6, angle=-90, tint=SEAT_COLORS[thing.seat])
                self._draw_thing(canvas, thing, Point(x, y + 36), 0.55)
            elif any(panel.grown(LARGEST_REACH * scale).holds(*self.on_screen(at)) for panel in panels):
                self._draw_thing(canvas, thing, self.on_screen(at), scale)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        level = self.round.level
        outlines = [outline for each in level.obstacles if not each.moves for outline in each.outlines]
        for course in level.courses:
            outlines += course.placed(self.moment)
            canvas.outline(course.track, PATH_COLOR, closed=False)
        for points, closed in outlines:
            canvas.outline(points, SOLID_COLOR, closed=closed)
        for basket in self.round.baskets:
            x, y = basket.mouth(self.moment)
            sides = [Point(x + dx, y + dy) for dx, dy in basket_sides(basket.basket)]
            canvas.outline(sides, SOLID_COLOR, closed=False)
        wind = level.wind + self.round.weather.gust(self.round.tick)
        for player in self.round.players:
            arc = Arc(*player.sling.at, *player.sling.velocity(player.aim), wind, level.gravity)
            seconds = min(arc.falls_to(level.height) or 0, 20)
            canvas.outline([arc.at(seconds * step / 30) for step in range(31)], PATH_COLOR, closed=False)
        for thing in self.round.arena.things:
            for along in {-thing.kind.half_length, 0, thing.kind.half_length}:
                x, y = thing.body.local_to_world((along, 0))
                canvas.ring(x, y, thing.kind.radius, BODY_COLOR)

    @property
    def _in_the_air(self) -> list[Thing]:
        return [] if self.round.finished else self.round.arena.things

    def _bounce(self, thing: Thing, jolt: float) -> None:
        tick, volume = self.round.tick, min(1, jolt / 500)
        is_batted = any(
            course.extent.grown(LARGEST_REACH).holds(*course.from_middle(thing.at, tick))
            for course in self.round.level.courses
        )
        self.sound(sounds.CLONK if is_batted else sounds.BOUNCE, volume)
        self.effects.burst(ParticleKind.PUFF, thing.at, (CREAM,), 3, reach=22, scale=0.45, life=0.3)
        for view, basket in zip(self._baskets, self.round.baskets, strict=True):
            if math.dist(basket.mouth(tick), thing.at) < basket.basket.box.width:
                view.knocked_at = self.time

    def _mark_trail(self, thing: Thing) -> None:
        trail, age = self._trails[thing.seat], self.round.tick - thing.born + 1
        flying = thing in self.round.arena.things and not thing.touched_at
        if flying and age % TRAIL_TICKS == 0 and len(trail) < TRAIL_DOTS:
            trail.append(thing.at)

    def _smash(self, one: Thing, other: Thing) -> None:
        effects = self.effects
        self.sound(sounds.SMASH)
        self._last_smash = one.at.toward(other.at, 0.5)
        effects.shake(7)
        effects.ring(self._last_smash, CREAM, start=1.5, end=4)
        for thing in (one, other):
            effects.burst(
                ParticleKind.DROP,
                thing.at,
                JUICES[thing.kind],
                12,
                reach=130,
                gravity=600,
                scale=0.7,
                life=0.8,
            )
            if thing.kind is Kind.BOTTLE:
                effects.burst(
                    ParticleKind.SHARD, thing.at, (GLASS,), 7, reach=170, gravity=800, scale=0.7, life=0.8
                )

    def _puff(self, thing: Thing) -> None:
        self.effects.burst(ParticleKind.PUFF, thing.at, (CREAM,), 5, reach=26, scale=0.8, life=0.4)

    def _celebrate(self, thing: Thing, basket: int) -> None:
        self.sound(sounds.CATCH)
        if self.round.level.baskets[basket].hop:
            self.sound(sounds.HOP)
        self._baskets[basket].knocked_at = self.time
        points = self.round.worth(thing.kind, 1 - basket)
        self._scoreboard.award(1 - basket, points, Point(thing.at.x, thing.at.y - 60))
        self.effects.burst(
            ParticleKind.SPARKLE, thing.at, (GOLD, CREAM), 12, reach=100, gravity=300, scale=0.85
        )

    def _draw_thing(self, canvas: Canvas, thing: Thing, at: Point, scale: float = 1) -> None:
        angle = math.degrees(thing.body.angle - thing.body.angular_velocity * TICK * (1 - self.share))
        canvas.draw(picture_of(thing.kind), *at, scale=scale, angle=angle, mirror=bool(thing.seat))


def _instructions(beach: Beach) -> list[str]:
    cost = f" A throw costs {beach.throw_cost}." if beach.throw_cost else ""
    flag = " Watch the flag: the wind changes." if beach.gust else ""
    return [
        f"An apple scores {Kind.APPLE.points}, a pear {Kind.PEAR.points} and a bottle {Kind.BOTTLE.points}."
        + cost,
        "Hit your rival's bottle to block it, and you reload at once.",
        f"First to {beach.target} wins.{flag}",
    ]


def _keys(people: int) -> list[tuple[str, list[str]]]:
    rows = [
        ("Steeper, flatter", ["p1_up", "p1_down"], ["p2_up", "p2_down"]),
        ("Harder, softer", ["p1_right", "p1_left"], ["p2_left", "p2_right"]),
    ]
    if people == 1:
        return [
            *((what, left) for what, left, _ in rows),
            ("Throw", ["both_throw", "p1_throw"]),
            ("Pause", ["pause"]),
        ]
    rows.append(("Throw", ["p1_throw"], ["p2_throw"]))
    return [*((what, [*left, "", *right]) for what, left, right in rows), ("Both throw", ["both_throw"])]


VIEW = GameView(
    stage=BeachStage,
    tagline="Fill the other one's basket.",
    instructions=_instructions,
    keys=_keys,
    portrait=portrait,
)
