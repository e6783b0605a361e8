"""The moments that a player can wait for, and the search for a scoring throw over all of them."""

import math
from collections.abc import Iterator, Sequence

from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.world.weather import Weather
from arcadegames.levels.timing import NEVER, Schedule, next_stay

SOON, STRIDE = ticks(8), 17
"""For this long it tries a moment every so many ticks: a prime number, to be out of step with what moves."""
LATER_MOMENTS = 48
"""These are spread over the rest of the round."""
CHANGES_TRIED, LEADS = 8, (0, ticks(0.7), ticks(1.4))
"""It also tries to throw so many ticks before each of the next times that something comes or goes."""
MOMENTS_A_BANK = 3
"""Banks are tried on one moment in so many."""
SITUATIONS_SEARCHED = 6
LAP_MOMENTS, LAP_SECONDS = 24, 60
"""A lap is sampled at so many moments, and only over its first so many seconds."""
STEPS_FOR_LIKELY_AIMS, STEPS_FOR_ALL_AIMS = 500_000, 600_000


def chances(practice: Practice, weather: Weather, first: Situation) -> list[Situation]:
    """Situations like the first, from its tick to the end of the round, each with its own gust."""
    start, end = first.tick, ticks(practice.level.time_limit)
    timers = timers_of(practice)
    if timers or practice.layout.is_in_motion:
        stride = max(STRIDE, (end - start) // LATER_MOMENTS)
        moments = [*range(start, start + SOON, STRIDE), *range(start + SOON, end, stride)]
        changes = {tick for each in timers for tick in _next_changes(each, start + SOON)}
        just_before = (change - lead for change in sorted(changes)[:CHANGES_TRIED] for lead in LEADS)
        moments = sorted({*moments, *just_before})
    elif practice.level.gust:
        spells = range(weather.next_spell(start), end, weather.spell_ticks)
        first_of_each_gust = {weather.gust(tick): tick for tick in reversed(spells)}
        moments = [start, *sorted(first_of_each_gust.values())]
    else:
        moments = [start]
    return [first._replace(tick=tick, gust=weather.gust(tick)) for tick in moments if tick <= end]


def timers_of(practice: Practice) -> set[Schedule]:
    """The schedules that follow the clock, of the switches and of all that acts on throws."""
    schedules = (*practice.layout.schedules, *(switch.schedule for switch in practice.level.switches))
    return {schedule for schedule in schedules if any(each.stay_at(0) != range(NEVER) for each in schedule)}


def _next_changes(schedule: Schedule, tick: int) -> tuple[int, int]:
    stay = next_stay(schedule, tick)
    return stay.start, stay.stop


def likely_shots(
    practice: Practice, situations: Sequence[Situation], known: Sequence[Shot]
) -> Iterator[Shot]:
    """Shots in order of promise: aims that have scored before and direct ones, then banks, then later on."""

    def again(hits: Sequence[Shot], situation: Situation) -> Iterator[Shot]:
        for hit in hits:
            yield from practice.shots(
                [hit.aim], situation._replace(must_be_prompt=hit.situation.must_be_prompt)
            )

    prompt = [each._replace(must_be_prompt=practice.layout.needs_timing) for each in situations]
    soon = [each for each in prompt if each.tick < situations[0].tick + SOON]
    if not (practice.basket.hop or practice.basket.sway or practice.level.gust):
        for situation in soon:  # The last good aim is still right, and needs only a gap.
            yield from again(known[:1], situation)
    for moments in (soon, prompt[len(soon) :]):
        for situation in moments:
            yield from practice.shots(practice.few_aims(situation, 3), situation)
            yield from again(known, situation)
        for situation in moments[::MOMENTS_A_BANK]:
            yield from practice.shots(practice.bank_aims(situation), situation)


def all_shots(
    practice: Practice, situations: Sequence[Situation], known: Sequence[Shot], effort: float = 1
) -> Iterator[Shot]:
    """The likely shots, and then every aim in a few of the situations. `effort` scales the work allowed."""
    yield from likely_shots(practice.limited_to(effort * STEPS_FOR_LIKELY_AIMS), situations, known)
    searching = practice.limited_to(effort * STEPS_FOR_ALL_AIMS)
    near = [aim for hit in known for aim in practice.neighbours(hit.aim)]
    for situation in situations[:: math.ceil(len(situations) / SITUATIONS_SEARCHED)]:
        if not searching.needs_another_gust(situation):
            yield from searching.search(situation, near)


def moments_of_a_lap(practice: Practice) -> list[int]:
    """Ticks spread over one lap of the slowest thing that moves, in an order that soon samples all of it."""
    if not practice.layout.moving:
        return [1]
    sways = (basket.period for basket in practice.layout.baskets if basket.sway)
    slowest = max(*(motion.lap for motion in practice.layout.moving), *sways, 0)
    span = ticks(min(slowest, LAP_SECONDS, practice.level.time_limit))
    return [1 + span * (7 * number % LAP_MOMENTS) // LAP_MOMENTS for number in range(LAP_MOMENTS)]
