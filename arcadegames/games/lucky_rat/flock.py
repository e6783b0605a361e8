"""The pigeons on screen: their flight, the tags that explain their colours, and a big one's entrance."""

import bisect
import math

from arcadegames.drawing.palette import CREAM, GOLD, RED
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat import sounds
from arcadegames.games.lucky_rat.pieces import ASSETS, Pigeon, Plumage
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.sky import WARNING_TICKS
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.outfits import Outfit
from arcadegames.ui.pictures import Sheet, text_width
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import SCREEN, Face, ParticleKind

FLAPS, STRAINS = 4, 2
PIGEONS = Sheet(ASSETS.sprite("pigeons"), FLAPS + STRAINS, len(Plumage))
BOSS, ALARM = Sheet(ASSETS.sprite("boss"), FLAPS + STRAINS), Sheet(ASSETS.sprite("alarm"), 2)
STRAIN_TICKS = ticks(0.4)
SWOOP_SECONDS = 0.8
"""How long a pigeon takes to come down to its spot, and to fly off."""
HABITS = {
    Plumage.PLAIN: ("Drops straight", "#a9c8ff"),
    Plumage.SLANTING: ("Drops aslant", "#ffb768"),
    Plumage.FANNING: ("Drops a fan", CREAM),
    Plumage.FAT: ("Drops fast", "#cdb0ff"),
}
TAG_SECONDS, BANNER_SECONDS = 3, 2.2
ACT_SECONDS, GO_SECONDS = 1.4, 0.4
"""How long a pattern's name shows; and how long the first one's waits for "Go!" to fade."""
BOSS_NAME = "The Pigeon King"


