"""What a luckyRat map holds, and the checks on it."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import field
from functools import cached_property
from typing import NamedTuple

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.lucky_rat.checks import CHECKS, NEVER_DROPS
from arcadegames.games.lucky_rat.dropping import DROPPING_RADIUS, NEVER
from arcadegames.games.lucky_rat.pieces import (
    ASSETS,
    MOST_DROPPINGS,
    RAT_HEIGHT,
    RAT_WIDTH,
    TOPPING_SIDE,
    Awning,
    Pigeon,
    Rat,
    Street,
    Topping,
)
from arcadegames.games.lucky_rat.shelter import TooCrowdedError
from arcadegames.games.lucky_rat.sky import Sky
from arcadegames.games.lucky_rat.track import Edges, Track, danger
from arcadegames.levels.checks import BAD_VALUE, IGNORED_SETTING, OUT_OF_BOUNDS, TOO_LARGE
from arcadegames.levels.declare import objects, prop, tiled_class
from arcadegames.levels.level import Level, length_prop
from arcadegames.limits import SEATS

GRACE_TICKS = ticks(0.75)
MOST_COVERS = 10_000
MOST_TOPPINGS = 200
MOST_PATH_POINTS = 100_000


class Act(NamedTuple):
    """A named pattern in a street that was made from a seed."""

    name: str
    enter_at: float
    pigeons: range
    awnings: int


@tiled_class
class Block(Level):
    game = "lucky-rat"
    seats = 1
    assets = ASSETS
    checks = CHECKS

    rules_version: int = 2
    """In version 1, a dropping that was lobbed upward passed through awnings above its start, and solids
    stopped nothing."""
    duration: float = length_prop(30.0, "How long the rat must last.")
    slices: int = prop(4, "The pizza that each rat starts with.", within=(1, 100))
    seed: int = prop(0, "Decides the pigeons' jitter.", within=(-(2**31), 2**32))

    rats: tuple[Rat, ...] = objects(at_least=1, at_most=1)
    streets: tuple[Street, ...] = objects(at_most=1)
    pigeons: tuple[Pigeon, ...] = objects(at_least=1)
    awnings: tuple[Awning, ...] = objects()
    toppings: tuple[Topping, ...] = objects()
    acts: tuple[Act, ...] = field(default=(), compare=False)

    @property
    def max_seats(self) -> int:
        """All start on the one Rat's spot, and pass through one another, so no seat is favoured."""
        return SEATS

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
        sky = self._empty_sky()
        deque(sky.fill(), maxlen=0)
        return sky

    def _empty_sky(self) -> Sky:
        return Sky(
            self.pigeons,
            self.awnings,
            self.solids,
            width=self.width,
            rat_y=self.rat.at.y,
            duration=self.duration,
            seed=self.seed,
            first_rules=self.rules_version == 1,
        )

    @cached_property
    def danger(self) -> dict[int, Edges]:
        return dict(danger(self.sky, self.track, ticks(self.duration)))

    def work_out(self) -> Iterator[None]:
        """Fills in `sky` and `danger` a little at a time, for a caller that has frames to draw."""
        sky, found = self._empty_sky(), {}
        yield from sky.fill()
        for tick, edges in danger(sky, self.track, ticks(self.duration)):
            found[tick] = edges
            yield None
        vars(self).update(sky=sky, danger=found)

    def ticks_of(self, topping: Topping) -> range:
        """When it lies on the street."""
        first = max(1, ticks(topping.enter_at))
        return range(first, min(first + ticks(topping.stay), ticks(self.duration) + 1))

    def places_of(self, topping: Topping, more_reach: float = 0) -> range:
        """Where a rat touches it."""
        if abs(topping.at.y - self.rat.at.y) >= (RAT_HEIGHT + TOPPING_SIDE) / 2:
            return range(0)
        half = (RAT_WIDTH + TOPPING_SIDE) / 2 + more_reach
        return range(*self.track.between(topping.at.x - half, topping.at.x + half))

    def check(self) -> Iterator[Finding]:
        for pigeon in self.pigeons:
            yield from self._check_timing(pigeon)
        if len(self.rats) == 1:
            yield from self._check_street()
        if excesses := list(self._check_size()):
            yield from excesses
        elif len(self.rats) == 1:
            try:
                yield from self._check_droppings()
                yield from self._check_awnings()
                yield from self._check_solids()
            except TooCrowdedError:
                message = "too many droppings brush past too many awnings and solids to work out in good time"
                yield self.finding(TOO_LARGE, message, "use fewer awnings, or fewer droppings")

    def _check_size(self) -> Iterator[Finding]:
        droppings = sum(pigeon.drops_within(self.duration) * pigeon.drop_count for pigeon in self.pigeons)
        covers = len(self.awnings) + len(self.solids) if self.rules_version > 1 else 0
        points = sum(len(pigeon.path.points) for pigeon in self.pigeons if pigeon.path)
        for count, most, what, help_ in (
            (droppings, MOST_DROPPINGS, "droppings", "raise drop_every, or lower drop_count or duration"),
            (covers, MOST_COVERS, "awnings and solid boxes", "use fewer and larger ones"),
            (len(self.toppings), MOST_TOPPINGS, "toppings", "delete some"),
            (points, MOST_PATH_POINTS, "points on its pigeons' paths", "draw the paths with fewer points"),
        ):
            if count > most:
                message = f"the level has {count:,} {what}, past the limit of {most:,}"
                yield self.finding(TOO_LARGE, message, help_)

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
            x, left, right = (
                self.in_tiled(x, 0).x for x in (self.rat.at.x, self.street.left, self.street.right)
            )
            message = f"{self.rat.label} is at x={x:g}, outside {street.label}"
            help_ = f"move it between x={left:g} and x={right:g}"
            yield self.rat.finding(OUT_OF_BOUNDS, message, help_)

    def _check_awnings(self) -> Iterator[Finding]:
        for awning in self.awnings:
            if (
                awning.box.bottom > self.sky.head_height
                and awning.box.top < self.sky.ground + DROPPING_RADIUS
            ):
                help_ = (
                    f"raise it until its bottom edge is above y={self.in_tiled(0, self.sky.head_height).y:g}"
                )
                yield awning.finding(BAD_VALUE, f"{awning.label} hangs down at the rat's height", help_)

    def _check_solids(self) -> Iterator[Finding]:
        """A solid in the rat's way looks like a wall. One that runs the whole street is its pavement."""
        street, sky = self.street, self.sky
        lane = Box(street.left, sky.head_height, street.right, sky.ground - DROPPING_RADIUS)
        for solid in self.solids:
            if solid.overlaps(lane) and (solid.left > street.left or solid.right < street.right):
                x, y = self.in_tiled(*solid.centre)
                message = (
                    f"the solid at ({x:g}, {y:g}) comes down to the rat's height, "
                    "where it stops neither rats nor droppings"
                )
                head = self.in_tiled(0, sky.head_height).y
                help_ = f"bound the rat with a Street; for a roof, keep its bottom edge above y={head:g}"
                yield self.finding(IGNORED_SETTING, message, help_)
                return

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
