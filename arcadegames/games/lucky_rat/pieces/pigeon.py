"""The birds that drop on the street."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE
from arcadegames.engine.directions import Direction
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point, Polyline
from arcadegames.engine.paths import Circuit
from arcadegames.games.lucky_rat.checks import NEVER_DROPS
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.world.traits import Drops, Fan, Rhythm
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Spot, Timed
from arcadegames.levels.timing import ANY_TIME, Schedule

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.level import Block

SMALL_PICTURE, BIG_PICTURE = ASSETS.tile("pieces/pigeon"), ASSETS.tile("pieces/boss")


@tiled_class
class Pigeon(Spot, Timed):
    """Flies to and fro, or along its path, bobbing and dropping. It starts afresh each time that it comes."""

    stand_ins = (SMALL_PICTURE, BIG_PICTURE)
    checks_late_times = True

    speed: float = prop(
        140.0, "Negative flies left, or back along its path; 0 hovers.", within=(-3000, 3000), unit="px/s"
    )
    amplitude: float = prop(30.0, "How far it rises and dips.", within=(-4000, 4000), unit="px")
    period: float = prop(2.0, "One whole wave.", within=(0.05, 3600), unit="s")
    enter_at: float = prop(0.0, "When it arrives at its spot.", within=ANY_TIME, unit="s")
    leave_at: float = prop(float(limits.ROUND_SECONDS), "When it flies off.", within=ANY_TIME, unit="s")
    drop_every: float = prop(
        1.5, "The first drop comes this long after it enters.", within=(0.0001, 3600), unit="s"
    )
    drop_jitter: float = prop(0.0, "How irregular the drops are; the map's seed decides.", within=(0, 1))
    drop_count: int = prop(1, "Droppings in each drop.", within=(1, limits.DROPPINGS), is_limit=True)
    drop_angle: float = prop(0.0, "0 is down; positive is right.", within=(-360, 360), unit="°")
    drop_spread: float = prop(30.0, "The whole fan, if it drops several.", within=(0, 360), unit="°")
    drop_speed: float = prop(120.0, "A dropping's speed at the start.", within=(0, 5000), unit="px/s")
    drop_acceleration: float = prop(300.0, "Downward.", within=(0, 20000), unit="px/s²")
    path: Polyline | None = prop(
        None, "A line to fly to and fro, or a shape to fly round, from the point nearest its spot."
    )
    big: bool = prop(False, "A boss: it marks where each drop will land, a second before it lets go.")

    @cached_property
    def schedule(self) -> Schedule:
        """A pigeon that only enters and leaves needs none: its rhythm says when, to a fraction of a tick."""
        comes_and_goes = self.repeat_every or self.switches or self.layer_schedule
        return super().schedule if comes_and_goes else ()

    @property
    def rhythm(self) -> Rhythm:
        return Rhythm(self.enter_at, self.leave_at, self.drop_every, self.drop_jitter)

    @property
    def first_facing(self) -> Direction:
        return Direction.RIGHT

    def traits(self) -> Iterator[Drops]:
        yield Drops(
            self,
            place=self.place,
            rhythm=self.rhythm,
            fan=Fan(
                self.drop_count, self.drop_angle, self.drop_spread, self.drop_speed, self.drop_acceleration
            ),
            picture=BIG_PICTURE if self.big else SMALL_PICTURE,
            is_announced=self.big,
            crossing_seconds=self._crossing_seconds,
        )

    def place(self, flown: float, map_width: float) -> Point:
        """Where it is so many seconds after it entered. Without a path, it turns at the map's edges."""
        rise = self.amplitude * math.sin(math.tau * flown / self.period)
        if self._circuit:
            circuit, start = self._circuit
            x, y = circuit.at(start + self.speed * flown)
            return Point(x, y - rise)
        x = (self.at.x + self.speed * flown) % (2 * map_width)
        return Point(min(x, 2 * map_width - x), self.at.y - rise)

    def check(self, level: "Block") -> Iterator[Finding]:
        if self.schedule and self.mistake:  # Loading has reported it.
            return
        if self.leave_at <= self.enter_at < level.duration:
            message = f"{self.label} leaves at {self.leave_at:g} s, but enters at {self.enter_at:g} s"
            yield self.finding(BAD_VALUE, message, "raise leave_at, or lower enter_at", "leave_at")
        elif not self.rhythm.count_within(level.duration):
            end = "it leaves" if self.leave_at < level.duration else "the level ends"
            message = (
                f"{self.label} never drops: its first is due at {self.enter_at + self.drop_every:g} s, "
                f"and {end} at {min(self.leave_at, level.duration):g} s"
            )
            yield self.finding(NEVER_DROPS, message, "lower enter_at or drop_every")

    @cached_property
    def _circuit(self) -> tuple[Circuit, float] | None:
        """Its path, and how far along the path it starts."""
        if self.path is None:
            return None
        circuit = Circuit(self.path)
        return circuit, circuit.distance_to(self.at)

    def _crossing_seconds(self, map_width: float) -> float:
        """How long it takes to fly once along its path, or to the map's far edge, or to bob once."""
        if not self.speed:
            return self.period
        if self._circuit:
            return self._circuit[0].length / abs(self.speed)
        ahead = map_width - self.at.x if self.speed > 0 else self.at.x
        distance = ahead if ahead > map_width / 2 else ahead + map_width
        return distance / abs(self.speed)
