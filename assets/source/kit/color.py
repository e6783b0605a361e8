"""The colours that all three games share, and how colours mix."""

from typing import NamedTuple

INK = "#2a1a2e"
"""The outline of whatever moves."""
SEATS = ("#3fc1e0", "#ff7a45", "#8be04a", "#ff7ad9")


class Tones(NamedTuple):
    light: str
    base: str
    shade: str


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])


def mix(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def multiply(color: str, other: str) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(a * b // 255 for a, b in pairs).hex()
