"""The shapes that mean the same in every game: a pickup's token, a key and a lock."""

from kit.color import INK, mix
from kit.paint import gleam, radial, silhouette, sparkle
from kit.shading import Brush
from kit.shapes import box, polar, rounded
from kit.svg import circle, line, path, place

TOKEN_SIDE = KEY_SIDE = 56
GOLD, CREAM = "#ffc845", "#fff4dc"


def token(brush: Brush, color: str, *icon: str) -> str:
    """A six-sided badge, which no candy, fruit or topping is. The icon is drawn about the origin."""

    def hexagon(radius: float) -> str:
        return rounded([polar(0, 0, radius, corner * 60) for corner in range(6)], 0.2)

    face = radial(hexagon(23), (0, mix(color, CREAM, 0.5), 1), (1, color, 1))
    rim = brush.cel(hexagon(27), CREAM, depth=1.6, edge=1.8)
    return place(rim, face, line(hexagon(23), mix(color, INK, 0.5), 1), *icon, x=28, y=28)


def golden_key(brush: Brush, bow: str, *marks: str) -> str:
    """`bow` is the shape of its handle about the origin, with `marks` painted on it."""
    blade = "M-3.4 4H3.4V18H11V22.5H7.5V25H11V30H3.4Q0 34 -3.4 30Z"
    parts = (
        brush.cel(blade, GOLD, depth=1.6, edge=1.8),
        brush.cel(box(-6, 9, 12, 4.4, 2), GOLD, depth=1.2, edge=1.5),
        place(brush.cel(bow, GOLD, *marks, depth=2.2, edge=1.8), y=-2),
    )
    key = place(*parts, x=22, y=22, turn=-42, size=1.04)
    return silhouette(CREAM, key, grow=2.2) + key + sparkle(47, 11, 6, CREAM)


def lock(brush: Brush, x: float, y: float, size: float = 1) -> str:
    """A padlock of the key's gold."""
    keyhole = circle(0, 1.4, 2.7, INK) + path("M-1.2 2H1.2L2.2 8H-2.2Z", INK)
    shackle = brush.limb("M-5.6 -5V-8A5.6 5.6 0 0 1 5.6 -8V-5", "#dde4f2", 2.8, 1.5)
    body = brush.cel(box(-10, -6, 20, 17, 4), GOLD, keyhole, gleam(-6, -2, 2, 1.1), depth=2, edge=1.6)
    return place(shackle, body, x=x, y=y, size=size)
