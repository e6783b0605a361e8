"""Introduces what comes: a tag on the first pigeon of each colour, a boss's entrance, and each act's name."""

from arcadegames.drawing.palette import CREAM, GOLD, RED
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.view import sounds
from arcadegames.games.lucky_rat.view.pigeon import Plumage
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import text_width
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import SCREEN, Face, ParticleKind

HABITS = {
    Plumage.PLAIN: ("Drops straight", "#a9c8ff"),
    Plumage.SLANTING: ("Drops aslant", "#ffb768"),
    Plumage.FANNING: ("Drops a fan", CREAM),
    Plumage.FAT: ("Drops fast", "#cdb0ff"),
}
TAG_SECONDS, BANNER_SECONDS, ACT_SECONDS = 3, 2.2, 1.4
GO_SECONDS = 0.4
"""How long the first act's name waits for "Go!" to fade."""
BOSS_NAME = "The Pigeon King"


class Introductions:
    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage, self._level = stage, stage.round.level
        by_entry = sorted(self._level.pigeons, key=lambda pigeon: pigeon.enter_at)
        self._firsts = {Plumage.of(pigeon): pigeon for pigeon in reversed(by_entry) if not pigeon.big}
        self._boss = next((pigeon for pigeon in by_entry if pigeon.big), None)

    def on_tick(self) -> None:
        stage, effects = self._stage, self._stage.effects
        if self._boss and stage.round.tick == max(1, ticks(self._boss.enter_at)):
            stage.sound(sounds.BOSS)
            effects.shake(12)
            at = self._boss.place(self._boss.enter_at, self._level.width)
            effects.burst(ParticleKind.PUFF, at, (CREAM,), 10, reach=190, scale=1.8, life=0.7)
            effects.burst(ParticleKind.CONFETTI, at, ("#b4bdf5", RED), 18, reach=220, gravity=120, life=1.4)

    def draw(self, canvas: Canvas, now: float) -> None:
        """They are drawn in the menus' space, so that they keep their size."""
        if not self._stage.round.finished:
            self._draw_act(canvas, now)
            self._draw_tags(canvas, now)
            self._draw_boss_banner(canvas, now)

    def _draw_act(self, canvas: Canvas, now: float) -> None:
        """Names the patterns that have just begun, unless the boss's banner does."""
        if now < ACT_SECONDS + GO_SECONDS:
            now -= GO_SECONDS
        acts = [act for act in self._level.acts if 0 <= now - act.enter_at < ACT_SECONDS]
        if acts and not (self._boss and self._boss.enter_at == acts[0].enter_at):
            age = now - acts[0].enter_at
            words, alpha = " with ".join(act.name for act in acts), min(1, 4 * age, 4 * (ACT_SECONDS - age))
            canvas.text(words, SCREEN.centre.x, 440, 40, GOLD, fit=900, alpha=alpha)

    def _draw_tags(self, canvas: Canvas, now: float) -> None:
        taken: list[Box] = []
        for plumage, pigeon in self._firsts.items():
            if pigeon.enter_at <= now < min(pigeon.enter_at + TAG_SECONDS, pigeon.leave_at):
                words, color = HABITS[plumage]
                box = self._tag_box(pigeon, now, text_width(words, 19) + 28)
                while any(map(box.overlaps, taken)):
                    box = box._replace(top=box.bottom, bottom=box.bottom + box.height)
                taken.append(box)
                theme.face(canvas, box, Face.SUNKEN)
                canvas.text(words, *box.centre, 19, color)

    def _tag_box(self, pigeon: Pigeon, now: float, width: float) -> Box:
        """A tag goes above its pigeon, where it hides no dropping, unless the score display is there."""
        stage, (x, y) = self._stage, pigeon.place(now, self._level.width)
        highest = 84 if stage.round.seats == 1 else 144
        has_room = stage.on_screen(Point(x, pigeon.at.y - 46)).y - 17 >= highest
        at = stage.on_screen(Point(x, y - 46 if has_room else y + 30))
        across = clamp(at.x, width / 2, SCREEN.right - width / 2)
        return Box.centred(across, clamp(at.y + (-17 if has_room else 17), highest, 780), width, 34)

    def _draw_boss_banner(self, canvas: Canvas, now: float) -> None:
        stage, boss = self._stage, self._boss
        if boss and stage.round.tick and 0 <= (age := now - boss.enter_at) < BANNER_SECONDS:
            name = printable(boss.origin.name).strip() if boss.origin else ""
            alpha, x = min(1, 3 * (BANNER_SECONDS - age)), SCREEN.centre.x
            scale = 1 if stage.calm else 1 + 0.3 * jiggle(age)
            canvas.text(name or BOSS_NAME, x, 420, 64, GOLD, fit=900, scale=scale, alpha=alpha)
            canvas.text("Keep off the stripes!", x, 478, 28, alpha=alpha)
