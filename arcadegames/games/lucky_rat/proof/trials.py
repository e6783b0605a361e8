"""Rounds of wary rats of several tempers, which show whether a person could survive a street.

Where a rat can change the sky or gain a power, no solver can follow every path. There the best of these
rounds is also the proof, so each figure is only what was shown.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pickup import Pickup
from arcadegames.games.lucky_rat.proof.routes import steps_for
from arcadegames.games.lucky_rat.proof.sight import BlindSpots
from arcadegames.games.lucky_rat.proof.solution import ROOM_SOUGHT
from arcadegames.games.lucky_rat.proof.wary import Temper, WaryRat
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.sky import Danger, Sky, sky_of
from arcadegames.games.lucky_rat.world.track import Edges, joined, runs_of, track_of
from arcadegames.games.lucky_rat.world.traits import Feeds, Shelters
from arcadegames.wiring.events import PickedUp, Switched
from arcadegames.wiring.prospects import Prospects
from arcadegames.wiring.switch import Switch

REACTION_MS = 250
REACTION_TICKS, FOREKNOWLEDGE = steps_for(REACTION_MS), -ticks(2)
ROOMS = 5, 3
SHELTERS_TRIED, SECOND_TRIES = 3, 4
SHORTEST_WORTH_SAVING, SHARE_USED = 1.0, 0.85
"""A help that lasts at least so many seconds may be saved for later, with this share to be used by then."""


class Trials:
    """Rats that know what a person does play first. Only if they all lose do rats that know more."""

    def __init__(self, level: Block, budget: Budget, *, is_solved: bool = False) -> None:
        """If the street `is_solved`, all that is asked is whether a person could survive it."""
        self._level, self._budget, self._is_solved = level, budget, is_solved
        self.rounds: list[RatRound] = []
        blind_spots = BlindSpots(level)
        self.as_a_person = self._best_round(REACTION_TICKS, blind_spots if blind_spots.exist else None)
        self.gave_up = budget.is_spent and not self.as_a_person.winner
        self.in_clear_view = self.as_a_person
        """The best round of a rat from which nothing is hidden, if that could matter."""
        if blind_spots.exist and not self.as_a_person.winner:
            self.in_clear_view = self._best_round(REACTION_TICKS, None)
        if not (is_solved or self.in_clear_view.winner):
            self._best_round(FOREKNOWLEDGE, None)
        self.best = max(self.rounds, key=_merit)

    def _best_round(self, reaction: int, blind_spots: BlindSpots | None) -> RatRound:
        first = len(self.rounds)
        tempers = [each._replace(blind_spots=blind_spots) for each in self._tempers(reaction)]
        for temper in tempers:
            round_ = self._play(temper)
            if is_perfect(round_) or (self._is_solved and round_.winner) or self._budget.is_spent:
                break
        if not any(each.winner for each in self.rounds[first:]):
            self._try_saving_help(tempers[0], self.rounds[first])
        return max(self.rounds[first:], key=_merit)

    def _try_saving_help(self, temper: Temper, lost: RatRound) -> None:
        """As a person would after a loss: leaves a pickup or a switch that ran out too soon until later."""
        for _ in range(SECOND_TRIES):
            if lost.winner or self._budget.is_spent or not (spent := list(_help_that_ran_out(lost))):
                return
            box, seconds = spent[-1]
            temper = temper._replace(saves={**temper.saves, box: lost.tick - ticks(SHARE_USED * seconds)})
            lost = self._play(temper)

    def _play(self, temper: Temper) -> RatRound:
        round_ = WaryRat(self._level, temper, self._budget).play()
        self.rounds.append(round_)
        return round_

    def _tempers(self, reaction: int) -> list[Temper]:
        homes = _homes(self._level)
        if self._is_solved:
            return [Temper(home, reaction) for home in homes]
        return [
            *(Temper(homes[0], reaction, room, runs_errands=True, presses_switches=True) for room in ROOMS),
            Temper(homes[0], reaction, ROOMS[-1], runs_errands=True),
            *(Temper(home, reaction, ROOMS[-1]) for home in homes),
            Temper(
                homes[0],
                reaction,
                ROOMS[-1],
                runs_errands=True,
                presses_switches=True,
                wants_every_switch=True,
            ),
        ]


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


def is_perfect(round_: RatRound) -> bool:
    return bool(round_.winner) and is_unhit(round_) and len(round_.rats[0].toppings) == len(round_.toppings)


def is_unhit(round_: RatRound) -> bool:
    return not any(isinstance(event, Hit) for _, event in round_.log)


def _homes(level: Block) -> list[int]:
    """Where a person might wait: in the middle, at the start, away from sudden droppings, or in shelter."""
    sky = sky_of(level)
    track = sky.track
    places = [track.last // 2, track.start]
    if calm := _longest_calm_stretch(sky):
        places.append(calm[len(calm) // 2])
    for shelter in level.traits(Shelters)[:SHELTERS_TRIED]:
        places.append(round((shelter.box.centre.x - track.left) / track.step))
    return list(dict.fromkeys(places))


def _longest_calm_stretch(sky: Sky) -> range:
    """The most places in a row on which no dropping lands too soon for a rat to step aside."""
    sudden = (each for each in sky.threats if each.low - each.first_seen < 2 * REACTION_TICKS)
    struck = joined(each.places_hit(each.gone, sky.track) for each in sudden)
    return max((range(*run) for run in runs_of(sky.track.outside(struck))), key=len, default=range(0))


def _help_that_ran_out(lost: RatRound) -> Iterator[tuple[Box, float]]:
    """The box and the seconds of each pickup or switch that a rat used, and that had run out by its end."""
    lasting: Switch | Pickup
    for tick, event in lost.log:
        if isinstance(event, PickedUp):
            lasting = next(each for each in lost.level.pickups if each.at == event.at)
        elif isinstance(event, Switched) and event.is_on:
            lasting = lost.switches[event.switch].piece
        else:
            continue
        if lasting.lasts >= SHORTEST_WORTH_SAVING and tick + ticks(lasting.lasts) < lost.tick:
            yield lasting.box, lasting.lasts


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
