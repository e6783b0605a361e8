"""Axes and legends, for the previews and the playtest plot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from arcadegames.drawing.pen import GRID, MUTED, WELL, Pen, Place, text_width
from arcadegames.engine.geometry import Box, Point

LEGEND_ROW = 28
SWATCH = 24


class Span(NamedTuple):
    """The values at the two ends of an axis: left and right, or top and bottom."""

    start: float
    end: float
    unit: str = ""

    def share(self, value: float) -> float:
        return (value - self.start) / (self.end - self.start) if self.end != self.start else 0.5

    def marks(self, most: int) -> list[float]:
        """Round values for the axis's ticks, at most about `most` of them."""
        low, high = sorted((self.start, self.end))
        if low == high:
            return [low]
        power = 10 ** math.floor(math.log10((high - low) / most))
        steps = (15, 30, 45) if self.unit == "°" else (power, 2 * power, 2.5 * power, 5 * power, 10 * power)
        step = next(step for step in steps if (high - low) / step <= most)
        return [n * step for n in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]

    def label(self, value: float) -> str:
        return f"{value:g}{self.unit}"


@dataclass(frozen=True)
class Chart:
    pen: Pen
    box: Box
    across: Span
    down: Span

    def at(self, x: float, y: float) -> Point:
        box = self.box
        return Point(box.left + self.across.share(x) * box.width, box.top + self.down.share(y) * box.height)

    def area(self, left: float, top: float, right: float, bottom: float) -> Box:
        return Box.around((self.at(left, top), self.at(right, bottom))).shared_with(self.box)

    def ground(self) -> None:
        self.pen.rectangle(self.box.grown(4), WELL, 6)

    def mark_across(self, most: int) -> None:
        for value in self.across.marks(most):
            x, _ = self.at(value, 0)
            self.pen.line([(x, self.box.top), (x, self.box.bottom)], GRID, 1)
            self.pen.text(self.across.label(value), (x, self.box.bottom + 17), 13, MUTED, "m")

    def mark_down(self, most: int) -> None:
        for value in self.down.marks(most):
            _, y = self.at(0, value)
            self.pen.line([(self.box.left, y), (self.box.right, y)], GRID, 1)
            self.pen.text(self.down.label(value), (self.box.left - 10, y), 13, MUTED, "r")


class Mark(Enum):
    PATCH = auto()
    STRIPES = auto()
    LINE = auto()
    DASHES = auto()
    DOT = auto()
    RING = auto()
    CROSS = auto()


class Key(NamedTuple):
    """One entry of a legend."""

    mark: Mark
    color: str
    meaning: str


def legend_places(keys: Sequence[Key], width: float) -> list[Point]:
    """Where each entry starts, in rows from (0, 0)."""
    places, x, y = [], 0.0, 0.0
    for key in keys:
        length = SWATCH + 8 + text_width(key.meaning, 14)
        if x and x + length > width:
            x, y = 0, y + LEGEND_ROW
        places.append(Point(x, y))
        x += length + 24
    return places


def draw_legend(pen: Pen, keys: Sequence[Key], at: Place, width: float) -> None:
    for key, (x, y) in zip(keys, legend_places(keys, width), strict=True):
        swatch = Box.centred(at[0] + x + SWATCH / 2, at[1] + y, SWATCH, 14)
        match key.mark:
            case Mark.PATCH:
                pen.rectangle(swatch, key.color, 4)
            case Mark.STRIPES:
                for left in range(2, SWATCH - 4, 7):
                    x = swatch.left + left
                    pen.line([(x, swatch.bottom), (x + 8, swatch.top)], key.color, 3)
            case Mark.LINE:
                pen.rectangle(Box.centred(*swatch.centre, SWATCH, 3), key.color)
            case Mark.DASHES:
                for side in (-7, 7):
                    pen.rectangle(Box.centred(swatch.centre.x + side, swatch.centre.y, 10, 3), key.color)
            case Mark.DOT:
                pen.dot(swatch.centre, 5, key.color)
            case Mark.RING:
                pen.ring(swatch.centre, 8, key.color)
            case Mark.CROSS:
                pen.cross(swatch.centre, 6, key.color)
        pen.text(key.meaning, (swatch.right + 8, swatch.centre.y), 14)
