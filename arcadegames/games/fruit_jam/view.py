"""How FruitJam looks and sounds."""

import math
from enum import IntEnum

from arcadegames.app import theme
from arcadegames.app.canvas import LEFT, RIGHT, Canvas
from arcadegames.app.duel import Duel
from arcadegames.app.effects import Particle, jiggle
from arcadegames.app.pictures import Sheet
from arcadegames.app.series import Look
from arcadegames.app.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.app.theme import MOTES, SCREEN, Face, Mote
from arcadegames.engine.art import CREAM, GOLD, INK, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.fruit_jam.aim import Arc
from arcadegames.games.fruit_jam.arena import Bounced, Caught, Kind, Smashed, Thing, Vanished
from arcadegames.games.fruit_jam.rules import Blocked, FruitRound, Player, Threw


class Pose(IntEnum):
    READY, BREATHING, THROWING, REACHING, CHEERING, DEJECTED = range(6)


THROWERS = Sheet("fruit-jam/throwers", len(Pose), 2)
THINGS = Sheet("fruit-jam/things", len(Kind))
BASKET = Sheet("fruit-jam/basket", 2)
ARROW = Sheet("fruit-jam/arrow", 2)
POLE, POLE_FOOT = Sheet("fruit-jam/pole"), Sheet("fruit-jam/pole-foot")
PORTRAITS = Sheet("fruit-jam/portraits", 2)
CELLS = {kind: cell for cell, kind in enumerate(Kind)}
JUICES = {
    Kind.APPLE: ("#f0384a", "#ff8a7a"),
    Kind.PEAR: ("#a9d83b", "#e3f27a"),
    Kind.BOTTLE: ("#8e2a63", "#c4477f"),
}
HAND = Point(30, 6)
"""From the middle of a thrower's picture to where throws start."""
FEET = 70
BASKET_SIZE = Point(110, 80)
"""The area that the basket's picture is drawn for."""
PILE = ((-26, -1), (24, -1), (-1, -2), (-36, -9), (35, -9), (-15, -16), (15, -16), (0, -28))
"""Where each catch lies, from the middle of the mouth."""
TRAIL_TICKS, TRAIL_SECONDS, TRAIL_DOTS = 4, 7, 48
POINTS_FLIGHT = 0.55
PLATES = Box(70, 12, 360, 84), Box(840, 12, 1130, 84)


