"""The rat that takes no thought: it runs to the best place to stand, and stays there."""

from bisect import bisect_left

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS
from arcadegames.games.lucky_rat.world.track import runs_of

PLACES_TRIED = 400
"""That is every place on an ordinary street, and an even sample of a longer one."""


class LazyBot(Bot[RatRound]):
    """It knows the best place as a player would who had learnt the street."""

    def __init__(self, round_: RatRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.goal = _best_stand(round_, round_.rats[seat].place)

    def choose(self) -> Input:
        return pressing(sign(self.goal - self.round.rats[self.seat].place), 0)


def _best_stand(round_: RatRound, start: int) -> int:
    """The place with the fewest hits; of several, the one with the most toppings, and then the nearest."""
    track = round_.track
    stride = 1 + track.last // PLACES_TRIED
    goals = range(start % stride, track.last + 1, stride)
    hits = dict(zip(goals, _hits_at(goals, start, round_), strict=True))
    toppings = [topping.places_on(track) for topping in round_.toppings]

    def rank(goal: int) -> tuple[int, int, int]:
        return hits[goal], -sum(goal in places for places in toppings), abs(goal - start)

    return min(goals, key=rank)


def _hits_at(goals: range, start: int, round_: RatRound) -> list[int]:
    """How often a rat is hit that runs straight to each of these places and stands there."""
    hits, safe_until = [0] * len(goals), [0] * len(goals)
    for tick, edges in round_.sky.danger.items():
        if tick <= round_.tick:
            continue
        # Rats that are still on their way are all in one of these two places.
        leftward, rightward = start - (tick - round_.tick), start + (tick - round_.tick)
        for first, stop in runs_of(edges):
            if stop <= leftward or first > rightward:
                continue
            first_hit = bisect_left(goals, first) if first > leftward else 0
            first_spared = bisect_left(goals, stop) if stop <= rightward else len(goals)
            for index in range(first_hit, first_spared):
                if tick > safe_until[index]:
                    hits[index] += 1
                    safe_until[index] = tick + GRACE_TICKS
    return hits
