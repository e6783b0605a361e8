"""When the things that come and go will be there, for as long as no switch changes."""

from bisect import bisect_right
from collections.abc import Callable

from arcadegames.levels.timing import NEVER, Schedule, next_stay
from arcadegames.wiring.presence import Presence

Stays = Callable[[Schedule], list[range]]
"""Gives the ticks of each of a schedule's stays, from the one that is under way."""


def stays_by_clock(last_tick: int) -> Stays:
    """The stays if every switch let everything be there."""
    return lambda schedule: _stays_from(next_stay(schedule, 0), schedule, last_tick)


def stays_by_presence(presence: Presence, last_tick: int) -> Stays:
    """The stays that begin by `last_tick`, with the switches as they are."""

    def stays(schedule: Schedule) -> list[range]:
        if not schedule:
            return [range(NEVER)]
        stay = presence.next_stay(schedule)
        if presence.is_there(schedule):
            stay = range(presence.since(schedule), stay.stop)
        return _stays_from(stay, schedule, last_tick)

    return stays


def is_switched(schedule: Schedule) -> bool:
    return any(timing.switches for timing in schedule)


def holds(stays: list[range], tick: int) -> bool:
    """Whether one of these stays, which are in order, holds the tick."""
    after = bisect_right(stays, tick, key=lambda stay: stay.start)
    return after > 0 and tick in stays[after - 1]


def _stays_from(stay: range, schedule: Schedule, last_tick: int) -> list[range]:
    stays = []
    while stay.start <= last_tick:
        stays.append(stay)
        stay = next_stay(schedule, stay.stop)
    return stays
