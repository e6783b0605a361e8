"""One rat on screen, with the slices that it drags. It may belong to any round on the level."""

import itertools
import math

from arcadegames.drawing.palette import CREAM, INK
from arcadegames.engine.directions import side_of
from arcadegames.engine.geometry import Point, clamp
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.pieces.pickup import StreetEffect
from arcadegames.games.lucky_rat.rules import BAKING_TICKS, RatRound
from arcadegames.limits import SEATS
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, Sheet, as_level_shows
from arcadegames.ui.stage import Look

FRAMES = 10
RATS, PORTRAITS = (
    Sheet(ASSETS.sprite("rats"), FRAMES, SEATS),
    Sheet(ASSETS.sprite("portraits"), 2, SEATS),
)
SLICE, UMBRELLA = Sheet(ASSETS.sprite("slice")), Sheet(ASSETS.sprite("umbrella"))
PICKUPS, SKATE, OVEN = Sheet(ASSETS.sprite("pickups"), len(StreetEffect)), 1, 2
NAMES = ("Lucky", "Chef", "Punk", "Dandy")
IDLE, RUNNING, FLINCH, CHEER = (0, 1), range(2, 8), 8, 9
FLINCH_SECONDS = 0.3
SLICES_DRAGGED = 6
TOW_ROPE, SLICE_GAP, CROWDED_GAP = 70, 36, 13
LANE = 11
"""Several rats are drawn this far above one another, so that none is hidden."""


def portrait(level: Block, character: int, glad: bool) -> Picture:
    if own_art := CostumeSprite.of(level.rat, rim=CREAM):
        return own_art.portrait
    return as_level_shows(level, PORTRAITS[2 * character + (0 if glad else 1)])


class RatFigure:
    def __init__(self, round_: RatRound, seat: int, look: Look) -> None:
        self._look = look
        self._round, self._rat, level = round_, round_.rats[seat], round_.level
        # Every rat wears the designer's art, so several are told apart by a rim of the player's colour.
        self._own_art = CostumeSprite.of(level.rat, rim=look.color if round_.seats > 1 else "")
        self.facing = -1 if seat % 2 else 1
        self.hit_at = -1.0
        """When it last flinched, on the clock that `draw` is given."""
        self.barged_at = -1.0
        """When it last barged."""
        self._y = level.rat.at.y + LANE * ((round_.seats - 1) / 2 - seat)
        self._gap = SLICE_GAP if round_.seats == 1 else CROWDED_GAP
        behind = (TOW_ROPE + self._gap * place for place in range(SLICES_DRAGGED))
        self._dragged = self._dragged_before = [self.at().x - self.facing * each for each in behind]

    def at(self, share: float = 1) -> Point:
        """Where the rat is drawn. `share` is how far it has got from its place on the last tick."""
        rat = self._rat
        return Point(self._round.track.x(rat.last_place + (rat.place - rat.last_place) * share), self._y)

    def on_tick(self) -> None:
        self.facing = self._rat.facing
        ahead, slack = self.at().x, TOW_ROPE
        self._dragged_before, self._dragged = self._dragged, []
        for x in self._dragged_before:
            ahead, slack = clamp(x, ahead - slack, ahead + slack), self._gap
            self._dragged.append(ahead)

    def draw(self, canvas: Canvas, share: float, time: float, alpha: float = 1) -> None:
        (x, y), rat = self.at(share), self._rat
        self._draw_slices(canvas, share, alpha)
        frame = self._frame(time)
        if frame == CHEER:
            y -= 12 * abs(math.sin(time * 7))
        x += 22 * self.facing * jiggle(time - self.barged_at)
        if self._round.has(rat.seat, StreetEffect.SKATES):
            y -= 10
            self._draw_skates(canvas, x, y, alpha)
        if own_art := self._own_art:
            is_running = frame in RUNNING
            tilt = -25.0 if frame == FLINCH else 0
            if is_running and not own_art.costume.has_facings:  # A single tile has no run, so it waddles.
                tilt = 4 * math.sin(x / 9)
            angle = tilt * self.facing
            own_art.draw(
                canvas,
                x,
                y,
                time,
                facing=side_of(self.facing),
                is_moving=is_running,
                angle=angle,
                alpha=alpha,
            )
        else:
            canvas.draw(
                RATS[self._look.character * FRAMES + frame], x, y, mirror=self.facing < 0, alpha=alpha
            )
        for number in range(rat.umbrellas):
            lean = 26 * (number - (rat.umbrellas - 1) / 2)
            at = x - 14 * self.facing + 0.5 * lean, y - 42 + abs(lean) / 8
            canvas.draw(UMBRELLA[0], *at, scale=0.8, angle=lean, tint=self._look.color, alpha=alpha)
        if self._round.has(rat.seat, StreetEffect.UMBRELLA):
            canvas.draw(UMBRELLA[0], x, y - 50, scale=1.5, tint=self._look.color, alpha=alpha)
        if self._round.has(rat.seat, StreetEffect.OVEN):
            self._draw_baking(canvas, x, y)

    def draw_number(self, canvas: Canvas, share: float) -> None:
        """The number goes over its head, and beside the other rats' when they are in one place."""
        seat, round_ = self._rat.seat, self._round
        x = self.at(share).x + 20 * (seat - (round_.seats - 1) / 2)
        canvas.text(str(self._look.number + 1), x, round_.track.y - 56, 24, self._look.color)

    def _frame(self, time: float) -> int:
        rat = self._rat
        if self._round.finished and rat.out_at is None:
            return CHEER
        if rat.out_at or time - self.hit_at < FLINCH_SECONDS or rat.is_sliding(self._round.tick):
            return FLINCH
        if rat.place != rat.last_place:
            return RUNNING[self._round.tick // 3 % len(RUNNING)]
        return IDLE[int(time * 2.5) % len(IDLE)]

    def _draw_skates(self, canvas: Canvas, x: float, y: float, alpha: float) -> None:
        for foot in (-16, 14):
            at = x + foot * self.facing, y + 20
            canvas.draw(PICKUPS[SKATE], *at, scale=0.45, mirror=self.facing < 0, alpha=alpha)

    def _draw_baking(self, canvas: Canvas, x: float, y: float) -> None:
        """The slice in the oven grows behind the rat's head."""
        baked = self._rat.baked_ticks / BAKING_TICKS
        canvas.draw(PICKUPS[OVEN], x - 34 * self.facing, y - 26, scale=0.6)
        if baked:
            canvas.draw(SLICE[0], x - 34 * self.facing, y - 40 - 14 * baked, scale=0.4 + 0.7 * baked)

    def _draw_slices(self, canvas: Canvas, share: float, alpha: float) -> None:
        x, y = self.at(share)
        moves = zip(self._dragged_before, self._dragged, strict=True)
        dragged = [before + (now - before) * share for before, now in moves]
        train = [x, *dragged[: self._round.scores[self._rat.seat]]]
        if alpha == 1:
            canvas.line((min(train), y + 5), (max(train), y + 5), INK)
        for ahead, at in itertools.pairwise(train):
            angle = 7 * math.sin(at / 9)
            canvas.draw(SLICE[0], at, y + 3, scale=1.1, angle=angle, mirror=ahead < at, alpha=alpha)
