"""The colours of the street, as they look at noon. Maps tint them for the other hours."""

WHITE = "#fffdf6"
CREAM = "#f8e7c4"
CHEESE = "#ffcb45"
CRUST = "#dd8f42"
TOMATO = "#e2463a"
PINK = "#ff9fae"
BRICK = "#bd6149"
BROWN = "#8d5b49"
SAND = "#dfbb8c"
BASIL = "#4fa862"
TEAL = "#2f8f8b"
SKY = "#8fcbea"
SLATE = "#7d86a8"
FUR = "#cbc1d4"
PLUM = "#7a4a86"
NAVY = "#33355c"
LAMP = "#ffd98a"


def mix(color: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dark(color: str, share: float = 0.25) -> str:
    """Shadows lean to violet, never to grey."""
    return mix(color, "#35204f", share)


def light(color: str, share: float = 0.25) -> str:
    return mix(color, "#fff8e4", share)
