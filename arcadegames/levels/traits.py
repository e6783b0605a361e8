"""What a piece does, in terms that games share. Bots, proofs and previews read these, and name no piece."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.levels.timing import Schedule

if TYPE_CHECKING:
    from arcadegames.levels.level import Piece


@dataclass(frozen=True, eq=False)
class Trait:
    needs_warning: ClassVar[bool] = False
    """A piece that has it is shown for a moment before a switch brings it into play."""

    piece: "Piece | None"
    """The piece that has it, for a finding to point at. None for what the map makes `solid`."""

    @property
    def schedule(self) -> Schedule:
        """When it is there."""
        return self.piece.schedule if self.piece else ()


@dataclass(frozen=True, eq=False)
class Blocks(Trait):
    """It stops whatever runs, flies or falls into it."""

    needs_warning = True

    outline: Polyline
    """Where the map has it."""

    @property
    def moves(self) -> bool:
        return False

    @property
    def box(self) -> Box:
        return Box.around(self.outline.points)


@dataclass(frozen=True, eq=False)
class Hurts(Trait):
    """It harms a player who touches it."""

    needs_warning = True

    box_on: Callable[[float], Box]
    """Its hit box on a tick."""


@dataclass(frozen=True, eq=False)
class Carries(Trait):
    """It moves whatever has its centre in the box."""

    box: Box
    drift: tuple[float, float]
    """In px a tick."""


@dataclass(frozen=True, eq=False)
class LeadsTo(Trait):
    """A player whose centre enters the box comes out somewhere else."""

    box: Box
    exit: Point
