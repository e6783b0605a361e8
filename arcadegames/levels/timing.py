"""When something is there: the five properties with which a piece, a layer or a picture comes and goes."""

from collections.abc import Container
from typing import Annotated, NamedTuple

from arcadegames.engine.geometry import Box
from arcadegames.engine.round import ticks
from arcadegames.levels.declare import LinkTo, prop, props, tiled_class
from arcadegames.limits import ROUND_SECONDS

ANY_TIME = (0, 3600)
NEVER = 10**9
"""A tick that no round reaches."""

SwitchId = Annotated[int, LinkTo("Switch")]


class Mistake(NamedTuple):
    problem: str
    help: str


@tiled_class
class Timing:
    """When one thing is there: while its times and its switches all allow it."""

    enter_at: float = prop(0.0, "It is there from this second.", within=ANY_TIME, unit="s")
    leave_at: float = prop(float(ROUND_SECONDS), "It is gone from this second.", within=ANY_TIME, unit="s")
    repeat_every: float = prop(
        0.0, "It comes and goes again with this period; 0 is only once.", within=ANY_TIME, unit="s"
    )
    appears_with: SwitchId | None = prop(None, "It is there only while this Switch is on.")
    vanishes_with: SwitchId | None = prop(None, "It is gone while this Switch is on.")

    @property
    def switches(self) -> list[int]:
        return [switch for switch in (self.appears_with, self.vanishes_with) if switch is not None]

    def fits_switches(self, on: Container[int]) -> bool:
        return (self.appears_with is None or self.appears_with in on) and self.vanishes_with not in on

    def stay_at(self, tick: int) -> range:
        """By the clock alone, the ticks of the stay that holds this tick, or else of the next one."""
        first = ticks(self.enter_at)
        end = NEVER if self.leave_at >= ROUND_SECONDS else ticks(self.leave_at)
        period = ticks(self.repeat_every)
        if end <= first:
            return range(NEVER, NEVER)
        if not period:
            return range(first, end) if tick < end else range(NEVER, NEVER)
        if end - first >= period:
            return range(first, NEVER)
        stays_over = max(0, (tick - end) // period + 1)
        return range(first + stays_over * period, end + stays_over * period)

    @property
    def mistake(self) -> Mistake | None:
        """Why these values cannot be what was meant."""
        seconds = self.leave_at - self.enter_at
        if ticks(self.leave_at) <= ticks(self.enter_at):
            problem = f"is never there: it enters at {self.enter_at:g} s and leaves at {self.leave_at:g} s"
            return Mistake(problem, "set leave_at later than enter_at; both count from the round's start")
        if 0 < self.repeat_every <= seconds:
            problem = f"repeats every {self.repeat_every:g} s but stays for {seconds:g} s, so it never goes"
            return Mistake(problem, f"set leave_at below {self.enter_at + self.repeat_every:g}")
        if self.appears_with is not None and self.appears_with == self.vanishes_with:
            return Mistake(
                "is never there: it appears and vanishes with one Switch", "clear one of the links"
            )
        return None


ALWAYS = Timing()
TIMING_PROPS = props(Timing)

Schedule = tuple[Timing, ...]
"""A thing's own timing and those of the layers round it, which must all hold. Empty if it is always there."""


class TimedArt(NamedTuple):
    """A layer, a tile object or a text that comes and goes."""

    box: Box
    schedule: Schedule


def mistake_between(schedule: Schedule) -> Mistake | None:
    """Why timings that are each sound can never hold together."""
    if any(timing.mistake for timing in schedule):
        return None
    first = max((timing.enter_at for timing in schedule), default=0)
    end = min((timing.leave_at for timing in schedule if not timing.repeat_every), default=NEVER)
    if end <= first:
        problem = f"is never there: with its layers, it enters at {first:g} s and leaves at {end:g} s"
        return Mistake(problem, "let their times overlap; all count from the round's start")
    needed = {timing.appears_with for timing in schedule if timing.appears_with}
    if any(timing.vanishes_with in needed for timing in schedule):
        problem = "is never there: with its layers, it appears and vanishes with one Switch"
        return Mistake(problem, "clear one of the links")
    return None


def switches_of(schedule: Schedule) -> set[int]:
    return {switch for timing in schedule for switch in timing.switches}


def is_there_at_start(schedule: Schedule) -> bool:
    return all(timing.fits_switches(()) and 0 in timing.stay_at(0) for timing in schedule)


def next_stay(schedule: Schedule, tick: int) -> range:
    """By the clock alone, the ticks from this one on for which all of a schedule's timings next hold."""
    while tick <= ticks(ROUND_SECONDS):
        stays = [timing.stay_at(tick) for timing in schedule]
        first = max([tick, *(stay.start for stay in stays)])
        end = min([NEVER, *(stay.stop for stay in stays)])
        if first < end:
            return range(first, end)
        tick = first
    return range(NEVER, NEVER)
