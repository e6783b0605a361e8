"""How luckyRat looks and sounds."""

import bisect
import functools
import itertools
import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw

from arcadegames.app import theme
from arcadegames.app.canvas import LEFT, Canvas
from arcadegames.app.effects import Particle, jiggle
from arcadegames.app.pictures import ART_DENSITY, Picture, Sheet
from arcadegames.app.series import Look
from arcadegames.app.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.app.theme import Face, Mote
from arcadegames.engine.art import CREAM, GOLD, INK, RED
from arcadegames.engine.geometry import Box, Point, clamp, sign
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.lucky_rat.pieces import RAT_HEIGHT, RAT_WIDTH, Awning, Pigeon
from arcadegames.games.lucky_rat.rules import Hit, RatRound
from arcadegames.games.lucky_rat.run import Run
from arcadegames.games.lucky_rat.sky import DROPPING_RADIUS, Blocked, Dropped, Dropping, Splatted
from arcadegames.tiled import stamp

RAT = Sheet("lucky-rat/rat", 10)
IDLE, RUNNING, FLINCH, CHEER = (0, 1), range(2, 8), 8, 9
PIGEONS = Sheet("lucky-rat/pigeons", 6, 4)
FLAPS, STRAINS = 4, 2
DROPPING, SPLATS = Sheet("lucky-rat/dropping"), Sheet("lucky-rat/splats", 3)
AWNING, TEARS = Sheet("lucky-rat/awning"), Sheet("lucky-rat/tears", 3)
SLICE, BARRIER = Sheet("lucky-rat/slice"), Sheet("lucky-rat/barrier")
PIZZA = Sheet("lucky-rat/pizza", 2)
STRAIN_TICKS = ticks(0.4)
SWOOP_SECONDS = 0.8
"""How long a pigeon takes to come down to its spot, and to fly off."""
HEAVY = 600
"""The acceleration from which a pigeon is drawn as a fat one."""
SLICES_DRAGGED = 6
TOW_ROPE, SLICE_GAP = 70, 36
COUNTING_BEAT = 0.25
MUCK = ("#f4f1e8", "#c9cfb4")
PIE, TOTAL = Point(50, 46), Point(790, 38)


def _plumage(pigeon: Pigeon) -> int:
    """Its row on the sheet, which tells the player how it drops."""
    return (
        2
        if pigeon.drop_count > 1
        else 3
        if pigeon.drop_acceleration >= HEAVY
        else 1
        if pigeon.drop_angle
        else 0
    )


def _wear(awning: Awning) -> Sequence[Picture]:
    """Whole, nicked, ripped and torn through."""
    own = awning.origin and stamp(awning.origin)
    whole = own.frames[0] if own else AWNING[0].image
    worn = (ImageChops.multiply(whole, tear.image.resize(whole.size)) for tear in TEARS.cells)
    return [Picture(image) for image in (whole, *worn)]


@functools.lru_cache(maxsize=32)
def _pie(left: int, whole: int) -> Picture:
    tray, pizza = (cell.image for cell in PIZZA.cells)
    mask = Image.new("L", (pizza.width * 2, pizza.height * 2))
    pen, box = ImageDraw.Draw(mask), (0, 0, *mask.size)
    for index in range(left):
        pen.pieslice(
            box, index * 360 / whole - 90, (index + 1) * 360 / whole - 90, 255, 0, 4 * (1 < whole <= 16)
        )
    return Picture(
        Image.alpha_composite(tray, Image.composite(pizza, Image.new("RGBA", pizza.size), mask.reduce(2))),
        ART_DENSITY,
    )


