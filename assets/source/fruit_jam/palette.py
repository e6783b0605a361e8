"""FruitJam's colours, and how they mix."""

TEAL = "#3fc1e0"
ORANGE = "#ff7a45"
RED = "#ee3548"
PINK = "#ff8fab"
WINE = "#8a1f55"
YELLOW = "#ffd23f"
LIME = "#b9dc3c"
LEAF = "#43b05c"
JUNGLE = "#1d7a5c"
OCEAN = "#1f7fc4"
VIOLET = "#3d2a6b"
LILAC = "#a98af0"
SAND = "#fbe0a6"
STRAW = "#e8b25c"
WOOD = "#a9683a"
STONE = "#9a8d9c"
CREAM = "#fff6e2"
WHITE = "#ffffff"


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])


def mix(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def multiply(color: str, other: str) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(a * b // 255 for a, b in pairs).hex()


def dark(color: str, share: float = 0.25) -> str:
    """The colour in shadow, which leans to violet and so stays rich."""
    return mix(color, mix(multiply(color, color), VIOLET, 0.6), min(1, share * 1.5))


def pale(color: str, share: float = 0.35) -> str:
    return mix(color, CREAM, share)
