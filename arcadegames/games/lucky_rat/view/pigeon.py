"""A pigeon on screen: it swoops in, flaps, strains before each drop, and flies off."""

import math
from enum import IntEnum
from typing import TYPE_CHECKING

from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.games.lucky_rat.world.dropping import WARNING_TICKS
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.stage import SOLID_COLOR

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.view.stage import StreetStage

FAT_ACCELERATION = 600
STRAIN_TICKS = ticks(0.4)


class Plumage(IntEnum):
    """A pigeon's colour, which tells the player how it drops."""

    PLAIN, SLANTING, FANNING, FAT = range(4)

    @classmethod
    def of(cls, pigeon: Pigeon) -> "Plumage":
        if pigeon.drop_count > 1:
            return cls.FANNING
        if pigeon.drop_acceleration >= FAT_ACCELERATION:
            return cls.FAT
        return cls.SLANTING if pigeon.drop_angle else cls.PLAIN


FLAPS, STRAINS = 4, 2
PIGEONS = Sheet(ASSETS.sprite("pigeons"), FLAPS + STRAINS, len(Plumage))
BOSS, ALARM = Sheet(ASSETS.sprite("boss"), FLAPS + STRAINS), Sheet(ASSETS.sprite("alarm"), 2)


class PigeonView(PieceView[Pigeon, "StreetStage"]):
    draws_own_absence = True

    def __init__(self, piece: Pigeon, stage: "StreetStage") -> None:
        super().__init__(piece, stage)
        self._flight, self._own_art = stage.flight_of(piece), CostumeSprite.of(piece)
        self._first_frame = Plumage.of(piece) * (FLAPS + STRAINS)

    @property
    def place(self) -> Point | None:
        now = self.stage.sky_seconds
        return None if self._flight.away(now) else Point(*self._flight.place(now))

    def draw_below(self, canvas: Canvas) -> None:
        round_ = self.stage.round
        if self.piece.big and not round_.finished:
            marks = (mark for mark in round_.marks if mark.dropper == self._flight.number)
            self.stage.droppings.draw_marks(canvas, marks)

    def draw_above(self, canvas: Canvas) -> None:
        stage, pigeon, now = self.stage, self.piece, self.stage.sky_seconds
        away = self._flight.away(now)
        if away == 1:
            return
        width = stage.round.level.width
        (x, y), (next_x, next_y) = self._flight.place(now), self._flight.place(now + TICK)
        faces_left = x > width / 2 if next_x == x else next_x < x
        heading = side = Direction.LEFT if faces_left else Direction.RIGHT
        if pigeon.path and abs(next_y - y) > abs(next_x - x):
            heading = Direction.UP if next_y < y else Direction.DOWN
        y -= away**2 * (y + (120 if pigeon.big else 60))
        is_straining = not away and self._flight.drops_within(WARNING_TICKS if pigeon.big else STRAIN_TICKS)
        beat = int(stage.time * (7 if pigeon.big else 11) + pigeon.at.x)
        frame, scale = (FLAPS + beat % STRAINS, 1.08) if is_straining else (beat % FLAPS, 1)
        if self._own_art:
            shiver = 6 * math.sin(stage.time * 50) if is_straining else 0
            facing = self._own_art.costume.nearest_facing(heading, side)
            self._own_art.draw(
                canvas, x, y, stage.time, facing=facing, is_moving=True, scale=scale, angle=shiver
            )
        elif pigeon.big:
            canvas.draw(BOSS[frame], x, y - 24, mirror=faces_left, scale=scale)
        else:
            canvas.draw(PIGEONS[self._first_frame + frame], x, y - 10, mirror=faces_left, scale=scale)
        if pigeon.big and is_straining:
            canvas.draw(ALARM[0 if stage.calm else beat % 2], x + (-110 if faces_left else 110), y - 70)

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        """The next two seconds of its flight."""
        now = self.stage.sky_seconds
        if not self._flight.away(now):
            canvas.outline(
                [self._flight.place(now + step / 8) for step in range(17)], SOLID_COLOR, closed=False
            )
