"""A piece of scenery, and the overlays that light it at night and snow on it."""

from collections.abc import Iterator
from copy import copy

from kit.color import mix
from kit.paint import behind, hazy
from kit.png import Picture, slim_soft
from kit.scatter import Scatter
from kit.svg import group, path
from lucky_rat.palette import SKY, WHITE


class Scenery:
    """Drawn with y=0 on the ground, so everything above it has a negative y.

    A map tints the piece for the hour, and lays its `-lit` overlay on top, untinted.
    """

    def __init__(self, name: str, width: int, height: int, margin: int = 0, haze: float = 0.12) -> None:
        """The picture is `margin` wider on each side, for what overhangs. `haze` quietens the colours."""
        self.name, self.width, self.height, self.margin = name, width, height, margin
        self.haze = haze
        self._size = 1.0
        self.scatter = Scatter(sum(name.encode()))
        self._day = ""
        self._lights = ""
        self._snow = ""

    def paint(self, *shapes: str) -> None:
        self._day += "".join(shapes)

    def cover(self, *shapes: str) -> None:
        """Paints what stands in front of the lights so far."""
        self.paint(*shapes)
        if self._lights and any(shapes):
            self._lights = behind("".join(shapes), self._lights)

    def shine(self, *shapes: str) -> None:
        self._lights += "".join(shapes)

    def sign(self, *shapes: str) -> None:
        """Paints what keeps its own colours at night."""
        self.paint(*shapes)
        self.shine(*shapes)

    def ledge(self, x: float, y: float, width: float, depth: float = 5) -> None:
        """Marks where snow settles."""
        lumps = max(1, round(width / 17))
        step = width / lumps
        edge = "".join(f"q{-step / 2} {self.scatter.between(1, depth + 1)} {-step} 0" for _ in range(lumps))
        d = f"M{x} {y}q-2 {-depth} 5 {-depth}h{width - 10}q7 0 5 {depth}{edge}Z"
        self._snow += path(d, mix(WHITE, SKY, 0.6), transform="translate(0 1.4)") + path(d, WHITE)

    def resized(self, name: str, size: float) -> "Scenery":
        """Tiled scales tiles without smoothing, so each size that the maps use is a picture of its own."""
        other = copy(self)
        other.name, other._size = name, size
        return other

    def _standing(self, body: str) -> str:
        return group(body, transform=f"scale({self._size}) translate({self.margin} {self.height})")

    def by_day(self) -> str:
        return self._standing(hazy(self._day, self.haze))

    def pictures(self, folder: str) -> Iterator[Picture]:
        for suffix, body in (("", hazy(self._day, self.haze)), ("-lit", self._lights), ("-snow", self._snow)):
            if body:
                size = round((self.width + 2 * self.margin) * self._size), round(self.height * self._size)
                yield Picture(
                    f"{folder}/{self.name}{suffix}.png", *size, self._standing(body), scale=1, slim=slim_soft
                )
