"""The EAT sign and a plate for each seat. They keep their size and stay apart, whatever the map's size."""

import functools
import itertools
import math
from collections.abc import Sequence

from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.pieces.base import ASSETS
from arcadegames.games.candy_rush.pieces.hero import CAST
from arcadegames.games.candy_rush.rules import GOLDEN_WAIT, CandyRound
from arcadegames.games.candy_rush.view.candy import LARGE_CANDIES, golden_frame
from arcadegames.games.candy_rush.view.hero import portrait
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import ease_out, jiggle
from arcadegames.ui.pictures import Sheet, clipped
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import BADGES, PARTICLES, SCREEN, Badge, ParticleKind

SIGN = Sheet(ASSETS.sprite("indicator"))
PLATES = Sheet(ASSETS.sprite("plates"), 1, len(CAST))
SIGN_SIZE, PLATE_SIZE = (168, 72), (180, 60)
CLOCK = Box.centred(SCREEN.centre.x, 38, 116, 52)
SHOWCASE = Point(SCREEN.centre.x, 128)
"""Where the countdown shows the edible candy, which then flies onto the sign's."""
FLIGHT_SECONDS = 0.45
FEW_LEFT = 3
NAME_WIDTH = 104


def plate_places(sign: Box, pads: Sequence[Box], mine: Box) -> list[Box]:
    """Each seat's plate, along the mine's top or bottom: near its pad, and clear of all else."""
    width, height = PLATE_SIZE
    rows = (
        min(mine.bottom + height / 2, SCREEN.bottom - height / 2 - 3),
        max(mine.top - height / 2, height / 2 + 3),
    )
    xs = range(width // 2 + 6, int(SCREEN.right) - width // 2 - 5, 4)
    middles = [(x, y) for y in rows for x in xs]
    taken: dict[int, Box] = {}
    # From the sign outwards, or an outer plate would leave the inner one a gap too small for it.
    for seat, pad in sorted(enumerate(pads), key=lambda each: abs(each[1].centre.x - sign.centre.x)):
        clear = [each.grown(4) for each in (CLOCK, sign, *taken.values())]
        nearest = sorted(middles, key=functools.partial(math.dist, pad.centre))
        spots = (Box.centred(*at, width, height) for at in nearest)
        free = (spot for spot in spots if not any(map(spot.overlaps, clear)))
        first = next(free)
        off_pads = (spot for spot in itertools.chain([first], free) if not any(map(spot.overlaps, pads)))
        taken[seat] = next(off_pads, first)
    return [taken[seat] for seat in range(len(pads))]


class Scoreboard:
    def __init__(self, stage: Stage[CandyRound]) -> None:
        self._stage, level = stage, stage.round.level
        self._portraits = [portrait(level, stage.look(seat).character) for seat in range(stage.round.seats)]
        self._board = CostumeSprite.of(level.indicator)
        self._scored_at = [-1.0] * stage.round.seats
        self._mine = self._sign = SCREEN
        self._plates: list[Box] = []

    def swell(self, seat: int) -> None:
        self._scored_at[seat] = self._stage.time

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        if (mine := self._on_screen(stage.round.level.box)) != self._mine or not self._plates:
            self._lay_out(mine)
        heroes = [stage.on_screen(hero.at) for hero in stage.round.heroes]
        for seat, box in enumerate(self._plates):
            self._draw_plate(canvas, seat, box, self._alpha(box, heroes))
        self._draw_sign(canvas, self._alpha(self._sign, heroes))
        if (golden := stage.round.golden) and not stage.round.finished:
            age = (stage.moment - golden.born + GOLDEN_WAIT) * TICK
            if age < 2.5:
                who = " or ".join(stage.standings.names[seat] for seat in stage.round.contenders)
                start = stage.on_screen(stage.round.world.start_of(golden.source))
                y = 170 if start.y > SCREEN.centre.y else 560  # Clear of where all must run.
                canvas.text("Golden candy!", SCREEN.centre.x, y, 60, GOLD, scale=1 + 0.3 * jiggle(age))
                canvas.text(f"{who}: take it to win", SCREEN.centre.x, y + 52, 26, fit=900)

    def _on_screen(self, box: Box) -> Box:
        return Box.around(map(self._stage.on_screen, box.corners[::2]))

    def _lay_out(self, mine: Box) -> None:
        """On a map that is shown small, the sign grows outwards, so as to hide no more of it."""
        round_, (width, height) = self._stage.round, SIGN_SIZE
        drawn = self._on_screen(Box.centred(*round_.level.indicator.at, width, height))
        x, y = drawn.centre
        if abs(y - mine.centre.y) > mine.height / 4:
            y += math.copysign((height - drawn.height) / 2, y - mine.centre.y)
        x, y = clamp(x, width / 2, SCREEN.right - width / 2), clamp(y, height / 2, SCREEN.bottom - height / 2)
        self._mine, self._sign = mine, Box.centred(x, y, width, height)
        if self._sign.overlaps(CLOCK):
            self._sign = Box.centred(x, CLOCK.bottom + 4 + height / 2, width, height)
        pads = [self._on_screen(Box.centred(*hero.spawn, 56, 56)) for hero in round_.heroes]
        self._plates = plate_places(self._sign, pads, mine)

    def _alpha(self, box: Box, heroes: Sequence[Point]) -> float:
        """A plate or the sign turns faint while a hero or a candy is behind it."""
        stage = self._stage
        if any(box.holds(*at) for at in heroes):
            return 0.4
        if box.overlaps(self._on_screen(stage.round.world.field)):
            scale = self._mine.width / stage.round.level.width
            left, right = ((edge - self._mine.left) / scale for edge in (box.left, box.right))
            top, bottom = ((edge - self._mine.top) / scale for edge in (box.top, box.bottom))
            if any(top < candy.y < bottom and left < candy.x < right for candy in stage.round.candies):
                return 0.4
        return 1

    def _draw_plate(self, canvas: Canvas, seat: int, box: Box, alpha: float) -> None:
        stage, y = self._stage, box.centre.y
        alpha = alpha if seat in stage.round.contenders else 0.4
        canvas.draw(PLATES[stage.look(seat).number], *box.centre, alpha=alpha)
        canvas.draw(self._portraits[seat], box.left + 30, y, scale=0.7, alpha=alpha)
        if seat in stage.standings.bots:
            canvas.draw(BADGES[Badge.ROBOT], box.left + 52, y + 17, scale=0.32)
        name = clipped(stage.standings.names[seat], 14, NAME_WIDTH)
        canvas.text(name, box.left + 64, y - 14, 16, anchor=LEFT, fit=NAME_WIDTH, alpha=alpha)
        stage.draw_tally(canvas, seat, Point(box.left + 88, y + 10))
        swell = 0.5 * jiggle(stage.time - self._scored_at[seat])
        score = str(stage.round.scores[seat])
        canvas.text(score, box.right - 36, y + 8, 30, stage.look(seat).color, fit=48, scale=1 + swell)

    def _draw_sign(self, canvas: Canvas, alpha: float) -> None:
        stage, (x, y) = self._stage, self._sign.centre
        if self._board:
            width, height = self._board.costume.size
            scale = min(SIGN_SIZE[0] / max(1, width), SIGN_SIZE[1] / max(1, height))
            self._board.draw(canvas, x, y, stage.time, scale=scale, alpha=alpha)
        else:
            canvas.draw(SIGN[0], x, y, alpha=alpha)
        self._draw_edible(canvas, Point(x + 44, y))
        left = stage.round.edible_left
        swell = 0.4 * jiggle(stage.time - max(self._scored_at)) if left <= FEW_LEFT else 0
        canvas.text("EAT", x - 32, y - 11, 20, alpha=alpha)
        words = "Last one!" if left == 1 else f"{left} left"
        canvas.text(words, x - 32, y + 10, 20, GOLD if left <= FEW_LEFT else CREAM, fit=80, scale=1 + swell)

    def _draw_edible(self, canvas: Canvas, socket: Point) -> None:
        stage = self._stage
        if stage.round.golden:
            canvas.draw(golden_frame(stage.time), *socket)
            return
        share = ease_out(min(1, stage.moment * TICK / FLIGHT_SECONDS))
        at = SHOWCASE.toward(socket, share)
        if share < 1:
            canvas.draw(LARGE_CANDIES[stage.round.edible], *socket, scale=0.5)
            canvas.draw(
                PARTICLES[ParticleKind.DOT], *at, size=(150 - 90 * share,) * 2, tint=CREAM, alpha=1 - share
            )
            canvas.text("EAT", SHOWCASE.x, SHOWCASE.y - 92, 56, alpha=1 - share)
        scale = (1.1 - 0.6 * share) * (1 + 0.04 * math.sin(stage.time * 5))
        canvas.draw(LARGE_CANDIES[stage.round.edible], *at, scale=scale)
