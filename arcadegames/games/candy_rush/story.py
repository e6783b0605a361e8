"""What a finished round has to tell."""

from collections.abc import Iterable

from arcadegames.engine.story import Stat, Story
from arcadegames.games.candy_rush.events import (
    Ate,
    Poisoned,
    RunOver,
    SentHome,
    Shoved,
    Spilled,
    WentUnderground,
)
from arcadegames.games.candy_rush.rules import CandyRound


def story(round_: CandyRound) -> Story:
    level, events = round_.level, [event for _, event in round_.log]

    def tally(seats: Iterable[int | None]) -> list[int]:
        listed = list(seats)
        return [listed.count(seat) for seat in range(round_.seats)]

    stats = []
    if level.dash:
        knock_outs = tally(event.by for event in events if isinstance(event, SentHome))
        shoves = tally(event.by for event in events if isinstance(event, Shoved))
        stats += [
            Stat("Knock-outs", knock_outs, award="Menace"),
            Stat("Shoves", shoves, award="Bully", award_from=3),
        ]
    poisoned = tally(event.seat for event in events if isinstance(event, Poisoned))
    stats.append(Stat("Times poisoned", poisoned, award="Upset stomach", award_from=3))
    if level.carts:
        crashes = tally(event.seat for event in events if isinstance(event, RunOver))
        stats.append(Stat("Run over", crashes, award="Cart magnet", award_from=2))
    if level.tunnels:
        trips = tally(event.seat for event in events if isinstance(event, WentUnderground))
        stats.append(Stat("Tunnels taken", trips, award="Mole", award_from=3))
    return Story(stats, _deciding_tick(round_))


def _deciding_tick(round_: CandyRound) -> int | None:
    """When the winner last ate a candy that put it past what any rival ended with."""
    to_beat = sorted(round_.scores)[-2]
    score, deciding_tick = 0, None
    for tick, event in round_.log:
        if isinstance(event, Ate) and event.seat + 1 == round_.winner:
            score += 1
            if score == to_beat + 1:
                deciding_tick = tick
        elif isinstance(event, Spilled) and event.seat + 1 == round_.winner:
            score -= event.count
    return deciding_tick
