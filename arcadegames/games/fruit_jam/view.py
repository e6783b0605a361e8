"""How FruitJam looks and sounds."""

import math
from enum import IntEnum

from arcadegames.engine.art import CREAM, GOLD, INK, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam import sounds
from arcadegames.games.fruit_jam.aim import Arc
from arcadegames.games.fruit_jam.arena import Bounced, Caught, Kind, Smashed, Thing, Vanished, basket_sides
from arcadegames.games.fruit_jam.level import ASSETS, Beach
from arcadegames.games.fruit_jam.rules import Blocked, FruitRound, Player, Threw
from arcadegames.games.fruit_jam.scoreboard import PORTRAITS, Scoreboard
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.ui.view import GameView


class Pose(IntEnum):
    READY, BREATHING, THROWING, REACHING, CHEERING, DEJECTED = range(6)


THROWERS = Sheet(ASSETS.sprite("throwers"), len(Pose), 2)
THINGS = Sheet(ASSETS.sprite("things"), len(Kind))
BASKET = Sheet(ASSETS.sprite("basket"), 2)
ARROW = Sheet(ASSETS.sprite("arrow"), 2)
POLE, POLE_FOOT = Sheet(ASSETS.sprite("pole")), Sheet(ASSETS.sprite("pole-foot"))
CELLS = {kind: cell for cell, kind in enumerate(Kind)}
JUICES = {
    Kind.APPLE: ("#f0384a", "#ff8a7a"),
    Kind.PEAR: ("#a9d83b", "#e3f27a"),
    Kind.BOTTLE: ("#8e2a63", "#c4477f"),
}
GLASS = "#d9a0c4"
HAND = Point(30, 6)
"""From the middle of a thrower's picture to where throws start."""
FEET = 70
BASKET_SIZE = Point(110, 80)
"""The area that the basket's picture is drawn for."""
PILE = ((-26, -1), (24, -1), (-1, -2), (-36, -9), (35, -9), (-15, -16), (15, -16), (0, -28))
"""Where each catch lies, from the middle of the mouth."""
TRAIL_TICKS, TRAIL_SECONDS, TRAIL_DOTS = 4, 7, 48


