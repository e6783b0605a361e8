"""The object classes of a luckyRat map."""

import math
from enum import IntEnum
from functools import cached_property

from arcadegames.engine.geometry import Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.levels.assets import Assets
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Area, Spot
from arcadegames.limits import ROUND_SECONDS

ASSETS = Assets.bundled("lucky-rat")
RAT_WIDTH, RAT_HEIGHT = 56, 32
TOPPING_SIDE = 44
ANY_TIME = (0, 3600)
MOST_DROPPINGS = 50_000
HEAVY = 600
"""The acceleration from which a pigeon counts as a fat one."""


@tiled_class
class Rat(Spot):
    """Where every rat starts. They run from side to side at this height."""

    stand_ins = (ASSETS.tile("pieces/rat"),)

    speed: float = prop(360.0, "Constant, with no inertia.", within=(10, 6000), unit="px/s")


@tiled_class
class Street(Area):
    """Its width bounds the rat. Without one, the rat has the whole map."""

    is_seen = False


class Plumage(IntEnum):
    """A pigeon's colour, which tells the player how it drops."""

    PLAIN, SLANTING, FANNING, FAT = range(4)


@tiled_class
class Pigeon(Spot):
    """Flies to and fro, or along its path, bobbing and dropping as it goes."""

    stand_ins = (ASSETS.tile("pieces/pigeon"), ASSETS.tile("pieces/boss"))

    speed: float = prop(
        140.0, "Negative flies left, or back along its path; 0 hovers.", within=(-3000, 3000), unit="px/s"
    )
    amplitude: float = prop(30.0, "How far it rises and dips.", within=(-4000, 4000), unit="px")
    period: float = prop(2.0, "One whole wave.", within=(0.05, 3600), unit="s")
    enter_at: float = prop(0.0, "When it arrives at its spot.", within=ANY_TIME, unit="s")
    leave_at: float = prop(float(ROUND_SECONDS), "When it flies off.", within=ANY_TIME, unit="s")
    drop_every: float = prop(
        1.5, "The first drop comes this long after it enters.", within=(0.0001, 3600), unit="s"
    )
    drop_jitter: float = prop(0.0, "How irregular the drops are; the map's seed decides.", within=(0, 1))
    drop_count: int = prop(1, "Droppings in each drop.", within=(1, MOST_DROPPINGS), is_limit=True)
    drop_angle: float = prop(0.0, "0 is down; positive is right.", within=(-360, 360), unit="°")
    drop_spread: float = prop(30.0, "The whole fan, if it drops several.", within=(0, 360), unit="°")
    drop_speed: float = prop(120.0, "A dropping's speed at the start.", within=(0, 5000), unit="px/s")
    drop_acceleration: float = prop(300.0, "Downward.", within=(0, 20000), unit="px/s²")
    path: Polyline | None = prop(
        None, "A line to fly to and fro, or a shape to fly round, from the point nearest its spot."
    )
    big: bool = prop(False, "A boss: it marks where each drop will land, a second before it lets go.")

    @cached_property
    def circuit(self) -> tuple[Circuit, float] | None:
        """Its path, and how far along that it starts."""
        if self.path is None:
            return None
        circuit = Circuit(self.path)
        return circuit, circuit.distance_to(self.at)

    @property
    def plumage(self) -> Plumage:
        if self.drop_count > 1:
            return Plumage.FANNING
        if self.drop_acceleration >= HEAVY:
            return Plumage.FAT
        return Plumage.SLANTING if self.drop_angle else Plumage.PLAIN

    def place(self, seconds: float, map_width: float) -> Point:
        """Without a path, it turns round at the map's edges."""
        flown = seconds - self.enter_at
        rise = self.amplitude * math.sin(math.tau * flown / self.period)
        if self.circuit:
            circuit, start = self.circuit
            x, y = circuit.at(start + self.speed * flown)
            return Point(x, y - rise)
        x = (self.at.x + self.speed * flown) % (2 * map_width)
        return Point(min(x, 2 * map_width - x), self.at.y - rise)

    def drops_within(self, duration: float) -> int:
        return max(0, math.floor((min(self.leave_at, duration) - self.enter_at) / self.drop_every + 1e-9))


@tiled_class
class Awning(Area):
    """Stops droppings until it tears."""

    stand_ins = (ASSETS.tile("pieces/awning"),)

    hits: int = prop(3, "Droppings that it stops before it tears; 0 never tears.", within=(0, MOST_DROPPINGS))
    draw: bool = prop(True, "Turn off for an awning traced over painted art.")


@tiled_class
class Topping(Spot):
    """Lies at the rat's height for a while, and goes to the first rat that touches it."""

    is_recent = True
    stand_ins = (ASSETS.tile("pieces/topping"),)

    enter_at: float = prop(0.0, "When it appears.", within=ANY_TIME, unit="s")
    stay: float = prop(4.0, "How long it lies there.", within=(0.1, 3600), unit="s")
