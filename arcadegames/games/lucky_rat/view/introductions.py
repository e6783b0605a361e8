"""Introduces what comes: a tag on the first pigeon of each colour, a boss's entrance, and each act's name."""

from typing import TYPE_CHECKING, NamedTuple

from arcadegames.drawing.palette import CREAM, GOLD, RED
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.games.lucky_rat.view import sounds
from arcadegames.games.lucky_rat.view.flight import Flight
from arcadegames.games.lucky_rat.view.pigeon import Plumage
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import text_width
from arcadegames.ui.theme import SCREEN, Face, ParticleKind

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.view.stage import StreetStage

HABITS = {
    Plumage.PLAIN: ("Drops straight", "#a9c8ff"),
    Plumage.SLANTING: ("Drops aslant", "#ffb768"),
    Plumage.FANNING: ("Drops a fan", CREAM),
    Plumage.FAT: ("Drops fast", "#cdb0ff"),
}
TAG_SECONDS, BANNER_SECONDS, ACT_SECONDS = 3, 2.2, 1.4
GO_SECONDS = 0.4
"""How long the first act's name waits for "Go!" to fade."""
TAG_SIDES = (0, -1), (1, 0), (-1, 0), (0, 1)
"""Above its bird a tag hides no dropping, and below it is the last resort."""
HIGHEST_TAG, BIRD_SIZE = 84, (84, 60)
BOSS_NAME = "The Pigeon King"


class Arrival(NamedTuple):
    pigeon: Pigeon
    flight: Flight
    second: float


class Introductions:
    def __init__(self, stage: "StreetStage") -> None:
        self._stage, self._level = stage, stage.round.level
        self._birds = [(pigeon, stage.flight_of(pigeon)) for pigeon in self._level.pigeons]
        self._awaited = list(self._birds)
        self._firsts: dict[Plumage, Arrival] = {}
        self._sides: dict[Plumage, tuple[int, int]] = {}
        self._boss: Arrival | None = None
        self._note_arrivals(bosses_too=False)

    def on_tick(self) -> None:
        self._note_arrivals(bosses_too=True)

    def draw(self, canvas: Canvas, now: float) -> None:
        """They are drawn in the menus' space, so that they keep their size."""
        if not self._stage.round.finished:
            self._draw_act(canvas, now)
            self._draw_tags(canvas, now)
            self._draw_boss_banner(canvas, now)

    def _note_arrivals(self, *, bosses_too: bool) -> None:
        """The first boss makes an entrance, and so does each that a switch brings."""
        now, awaited = self._stage.round.tick * TICK, []
        for pigeon, flight in self._awaited:
            if now < pigeon.enter_at or flight.away(now) or (pigeon.big and not bosses_too):
                awaited.append((pigeon, flight))
            elif not pigeon.big:
                self._firsts.setdefault(Plumage.of(pigeon), Arrival(pigeon, flight, now))
            elif self._boss is None or pigeon.appears_with is not None:
                self._boss = Arrival(pigeon, flight, now)
                self._make_entrance(flight.place(now))
        self._awaited = awaited

    def _make_entrance(self, at: Point) -> None:
        effects = self._stage.effects
        self._stage.sound(sounds.BOSS)
        effects.shake(12)
        effects.burst(ParticleKind.PUFF, at, (CREAM,), 10, reach=190, scale=1.8, life=0.7)
        effects.burst(ParticleKind.CONFETTI, at, ("#b4bdf5", RED), 18, reach=220, gravity=120, life=1.4)

    def _draw_act(self, canvas: Canvas, now: float) -> None:
        """Names the patterns that have just begun, unless the boss's banner does."""
        if now < ACT_SECONDS + GO_SECONDS:
            now -= GO_SECONDS
        acts = [act for act in self._level.acts if 0 <= now - act.enter_at < ACT_SECONDS]
        if acts and not (self._boss and abs(self._boss.second - acts[0].enter_at) < TAG_SECONDS):
            age = now - acts[0].enter_at
            words, alpha = " with ".join(act.name for act in acts), min(1, 4 * age, 4 * (ACT_SECONDS - age))
            canvas.text(words, SCREEN.centre.x, 440, 40, GOLD, fit=900, alpha=alpha)

    def _draw_tags(self, canvas: Canvas, now: float) -> None:
        """Each tag is tied to its bird, and keeps off the scores, other birds and other tags where it can."""
        shown = {
            plumage: flight
            for plumage, (_, flight, second) in self._firsts.items()
            if now < second + TAG_SECONDS and not flight.away(now)
        }
        if not shown:
            return
        places = (
            self._stage.on_screen(flight.place(now)) for _, flight in self._birds if flight.away(now) < 1
        )
        taken = [*self._stage.scoreboard.plates, *(Box.centred(x, y - 10, *BIRD_SIZE) for x, y in places)]
        for plumage, flight in shown.items():
            (words, color), bird = HABITS[plumage], self._stage.on_screen(flight.place(now))
            box = self._tag_box(plumage, bird, text_width(words, 19) + 28, taken)
            taken.append(box)
            start = box.nearest(*bird)
            canvas.line(start, start.toward(bird, 0.6), color, width=4)
            theme.face(canvas, box, Face.SUNKEN)
            canvas.text(words, *box.centre, 19, color)

    def _tag_box(self, plumage: Plumage, bird: Point, width: float, taken: list[Box]) -> Box:
        """A tag keeps its side of the bird for as long as that is clear, so that it does not flit about."""
        room = Box(width / 2, HIGHEST_TAG, SCREEN.right - width / 2, SCREEN.bottom - 20)

        def box_on(side: tuple[int, int]) -> Box:
            across, down = side
            x, y = room.nearest(bird.x + across * (width / 2 + 64), bird.y - 10 + down * 66)
            return Box.centred(x, y, width, 34)

        sides = [self._sides.get(plumage, TAG_SIDES[0]), *TAG_SIDES]
        self._sides[plumage] = min(sides, key=lambda side: sum(map(box_on(side).overlaps, taken)))
        return box_on(self._sides[plumage])

    def _draw_boss_banner(self, canvas: Canvas, now: float) -> None:
        stage, boss = self._stage, self._boss
        if boss and (age := max(0, now - boss.second)) < BANNER_SECONDS:
            origin = boss.pigeon.origin
            name = printable(origin.name).strip() if origin else ""
            alpha, x = min(1, 3 * (BANNER_SECONDS - age)), SCREEN.centre.x
            scale = 1 if stage.calm else 1 + 0.3 * jiggle(age)
            canvas.text(name or BOSS_NAME, x, 420, 64, GOLD, fit=900, scale=scale, alpha=alpha)
            canvas.text("Keep off the stripes!", x, 478, 28, alpha=alpha)