class BeachStage(Stage[FruitRound]):
    sheets = (THROWERS, THINGS, BASKET, ARROW, POLE, POLE_FOOT, PORTRAITS)

    def set_up(self) -> None:
        self._trails: list[list[Point]] = [[], []]
        self._knocked_at, self._threw_at = [-1.0, -1.0], [-9.0, -9.0]
        self._scoreboard = Scoreboard(self)
        self._last_smash = Point(0, 0)
        self._loaded = [True, True]

    def react(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Threw(thing):
                self.sound(sounds.THROW)
                self._trails[thing.seat], self._threw_at[thing.seat] = [], self.time
                if cost := self.round.level.throw_cost:
                    effects.word(f"-{cost}", Point(thing.at.x, thing.at.y - 70), "#ffb3b3")
            case Bounced(thing, jolt):
                self.sound(sounds.BOUNCE, min(1, jolt / 500))
                effects.burst(ParticleKind.PUFF, thing.at, (CREAM,), 3, reach=22, scale=0.45, life=0.3)
                for index, basket in enumerate(self.round.baskets):
                    if math.dist(basket.mouth(self.round.tick), thing.at) < basket.basket.box.width:
                        self._knocked_at[index] = self.time
            case Smashed(things):
                self._smash(*things)
            case Blocked(seat):
                x, y = self._last_smash
                effects.word("Blocked!", Point(x, max(y - 40, 150)), SEAT_COLORS[seat], 1.3)
            case Caught(thing, basket):
                self._celebrate(thing, basket)
            case Vanished(thing):
                self._puff(thing)

    def on_tick(self) -> None:
        round_ = self.round
        for seat, player in enumerate(round_.players):
            if player.last_thrown:
                self._mark_trail(player.last_thrown)
            loaded = round_.tick >= player.ready_at
            if loaded and not self._loaded[seat]:
                self.sound(sounds.RELOAD)
            self._loaded[seat] = loaded
        if round_.finished:  # They would hang in mid-air behind the result.
            for thing in round_.arena.things:
                self._puff(thing)

    def draw_actors(self, canvas: Canvas) -> None:
        for seat, trail in enumerate(self._trails):
            fade = 1 - (self.time - self._threw_at[seat]) / TRAIL_SECONDS
            for x, y in trail if fade > 0 else ():
                canvas.draw(PARTICLES[ParticleKind.DOT], x, y, scale=0.44, tint=INK, alpha=0.6 * fade)
                canvas.draw(
                    PARTICLES[ParticleKind.DOT], x, y, scale=0.3, tint=SEAT_COLORS[seat], alpha=1.3 * fade
                )
        for index in range(len(self.round.baskets)):
            self._draw_basket(canvas, index)
        for seat, player in enumerate(self.round.players):
            self._draw_thrower(canvas, seat, player)
        if not self.round.finished:
            for thing in self.round.arena.things:
                self._draw_thing(canvas, thing)

    def draw_scores(self, canvas: Canvas) -> None:
        self._scoreboard.draw(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        level = self.round.level
        for obstacle in level.obstacles:
            canvas.outline(obstacle.points, SOLID_COLOR, closed=obstacle.closed)
        for basket in self.round.baskets:
            x, y = basket.mouth(self.moment)
            sides = [Point(x + dx, y + dy) for dx, dy in basket_sides(basket.basket)]
            canvas.outline(sides, SOLID_COLOR, closed=False)
        for player in self.round.players:
            arc = Arc(*player.sling.at, *player.sling.velocity(player.aim), level.wind, level.gravity)
            seconds = min(arc.falls_to(level.height) or 0, 20)
            canvas.outline([arc.at(seconds * step / 30) for step in range(31)], PATH_COLOR, closed=False)
        for thing in self.round.arena.things:
            for along in {-thing.kind.half_length, 0, thing.kind.half_length}:
                x, y = thing.body.local_to_world((along, 0))
                canvas.ring(x, y, thing.kind.radius, BODY_COLOR)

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
        self._knocked_at[basket] = self.time
        self._scoreboard.award(1 - basket, thing.kind.points, Point(thing.at.x, thing.at.y - 60))
        self.effects.burst(
            ParticleKind.SPARKLE, thing.at, (GOLD, CREAM), 12, reach=100, gravity=300, scale=0.85
        )

    def _draw_thing(self, canvas: Canvas, thing: Thing) -> None:
        (x, y), picture = thing.was.toward(thing.at, self.share), THINGS[CELLS[thing.kind]]
        angle = math.degrees(thing.body.angle - thing.body.angular_velocity * TICK * (1 - self.share))
        if y > -20:
            canvas.draw(picture, x, y, angle=angle, mirror=bool(thing.seat))
        else:  # Above the map: a marker keeps track of it.
            canvas.draw(ARROW[1], x, 12, scale=0.6, angle=-90, tint=SEAT_COLORS[thing.seat])
            canvas.draw(picture, x, 36, scale=0.55, angle=angle, alpha=0.85)

    def _draw_basket(self, canvas: Canvas, index: int) -> None:
        mover, caught = self.round.baskets[index], self.round.caught[index]
        box, (x, top) = mover.basket.box, mover.mouth(self.moment)
        across, down = box.width / BASKET_SIZE.x, box.height / BASKET_SIZE.y
        bottom, ground = top + box.height, self._ground_under(box)
        for joint in range(int(bottom), int(ground) - 30, 40):
            canvas.draw(POLE[0], x, min(joint + 10, ground - 40))
        if ground - bottom > 30:
            canvas.draw(POLE_FOOT[0], x, ground - 19)
        wobble = jiggle(self.time - self._knocked_at[index])
        size, y = (BASKET[0].width * across * (1 + 0.08 * wobble), BASKET[0].height * down), top + 35 * down
        canvas.draw(BASKET[0], x, y, size=size, angle=5 * wobble)
        latest = caught[-len(PILE) :]
        for place, ((dx, dy), kind) in enumerate(zip(PILE, latest, strict=False)):
            tilt = -50 + 25 * (place % 4) if kind is Kind.BOTTLE else 20 * (place % 3 - 1)
            canvas.draw(
                THINGS[CELLS[kind]],
                x + dx * across,
                top + dy - 5 * wobble,
                scale=0.9 * min(1, across),
                angle=tilt,
            )
        canvas.draw(BASKET[1], x, y, size=size, angle=5 * wobble)
        canvas.text(str(len(caught)), x, top + 46 * down, 22, INK, fit=max(12, 26 * across), outlined=False)
        canvas.draw(PORTRAITS[index], x, bottom + 12, scale=0.42, mirror=bool(index))

    def _ground_under(self, box: Box) -> float:
        level, x = self.round.level, box.centre.x
        tops = (
            solid.top for solid in level.solids if solid.left <= x <= solid.right and solid.top >= box.bottom
        )
        return min(tops, default=max(thrower.at.y for thrower in level.throwers) + FEET)

    def _draw_thrower(self, canvas: Canvas, seat: int, player: Player) -> None:
        (x, y), forward, round_ = player.sling.at, player.sling.forward, self.round
        wait = max(0, player.ready_at - self.moment) / (ticks(round_.level.reload) or 1)
        pose = self._pose(seat, wait)
        leap = 16 * abs(math.sin(self.time * 6)) if pose is Pose.CHEERING else 0
        canvas.draw(
            THROWERS[seat * len(Pose) + pose], x - HAND.x * forward, y - HAND.y - leap, mirror=bool(seat)
        )
        if round_.finished:
            return
        self._draw_arrow(canvas, player, "#d8d2dc" if wait else SEAT_COLORS[seat])
        if pose in (Pose.READY, Pose.BREATHING):
            swell = 0.25 * jiggle((self.moment - player.ready_at) * TICK) if player.ready_at else 0
            scale = 0.9 - 0.4 * wait if wait else 1 + swell
            canvas.draw(
                THINGS[CELLS[player.in_hand.kind]], x, y, scale=scale, angle=-25 * forward, mirror=bool(seat)
            )
        if wait:
            gauge = Box.centred(x - HAND.x * forward, y + FEET + 14, 84, 13)
            theme.bar(canvas, gauge, 1 - wait, SEAT_COLORS[seat])

    def _pose(self, seat: int, wait: float) -> Pose:
        """`wait` is the share of the reload that is still to come."""
        if self.round.finished:
            return Pose.CHEERING if self.round.winner in (None, seat + 1) else Pose.DEJECTED
        if self.time - self._threw_at[seat] < 0.25:
            return Pose.THROWING
        if wait > 0.65:
            return Pose.REACHING
        return Pose.BREATHING if self.time * 1.2 % 1 > 0.5 else Pose.READY

    def _draw_arrow(self, canvas: Canvas, player: Player, color: str) -> None:
        sling = player.sling
        angle, length = -sling.degrees(player.aim), 55 + 150 * player.aim.force / (sling.strongest or 1)
        tip = Point(
            sling.at.x + length * math.cos(math.radians(angle)),
            sling.at.y + length * math.sin(math.radians(angle)),
        )
        canvas.draw(ARROW[0], *sling.at.toward(tip, 0.5), size=(length, 30), angle=angle, tint=color)
        canvas.draw(ARROW[1], *tip, scale=1.1, angle=angle, tint=color)


def _instructions(beach: Beach) -> list[str]:
    cost = f" A throw costs {beach.throw_cost}." if beach.throw_cost else ""
    return [
        f"An apple scores {Kind.APPLE.points}, a pear {Kind.PEAR.points} and a bottle {Kind.BOTTLE.points}."
        + cost,
        "A bottle smashes on any other throw, so you can block one.",
        f"First to {beach.target} wins.",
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
    portrait=lambda _beach, seat, _glad: PORTRAITS[seat],
)
