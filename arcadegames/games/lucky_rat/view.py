"""How luckyRat looks and sounds."""

import math
from collections.abc import Iterator, Sequence

from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event
from arcadegames.games.lucky_rat import sounds
from arcadegames.games.lucky_rat.awnings import Awnings
from arcadegames.games.lucky_rat.dropping import DROPPING_RADIUS, Dropping
from arcadegames.games.lucky_rat.flock import PIGEONS, Flock
from arcadegames.games.lucky_rat.ghost import GhostRat
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pavement import HAZARD, LANDING, TOPPINGS, Pavement
from arcadegames.games.lucky_rat.pieces import ASSETS, RAT_HEIGHT, RAT_WIDTH, TOPPING_SIDE
from arcadegames.games.lucky_rat.rat_figure import FLINCH_SECONDS, NAMES, SLICE, UMBRELLA, RatFigure, portrait
from arcadegames.games.lucky_rat.rules import Appeared, Dodged, Hit, RatRound, Spoiled, Took
from arcadegames.games.lucky_rat.scoreboard import Scoreboard
from arcadegames.games.lucky_rat.sky import Announced, Blocked, Dropped, Splatted
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.effects import Particle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import ParticleKind
from arcadegames.ui.view import GameView, RunWords

DROPPING, SPLATS = Sheet(ASSETS.sprite("dropping")), Sheet(ASSETS.sprite("splats"), 3)
BARRIER = Sheet(ASSETS.sprite("barrier"))
MUCK = ("#f4f1e8", "#c9cfb4")


