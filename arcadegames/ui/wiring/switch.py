"""How a Switch and its wires look and sound."""

import functools
import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from PIL import Image

from arcadegames.drawing.palette import GOLD, INK, RED
from arcadegames.drawing.pen import GREEN
from arcadegames.drawing.wires import Target, wire_color, wires_of
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import Event, ticks
from arcadegames.levels.timing import NEVER
from arcadegames.ui import sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.costumes import CostumeSprite
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, bead, sheet_of
from arcadegames.ui.piece_view import PieceView
from arcadegames.ui.theme import PARTICLES, ParticleKind
from arcadegames.wiring.events import Came, Pressed, Switched
from arcadegames.wiring.switch import Switch, SwitchInPlay, SwitchKind

if TYPE_CHECKING:
    from arcadegames.ui.stage import Stage

BEAD_GAP, BEAD_SIZE = 14, 8
RESTING_WIRE = 0.35
"""Its opacity, until a player comes near or its switch changes."""
NEAR = 150
LIT_SECONDS, SPARK_SECONDS, TAKING_SECONDS = 1.5, 0.3, 0.25
PICTURE_SCALE_CAP = 1.5
"""A rectangle that is larger than this is marked out, with the picture in its middle."""


class SwitchView(PieceView[Switch, "Stage[Any]"]):
    """A key is taken when it is used, and so is any `once` switch that wears the designer's own tile."""

    def __init__(
        self,
        piece: Switch,
        stage: "Stage[Any]",
        targets: list[Target],
        views: Mapping[int, PieceView[Any, Any]],
    ) -> None:
        """`views` are the game's own, by the `id()` of their pieces."""
        super().__init__(piece, stage)
        level = stage.round.level
        self._switch: SwitchInPlay = stage.round.switches[piece.id]
        self._own, self._is_key = CostumeSprite.of(piece), piece.is_key
        name, cells = ("key", 1) if self._is_key else ("switch", 2)
        self._sheet = sheet_of(level.assets.sprite(name), cells)
        self._color, self._wires = wire_color(level, piece), wires_of(piece, targets)
        self._views = views
        self._pressed_at = self._switched_at = -math.inf
        self._lit_at = 0.0

    def react(self, event: Event) -> None:
        stage, centre = self.stage, self.piece.box.centre
        match event:
            case Pressed(self.piece.id) if self.piece.draw:
                self._pressed_at = stage.time
                stage.effects.burst(ParticleKind.SPARKLE, centre, [self._color], 5, reach=50)
                if self.piece.presses > 1:
                    stage.sound(
                        sounds.PRESS, pitch=1.4 - 0.5 * self._switch.presses_left / self.piece.presses
                    )
            case Switched(self.piece.id, is_on) if self.piece.draw:
                self._switched_at = self._lit_at = stage.time
                stage.effects.ring(centre, self._color)
                if is_on:
                    stage.sound(sounds.KEY if self._is_key else sounds.SWITCH_ON)
                else:
                    stage.sound(sounds.SWITCH_OFF)
            case Came(self.piece.schedule):
                self._lit_at = stage.time

    def draw_below(self, canvas: Canvas) -> None:
        if self.piece.draw:
            self._draw_wires(canvas)
            self._draw_body(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        piece, switch, round_ = self.piece, self._switch, self.stage.round
        if not piece.draw:
            return
        if switch.is_on and piece.lasts and switch.off_at != NEVER:
            self._draw_gauge(canvas, (switch.off_at - round_.tick) / max(1, ticks(piece.lasts)), GOLD)
        elif piece.presses > 1 and switch.can_be_pressed:
            self._draw_gauge(canvas, switch.presses_left / piece.presses, RED, str(switch.presses_left))
        elif piece.at_score and not switch.is_used_up:
            best = max(0, *round_.tallies())
            self._draw_gauge(canvas, best / piece.at_score, GREEN, f"{best}/{piece.at_score}")

    def draw_hit_boxes(self, canvas: Canvas) -> None:
        canvas.outline(self.piece.box.corners, GOLD)

    def _draw_body(self, canvas: Canvas) -> None:
        box, time = self.piece.box, self.stage.time
        (x, y), scale, alpha = box.centre, 1 - 0.18 * jiggle(time - self._pressed_at), 1.0
        is_taken = self._is_key or (self._own is not None and self.piece.kind is SwitchKind.ONCE)
        if is_taken and self._switch.is_used_up:
            gone = (time - self._switched_at) / TAKING_SECONDS
            if gone >= 1 or not self._switch.is_on:
                return
            y, scale, alpha = y - 40 * gone, 1 + 0.5 * gone, 1 - gone
        if self._own:
            self._own.draw(canvas, x, y, time, scale=scale, alpha=alpha)
            if not is_taken:
                _draw_plug(canvas, Point(box.centre.x, box.top), GREEN if self._switch.is_on else RED)
            return
        if self._is_key:
            picture, y = self._sheet[0], y + 3 * math.sin(3 * time)
        else:
            picture = self._sheet[1 if self._switch.is_on else 0]
        origin = self.piece.origin
        if origin and origin.tile:
            size = box.width * scale, box.height * scale
        else:
            fit = min(box.width / picture.width, box.height / picture.height, PICTURE_SCALE_CAP)
            size = picture.width * fit * scale, picture.height * fit * scale
            if max(box.width / picture.width, box.height / picture.height) > PICTURE_SCALE_CAP * fit:
                _draw_beaded_box(canvas, box, self._color, 1)
        canvas.draw(picture, x, y, size=size, alpha=alpha)

    def _draw_wires(self, canvas: Canvas) -> None:
        stage, start = self.stage, self.piece.box.centre
        reach = self.piece.box.grown(NEAR)
        if not stage.round.tick or any(reach.overlaps(touch.box) for touch in stage.round.touches):
            self._lit_at = stage.time
        is_spent = self._switch.is_used_up and self._switch.off_at == NEVER
        lit_for = stage.time - (self._switched_at if is_spent else self._lit_at)
        alpha = max(0 if is_spent else RESTING_WIRE, min(1, 2 * (LIT_SECONDS - lit_for)))
        if not alpha:
            return
        spark = (stage.time - self._switched_at) / SPARK_SECONDS
        for end, _, (box, schedule, piece) in self._wires:
            view = self._views.get(id(piece))
            place = view.place if view else None
            is_shown = stage.fades.opacity(schedule) > 0
            is_marked = view is not None and view.draws_own_absence
            if piece and not (place or is_marked or is_shown):
                _draw_beaded_box(canvas, box, self._color, alpha)
            _draw_beads(canvas, start, place or end, self._color, alpha)
            if not (place and is_shown):
                _draw_plug(canvas, place or end, self._color, alpha if is_spent else 1)
            if spark < 1:
                canvas.draw(PARTICLES[ParticleKind.SPARKLE], *start.toward(place or end, spark), scale=1.3)

    def _draw_gauge(self, canvas: Canvas, share: float, color: str, text: str = "") -> None:
        box, room = self.piece.box, self.stage.round.level.box.grown(-10)
        x, y = room.nearest(box.centre.x, box.bottom + 9)
        gauge = Box.centred(x, y, max(56, min(box.width, 200)), 14)
        theme.bar(canvas, gauge, share, color)
        canvas.text(text, *gauge.centre, 16)


def _draw_beaded_box(canvas: Canvas, box: Box, color: str, alpha: float) -> None:
    for start, end in box.outline.sides:
        _draw_beads(canvas, start, end, color, alpha)


def _draw_beads(canvas: Canvas, start: Point, end: Point, color: str, alpha: float) -> None:
    length = math.dist(start, end)
    if count := min(200, round(length / BEAD_GAP)):
        angle = math.degrees(math.atan2(end.y - start.y, end.x - start.x))
        middle = start.toward(end, 0.5)
        canvas.draw(_beads(count), *middle, size=(length, BEAD_SIZE), angle=angle, tint=color, alpha=alpha)


def _draw_plug(canvas: Canvas, at: Point, color: str, alpha: float = 1) -> None:
    canvas.draw(bead(), *at, size=(15, 15), tint=color, alpha=alpha)


@functools.cache
def _beads(count: int) -> Picture:
    """A row of beads as one picture, so that a wire of any length is quick to draw."""
    one = bead().image.resize((2 * BEAD_SIZE, 2 * BEAD_SIZE), Image.Resampling.BOX)
    image = Image.new("RGBA", (2 * BEAD_GAP * count, one.height), f"{INK}00")
    for number in range(count):
        image.paste(one, (2 * BEAD_GAP * number + BEAD_GAP - BEAD_SIZE, 0))
    return Picture(image)
