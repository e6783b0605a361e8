"""The object classes of a luckyRat map."""

import math

from arcadegames.engine.declare import prop, tiled_class
from arcadegames.engine.geometry import Point
from arcadegames.engine.level import LONGEST_SECONDS, Area, Spot

RAT_WIDTH, RAT_HEIGHT = 56, 32
ANY_TIME = (0, 3600)
MOST_DROPPINGS = 50_000


@tiled_class
class Rat(Spot):
    """Where the rat starts. It runs from side to side at this height."""

    speed: float = prop(360.0, "Constant, with no inertia.", within=(10, 6000), unit="px/s")


@tiled_class
class Street(Area):
    """Its width bounds the rat. Without one, the rat has the whole map."""

    is_seen = False


@tiled_class
class Pigeon(Spot):
    """Flies to and fro along a sine wave, dropping as it goes."""

    speed: float = prop(140.0, "Negative flies left; 0 hovers.", within=(-3000, 3000), unit="px/s")
    amplitude: float = prop(30.0, "How far it rises and dips.", within=(-4000, 4000), unit="px")
    period: float = prop(2.0, "One whole wave.", within=(0.05, 3600), unit="s")
    enter_at: float = prop(0.0, "When it arrives at its spot.", within=ANY_TIME, unit="s")
    leave_at: float = prop(float(LONGEST_SECONDS), "When it flies off.", within=ANY_TIME, unit="s")
    drop_every: float = prop(
        1.5, "The first drop comes this long after it enters.", within=(0.0001, 3600), unit="s"
    )
    drop_jitter: float = prop(0.0, "How irregular the drops are; the map's seed decides.", within=(0, 1))
    drop_count: int = prop(1, "Droppings in each drop.", within=(1, MOST_DROPPINGS), is_limit=True)
    drop_angle: float = prop(0.0, "0 is down; positive is right.", within=(-360, 360), unit="°")
    drop_spread: float = prop(30.0, "The whole fan, if it drops several.", within=(0, 360), unit="°")
    drop_speed: float = prop(120.0, "A dropping's speed at the start.", within=(0, 5000), unit="px/s")
    drop_acceleration: float = prop(300.0, "Downward.", within=(0, 20000), unit="px/s²")

    def place(self, seconds: float, map_width: float) -> Point:
        """It turns round at the map's edges."""
        flown = seconds - self.enter_at
        x = (self.at.x + self.speed * flown) % (2 * map_width)
        y = self.at.y - self.amplitude * math.sin(math.tau * flown / self.period)
        return Point(min(x, 2 * map_width - x), y)

    def drops_within(self, duration: float) -> int:
        return max(0, math.floor((min(self.leave_at, duration) - self.enter_at) / self.drop_every + 1e-9))


@tiled_class
class Awning(Area):
    """Stops droppings until it tears."""

    hits: int = prop(3, "Droppings that it stops before it tears; 0 never tears.", within=(0, MOST_DROPPINGS))
    draw: bool = prop(True, "Turn off for an awning traced over painted art.")