class StreetStage(Stage[RatRound]):
    sheets = (PIGEONS, DROPPING, SPLATS, SLICE, BARRIER, LANDING, HAZARD, TOPPINGS)

    def set_up(self) -> None:
        self.figures = [RatFigure(self.round, seat) for seat in range(self.round.seats)]
        self.preload(picture for figure in self.figures for picture in figure.pictures)
        self._awnings, self._flock, self._pavement = Awnings(self), Flock(self), Pavement(self)
        self._scoreboard = Scoreboard(self, self._pavement)
        self._spent: set[Dropping] = set()  # They fall on, as the sky is fixed, but are drawn no more.
        self.ghost: GhostRat | None = None

    def race(self, inputs: Iterator[Input]) -> None:
        self.ghost = GhostRat(self, inputs)

    def react(self, event: Event) -> None:
        effects, level = self.effects, self.round.level
        match event:
            case Dropped(dropping) if level.pigeons[dropping.pigeon].big:
                self.sound(sounds.DROP, pitch=0.6)
                effects.shake(4)
            case Dropped():
                self.sound(sounds.DROP)
            case Announced():
                self.sound(sounds.ALARM, volume=0.6)
            case Splatted(dropping) if dropping not in self._spent:
                self._splat(dropping)
            case Blocked(dropping, index, tore):
                self.sound(sounds.TEAR if tore else sounds.BLOCK)
                self._awnings.knock(index, tore=tore)
                self._spatter(dropping)
            case Hit():
                self._hit(event)
            case Dodged(seat):
                self.sound(sounds.PHEW)
                effects.word("Phew!", self._over(seat), self._color(seat, CREAM), 0.7)
            case Appeared(index):
                self.sound(sounds.SERVED)
                effects.ring(level.toppings[index].at, GOLD, 4, 0.8)
            case Took(seat, index):
                self._feed(seat, level.toppings[index].at)
            case Spoiled(index):
                effects.burst(ParticleKind.PUFF, level.toppings[index].at, MUCK, 5, reach=30)

    def on_tick(self) -> None:
        for figure in self.figures:
            figure.on_tick()
        self._flock.on_tick()
        if self.ghost:
            self.ghost.on_tick()
        if self.round.finished:
            self._scoreboard.start_counting()

    def idle(self, seconds: float) -> None:
        super().idle(seconds)
        self._scoreboard.count_arrivals()

    def draw_actors(self, canvas: Canvas) -> None:
        level, is_on = self.round.level, not self.round.finished
        falling = [dropping for dropping in self.round.falling if is_on and dropping not in self._spent]
        self._awnings.draw(canvas)
        for x in (level.street.left - 26, level.street.right + 26):
            if 0 < x < level.width:
                canvas.draw(BARRIER[0], x, level.sky.ground - 30)
        if is_on:
            self._pavement.draw_stripes(canvas)
        if self.ghost:
            self.ghost.draw(canvas)
        self._draw_rats(canvas)
        if is_on:
            self._pavement.draw_toppings(canvas)
        for dropping in falling:
            if not level.pigeons[dropping.pigeon].big:
                self._pavement.draw_shadow(canvas, dropping)
        self._draw_droppings(canvas, falling)
        self._flock.draw(canvas)

    def draw_scores(self, canvas: Canvas) -> None:
        self._scoreboard.draw(canvas)
        self._flock.draw_words(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        level, now, ground = self.round.level, self.round.tick * TICK, self.round.level.sky.ground
        for rat in self.round.rats:
            box = Box.centred(level.track.x(rat.place), level.rat.at.y, RAT_WIDTH, RAT_HEIGHT)
            canvas.outline(box.corners, BODY_COLOR)
        canvas.line((level.street.left, ground), (level.street.right, ground), SOLID_COLOR)
        for awning in level.awnings:
            canvas.outline(awning.points, SOLID_COLOR)
        for index in self.round.lying:
            canvas.outline(
                Box.centred(*level.toppings[index].at, TOPPING_SIDE, TOPPING_SIDE).corners, BODY_COLOR
            )
        for dropping in self.round.falling:
            canvas.ring(*dropping.place(self.moment), DROPPING_RADIUS, BODY_COLOR)
            rest = (self.moment + (dropping.gone - self.moment) * step / 4 for step in range(5))
            canvas.outline([dropping.place(tick) for tick in rest], PATH_COLOR, closed=False)
        for pigeon in level.pigeons:
            if pigeon.enter_at <= now <= pigeon.leave_at:
                flight = [pigeon.place(now + step / 8, level.width) for step in range(17)]
                canvas.outline(flight, SOLID_COLOR, closed=False)

    def _over(self, seat: int) -> Point:
        x, y = self.figures[seat].at()
        return Point(x, y - 40)

    def _color(self, seat: int, if_alone: str) -> str:
        return SEAT_COLORS[seat] if self.round.seats > 1 else if_alone

    def _splat(self, dropping: Dropping) -> None:
        at = Point(dropping.place(dropping.gone).x, self.round.level.sky.ground)
        if not 0 <= at.x <= self.round.level.width:
            return
        self.sound(sounds.SPLAT)
        if dropping.low > dropping.gone:  # It met a solid.
            self._spatter(dropping)
            return
        self.effects.add(Particle(shown=SPLATS[dropping.born % len(SPLATS.cells)], at=at, life=1.4))
        self.effects.burst(ParticleKind.DOT, at, MUCK, 2, reach=24, gravity=800, scale=0.2, life=0.3)

    def _spatter(self, dropping: Dropping) -> None:
        at = dropping.place(dropping.gone)
        self.effects.burst(ParticleKind.DOT, at, MUCK, 5, reach=40, gravity=700, scale=0.3)

    def _hit(self, hit: Hit) -> None:
        effects, figure = self.effects, self.figures[hit.seat]
        if self.round.seats == 1:  # With more, it may yet hit another.
            self._spent.add(hit.dropping)
        if hit.on_umbrella:
            self.sound(sounds.TEAR)
            lost, tint = UMBRELLA[0], SEAT_COLORS[hit.seat]
        else:
            self.sound(sounds.HIT)
            effects.shake(8)
            figure.hit_at = self._scoreboard.hit_at[hit.seat] = self.time
            lost, tint = SLICE[0], WHITE
        at, tumble = figure.at().toward(self._over(hit.seat), 0.35), (-160 * figure.facing, -480)
        effects.burst(ParticleKind.DROP, at, MUCK, 12, reach=90, gravity=800, scale=0.5)
        effects.add(
            Particle(
                shown=lost, at=at, life=1.1, tint=tint, velocity=tumble, gravity=1000, spin=600, end_scale=1.6
            )
        )

    def _feed(self, seat: int, at: Point) -> None:
        taken, offered = len(self.round.rats[seat].toppings), len(self.round.level.toppings)
        self.sound(sounds.MUNCH, pitch=2 ** (min(taken - 1, 6) / 6))
        self._scoreboard.fed_at[seat], color = self.time, self._color(seat, GOLD)
        self.effects.ring(at, color)
        self.effects.burst(ParticleKind.SPARKLE, at, (color, CREAM), 10, reach=80)
        self.effects.word("The works!" if taken == offered > 1 else "Yum!", self._over(seat), color)

    def _draw_droppings(self, canvas: Canvas, falling: Sequence[Dropping]) -> None:
        moment = self.moment
        for dropping in falling:
            x, y = dropping.place(max(moment, dropping.born))
            fall = dropping.vy + dropping.acceleration * (moment - dropping.born) * TICK
            canvas.draw(DROPPING[0], x, y, scale=1.15, angle=-math.degrees(math.atan2(dropping.vx, fall)))

    def _draw_rats(self, canvas: Canvas) -> None:
        """The first seat is in front."""
        round_ = self.round
        for rat, figure in reversed(list(zip(round_.rats, self.figures, strict=True))):
            if self.time - figure.hit_at < FLINCH_SECONDS / 2:  # The flinch must be seen before it blinks.
                alpha = 1.0
            else:
                alpha = 0.4 if rat.out_at and round_.seats > 1 else self.blink(rat.safe_until)
            figure.draw(canvas, self.share, self.time, alpha)
        for rat, figure in zip(round_.rats, self.figures, strict=True):
            if round_.seats > 1 and not rat.out_at:
                figure.draw_number(canvas, self.share)


def _keys(people: int) -> list[tuple[str, list[str]]]:
    if people < 2:
        return [("Run", ["p2_left", "p2_right", "", "p1_left", "p1_right"]), ("Stop and start", ["pause"])]
    runs = [(NAMES[seat], [f"p{seat + 1}_left", f"p{seat + 1}_right"]) for seat in range(people)]
    return [*runs, ("Stop and start", ["pause"])]


VIEW = GameView[Block, RatRound](
    stage=StreetStage,
    tagline="Save the pizza. Mind the sky.",
    instructions=lambda _block: (
        "Dodge until the clock runs out: each hit costs a slice. Grab every topping unhit for gold.",
        "Blue pigeons drop straight, brown ones aslant, white ones in fans, and dark ones fast.",
    ),
    keys=_keys,
    portrait=portrait,
    cast=lambda _block: NAMES,
    has_play_buttons=True,
    run_words=RunWords(unit="slice", lost_title="Splat!", all_lost="The pizza is gone"),
)
