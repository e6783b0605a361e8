"""A runaway cart, and the rails that are painted under it."""

import functools
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from PIL import Image

from arcadegames import limits
from arcadegames.drawing.images import ART_DENSITY
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.checks import BAD_VALUE, TOO_LARGE
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.checks import SPAWN_ON_RAILS
from arcadegames.games.candy_rush.pieces.base import (
    MinePiece,
    centred,
    template_image,
    template_picture,
)
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE
from arcadegames.games.candy_rush.world.traits import Patrols
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Spot, Timed
from arcadegames.levels.traits import Hurts
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine

CART_SIZE = 40
CLEARANCE = (HERO_SIZE + CART_SIZE) / 2
"""A cart hits a hero whose centre is nearer than this on both axes."""
SLEEPER_GAP = 20
SHARP_TURN = 25
"""In degrees. A rail that turns more has a turntable there."""


@tiled_class
class Cart(Spot, Timed, MinePiece):
    """Runs along its path from the point nearest to it, through walls too, and sends home whoever it hits."""

    is_recent = True
    own_path = "path"
    stand_ins = (template_picture("cart"),)
    limit = limits.CARTS
    paint_order = 2
    stays_painted = True

    path: Polyline | None = prop(None, "It goes round a polygon, and to and fro along a polyline.")
    speed: float = prop(240.0, "Below 0, it sets off the other way.", within=(-900, 900), unit="px/s")
    rails: bool = prop(True, "Turn off for an enemy of your own. Without a path, it then stands still.")

    @functools.cached_property
    def _track(self) -> tuple[Circuit, float] | None:
        """Its path, and how far along that it starts."""
        if self.path is None:
            return None
        circuit = Circuit(self.path)
        return circuit, circuit.distance_to(self.at)

    def place(self, tick: float) -> Point:
        if self._track is None:
            return self.at
        circuit, start = self._track
        return circuit.at(start + self.speed * TICK * tick)

    def box_on(self, tick: float) -> Box:
        x, y = self.place(tick)
        half = CART_SIZE / 2
        return Box(x - half, y - half, x + half, y + half)

    def traits(self) -> Iterator[Hurts]:
        if self._track:
            yield Patrols(self, self.box_on, self._track[0], abs(self.speed))
        else:
            yield Hurts(self, self.box_on)

    def check(self, level: "Mine") -> Iterator[Finding]:
        if self.path is None and self.rails and not self.has_broken_link("path"):
            help_ = "draw a polyline or a polygon, and pick it as the Cart's path"
            yield self.finding(BAD_VALUE, f"{self.label} has no path", help_, "path")
        if self.path is None or next(cart for cart in level.carts if cart.path == self.path) is self:
            for hero in level.heroes:
                if self._comes_into(Box.centred(*hero.at, 2 * CLEARANCE, 2 * CLEARANCE)):
                    message = f"{self.label} runs over {hero.label} at its spawn"
                    help_ = f"keep {'the path' if self.path else self.label} {CLEARANCE:g} px from it"
                    yield hero.finding(SPAWN_ON_RAILS, message, help_)

    def _comes_into(self, box: Box) -> bool:
        if self.path is None:
            return not self.rails and box.holds(*self.at)
        return any(_crosses(a, b, box) for a, b in itertools.pairwise(Circuit(self.path).points))

    def still_pictures(self, level: "Mine") -> Iterable[Stamp]:
        on_rails = (cart for cart in level.carts if cart.rails and cart.path == self.path)
        if self.path and next(on_rails, None) is self:
            return _rails(SpriteFile.of(level, "rail"), self.path)
        return ()

    def picture(self, level: "Mine") -> Stamp:
        start = self.place(0)
        if own := self.own_stamp():
            return own.moved(round(start.x - self.at.x), round(start.y - self.at.y))
        return centred(template_image("cart"), start)


def check_rails(carts: Sequence[Cart]) -> Iterator[Finding]:
    """Whether the carts' paths, taken together, are too much to paint."""
    paths = {cart.path for cart in carts if cart.path}
    points = sum(len(path.points) for path in paths)
    length = sum(int(Circuit(path).length) for path in paths)
    if points > limits.RAIL_POINTS or length > limits.RAIL_LENGTH:
        limit = f"{limits.RAIL_POINTS:,} points, or {limits.RAIL_LENGTH:,} px a lap"
        message = f"the carts' paths are past the limit of {limit}"
        yield carts[0].finding(TOO_LARGE, message, "shorten them")


def _crosses(a: Point, b: Point, box: Box) -> bool:
    """Whether the line from a to b goes through the inside of the box."""
    sides = [(b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) for x, y in box.corners]
    return box.overlaps(Box.around((a, b))) and min(sides) < 0 < max(sides)


def _rails(sprite: SpriteFile, path: Polyline) -> Iterator[Stamp]:
    corners = (*path.points, path.points[0]) if path.closed else path.points
    points = [point for point, _ in itertools.groupby(corners)]
    angles = []
    for a, b in itertools.pairwise(points):
        length = math.dist(a, b)
        angles.append(round(math.degrees(math.atan2(b.y - a.y, b.x - a.x))))
        count = math.ceil(length / SLEEPER_GAP)
        rail = _rail(sprite, math.ceil(length / count), angles[-1] % 180)
        yield from (centred(rail, a.toward(b, (n + 0.5) / count)) for n in range(count))
    # An open path's ends count as sharp turns, since the cart turns round there.
    first, last = (angles[-1], angles[-1]) if path.closed else (angles[0] + 180, angles[-1] + 180)
    for point, (before, after) in zip(points, itertools.pairwise([first, *angles, last]), strict=True):
        if abs((after - before + 180) % 360 - 180) > SHARP_TURN:
            _, turntable = sprite.cells(2, density=1)
            yield centred(turntable, point)


@functools.lru_cache(maxsize=256)
def _rail(sprite: SpriteFile, length: int, angle: int) -> Image.Image:
    """A length of rail with one sleeper in its middle."""
    if angle % 90:
        length += 1  # Slanting lengths overlap, or their smoothed ends would leave a seam.
    whole, _ = sprite.cells(2)
    middle, half = whole.width // 2, length * ART_DENSITY // 2
    rail = whole.crop((middle - half, 0, middle + half, whole.height))
    return rail.rotate(-angle, Image.Resampling.BICUBIC, expand=True).reduce(ART_DENSITY)
