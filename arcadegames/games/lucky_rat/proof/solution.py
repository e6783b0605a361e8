"""Solves a street exactly: the most slices that can be kept, and the most room with which to keep them."""

from bisect import bisect_right
from functools import cached_property

from arcadegames.engine.budget import Budget
from arcadegames.engine.round import TICKS_PER_SECOND
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.routes import in_ms
from arcadegames.games.lucky_rat.proof.sweep import Outlook, Sweep
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS, sky_of
from arcadegames.games.lucky_rat.world.track import runs_of

STEPS = 3_000_000
ROOM_SOUGHT = TICKS_PER_SECOND
"""Room is counted in the rat's steps, each of which takes it a tick. A second's worth is plenty."""


class Solution:
    def __init__(self, level: Block, budget: Budget) -> None:
        self.sky, budget = sky_of(level), budget.part(STEPS)
        self._outlook = Outlook.of(self.sky)
        self.unhit = self.best = Sweep(self._outlook, budget.part(STEPS / 2))
        if not self.unhit.gets_through and level.slices > 1:
            self.best = Sweep(self._outlook, budget, hits_allowed=level.slices - 1)
        self.best_slices = level.slices - self.best.hits
        self._roomiest = self.best
        self._too_roomy: Sweep | None = None
        if self.best.gets_through:
            self._widen(budget)
        self.route = self._roomiest.route()
        """The roomiest route that keeps `best_slices`. If none survives, one that lasts the longest."""

    @property
    def margin_ms(self) -> int:
        """How far off its route a rat can be, in running time, and lose no more."""
        return in_ms(self._roomiest.room)

    @property
    def knows_margin(self) -> bool:
        """False if the budget ran out, so that the true margin may be larger."""
        room, failed = self._roomiest.room, self._too_roomy
        return room == ROOM_SOUGHT or bool(failed and failed.is_exact and failed.room == room + 1)

    @cached_property
    def tightest_tick(self) -> int | None:
        """When the route is pinched, which is why it cannot have more room."""
        if not (self._too_roomy and self.knows_margin):
            return None
        closes = self._tick_of_extra_hit(self._too_roomy)
        pinches = [tick for tick in self.sky.danger if tick <= closes and self._is_pinched(tick)]
        return max(pinches, default=closes)

    @cached_property
    def safe_places(self) -> range:
        """A stretch that a rat can get to unhurt, and on which nothing ever lands. It may be empty."""
        if self.best.hits:
            return range(0)
        dry = self.sky.dry_places()
        for start, stop in runs_of(self.best.reaches[0].edges(self.sky.last_tick)):
            for dry_start, dry_stop in runs_of(dry):
                if safe := range(max(start, dry_start), min(stop, dry_stop)):
                    return safe
        return range(0)

    def _widen(self, budget: Budget) -> None:
        """Searches by halves for the most room that costs no further slice."""
        too_much = ROOM_SOUGHT + 1
        while too_much - self._roomiest.room > 1 and not budget.is_spent:
            room = (self._roomiest.room + too_much) // 2
            sweep = Sweep(self._outlook, budget, hits_allowed=self.best.hits, room=room)
            if sweep.gets_through:
                self._roomiest = sweep
            else:
                self._too_roomy, too_much = sweep, room

    def _tick_of_extra_hit(self, too_roomy: Sweep) -> int:
        """When a rat that needs more room takes a hit that the route does not."""
        stands, usual = too_roomy.last_stands, self._roomiest.last_stands
        for hits in range(self.best.hits):
            if hits in stands and hits in usual and stands[hits].tick < usual[hits].tick - GRACE_TICKS:
                return stands[hits].tick
        return stands[self.best.hits].tick

    def _is_pinched(self, tick: int) -> bool:
        edges, place, room = self.sky.danger[tick], self.route[tick], self._roomiest.room

        def is_danger_within(steps: int) -> bool:
            index = bisect_right(edges, place - steps)
            return index % 2 == 1 or index != bisect_right(edges, place + steps)

        return is_danger_within(room + 1) and not is_danger_within(room)
