"""What one seat asks for on one tick."""

from enum import IntFlag


class Input(IntFlag):
    """The controls held on a tick. Combine them with `|`."""

    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    THROW = 16


ALL_INPUTS = tuple(Input(bits) for bits in range(32))

# Tables, because flag arithmetic is slow and the rules ask on every tick.
_DIRECTIONS = tuple(
    ((Input.RIGHT in held) - (Input.LEFT in held), (Input.DOWN in held) - (Input.UP in held))
    for held in ALL_INPUTS
)
_PRESSES = {_DIRECTIONS[held]: held for held in reversed(ALL_INPUTS)}
THROWING = frozenset(held for held in ALL_INPUTS if Input.THROW in held)


def as_input(value: object) -> Input:
    """A plain number with the same bits will do."""
    if not isinstance(value, int):
        raise TypeError(f"{value!r} is not an Input")
    if not 0 <= value < len(ALL_INPUTS):
        raise ValueError(f"{value!r} is not a combination of Input flags")
    return ALL_INPUTS[value]


def direction(held: Input) -> tuple[int, int]:
    """-1, 0 or 1 on each axis, y down. Opposite keys cancel."""
    return _DIRECTIONS[held]


def pressing(dx: int, dy: int) -> Input:
    """The fewest keys that ask for this direction."""
    return _PRESSES[dx, dy]
