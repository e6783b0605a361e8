"""Where a piece that drops is on screen, as it swoops in, makes its visit and flies off."""

import bisect
from typing import TYPE_CHECKING

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.world.traits import Rhythm

if TYPE_CHECKING:
    from arcadegames.games.lucky_rat.rules import RatRound

SWOOP_SECONDS = 0.8
"""How long it takes to come down to its spot, and to fly off."""


class Flight:
    def __init__(self, round_: "RatRound", number: int) -> None:
        self._round, self.number = round_, number
        self._drops = round_.sky.overhead.droppers[number]
        self._visit: Rhythm | None = None

    def on_tick(self) -> None:
        """A switch may cut a visit short on a tick that is never drawn."""
        if self._drops.schedule:
            self._visit_at(self._round.tick * TICK)

    def away(self, now: float) -> float:
        """From 0 at its post to 1 out of sight. Everything leaves when the round ends."""
        visit = self._visit_at(now)
        if visit is None:
            return 1
        leaves = visit.leave_at
        if self._round.finished:
            ended = self._round.tick * TICK
            if visit.enter_at > ended + SWOOP_SECONDS:
                return 1
            leaves = min(leaves, ended)
        return min(1, max(visit.enter_at - now, now - leaves, 0) / SWOOP_SECONDS)

    def place(self, seconds: float) -> Point:
        """Its place at this second, on the visit that `away` was last asked about."""
        enters = self._visit.enter_at if self._visit else 0
        return self._drops.place(seconds - enters, self._round.level.width)

    def drops_within(self, ticks: int) -> bool:
        drop_ticks, now = self._round.sky.drop_ticks[self.number], self._round.tick
        coming = bisect.bisect_right(drop_ticks, now)
        return coming < len(drop_ticks) and drop_ticks[coming] - now <= ticks

    def _visit_at(self, now: float) -> Rhythm | None:
        """The visit that is under way, or else the one that it is flying off from, or else the next."""
        visits, last = self._round.sky.visits[self.number], self._visit
        index = bisect.bisect_left(visits, now, key=lambda visit: visit.leave_at)
        coming = visits[index] if index < len(visits) else None
        if coming and coming.enter_at <= now + TICK:
            self._visit = coming
        elif last and last.enter_at <= now < last.leave_at + SWOOP_SECONDS:
            self._visit = last._replace(leave_at=min(last.leave_at, now))
        else:
            self._visit = coming
        return self._visit
