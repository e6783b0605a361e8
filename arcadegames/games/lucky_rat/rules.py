"""The rules of luckyRat."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from arcadegames.engine.inputs import Input, direction
from arcadegames.engine.round import Event, Metric, Round, Setup
from arcadegames.games.lucky_rat.dropping import Dropping
from arcadegames.games.lucky_rat.level import GRACE_TICKS, Block
from arcadegames.games.lucky_rat.sky import Announced, Blocked, Dropped, Splatted, Strip
from arcadegames.games.lucky_rat.track import Edges, places_hit

SLICES_LOST = Metric("slices_lost", "Slices lost", is_difficulty=True)
NEAR_MISS = 12
"""A dropping that passes within this many px of a rat is a near miss."""
HELP_REACH = 18
"""A step of help is one umbrella, and this many px of reach for toppings."""


@dataclass(frozen=True)
class Hit(Event):
    seat: int
    dropping: Dropping
    on_umbrella: bool


@dataclass(frozen=True)
class Dodged(Event):
    """A near miss, told once it has passed."""

    seat: int
    gap: float


@dataclass(frozen=True)
class Appeared(Event):
    topping: int


@dataclass(frozen=True)
class Took(Event):
    seat: int
    topping: int


@dataclass(frozen=True)
class Spoiled(Event):
    """Nobody took it in time."""

    topping: int


@dataclass(slots=True)
class Runner:
    """One seat's rat."""

    seat: int
    place: int
    was: int
    umbrellas: int
    reach: float
    safe_until: int = 0
    out_at: int | None = None
    """The tick on which it lost its last slice."""
    closest: float | None = None
    """The narrowest gap so far, while a near miss is passing."""
    toppings: list[int] = field(default_factory=list)


class RatRound(Round[Block]):
    """A score is the slices left. The seed plays no part: the sky comes from the map's own."""

    def __init__(self, level: Block, setup: Setup) -> None:
        super().__init__(level, setup, level.duration)
        self.scores = [level.slices] * self.seats
        start, helps = level.track.start, map(setup.help_for, range(self.seats))
        self.rats = [
            Runner(seat, start, start, steps, steps * HELP_REACH) for seat, steps in enumerate(helps)
        ]
        self.falling: dict[Dropping, None] = {}  # A set that keeps its order.
        self.awning_hits = [0] * len(level.awnings)
        self.marks: list[tuple[int, Strip]] = []
        """Where announced volleys are yet to land, each with the tick on which it was shown."""
        self.lying: dict[int, list[range]] = {}
        """The toppings on the street, with the places from which each seat can take them."""
        self._danger, self._events, self._last_place = level.danger, level.sky.events, level.track.last
        self._mark_ends: set[int] = set()
        self._topping_events: defaultdict[int, list[Appeared | Spoiled]] = defaultdict(list)
        for index, topping in enumerate(level.toppings):
            if span := level.ticks_of(topping):
                self._topping_events[span.start].append(Appeared(index))
                self._topping_events[span.stop].append(Spoiled(index))

    def metrics(self) -> dict[Metric, float]:
        return {SLICES_LOST: self.level.slices - sum(self.scores) / self.seats}

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        tick, last = self.tick, self._last_place
        events = [*self._events.get(tick, ())]
        for event in events:
            self._follow(event)
        if tick in self._mark_ends:
            self.marks = [mark for mark in self.marks if mark[1].gone > tick]
        for rat in self.rats:
            rat.was = rat.place
            if rat.out_at is None and 0 <= (place := rat.place + direction(inputs[rat.seat])[0]) <= last:
                rat.place = place
        if self.lying or tick in self._topping_events:
            events += self._serve_toppings()
        edges = self._danger.get(tick, ())
        for rat in self.rats:
            is_near = edges or rat.closest is not None
            if is_near and rat.out_at is None and tick > rat.safe_until and (met := self._face(rat, edges)):
                events.append(met)
        return events

    def _follow(self, event: Event) -> None:
        match event:
            case Dropped(dropping):
                self.falling[dropping] = None
            case Splatted(dropping):
                del self.falling[dropping]
            case Blocked(dropping, awning):
                del self.falling[dropping]
                self.awning_hits[awning] += 1
            case Announced(_, strips):
                self.marks += ((self.tick, strip) for strip in strips)
                self._mark_ends.update(strip.gone for strip in strips)

    def _serve_toppings(self) -> list[Event]:
        """Rats that get to a topping on the same tick each have it."""
        events: list[Event] = []
        for event in self._topping_events.get(self.tick, ()):
            if isinstance(event, Appeared):
                topping = self.level.toppings[event.topping]
                self.lying[event.topping] = [self.level.places_of(topping, rat.reach) for rat in self.rats]
                events.append(event)
            elif self.lying.pop(event.topping, None):
                events.append(event)
        takings = [
            Took(rat.seat, index)
            for rat in self.rats
            if rat.out_at is None
            for index, places in self.lying.items()
            if rat.place in places[rat.seat]
        ]
        for took in takings:
            self.rats[took.seat].toppings.append(took.topping)
            self.lying.pop(took.topping, None)
        return [*events, *takings]

    def _face(self, rat: Runner, edges: Edges) -> Event | None:
        index = bisect_right(edges, rat.place)
        if index % 2:
            return self._hit(rat)
        left = rat.place - edges[index - 1] if index else math.inf
        right = edges[index] - 1 - rat.place if index < len(edges) else math.inf
        if (gap := (left if left < right else right) * self.level.track.step) < NEAR_MISS:
            rat.closest = gap if rat.closest is None else min(gap, rat.closest)
            return None
        closest, rat.closest = rat.closest, None
        return None if closest is None else Dodged(rat.seat, closest)

    def _hit(self, rat: Runner) -> Hit:
        level = self.level
        dropping = next(
            each
            for each in level.sky.threats
            if each.gone >= self.tick
            and rat.place in range(*places_hit(each, self.tick, level.sky.rat_y, level.track))
        )
        hit = Hit(rat.seat, dropping, on_umbrella=rat.umbrellas > 0)
        rat.safe_until, rat.closest = self.tick + GRACE_TICKS, None
        if hit.on_umbrella:
            rat.umbrellas -= 1
        else:
            self.scores[rat.seat] -= 1
            if not self.scores[rat.seat]:
                rat.out_at = self.tick
        return hit

    def _positions(self) -> list[Sequence[float]]:
        rats = [(self.level.track.x(rat.place), *rat.toppings) for rat in self.rats]
        return [*rats, *(dropping.place(self.tick) for dropping in self.falling)]

    def _settled(self) -> bool:
        return not any(self.scores) or self.tick >= self.last_tick

    def _winner(self) -> int | None:
        """A lone rat wins by lasting. Of several, the most slices win, or if all are lost the last rat
        left; then the most toppings."""
        if self.seats == 1:
            return 1 if self.scores[0] else None
        ranks = [(self.scores[rat.seat], rat.out_at or 0, len(rat.toppings)) for rat in self.rats]
        return ranks.index(max(ranks)) + 1 if ranks.count(max(ranks)) == 1 else None