class BeachStage(Stage[FruitRound]):
    sheets = (THROWERS, THINGS, BASKET, ARROW, POLE, POLE_FOOT, PORTRAITS)

    def set_up(self) -> None:
        self._trails: list[list[Point]] = [[], []]
        self._knocked_at, self._threw_at = [-1.0, -1.0], [-9.0, -9.0]
        self._in_flight: list[tuple[float, int, int]] = []  # When each award lands, for whom, and how much.
        self._landed_at = [-1.0, -1.0]
        self._loaded = [True, True]

    def react(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Threw(thing):
                self.sound("throw")
                self._trails[thing.seat], self._threw_at[thing.seat] = [], self.time
                if cost := self.round.level.throw_cost:
                    effects.word(f"-{cost}", Point(thing.at.x, thing.at.y - 90), "#ffb3b3", 0.85)
            case Bounced(thing, jolt):
                self.sound("bounce", min(1, jolt / 500))
                effects.burst(Mote.PUFF, thing.at, (CREAM,), 3, speed=50, scale=0.45, life=0.3)
                for index, basket in enumerate(self.round.baskets):
                    if math.dist(basket.mouth(self.round.tick), thing.at) < basket.basket.box.width:
                        self._knocked_at[index] = self.time
            case Smashed(things):
                self.sound("smash")
                effects.shake(7)
                effects.ring(things[0].at.toward(things[1].at, 0.5), CREAM, end=4)
                for thing in things:
                    effects.burst(
                        Mote.DROP, thing.at, JUICES[thing.kind], 14, speed=300, gravity=700, life=0.8
                    )
                    if thing.kind is Kind.BOTTLE:
                        effects.burst(Mote.SHARD, thing.at, ("#d9a0c4",), 7, speed=360, gravity=900, life=0.8)
            case Blocked(seat):
                x, y = self.round.players[seat].sling.at
                effects.word("Blocked!", Point(x, y - 110), SEAT_COLORS[seat])
            case Caught(thing, basket):
                self._celebrate(thing, basket)
            case Vanished(thing):
                effects.burst(Mote.PUFF, thing.at, (CREAM,), 5, speed=45, life=0.4)

    def on_tick(self) -> None:
        round_ = self.round
        for seat, player in enumerate(round_.players):
            thing, trail = player.last_thrown, self._trails[seat]
            flying = thing in round_.arena.things and len(trail) < TRAIL_DOTS
            if thing and flying and not thing.touched_at and (round_.tick - thing.born) % TRAIL_TICKS == 3:
                trail.append(thing.at)
            loaded = round_.tick >= player.ready_at
            if loaded and not self._loaded[seat]:
                self.sound("reload")
            self._loaded[seat] = loaded

    def draw_actors(self, canvas: Canvas) -> None:
        for seat, trail in enumerate(self._trails):
            fade = 1 - (self.time - self._threw_at[seat]) / TRAIL_SECONDS
            for x, y in trail if fade > 0 else ():
                canvas.draw(MOTES[Mote.DOT], x, y, scale=0.44, tint=INK, alpha=0.6 * fade)
                canvas.draw(MOTES[Mote.DOT], x, y, scale=0.3, tint=SEAT_COLORS[seat], alpha=1.3 * fade)
        for index in range(len(self.round.baskets)):
            self._draw_basket(canvas, index)
        for seat, player in enumerate(self.round.players):
            self._draw_thrower(canvas, seat, player)
        for thing in self.round.arena.things:
            x, y = thing.was.toward(thing.at, self.share)
            angle = math.degrees(thing.body.angle - thing.body.angular_velocity * TICK * (1 - self.share))
            if y > -20:
                canvas.draw(THINGS[CELLS[thing.kind]], x, y, angle=angle, mirror=bool(thing.seat))
            else:  # Above the map: a marker keeps track of it.
                canvas.draw(ARROW[1], x, 12, scale=0.6, angle=-90, tint=SEAT_COLORS[thing.seat])
                canvas.draw(THINGS[CELLS[thing.kind]], x, 36, scale=0.55, angle=angle, alpha=0.85)

    def draw_scores(self, canvas: Canvas) -> None:
        level = self.round.level
        for lands, seat, _ in self._in_flight:
            self._landed_at[seat] = lands if lands <= self.time else self._landed_at[seat]
        self._in_flight = [award for award in self._in_flight if award[0] > self.time]
        for seat, plate in enumerate(PLATES):
            inward = 1 - 2 * seat
            outer, inner = (plate.left, plate.right)[::inward]
            score = self.round.scores[seat] - sum(
                points for _, whose, points in self._in_flight if whose == seat
            )
            theme.face(canvas, plate, Face.SUNKEN)
            canvas.draw(PORTRAITS[seat], outer - 16 * inward, 48, scale=1.1, mirror=bool(seat))
            start, end = outer + 32 * inward, inner - 100 * inward
            canvas.text(self.billing.names[seat], start, 36, 22, anchor=RIGHT if seat else LEFT, fit=166)
            canvas.line((start, 64), (end, 64), "#5b4378", 9)
            canvas.line(
                (start, 64),
                (start + (end - start) * clamp(score / level.target, 0, 1), 64),
                SEAT_COLORS[seat],
                9,
            )
            swell = 0.4 * jiggle(self.time - self._landed_at[seat])
            canvas.text(str(score), inner - 48 * inward, 48, 44, SEAT_COLORS[seat], fit=76, scale=1 + swell)
            self.draw_tally(canvas, seat, Point(outer - 16 * inward, 100))
        self.draw_clock(canvas, 76)
        wind = f"   wind {'→' if level.wind > 0 else '←'} {abs(level.wind):g}" if level.wind else ""
        canvas.text(f"First to {level.target}{wind}", SCREEN.centre.x, 28, 22, GOLD)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        level = self.round.level
        for obstacle in level.obstacles:
            canvas.outline(obstacle.points, SOLID_COLOR, closed=obstacle.closed)
        for basket in self.round.baskets:
            (x, y), box = basket.mouth(self.moment), basket.basket.box
            top_left, *others = Box.centred(x, y + box.height / 2, box.width, box.height).corners
            canvas.outline([*others, top_left], SOLID_COLOR, closed=False)
        for player in self.round.players:
            arc = Arc(*player.sling.at, *player.sling.velocity(player.aim), level.wind, level.gravity)
            seconds = min(arc.falls_to(level.height) or 0, 20)
            canvas.outline([arc.at(seconds * step / 30) for step in range(31)], PATH_COLOR, closed=False)
        for thing in self.round.arena.things:
            for along in {-thing.kind.half_length, 0, thing.kind.half_length}:
                x, y = thing.body.local_to_world((along, 0))
                canvas.ring(x, y, thing.kind.radius, BODY_COLOR)

    def _celebrate(self, thing: Thing, basket: int) -> None:
        seat, level = 1 - basket, self.round.level
        self.sound("catch")
        if level.baskets[basket].hop:
            self.sound("hop")
        self._knocked_at[basket] = self.time
        self._in_flight.append((self.time + POINTS_FLIGHT, seat, thing.kind.points))
        self.effects.burst(Mote.SPARKLE, thing.at, (GOLD, CREAM), 12, speed=190, gravity=300)
        total = Point((PLATES[0].right - 48, PLATES[1].left + 48)[seat] * level.width / SCREEN.width, 48)
        velocity = (total.x - thing.at.x) / POINTS_FLIGHT, (total.y - thing.at.y) / POINTS_FLIGHT
        words = f"+{thing.kind.points}"
        self.effects.add(
            Particle(
                look=words,
                at=thing.at,
                life=POINTS_FLIGHT,
                tint=SEAT_COLORS[seat],
                velocity=velocity,
                scale=1.6,
                fades=False,
            )
        )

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
        for place, ((dx, dy), kind) in enumerate(zip(PILE, caught, strict=False)):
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
        if round_.finished:
            pose = Pose.DEJECTED if round_.winner == 2 - seat else Pose.CHEERING
        elif self.time - self._threw_at[seat] < 0.25:
            pose = Pose.THROWING
        else:
            pose = (
                Pose.REACHING if wait > 0.65 else Pose.BREATHING if self.time * 1.2 % 1 > 0.5 else Pose.READY
            )
        leap = 16 * abs(math.sin(self.time * 6)) if pose is Pose.CHEERING else 0
        canvas.draw(
            THROWERS[seat * len(Pose) + pose], x - HAND.x * forward, y - HAND.y - leap, mirror=bool(seat)
        )
        if round_.finished:
            return
        self._draw_arrow(canvas, player, SEAT_COLORS[seat] if not wait else "#d8d2dc")
        if pose in (Pose.READY, Pose.BREATHING):
            swell = 0.25 * jiggle((self.moment - player.ready_at) * TICK) if player.ready_at else 0
            scale = 0.8 - 0.6 * wait if wait else 1 + swell
            canvas.draw(
                THINGS[CELLS[player.in_hand.kind]], x, y, scale=scale, angle=-25 * forward, mirror=bool(seat)
            )
        if wait:
            left, bar = x - HAND.x * forward - 40, y + FEET + 14
            canvas.line((left - 2, bar), (left + 82, bar), INK, 11)
            canvas.line((left, bar), (left + 80 * (1 - wait), bar), SEAT_COLORS[seat], 7)

    def _draw_arrow(self, canvas: Canvas, player: Player, color: str) -> None:
        sling = player.sling
        angle, length = -sling.degrees(player.aim), 55 + 150 * player.aim.force / (sling.strongest or 1)
        tip = Point(
            sling.at.x + length * math.cos(math.radians(angle)),
            sling.at.y + length * math.sin(math.radians(angle)),
        )
        canvas.draw(ARROW[0], *sling.at.toward(tip, 0.5), size=(length, 30), angle=angle, tint=color)
        canvas.draw(ARROW[1], *tip, scale=1.1, angle=angle, tint=color)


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


LOOK = Look(
    stage=BeachStage,
    series=Duel,
    tagline="Fill the other one's basket.",
    instructions=(
        "An apple scores 10, a pear 15 and a bottle 25. Every throw has a cost.",
        "A bottle smashes on any other throw, so you can block one.",
    ),
    keys=_keys,
    portraits=PORTRAITS,
)
