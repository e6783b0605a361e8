"""The rules of luckyRat."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input, direction
from arcadegames.engine.round import TICKS_PER_SECOND, Event, Metric, Setup
from arcadegames.games.lucky_rat.events import (
    Announced,
    Appeared,
    Blocked,
    Dodged,
    Dropped,
    Hit,
    Splatted,
    Spoiled,
    Took,
)
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.world.dropping import Dropping
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS, Mark, sky_of
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, Edges
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.wiring.round import Touch, WiredRound

SLICES_LOST = Metric("slices_lost", "Slices lost", is_difficulty=True)
NEAR_MISS = 12
"""A dropping that passes within this many px of a rat is a near miss."""
HELP_REACH = 18
"""A step of help is one umbrella, and this many px of reach for toppings."""


@dataclass(slots=True)
class Runner:
    """One seat's rat."""

    seat: int
    place: int
    last_place: int
    """Where it was a tick ago."""
    umbrellas: int
    more_reach: float
    safe_until: int = 0
    out_at: int | None = None
    """The tick on which it lost its last slice."""
    closest: float | None = None
    """The narrowest gap so far, while a near miss is passing."""
    toppings: list[int] = field(default_factory=list)


class RatRound(WiredRound[Block]):
    """A score is the slices left. The round's seed plays no part: the sky comes from the map's own."""

    def __init__(self, level: Block, setup: Setup) -> None:
        super().__init__(level, setup, level.duration)
        self.scores = [level.slices] * self.seats
        self.sky = sky_of(level)
        self.track = self.sky.track
        self.rats = [self._new_rat(seat) for seat in range(self.seats)]
        self.falling: dict[Dropping, None] = {}  # A set that keeps its order.
        self.marks: list[Mark] = []
        self.shelter_hits: Counter[int] = Counter()
        self.toppings = level.traits(Feeds)
        self.lying: dict[int, list[range]] = {}
        """The toppings on the street, by number, with the places from which each seat can take them."""
        self._topping_events: defaultdict[int, list[Appeared | Spoiled]] = defaultdict(list)
        for number, topping in enumerate(self.toppings):
            if span := topping.ticks_until(self.last_tick):
                self._topping_events[span.start].append(Appeared(number))
                self._topping_events[span.stop].append(Spoiled(number))
        self.actors = level.actors(self)

    def metrics(self) -> dict[Metric, float]:
        return {SLICES_LOST: self.level.slices - sum(self.scores) / self.seats}

    @property
    def is_idle(self) -> bool:
        next_second = range(self.tick, self.tick + TICKS_PER_SECOND)
        return not self.lying and self.sky.danger.keys().isdisjoint(next_second)

    def bodies(self) -> Iterator[Box]:
        for rat in self.rats:
            yield self.track.rat_box(rat.place)
        for dropping in (*self.falling, *self.sky.timetable.ends.get(self.tick, ())):
            x, y = dropping.place(self.tick)
            yield Box.centred(x, y, 2 * DROPPING_RADIUS, 2 * DROPPING_RADIUS)
        for box_on in self.sky.hazards:
            yield box_on(self.tick)

    def _new_rat(self, seat: int) -> Runner:
        start, help_ = self.track.start, self.setup.help_for(seat)
        return Runner(seat, start, start, umbrellas=help_, more_reach=help_ * HELP_REACH)

    def tallies(self) -> list[int]:
        return [len(rat.toppings) for rat in self.rats]

    def _touches(self) -> Iterator[Touch]:
        for rat in self.rats:
            if rat.out_at is None:
                yield Touch(rat.seat, self.track.rat_box(rat.place), rat.seat)

    def _play(self, inputs: Sequence[Input]) -> list[Event]:
        events = self._advance_sky()
        for rat in self.rats:
            rat.last_place = rat.place
            wanted = rat.place + direction(inputs[rat.seat])[0]
            if rat.out_at is None and 0 <= wanted <= self.track.last:
                rat.place = wanted
        for actor in self.actors:
            events += actor.act()
        if self.tick in self._topping_events:
            events += self._lay_and_clear_toppings()
        if self.lying:
            events += self._take_toppings()
        danger = self.sky.danger.get(self.tick, ())
        for rat in self.rats:
            is_near_danger = danger or rat.closest is not None
            if is_near_danger and rat.out_at is None and self.tick > rat.safe_until:
                events += self._face(rat, danger)
        return events

    def _advance_sky(self) -> list[Event]:
        tick, timetable = self.tick, self.sky.timetable
        events: list[Event] = []
        if tick in timetable.announcers:
            events += map(Announced, timetable.announcers[tick])
            self.marks += timetable.marks[tick]
        for dropping in timetable.starts.get(tick, ()):
            self.falling[dropping] = None
            events.append(Dropped(dropping))
        for dropping in timetable.ends.get(tick, ()):
            del self.falling[dropping]
            if dropping.shelter is None:
                events.append(Splatted(dropping))
            else:
                self.shelter_hits[dropping.shelter] += 1
                events.append(Blocked(dropping, dropping.shelter, dropping.tears_shelter))
        if self.marks and tick in timetable.ends:
            self.marks = [mark for mark in self.marks if mark.strip.gone > tick]
        return events

    def _lay_and_clear_toppings(self) -> list[Event]:
        events: list[Event] = []
        for event in self._topping_events[self.tick]:
            number = event.topping
            if isinstance(event, Appeared):
                topping = self.toppings[number]
                self.lying[number] = [topping.places_on(self.track, rat.more_reach) for rat in self.rats]
                events.append(event)
            elif number in self.lying:
                del self.lying[number]
                events.append(event)
        return events

    def _take_toppings(self) -> list[Took]:
        """Rats that get to a topping on the same tick each have it."""
        takings = [
            Took(rat.seat, number)
            for rat in self.rats
            if rat.out_at is None
            for number, places in self.lying.items()
            if rat.place in places[rat.seat]
        ]
        for took in takings:
            self.rats[took.seat].toppings.append(took.topping)
            self.lying.pop(took.topping, None)
        return takings

    def _face(self, rat: Runner, danger: Edges) -> list[Event]:
        """The rat's hit if it is in the danger, or its near miss if one has just passed."""
        index = bisect_right(danger, rat.place)
        if index % 2:
            return [self._hit(rat)]
        to_left = rat.place - danger[index - 1] if index else math.inf
        to_right = danger[index] - 1 - rat.place if index < len(danger) else math.inf
        gap = min(to_left, to_right) * self.track.step
        if gap < NEAR_MISS:
            rat.closest = gap if rat.closest is None else min(gap, rat.closest)
            return []
        closest, rat.closest = rat.closest, None
        return [] if closest is None else [Dodged(rat.seat, closest)]

    def _hit(self, rat: Runner) -> Hit:
        hit = Hit(rat.seat, self.sky.dropping_at(self.tick, rat.place), on_umbrella=rat.umbrellas > 0)
        rat.safe_until, rat.closest = self.tick + GRACE_TICKS, None
        if hit.on_umbrella:
            rat.umbrellas -= 1
        else:
            self.scores[rat.seat] -= 1
            if not self.scores[rat.seat]:
                rat.out_at = self.tick
        return hit

    def _positions(self) -> list[Sequence[float]]:
        rats = [(self.track.x(rat.place), *rat.toppings) for rat in self.rats]
        return [*rats, *(dropping.place(self.tick) for dropping in self.falling)]

    def _settled(self) -> bool:
        return not any(self.scores) or self.tick >= self.last_tick

    def _winner(self) -> int | None:
        """A lone rat wins by lasting.

        Of several, the one with most slices wins, or the last one out if all are lost. Toppings break a tie.
        """
        if self.seats == 1:
            return 1 if self.scores[0] else None
        ranks = [(self.scores[rat.seat], rat.out_at or 0, len(rat.toppings)) for rat in self.rats]
        return ranks.index(max(ranks)) + 1 if ranks.count(max(ranks)) == 1 else None
