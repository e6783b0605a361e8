"""What a mine's pieces can do, beyond the traits that all games share."""

from dataclasses import dataclass

from arcadegames.engine.geometry import Point
from arcadegames.engine.paths import Circuit
from arcadegames.levels.level import Piece
from arcadegames.levels.traits import Hurts, Trait


@dataclass(frozen=True, eq=False)
class Source(Trait):
    """Candy comes from it, and appears at the nearest free place."""

    piece: Piece
    at: Point
    count: int = 1
    opens_at: float = 0
    """In seconds."""
    interval: float | None = None
    """The seconds between two candies. None if they are all out from the start."""
    is_gated: bool = False
    """It comes and goes, and its time runs only while it is there."""

    @property
    def empty_at(self) -> float:
        """The latest second at which its last candy can come, if nothing holds it up."""
        return self.opens_at + self.count * (self.interval or 0)


@dataclass(frozen=True, eq=False)
class Patrols(Hurts):
    """It hurts as it goes along a path that players can see."""

    circuit: Circuit
    speed: float
    """In px a second."""
