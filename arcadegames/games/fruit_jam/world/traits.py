"""What pieces do on a beach, where the shared terms in `levels/traits.py` are not enough."""

from dataclasses import dataclass

from arcadegames.engine.geometry import Box
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.levels.traits import Blocks, Trait


@dataclass(frozen=True, eq=False)
class Bounces(Blocks):
    """A slippery surface with a bounce of its own, which may move. A plain `Blocks` behaves as ground."""

    bounce: float
    motion: Motion | None = None
    """The outlines of one piece share one motion."""
    has_thick_lines: bool = False
    """A line or a concave shape is as thick as the game draws it, and not a hairline."""

    @property
    def moves(self) -> bool:
        return self.motion is not None


@dataclass(frozen=True, eq=False)
class Catches(Trait):
    """It is open at the top, and a projectile that drops in scores."""

    box: Box
    side: int
    """0 on the left and 1 on the right. It scores for the players of the other side."""
    hop: float = 0
    sway: float = 0
    period: float = 1


def label_of(trait: Trait) -> str:
    """What a message calls the owner of a trait."""
    return trait.piece.label if trait.piece else "the ground"
