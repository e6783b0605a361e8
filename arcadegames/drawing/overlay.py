"""What a game's overlay is given and gives back, and the parts that all overlays draw alike.

`board` holds the map's art, in the map's coordinates, and `panel` is for a chart. The level may have pieces
missing or doubled, and must not be played through unless `simulate` is true.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from arcadegames.drawing.chart import Key
from arcadegames.drawing.palette import GOLD
from arcadegames.drawing.pen import MUTED, Pen, wrapped
from arcadegames.engine.geometry import Point
from arcadegames.levels.level import Level

T = TypeVar("T")
L_contra = TypeVar("L_contra", bound=Level, contravariant=True)
TAGS_SHOWN = 40
"""More labels than this would hide the map."""
PADDING = 20


@dataclass(frozen=True)
class Annotations:
    legend: Sequence[Key] = ()
    places: Mapping[str, Point] = field(default_factory=dict)
    """Where to mark a finding that has no place of its own, by the name of its rule."""


class Overlay(Protocol[L_contra]):
    def __call__(self, level: L_contra, board: Pen, panel: Pen, *, simulate: bool) -> Annotations: ...


def heading(panel: Pen, title: str, caption: str, top: float = 0) -> None:
    panel.text(title, (PADDING, top + 30), 20, GOLD)
    for row, line in enumerate(wrapped(caption, 13, panel.box.width - 2 * PADDING, 2)):
        panel.text(line, (PADDING, top + 56 + 18 * row), 13, MUTED)


def no_chart(panel: Pen) -> None:
    heading(panel, "No chart yet", "It is drawn once the errors below are mended.")


def some(items: Sequence[T], most: int) -> list[T]:
    """At most `most` of the items, evenly spread from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(n * (len(items) - 1) / (most - 1 or 1))] for n in range(most)]
