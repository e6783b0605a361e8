"""The colours of Candy Rush, and the look of each mine."""

from dataclasses import dataclass

CREAM = "#fff4dc"
DUSK = "#1c1030"
SKIN = "#ffcfa3"
TEAL = "#3fc1e0"
NAVY = "#2f62b4"
ORANGE = "#ff7a45"
STEEL = "#c3cde0"
IRON = "#66698a"
GOLD = "#ffc845"
WOOD = "#b8763f"
BARK = "#74452f"
PINK = "#ff7fb8"
BERRY = "#e23a6e"
VIOLET = "#a983f0"
ICE = "#a5e3f7"
MOSS = "#7fae54"


def mix(color: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def lit(color: str, share: float = 0.35) -> str:
    return mix(color, CREAM, share)


def shaded(color: str, share: float = 0.3) -> str:
    return mix(color, DUSK, share)


@dataclass(frozen=True)
class Stone:
    """What one mine is made of."""

    name: str
    top: str
    face: str
    floor: str
    joint: str
    """What shows between the floor's slabs."""
    slabs: int
    """How many lie along a side of the floor's square."""
    paved: float
    """How much of the floor they cover, from 0 to 1."""


MAUVE = Stone("mauve", "#b79ad0", "#523770", floor="#9c6a4e", joint="#77493c", slabs=13, paved=0.42)
SANDSTONE = Stone("sandstone", "#eeb571", "#86422f", floor="#6b6280", joint="#524a68", slabs=8, paved=0.75)
FROST = Stone("frost", "#c9ecfb", "#34559e", floor="#7580b8", joint="#8ea4d4", slabs=6, paved=0.95)
MOSSY = Stone("mossy", "#9dbf94", "#2c4456", floor="#86654a", joint="#5d5a38", slabs=14, paved=0.3)
COCOA = Stone("cocoa", "#bd7a5e", "#4a1f2e", floor="#655070", joint="#8a4e4c", slabs=9, paved=1)
STONES = (MAUVE, SANDSTONE, FROST, MOSSY, COCOA)
