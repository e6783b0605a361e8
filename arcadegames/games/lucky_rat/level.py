"""What a luckyRat map holds, and the checks on it."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from arcadegames.engine.assets import Assets
from arcadegames.engine.checks import BAD_VALUE, OUT_OF_BOUNDS, TOO_LARGE
from arcadegames.engine.declare import objects, prop, tiled_class
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level, length_prop
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.checks import CHECKS, NEVER_DROPS
from arcadegames.games.lucky_rat.pieces import MOST_DROPPINGS, RAT_WIDTH, Awning, Pigeon, Rat, Street
from arcadegames.games.lucky_rat.sky import DROPPING_RADIUS, NEVER, Dropping, Sky

ASSETS = Assets.bundled("lucky-rat")
GRACE_TICKS = ticks(0.75)


class Track(NamedTuple):
    """The places where the rat can stand, numbered from 0 at the left to `last`."""

    left: float
    step: float
    start: int
    last: int

    def x(self, place: float) -> float:
        return self.left + place * self.step

    def between(self, left: float, right: float) -> range:
        """The places strictly inside this span."""
        first = math.floor((left - self.left) / self.step + 1e-9) + 1
        return range(max(first, 0), min(math.ceil((right - self.left) / self.step - 1e-9), self.last + 1))


@tiled_class
class Block(Level):
    game = "lucky-rat"
    seats = 1
    assets = ASSETS
    checks = CHECKS

    rules_version: int = 2
    """In version 1, a dropping that was lobbed upward passed through awnings above its start."""
    duration: float = length_prop(30.0, "How long the rat must last.")
    slices: int = prop(4, "The pizza that the rat starts with.", within=(1, 100))
    seed: int = prop(0, "Decides the pigeons' jitter.", within=(-(2**31), 2**32))

    rats: tuple[Rat, ...] = objects(at_least=1, at_most=1)
    streets: tuple[Street, ...] = objects(at_most=1)
    pigeons: tuple[Pigeon, ...] = objects(at_least=1)
    awnings: tuple[Awning, ...] = objects()

    @property
    def rat(self) -> Rat:
        return self.rats[0]

    @property
    def street(self) -> Box:
        return self.streets[0].box.shared_with(self.box) if self.streets else self.box

    @cached_property
    def track(self) -> Track:
        """The street's ends are rounded inward to whole steps from the rat's spot."""
        x, step = self.rat.at.x, self.rat.speed * TICK
        left, right = (
            max(0, math.floor((room - RAT_WIDTH / 2) / step + 1e-9))
            for room in (x - self.street.left, self.street.right - x)
        )
        return Track(x - left * step, step, left, left + right)

    @cached_property
    def sky(self) -> Sky:
        return Sky(
            self.pigeons,
            self.awnings,
            width=self.width,
            rat_y=self.rat.at.y,
            duration=self.duration,
            seed=self.seed,
            stops_lobs=self.rules_version >= 2,
        )

    @cached_property
    def danger(self) -> dict[int, list[tuple[range, Dropping]]]:
        """For each tick, the places on the track that a dropping hits."""
        danger = defaultdict(list)
        for dropping in self.sky.droppings:
            for tick, left, right in self.sky.reach(dropping):
                if places := self.track.between(left, right):
                    danger[tick].append((places, dropping))
        return dict(danger)

    def check(self) -> Iterator[Finding]:
        for pigeon in self.pigeons:
            yield from self._check_timing(pigeon)
        total = sum(pigeon.drops_within(self.duration) * pigeon.drop_count for pigeon in self.pigeons)
        if len(self.rats) == 1:
            yield from self._check_street()
        if total > MOST_DROPPINGS:
            message = f"the level has {total:,} droppings, past the limit of {MOST_DROPPINGS:,}"
            yield self.finding(TOO_LARGE, message, "raise drop_every, or lower drop_count or duration")
        elif len(self.rats) == 1:
            yield from self._check_awnings()
            yield from self._check_droppings()

    def _check_timing(self, pigeon: Pigeon) -> Iterator[Finding]:
        if pigeon.leave_at <= pigeon.enter_at < self.duration:
            message = f"{pigeon.label} leaves at {pigeon.leave_at:g} s, but enters at {pigeon.enter_at:g} s"
            yield pigeon.finding(BAD_VALUE, message, "raise leave_at, or lower enter_at", "leave_at")
        elif not pigeon.drops_within(self.duration):
            end = "it leaves" if pigeon.leave_at < self.duration else "the level ends"
            message = (
                f"{pigeon.label} never drops: its first is due at {pigeon.enter_at + pigeon.drop_every:g} s, "
                f"and {end} at {min(pigeon.leave_at, self.duration):g} s"
            )
            yield pigeon.finding(NEVER_DROPS, message, "lower enter_at or drop_every")

    def _check_street(self) -> Iterator[Finding]:
        if len(self.streets) != 1:
            return
        street = self.streets[0]
        if self.street.width < RAT_WIDTH:
            message = f"{street.label} is {self.street.width:g} px wide, narrower than the rat"
            yield street.finding(BAD_VALUE, message, f"make it at least {RAT_WIDTH} px wide")
        elif not self.street.left <= self.rat.at.x <= self.street.right:
            message = f"{self.rat.label} is at x={self.rat.at.x:g}, outside {street.label}"
            help_ = f"move it between x={self.street.left:g} and x={self.street.right:g}"
            yield self.rat.finding(OUT_OF_BOUNDS, message, help_)

    def _check_awnings(self) -> Iterator[Finding]:
        for awning in self.awnings:
            if (
                awning.box.bottom > self.sky.head_height
                and awning.box.top < self.sky.ground + DROPPING_RADIUS
            ):
                help_ = f"raise it until its bottom edge is above y={self.sky.head_height:g}"
                yield awning.finding(BAD_VALUE, f"{awning.label} hangs down at the rat's height", help_)

    def _check_droppings(self) -> Iterator[Finding]:
        """One dropping must never cost two slices."""
        slow = {d.pigeon for d in self.sky.droppings if d.gone - d.low > GRACE_TICKS or d.gone == NEVER}
        for index in sorted(slow):
            pigeon = self.pigeons[index]
            message = (
                f"{pigeon.label}'s droppings fall too slowly: they hang in the air, or stay at the rat's "
                f"height longer than the {GRACE_TICKS * TICK:g} s for which a hit rat is safe"
            )
            yield pigeon.finding(BAD_VALUE, message, "raise drop_speed or drop_acceleration", "drop_speed")
