"""Trials of a street whose sky a rat can change, or on which it can gain a power.

No solver can follow every path there. Rats of several tempers play it instead, and their best round is the
proof. So each figure is only what was shown.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.budget import Budget
from arcadegames.engine.round import Setup, ticks
from arcadegames.games.lucky_rat.bots.lazy import LazyBot
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.reaction import FINEST_TIMING_MS, REACTION_TICKS, homes, loss_off_route
from arcadegames.games.lucky_rat.proof.routes import in_ms
from arcadegames.games.lucky_rat.proof.solution import ROOM_SOUGHT
from arcadegames.games.lucky_rat.proof.wary import Temper, WaryRat
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.sky import Danger, sky_of
from arcadegames.games.lucky_rat.world.track import Edges, track_of
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.wiring.prospects import Prospects
from arcadegames.wiring.switch import Switch

FOREKNOWLEDGE = -ticks(2)
ROOMS = 5, 3
STEPS_A_TICK = 20
"""What the rules cost on a tick, on top of what a rat's planning does."""


def prospects_of(level: Block) -> Prospects:
    track, toppings = track_of(level), level.traits(Feeds)

    def can_turn_on(switch: Switch, prospects: Prospects) -> bool:
        if switch.presses and range(*track.touching(switch.box)):
            return True
        takeable = [
            each for each in toppings if prospects.may_be_there(each.schedule) and each.places_on(track)
        ]
        return 0 < switch.at_score <= len(takeable)

    return Prospects(level, can_turn_on)


def can_be_changed(level: Block, prospects: Prospects) -> bool:
    """Whether a rat could gain a power, or change what falls or what there is to take."""
    track = track_of(level)
    for pickup in level.pickups:
        if prospects.may_be_there(pickup.schedule) and range(*track.touching(pickup.box)):
            return True
    schedules = [*sky_of(level).overhead.schedules, *(each.schedule for each in level.traits(Feeds))]
    linked = {switch for schedule in schedules for timing in schedule for switch in timing.switches}
    return bool(linked & prospects.may_be_on)


class Trail(NamedTuple):
    """Where a lone rat was on each tick of a round, and the danger that came."""

    route: list[int]
    danger: Danger
    room: int
    """The fewest places between the rat and any danger, while it could be hurt and was not."""

    @classmethod
    def of(cls, played: RatRound) -> "Trail":
        round_ = RatRound(played.level, played.setup)
        rat = round_.rats[0]
        route, danger, room = [rat.place], {}, ROOM_SOUGHT
        for inputs in played.history:
            round_.step(inputs)
            route.append(rat.place)
            if edges := round_.sky.danger.get(round_.tick):
                danger[round_.tick] = edges
                if round_.tick > round_.cannot_be_hurt_until(rat):
                    room = min(room, _room_at(rat.place, edges))
        return cls(route, danger, room)


class Trials:
    """Rounds of wary rats. They stop at the first that loses nothing and takes every topping."""

    def __init__(self, level: Block, budget: Budget) -> None:
        self._level, self._budget = level, budget
        self.rounds = list(self._play(REACTION_TICKS))
        self.best_in_time = max(self.rounds, key=_merit)
        """The best round of a rat with a person's reaction time."""
        self.gave_up = budget.is_spent
        if not self.best_in_time.winner:
            self.rounds += self._play(FOREKNOWLEDGE)
        self.best = max(self.rounds, key=_merit)

    def mistimed_loss(self) -> RatRound | None:
        """A round that is lost by running a little too far, if every round that was won is so fragile."""
        lost = None
        for won in (round_ for round_ in self.rounds if round_.winner):
            trail = Trail.of(won)
            lost = None if in_ms(trail.room) >= FINEST_TIMING_MS else loss_off_route(self._level, trail.route)
            if lost is None:
                break
        return lost

    def _play(self, reaction: int) -> Iterator[RatRound]:
        for temper in self._tempers(reaction):
            round_ = WaryRat(self._level, temper, self._budget).play()
            self._budget.spend(STEPS_A_TICK * round_.tick)
            yield round_
            if is_perfect(round_) or self._budget.is_spent:
                return

    def _tempers(self, reaction: int) -> Iterator[Temper]:
        middle, *others = homes(self._level)
        for room in ROOMS:
            yield Temper(middle, reaction, runs_errands=True, presses_switches=True, room=room)
        yield Temper(middle, reaction, runs_errands=True, room=ROOMS[-1])
        for home in (middle, *others):
            yield Temper(home, reaction, room=ROOMS[-1])


def is_perfect(round_: RatRound) -> bool:
    return bool(round_.winner) and is_unhit(round_) and len(round_.rats[0].toppings) == len(round_.toppings)


def is_unhit(round_: RatRound) -> bool:
    return not any(isinstance(event, Hit) for _, event in round_.log)


def lazy_round(level: Block) -> RatRound:
    """The round of a rat that runs to the best place to stand, and stays there."""
    round_ = RatRound(level, Setup(0, 1))
    return play_out(round_, [LazyBot(round_, 0, Strength.LAZY)])


def _merit(round_: RatRound) -> tuple[bool, bool, int, int, int]:
    return (
        is_perfect(round_),
        bool(round_.winner),
        round_.tick,
        round_.scores[0],
        len(round_.rats[0].toppings),
    )


def _room_at(place: int, edges: Edges) -> int:
    index = bisect_right(edges, place)
    to_left = place - edges[index - 1] if index else ROOM_SOUGHT
    to_right = edges[index] - 1 - place if index < len(edges) else ROOM_SOUGHT
    return min(to_left, to_right)
