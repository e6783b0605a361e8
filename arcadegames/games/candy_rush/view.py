"""How Candy Rush looks and sounds."""

import math
from collections.abc import Sequence

from arcadegames.engine.art import CREAM, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, Event
from arcadegames.games.candy_rush import sounds
from arcadegames.games.candy_rush.level import ASSETS, CANDY_SIZE, HERO_SIZE, Hero, Mine
from arcadegames.games.candy_rush.rules import Ate, CandyRound, Poisoned, Released
from arcadegames.games.candy_rush.scoreboard import CANDIES, COLORS, INDICATOR, Scoreboard
from arcadegames.games.candy_rush.sheet import COLUMNS, ROWS, SheetError, column_after, walk_frames
from arcadegames.tiled import MapError
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Particle, jiggle
from arcadegames.ui.pictures import Picture, Sheet
from arcadegames.ui.stage import BODY_COLOR, PATH_COLOR, SOLID_COLOR, Stage
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.ui.view import GameView

HEROES = Sheet(ASSETS.sprite("ninja"), COLUMNS, ROWS), Sheet(ASSETS.sprite("warrior"), COLUMNS, ROWS)
PORTRAITS = Sheet(ASSETS.sprite("portraits"), 2)
PADS = Sheet(ASSETS.sprite("pads"), 2)
CAVE = Sheet(ASSETS.sprite("cave"))
FIGURE_SIZE = 62
"""A walk sheet's frames are scaled to fit this square."""
FIGURE_RISE = 10
FACING_US = 2 * COLUMNS + 1
RING_COLORS = ("#b5f3ff", "#ffd0a8")
"""Under each hero's feet, so that a player finds theirs at a glance on any floor."""
POISON_COLORS = ("#a6e22e", "#6d3a9c", "#d7f59a")


def _frames(hero: Hero) -> Sequence[Picture]:
    try:
        images = walk_frames(hero.sheet) if hero.sheet else []
    except (MapError, SheetError):  # It has changed since the level was checked.
        images = []
    for image in images:
        image.thumbnail((2 * FIGURE_SIZE, 2 * FIGURE_SIZE))
    return [Picture(image) for image in images] or HEROES[hero.player - 1].cells


class MineStage(Stage[CandyRound]):
    sheets = (*HEROES, CANDIES, PADS, CAVE, INDICATOR)

    def set_up(self) -> None:
        self._frames = [_frames(hero) for hero in self.round.level.heroes]
        self._scoreboard = Scoreboard(self)

    def react(self, event: Event) -> None:
        effects = self.effects
        match event:
            case Ate(seat, at, color):
                self.sound(sounds.EAT)
                self._scoreboard.award(seat)
                effects.burst(ParticleKind.SPARKLE, at, (COLORS[color], CREAM), 10, scale=0.75)
                effects.ring(at, CREAM, end=1.8)
                effects.word("+1", Point(at.x, at.y - 34), SEAT_COLORS[seat], 1.2)
            case Poisoned(seat, at):
                self.sound(sounds.POISON)
                effects.shake(5)
                effects.burst(ParticleKind.PUFF, at, POISON_COLORS, 9, reach=55, scale=1.1, life=0.7)
                effects.add(
                    Particle(
                        shown=PARTICLES[ParticleKind.SKULL], at=at, life=1, velocity=(0, -45), end_scale=1.4
                    )
                )
                effects.ring(self.round.heroes[seat].spawn, SEAT_COLORS[seat], start=3.6, end=1)
            case Released(at):
                self.sound(sounds.CAVE)
                effects.burst(ParticleKind.SPARKLE, at, (CREAM, "#ff9ad5"), 4, reach=36, scale=0.45)

    def draw_actors(self, canvas: Canvas) -> None:
        round_ = self.round
        for cave in round_.level.caves:
            canvas.draw(CAVE[0], *cave.at)
        for seat, hero in enumerate(round_.heroes):
            canvas.draw(PADS[seat], *hero.spawn)
        self._scoreboard.draw(canvas)
        lag, moment = round_.tick - self.moment, self.moment
        places = [(candy.x - candy.vx * lag, candy.y - candy.vy * lag) for candy in round_.candies]
        for x, y in places:
            theme.shadow(canvas, x + 2, y + 17, 22, 0.3)
        for seat in sorted((0, 1), key=lambda seat: round_.heroes[seat].at.y):
            self._draw_hero(canvas, seat)
        for candy, (x, y) in zip(round_.candies, places, strict=True):
            swell = -0.6 * jiggle((moment + 1 - candy.born) * TICK) if candy.born else 0
            tilt = 14 * math.sin(self.time * 2.5 + 40 * abs(candy.vx))
            canvas.draw(CANDIES[candy.color], x, y, scale=1 + swell, angle=tilt)

    def draw_scores(self, canvas: Canvas) -> None:
        self.draw_clock(canvas)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        level = self.round.level
        for wall in level.walls:
            canvas.outline(wall.points, SOLID_COLOR)
        canvas.outline(level.field.corners, PATH_COLOR)
        for hero in self.round.heroes:
            canvas.outline(Box.centred(*hero.at, HERO_SIZE, HERO_SIZE).corners, BODY_COLOR)
        for candy in self.round.candies:
            canvas.ring(candy.x, candy.y, CANDY_SIZE / 2, BODY_COLOR)
            canvas.line((candy.x, candy.y), (candy.x + 30 * candy.vx, candy.y + 30 * candy.vy), PATH_COLOR)

    def _draw_hero(self, canvas: Canvas, seat: int) -> None:
        round_, hero = self.round, self.round.heroes[seat]
        x, y = hero.was.toward(hero.at, self.share)
        posing = round_.finished or hero.at == hero.spawn
        frame = self._frames[seat][FACING_US if posing else hero.facing * COLUMNS + column_after(hero.walked)]
        leap = 14 * abs(math.sin(self.time * 7)) if round_.winner == seat + 1 else 0
        theme.shadow(canvas, x, y + 15, 36)
        canvas.draw(PARTICLES[ParticleKind.RING], x, y + 15, size=(56, 28), tint=RING_COLORS[seat])
        scale = FIGURE_SIZE / max(frame.width, frame.height)
        canvas.draw(frame, x, y - FIGURE_RISE - leap, scale=scale, alpha=self.blink(hero.safe_until))


def _keys(people: int) -> list[tuple[str, list[str]]]:
    walk = [[f"p{player}_{way}" for way in ("up", "left", "down", "right")] for player in (1, 2)]
    return [("Ninja", walk[0]), ("or" if people == 1 else "Warrior", walk[1]), ("Pause", ["pause"])]


VIEW = GameView[Mine, CandyRound](
    stage=MineStage,
    tagline="Even heroes have a sweet tooth.",
    instructions=lambda _mine: (
        "Only the candy on the EAT sign is good. Each one scores a point.",
        "All the rest are poison, and send you back to your pad.",
        "When the good candy is gone, the higher score wins.",
    ),
    keys=_keys,
    portrait=lambda _mine, seat, _glad: PORTRAITS[seat],
    cast=lambda _mine: ("Ninja", "Warrior"),
)
