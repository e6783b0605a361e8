"""How luckyRat looks and sounds."""

import bisect
import itertools
import math
from collections.abc import Sequence

from PIL import ImageChops

from arcadegames.engine.art import CREAM, INK, RED
from arcadegames.engine.geometry import Box, Point, clamp, sign
from arcadegames.engine.round import TICK, Event, ticks
from arcadegames.games.lucky_rat import sounds
from arcadegames.games.lucky_rat.level import ASSETS, Block
from arcadegames.games.lucky_rat.pieces import RAT_HEIGHT, RAT_WIDTH, Awning, Pigeon
from arcadegames.games.lucky_rat.rules import Hit, RatRound
from arcadegames.games.lucky_rat.scoreboard import SLICE, Scoreboard
from arcadegames.games.lucky_rat.sky import DROPPING_RADIUS, Blocked, Dropped, Dropping, Splatted
from arcadegames.tiled import stamp
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Particle, jiggle
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import ParticleKind
from arcadegames.ui.view import GameView, RunWords

RAT = Sheet(ASSETS.sprite("rat"), 10)
IDLE, RUNNING, FLINCH, CHEER = (0, 1), range(2, 8), 8, 9
PIGEONS = Sheet(ASSETS.sprite("pigeons"), 6, 4)
FLAPS, STRAINS = 4, 2
PLAIN, SLANTING, FANNING, FAT = range(4)
DROPPING, SPLATS = Sheet(ASSETS.sprite("dropping")), Sheet(ASSETS.sprite("splats"), 3)
AWNING, TEARS = Sheet(ASSETS.sprite("awning")), Sheet(ASSETS.sprite("tears"), 3)
PORTRAITS = Sheet(ASSETS.sprite("portraits"), 2)
BARRIER = Sheet(ASSETS.sprite("barrier"))
STRAIN_TICKS = ticks(0.4)
SWOOP_SECONDS = 0.8
"""How long a pigeon takes to come down to its spot, and to fly off."""
HEAVY = 600
"""The acceleration from which a pigeon is drawn as a fat one."""
SLICES_DRAGGED = 6
TOW_ROPE, SLICE_GAP = 70, 36
FLINCH_SECONDS = 0.3
MUCK = ("#f4f1e8", "#c9cfb4")


def _plumage(pigeon: Pigeon) -> int:
    """Its row on the sheet, which tells the player how it drops."""
    if pigeon.drop_count > 1:
        return FANNING
    if pigeon.drop_acceleration >= HEAVY:
        return FAT
    return SLANTING if pigeon.drop_angle else PLAIN


def _wear(awning: Awning) -> Sequence[Picture]:
    """Whole, nicked, ripped and torn through."""
    own = awning.origin and stamp(awning.origin)
    whole = own.frames[0] if own else AWNING[0].image
    worn = (ImageChops.multiply(whole, tear.image.resize(whole.size)) for tear in TEARS.cells)
    return [Picture(image) for image in (whole, *worn)]


