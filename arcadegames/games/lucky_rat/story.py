"""What a finished street has to tell: medals, toppings and near misses."""

from collections import Counter

from arcadegames.engine.story import Medal, Stat, Story
from arcadegames.games.lucky_rat.events import Baked, Barged, Dodged, Hit, Took
from arcadegames.games.lucky_rat.rules import RatRound


def story(round_: RatRound) -> Story:
    hits = Counter(event.seat for _, event in round_.log if isinstance(event, Hit))
    seats, offered = range(round_.seats), len(round_.toppings)
    taken = [len(rat.toppings) for rat in round_.rats]
    stats = [
        Stat("Near misses", [rat.near_misses for rat in round_.rats], award="Daredevil", award_from=3),
        Stat("Times hit", [hits[seat] for seat in seats]),
    ]
    if round_.has_rivalry:
        barges = Counter(event.seat for _, event in round_.log if isinstance(event, Barged) and event.shoved)
        stats.insert(1, Stat("Barges", [barges[seat] for seat in seats], award="Bruiser", award_from=3))
    if offered:
        stats.insert(0, Stat("Toppings", taken, f"/{offered}", "Gourmet", award_from=offered // 2 + 1))

    def medal(seat: int) -> Medal:
        """A hit on an umbrella counts, so that help cannot earn silver."""
        if not (round_.finished and round_.scores[seat]):
            return Medal.NONE
        if hits[seat]:
            return Medal.BRONZE
        return Medal.GOLD if taken[seat] == offered else Medal.SILVER

    return Story(stats, _deciding_tick(round_), [medal(seat) for seat in seats])


def _deciding_tick(round_: RatRound) -> int | None:
    """The last slice lost, or the winner taking the lead for good, or else the narrowest escape."""
    if not any(round_.scores):
        return round_.tick
    if round_.seats > 1 and round_.winner:
        return _took_the_lead(round_, round_.winner - 1)
    escapes = [(event.gap, -tick) for tick, event in round_.log if isinstance(event, Dodged)]
    if escapes:
        return -min(escapes)[1]
    return max((tick for tick, event in round_.log if isinstance(event, Hit | Took)), default=None)


def _took_the_lead(round_: RatRound, winner: int) -> int | None:
    lost, taken, since = [0] * round_.seats, [0] * round_.seats, None
    for tick, event in round_.log:
        if isinstance(event, Took):
            taken[event.seat] += 1
        elif isinstance(event, Baked):
            lost[event.seat] -= 1
        elif isinstance(event, Hit) and not event.on_umbrella:
            lost[event.seat] += 1
        else:
            continue
        ranks = [(-lost[seat], taken[seat]) for seat in range(round_.seats)]
        leads = all(rank < ranks[winner] for seat, rank in enumerate(ranks) if seat != winner)
        since = (since or tick) if leads else None
    return since
