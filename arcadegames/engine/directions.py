"""The four directions that a map can name."""

from enum import StrEnum


class Direction(StrEnum):
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"


HEADINGS = {Direction.UP: (0, -1), Direction.RIGHT: (1, 0), Direction.DOWN: (0, 1), Direction.LEFT: (-1, 0)}
"""Each direction's step on the two axes, with y down."""


def side_of(dx: float) -> Direction:
    """Left for a step to the left, and otherwise right."""
    return Direction.LEFT if dx < 0 else Direction.RIGHT