class StreetStage(Stage[RatRound]):
    sheets = (RAT, PIGEONS, DROPPING, SPLATS, SLICE, BARRIER)

    def set_up(self) -> None:
        level = self.round.level
        self._awnings = [_wear(awning) if awning.draw else () for awning in level.awnings]
        self.preload(picture for wear in self._awnings for picture in wear)
        self._knocked_at = [-1.0] * len(level.awnings)
        self._dragged = [level.rat.at.x - TOW_ROPE - SLICE_GAP * place for place in range(SLICES_DRAGGED)]
        self._dragged_before = self._dragged
        self._facing, self._hit_at = 1, -1.0
        self._spent: set[Dropping] = set()  # They fall on, as the sky is fixed, but are drawn no more.
        self._ended_at: float | None = None
        self._counted = 0

    def react(self, event: Event) -> None:
        effects, level = self.effects, self.round.level
        match event:
            case Dropped():
                self.sound("drop")
            case Splatted(dropping) if dropping not in self._spent:
                self.sound("splat")
                at = Point(dropping.place(dropping.gone).x, level.sky.ground)
                effects.add(Particle(look=SPLATS[dropping.born % len(SPLATS.cells)], at=at, life=1.4))
                effects.burst(Mote.DOT, at, MUCK, 2, speed=70, gravity=800, scale=0.2, life=0.3)
            case Blocked(dropping, index, tore):
                self.sound("tear" if tore else "block")
                self._knocked_at[index] = self.time
                effects.burst(
                    Mote.DOT, dropping.place(dropping.gone), MUCK, 5, speed=90, gravity=700, scale=0.25
                )
                if tore:
                    effects.burst(
                        Mote.CONFETTI,
                        level.awnings[index].box.centre,
                        (RED, CREAM),
                        14,
                        gravity=400,
                        life=0.9,
                    )
            case Hit(dropping):
                self.sound("hit")
                self._spent.add(dropping)
                self._hit_at = self.time
                at = Point(level.track.x(self.round.place), level.rat.at.y)
                effects.shake(8)
                effects.burst(Mote.DROP, Point(at.x, at.y - 14), MUCK, 12, speed=200, gravity=800, scale=0.45)
                tumble = (-160 * self._facing, -480)
                effects.add(
                    Particle(
                        look=SLICE[0], at=at, life=1.1, velocity=tumble, gravity=1000, spin=600, end_scale=1.8
                    )
                )

    def on_tick(self) -> None:
        round_ = self.round
        self._facing = sign(round_.place - round_.was) or self._facing
        ahead, slack = round_.level.track.x(round_.place), TOW_ROPE
        self._dragged_before, self._dragged = self._dragged, []
        for x in self._dragged_before:
            ahead, slack = clamp(x, ahead - slack, ahead + slack), SLICE_GAP
            self._dragged.append(ahead)
        if round_.finished:
            self._ended_at = self.time

    def idle(self, seconds: float) -> None:
        """Once the level is over, the slices are counted into the total."""
        super().idle(seconds)
        counting = self._ended_at is not None and self.billing.total is not None
        if counting and self._counted < min(
            self.round.slices, (self.time - (self._ended_at or 0)) // COUNTING_BEAT
        ):
            self._counted += 1
            self.sound("slice", pitch=1 + 0.06 * min(self._counted, 8))
            across = ((TOTAL.x - PIE.x) * self.round.level.width / theme.SCREEN.width / COUNTING_BEAT, 0)
            self.effects.add(
                Particle(
                    look=SLICE[0],
                    at=Point(PIE.x, 84),
                    life=COUNTING_BEAT,
                    velocity=across,
                    spin=900,
                    scale=1.5,
                    end_scale=1.5,
                    fades=False,
                )
            )

    def draw_actors(self, canvas: Canvas) -> None:
        level = self.round.level
        for index, wear in enumerate(self._awnings):
            if wear:
                awning, taken = level.awnings[index], self.round.awning_hits[index]
                stage = (
                    0
                    if not awning.hits
                    else 3
                    if taken >= awning.hits
                    else math.ceil(2 * taken / (awning.hits - 1 or 1))
                )
                sag = 5 * jiggle(self.time - self._knocked_at[index])
                canvas.stretch(wear[stage], awning.box._replace(top=awning.box.top + sag))
        for x in (level.street.left - 26, level.street.right + 26):
            if 0 < x < level.width:
                canvas.draw(BARRIER[0], x, level.sky.ground - 30)
        self._draw_rat(canvas)
        moment = self.moment
        for dropping in () if self.round.finished else self.round.falling:
            if dropping not in self._spent:
                x, y = dropping.place(max(moment, dropping.born))
                fall = dropping.vy + dropping.acceleration * (moment - dropping.born) * TICK
                canvas.draw(DROPPING[0], x, y, scale=1.15, angle=-math.degrees(math.atan2(dropping.vx, fall)))
        for index, pigeon in enumerate(level.pigeons):
            self._draw_pigeon(canvas, pigeon, level.sky.drop_ticks[index])

    def draw_scores(self, canvas: Canvas) -> None:
        round_, billing = self.round, self.billing
        theme.face(canvas, Box(56, 14, 400, 62), Face.SUNKEN)
        canvas.text(billing.heading, 102, 38, 22, anchor=LEFT, fit=284)
        swell = 0.25 * jiggle(self.time - self._hit_at)
        canvas.draw(_pie(round_.slices - self._counted, round_.level.slices), *PIE, scale=1.05 + swell)
        self.draw_clock(canvas, shows_from=math.inf)
        if billing.total is not None:
            theme.face(canvas, Box(668, 14, 822, 62), Face.SUNKEN)
            canvas.text("Total", 686, 38, 21, theme.MUTED, anchor=LEFT)
            canvas.text(str(billing.total + self._counted), TOTAL.x - 8, TOTAL.y, 30, GOLD, fit=56)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        level, now = self.round.level, self.round.tick * TICK
        rat = Box.centred(level.track.x(self.round.place), level.rat.at.y, RAT_WIDTH, RAT_HEIGHT)
        canvas.outline(rat.corners, BODY_COLOR)
        canvas.line((level.street.left, rat.bottom), (level.street.right, rat.bottom), SOLID_COLOR)
        for awning in level.awnings:
            canvas.outline(awning.points, SOLID_COLOR)
        for dropping in self.round.falling:
            canvas.ring(*dropping.place(self.moment), DROPPING_RADIUS, BODY_COLOR)
            rest = (self.moment + (dropping.gone - self.moment) * step / 4 for step in range(5))
            canvas.outline([dropping.place(tick) for tick in rest], PATH_COLOR, closed=False)
        for pigeon in level.pigeons:
            if pigeon.enter_at <= now <= pigeon.leave_at:
                canvas.outline(
                    [pigeon.place(now + step / 8, level.width) for step in range(17)],
                    SOLID_COLOR,
                    closed=False,
                )

    def _draw_rat(self, canvas: Canvas) -> None:
        round_, level, share = self.round, self.round.level, self.share
        x, y = level.track.x(round_.was + (round_.place - round_.was) * share), level.rat.at.y
        moves = zip(self._dragged_before, self._dragged, strict=True)
        train = [x, *(before + (now - before) * share for before, now in moves)][
            : 1 + round_.slices - self._counted
        ]
        canvas.line((min(train), y + 5), (max(train), y + 5), INK)
        for ahead, at in itertools.pairwise(train):
            canvas.draw(SLICE[0], at, y + 3, scale=1.1, angle=7 * math.sin(at / 9), mirror=ahead < at)
        leap = 0.0
        if round_.winner:
            frame, leap = CHEER, 12 * abs(math.sin(self.time * 7))
        elif round_.finished or self.time - self._hit_at < 0.3:
            frame = FLINCH
        elif round_.place != round_.was:
            frame = RUNNING[round_.tick // 3 % len(RUNNING)]
        else:
            frame = IDLE[int(self.time * 2.5) % len(IDLE)]
        canvas.draw(RAT[frame], x, y - leap, mirror=self._facing < 0, alpha=self.blink(round_.safe_until))

    def _draw_pigeon(self, canvas: Canvas, pigeon: Pigeon, drops: Sequence[int]) -> None:
        now, width = self.moment * TICK, self.round.level.width
        if self._ended_at is not None:
            now += self.time - self._ended_at
        leaves = min(pigeon.leave_at, self.round.tick * TICK if self.round.finished else math.inf)
        away = max(pigeon.enter_at - now, now - leaves, 0) / SWOOP_SECONDS
        if away >= 1:
            return
        x, y = pigeon.place(now, width)
        coming = bisect.bisect_right(drops, self.round.tick)
        straining = coming < len(drops) and drops[coming] - self.round.tick <= STRAIN_TICKS and not away
        beat = self.time * 11 + pigeon.at.x
        frame = FLAPS + int(beat) % STRAINS if straining else int(beat) % FLAPS
        flies_left = pigeon.place(now + TICK, width).x < x if pigeon.speed else x > width / 2
        picture = PIGEONS[_plumage(pigeon) * (FLAPS + STRAINS) + frame]
        canvas.draw(
            picture, x, y - 10 - away**2 * (y + 60), mirror=flies_left, scale=1.08 if straining else 1
        )


LOOK = Look(
    stage=StreetStage,
    series=Run,
    tagline="Save the pizza. Mind the sky.",
    instructions=(
        "Dodge the pigeons' droppings until the clock runs out. Each hit costs a slice.",
        "The slices that you keep add to your total. Lose them all and the run is over.",
    ),
    keys=lambda _people: [
        ("Run", ["p2_left", "p2_right", "", "p1_left", "p1_right"]),
        ("Stop and start", ["pause"]),
        ("Then reset", ["restart"]),
    ],
    portraits=Sheet("lucky-rat/portraits"),
    cast=("Rat",),
    has_transport=True,
)
