"""Sign-writer's capitals, drawn as round strokes on a grid 4 wide and 6 high."""

from kit.svg import group, line

_ROUND = "M2 0Q0 0 0 2V4Q0 6 2 6Q4 6 4 4V2Q4 0 2 0Z"
_BOWL = "M0 6V0H2Q4 0 4 1.7T2 3.4H0"
LETTERS = {
    "A": "M0 6L1.7 0H2.3L4 6M.6 4.2H3.4",
    "B": "M0 0V6H2.2Q4 6 4 4.4T2 2.8H0H2Q3.6 2.8 3.6 1.4T2 0Z",
    "C": "M3.9 1.2Q3.5 0 2 0Q0 0 0 2V4Q0 6 2 6Q3.5 6 3.9 4.8",
    "D": "M0 0V6H1.6Q4 6 4 3.6V2.4Q4 0 1.6 0Z",
    "E": "M3.7 0H.2V6H3.7M.2 3H3",
    "F": "M3.8 0H.3V6M.3 3H3",
    "G": "M3.8 1Q3.4 0 2 0Q0 0 0 2V4Q0 6 2 6Q4 6 4 4V3.3H2.3",
    "H": "M0 0V6M4 0V6M0 3H4",
    "I": "M2 0V6M.8 0H3.2M.8 6H3.2",
    "J": "M3.6 0V4Q3.6 6 1.8 6Q.2 6 .1 4.4",
    "K": "M0 0V6M3.8 0L0 3.6M1.4 2.5L4 6",
    "L": "M.3 0V6H3.8",
    "M": "M-.2 6V0L2 4L4.2 0V6",
    "N": "M0 6V0L4 6V0",
    "O": _ROUND,
    "P": _BOWL,
    "R": _BOWL + "M2 3.4L4 6",
    "S": "M3.8 1Q3.3 0 2 0Q.2 0 .2 1.5C.2 3.4 3.9 2.5 3.9 4.5Q3.9 6 2 6Q.5 6 0 5",
    "T": "M0 0H4M2 0V6",
    "U": "M0 0V4Q0 6 2 6Q4 6 4 4V0",
    "W": "M-.3 0L.8 6L2 2L3.2 6L4.3 0",
    "Y": "M0 0L2 3.4L4 0M2 3.4V6",
    "Z": "M.1 0H3.9L.1 6H3.9",
    " ": "",
}
PITCH = 6.2


def word(text: str, x: float, y: float, height: float, color: str, weight: float = 1.2) -> str:
    """Capitals centred on (x, y)."""
    left = -(PITCH * (len(text) - 1) + 4) / 2
    strokes = (
        line(LETTERS[letter], color, weight, transform=f"translate({left + index * PITCH} -3)")
        for index, letter in enumerate(text)
    )
    return group(*strokes, transform=f"translate({x} {y}) scale({height / 6})")