class Flock:
    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage, self._level = stage, stage.round.level
        pigeons = self._level.pigeons
        self._outfits = [Outfit.of(pigeon) for pigeon in pigeons]
        by_entry = sorted(pigeons, key=lambda pigeon: pigeon.enter_at)
        self._firsts = {pigeon.plumage: pigeon for pigeon in reversed(by_entry) if not pigeon.big}
        self._boss = next((pigeon for pigeon in by_entry if pigeon.big), None)
        self._ended_at: float | None = None
        if self._boss:
            stage.preload([*BOSS.cells, *ALARM.cells])

    def on_tick(self) -> None:
        stage = self._stage
        if self._boss and stage.round.tick == max(1, ticks(self._boss.enter_at)):
            stage.sound(sounds.BOSS)
            stage.effects.shake(12)
            at = self._boss.place(self._boss.enter_at, self._level.width)
            stage.effects.burst(ParticleKind.PUFF, at, (CREAM,), 10, reach=190, scale=1.8, life=0.7)
            stage.effects.burst(
                ParticleKind.CONFETTI, at, ("#b4bdf5", RED), 18, reach=220, gravity=120, life=1.4
            )
        if stage.round.finished:
            self._ended_at = stage.time

    def draw(self, canvas: Canvas) -> None:
        for index, pigeon in enumerate(self._level.pigeons):
            if (away := self._away(pigeon)) < 1:
                self._draw_pigeon(canvas, index, away)

    def draw_words(self, canvas: Canvas) -> None:
        """In the menus' space, so that they keep their size."""
        stage, now = self._stage, self._now
        if stage.round.finished:
            return
        self._draw_act(canvas)
        taken: list[Box] = []
        for plumage, pigeon in self._firsts.items():
            if pigeon.enter_at <= now < min(pigeon.enter_at + TAG_SECONDS, pigeon.leave_at):
                words, color = HABITS[plumage]
                box = self._tag_box(pigeon, text_width(words, 19) + 28)
                while any(map(box.overlaps, taken)):
                    box = box._replace(top=box.bottom, bottom=box.bottom + box.height)
                taken.append(box)
                theme.face(canvas, box, Face.SUNKEN)
                canvas.text(words, *box.centre, 19, color)
        if self._boss and stage.round.tick and 0 <= (age := now - self._boss.enter_at) < BANNER_SECONDS:
            name = printable(self._boss.origin.name).strip() if self._boss.origin else ""
            alpha, x = min(1, 3 * (BANNER_SECONDS - age)), SCREEN.centre.x
            scale = 1 if stage.calm else 1 + 0.3 * jiggle(age)
            canvas.text(name or BOSS_NAME, x, 420, 64, GOLD, fit=900, scale=scale, alpha=alpha)
            canvas.text("Keep off the stripes!", x, 478, 28, alpha=alpha)

    def _draw_act(self, canvas: Canvas) -> None:
        """Names each pattern as it begins, between the pigeons and the rat. A boss has its own banner."""
        now, boss = self._now - (self._now < ACT_SECONDS + GO_SECONDS) * GO_SECONDS, self._boss
        acts = [act for act in self._level.acts if 0 <= now - act.enter_at < ACT_SECONDS]
        if acts and not (boss and boss.enter_at == acts[0].enter_at):
            age = now - acts[0].enter_at
            words = " with ".join(act.name for act in acts)
            canvas.text(
                words, SCREEN.centre.x, 440, 40, GOLD, fit=900, alpha=min(1, 4 * age, 4 * (ACT_SECONDS - age))
            )

    def _tag_box(self, pigeon: Pigeon, width: float) -> Box:
        """Above the pigeon, where it hides no dropping, unless the score display is there."""
        stage, (x, y) = self._stage, pigeon.place(self._now, self._level.width)
        highest = 84 if stage.round.seats == 1 else 144
        has_room = stage.on_screen(Point(x, pigeon.at.y - 46)).y - 17 >= highest
        at = stage.on_screen(Point(x, y - 46 if has_room else y + 30))
        across = clamp(at.x, width / 2, SCREEN.right - width / 2)
        return Box.centred(across, clamp(at.y + (-17 if has_room else 17), highest, 780), width, 34)

    @property
    def _now(self) -> float:
        """The pigeons fly on after the round has ended."""
        stage = self._stage
        return stage.moment * TICK + (0 if self._ended_at is None else stage.time - self._ended_at)

    def _away(self, pigeon: Pigeon) -> float:
        """From 0 at its post to 1 out of sight."""
        round_, now = self._stage.round, self._now
        if round_.finished and pigeon.enter_at > round_.tick * TICK + SWOOP_SECONDS:
            return 1
        leaves = min(pigeon.leave_at, round_.tick * TICK if round_.finished else math.inf)
        return max(pigeon.enter_at - now, now - leaves, 0) / SWOOP_SECONDS

    def _draw_pigeon(self, canvas: Canvas, index: int, away: float) -> None:
        stage, now, width = self._stage, self._now, self._level.width
        pigeon, drops, tick = self._level.pigeons[index], self._level.sky.drop_ticks[index], stage.round.tick
        coming, notice = bisect.bisect_right(drops, tick), WARNING_TICKS if pigeon.big else STRAIN_TICKS
        straining = coming < len(drops) and drops[coming] - tick <= notice and not away
        x, y = pigeon.place(now, width)
        onward = pigeon.place(now + TICK, width).x
        mirror = onward < x if onward != x else x > width / 2
        y -= away**2 * (y + (120 if pigeon.big else 60))
        beat = int(stage.time * (7 if pigeon.big else 11) + pigeon.at.x)
        frame, scale = (FLAPS + beat % STRAINS, 1.08) if straining else (beat % FLAPS, 1)
        if outfit := self._outfits[index]:
            shiver = 6 * math.sin(stage.time * 50) if straining else 0
            outfit.draw(canvas, x, y, stage.time, scale=scale, angle=shiver, mirror=mirror)
        elif pigeon.big:
            canvas.draw(BOSS[frame], x, y - 24, mirror=mirror, scale=scale)
        else:
            picture = PIGEONS[pigeon.plumage * (FLAPS + STRAINS) + frame]
            canvas.draw(picture, x, y - 10, mirror=mirror, scale=scale)
        if pigeon.big and straining:
            canvas.draw(ALARM[0 if stage.calm else beat % 2], x + (-110 if mirror else 110), y - 70)
