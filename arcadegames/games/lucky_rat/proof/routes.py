"""Routes as the real rules play them. A route is a place for each tick, from tick 0."""

import math
from collections.abc import Sequence

from arcadegames.engine.geometry import sign
from arcadegames.engine.inputs import pressing
from arcadegames.engine.round import TICKS_PER_SECOND, Setup
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.rules import RatRound


def played(level: Block, route: Sequence[int]) -> RatRound:
    """The round of a lone rat that runs towards each of the route's places in turn."""
    round_ = RatRound(level, Setup(0, 1))
    for place in route[1:]:
        step_towards(round_, place)
    return round_


def step_towards(round_: RatRound, place: int) -> None:
    round_.step([pressing(sign(place - round_.rats[0].place), 0)])


def in_ms(steps: int) -> int:
    """The time that a rat takes to run so many places, or that so many ticks take."""
    return round(steps * 1000 / TICKS_PER_SECOND)


def steps_for(ms: float) -> int:
    """The fewest steps for which `in_ms` gives this much."""
    return max(0, math.ceil((ms - 0.5) * TICKS_PER_SECOND / 1000))