def _damage(awning: Awning, hits: int) -> int:
    """Which of its pictures to show. It is ripped by the time that one more hit would tear it."""
    if not awning.hits:
        return 0
    if hits >= awning.hits:
        return 3
    return math.ceil(2 * hits / max(1, awning.hits - 1))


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
        self._scoreboard = Scoreboard(self)

    def react(self, event: Event) -> None:
        effects, level = self.effects, self.round.level
        match event:
            case Dropped():
                self.sound(sounds.DROP)
            case Splatted(dropping) if dropping not in self._spent:
                self.sound(sounds.SPLAT)
                at = Point(dropping.place(dropping.gone).x, level.sky.ground)
                effects.add(Particle(shown=SPLATS[dropping.born % len(SPLATS.cells)], at=at, life=1.4))
                effects.burst(ParticleKind.DOT, at, MUCK, 2, reach=24, gravity=800, scale=0.2, life=0.3)
            case Blocked(dropping, index, tore):
                self.sound(sounds.TEAR if tore else sounds.BLOCK)
                self._knocked_at[index] = self.time
                effects.burst(
                    ParticleKind.DOT, dropping.place(dropping.gone), MUCK, 5, reach=40, gravity=700, scale=0.3
                )
                if tore:
                    self._shred(level.awnings[index].box)
            case Hit(dropping):
                self._spent.add(dropping)
                self._lose_slice()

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
            self._scoreboard.start_counting()

    def idle(self, seconds: float) -> None:
        super().idle(seconds)
        self._scoreboard.count_arrivals()

    def draw_actors(self, canvas: Canvas) -> None:
        level = self.round.level
        for index, wear in enumerate(self._awnings):
            if wear:
                awning = level.awnings[index]
                picture = wear[_damage(awning, self.round.awning_hits[index])]
                sag = 5 * jiggle(self.time - self._knocked_at[index])
                canvas.stretch(picture, awning.box._replace(top=awning.box.top + sag))
        for x in (level.street.left - 26, level.street.right + 26):
            if 0 < x < level.width:
                canvas.draw(BARRIER[0], x, level.sky.ground - 30)
        self._draw_rat(canvas)
        if not self.round.finished:
            self._draw_droppings(canvas)
        for index, pigeon in enumerate(level.pigeons):
            self._draw_pigeon(canvas, pigeon, level.sky.drop_ticks[index])

    def draw_scores(self, canvas: Canvas) -> None:
        self._scoreboard.draw(canvas)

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

    def _shred(self, awning: Box) -> None:
        for share in (0.25, 0.5, 0.75):
            at = Point(awning.left + awning.width * share, awning.centre.y)
            self.effects.burst(
                ParticleKind.CONFETTI, at, (RED, CREAM), 5, reach=50, gravity=400, scale=0.9, life=0.9
            )

    def _lose_slice(self) -> None:
        effects, level = self.effects, self.round.level
        self.sound(sounds.HIT)
        self._hit_at = self.time
        self._scoreboard.lose_slice()
        at = Point(level.track.x(self.round.place), level.rat.at.y - 14)
        effects.shake(8)
        effects.burst(ParticleKind.DROP, at, MUCK, 12, reach=90, gravity=800, scale=0.5)
        tumble = (-160 * self._facing, -480)
        effects.add(
            Particle(shown=SLICE[0], at=at, life=1.1, velocity=tumble, gravity=1000, spin=600, end_scale=1.8)
        )

    def _draw_droppings(self, canvas: Canvas) -> None:
        moment = self.moment
        for dropping in self.round.falling:
            if dropping not in self._spent:
                x, y = dropping.place(max(moment, dropping.born))
                fall = dropping.vy + dropping.acceleration * (moment - dropping.born) * TICK
                canvas.draw(DROPPING[0], x, y, scale=1.15, angle=-math.degrees(math.atan2(dropping.vx, fall)))

    def _draw_rat(self, canvas: Canvas) -> None:
        round_, level, share = self.round, self.round.level, self.share
        x, y = level.track.x(round_.was + (round_.place - round_.was) * share), level.rat.at.y
        moves = zip(self._dragged_before, self._dragged, strict=True)
        dragged = [before + (now - before) * share for before, now in moves]
        train = [x, *dragged[: self._scoreboard.slices_left]]
        canvas.line((min(train), y + 5), (max(train), y + 5), INK)
        for ahead, at in itertools.pairwise(train):
            canvas.draw(SLICE[0], at, y + 3, scale=1.1, angle=7 * math.sin(at / 9), mirror=ahead < at)
        leap = 0.0
        if round_.winner:
            frame, leap = CHEER, 12 * abs(math.sin(self.time * 7))
        elif round_.finished or self.time - self._hit_at < FLINCH_SECONDS:
            frame = FLINCH
        elif round_.place != round_.was:
            frame = RUNNING[round_.tick // 3 % len(RUNNING)]
        else:
            frame = IDLE[int(self.time * 2.5) % len(IDLE)]
        just_hit = self.time - self._hit_at < FLINCH_SECONDS / 2  # The flinch must be seen before it blinks.
        alpha = 1 if just_hit else self.blink(round_.safe_until)
        canvas.draw(RAT[frame], x, y - leap, mirror=self._facing < 0, alpha=alpha)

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


VIEW = GameView[Block, RatRound](
    stage=StreetStage,
    tagline="Save the pizza. Mind the sky.",
    instructions=lambda _block: (
        "Dodge the droppings until the clock runs out. Each hit costs a slice.",
        "The slices that you keep add to your total. Lose them all and the run is over.",
    ),
    keys=lambda _people: [
        ("Run", ["p2_left", "p2_right", "", "p1_left", "p1_right"]),
        ("Stop and start", ["pause"]),
        ("Then reset", ["restart"]),
    ],
    portrait=lambda _block, _seat, glad: PORTRAITS[0 if glad else 1],
    cast=lambda _block: ("Rat",),
    has_play_buttons=True,
    run_words=RunWords(unit="slice", lost_title="Splat!", all_lost="The pizza is gone"),
)
