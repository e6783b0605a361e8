"""The rules of luckyRat."""

import functools
import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point, sign
from arcadegames.engine.inputs import THROWING, Input, direction
from arcadegames.engine.round import TICKS_PER_SECOND, Event, Metric, Outcome, Setup, ticks
from arcadegames.games.lucky_rat.events import (
    Announced,
    Appeared,
    Baked,
    Barged,
    Blocked,
    Dodged,
    Dropped,
    Hit,
    Shrugged,
    Splatted,
    Spoiled,
    Took,
)
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pickup import StreetEffect
from arcadegames.games.lucky_rat.world.dropping import Dropping
from arcadegames.games.lucky_rat.world.runner import (
    BARGE_REST,
    PILOT_FALL_SECONDS,
    PILOT_REST,
    SHOVE_PACE,
    Runner,
    pilot_y,
    places_apart,
    way_shoved,
    within_barge,
)
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS, Handover, Mark, Sky, sky_of
from arcadegames.games.lucky_rat.world.stays import stays_by_presence
from arcadegames.games.lucky_rat.world.track import DROPPING_RADIUS, Edges, Track, joined
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.wiring.round import Touch, WiredRound

SLICES_LOST = Metric("slices_lost", "Slices lost", is_difficulty=True, phrase="a normal bot loses {} slices")
NEAR_MISS = 12
"""A dropping that passes within this many px of a rat is a near miss."""
HELP_REACH = 18
"""A step of help is one umbrella, and this many px of reach for toppings."""
BAKING_TICKS = ticks(3)
SKY_AHEAD, LEAST_SKY_AHEAD = ticks(2.2), ticks(1.2)
"""A round's own sky looks this far ahead, and is renewed before it runs short for marks and bots."""


def pace_on_skates(tick: int) -> int:
    """The places that a rat on skates runs on this tick."""
    return 1 + tick % 2


@functools.lru_cache(maxsize=1024)
def _touch(track: Track, seat: int, place: int) -> Touch:
    return Touch(seat, track.rat_box(place), seat)


class Lying(NamedTuple):
    """A topping on the street."""

    span: range
    places_by_seat: list[range]
    """From where each rat can take it."""


class RatRound(WiredRound[Block]):
    """A score is the slices left. The sky comes from the map's seed; the round's only deals the starts."""

    def __init__(self, level: Block, setup: Setup) -> None:
        super().__init__(level, setup, level.duration)
        self.scores = [level.slices] * self.seats
        self.has_rivalry = level.rivalry and self.seats > 1
        self.sky = sky_of(level)
        self.track = self.sky.track
        self.rats = list(self._new_rats())
        self.falling: dict[Dropping, None] = {}  # A set that keeps its order.
        self.marks: dict[Mark, None] = {}
        self.shelter_hits: Counter[int] = Counter()
        self.toppings = level.traits(Feeds)
        self.lying: dict[int, Lying] = {}
        """By the topping's number, in the order in which they appeared."""
        self.actors = level.actors(self)
        self._topping_places: Edges = ()
        """Where a topping may be within some rat's reach, so that most ticks need not look at each."""
        self._spoiling_ticks: set[int] = set()
        self._switches_seen: set[int] = set()
        self._absent_seen: object = None

    def metrics(self) -> dict[Metric, float]:
        return {SLICES_LOST: self.level.slices - sum(self.scores) / self.seats}

    @property
    def is_idle(self) -> bool:
        if self.lying or any(switch.can_be_pressed for switch in self.switches.values()):
            return False
        return self.sky.danger.keys().isdisjoint(range(self.tick, self.tick + TICKS_PER_SECOND))

    def bodies(self) -> Iterator[Box]:
        for rat in self.rats:
            yield self.track.rat_box(rat.place)
        for dropping in (*self.falling, *self.sky.timetable.ends.get(self.tick, ())):
            x, y = dropping.place(self.tick)
            yield Box.centred(x, y, 2 * DROPPING_RADIUS, 2 * DROPPING_RADIUS)
        yield from self.sky.hazard_boxes(self.tick)

    def things_to_watch(self) -> list[list[Point]]:
        """The whole street, wherever the rats happen to be, and the droppings that are about to land."""
        landing = (each for each in self.falling if each.gone - self.tick < TICKS_PER_SECOND)
        street = [self.track.point(self.track.last * step / 20) for step in range(21)]
        return [street, [dropping.place(self.tick) for dropping in landing]]

    def outcome_of(self, event: Event) -> Outcome | None:
        if isinstance(event, Hit | Took):
            return Outcome(self.track.point(self.rats[event.seat].place), is_hit=isinstance(event, Hit))
        return None

    def tallies(self) -> list[int]:
        return [len(rat.toppings) for rat in self.rats]

    def cannot_be_hurt_until(self, rat: Runner) -> int:
        """The last tick of its grace, or of an umbrella that it has picked up."""
        umbrella = self.effects.get((rat.seat, StreetEffect.UMBRELLA))
        return max(rat.safe_until, umbrella[-1]) if umbrella else rat.safe_until

    def rank(self, seat: int) -> tuple[int, ...]:
        """The most slices win, or the last one out if all are lost; then the most toppings.

        Among rivals the most near misses break a tie, and then having had one's toppings first.
        """
        rat = self.rats[seat]
        rank = self.scores[seat], rat.out_at or 0, len(rat.toppings)
        return (*rank, rat.near_misses, -rat.fed_at) if self.has_rivalry else rank

    def _new_rats(self) -> Iterator[Runner]:
        starts = [self.track.start] * self.seats
        if self.has_rivalry:
            starts = places_apart(self.track, self.seats, self.seed)
        for seat, start in enumerate(starts):
            help_ = self.setup.help_for(seat)
            yield Runner(seat, start, start, help_, help_ * HELP_REACH, facing=-1 if seat % 2 else 1)

    def _touches(self) -> list[Touch]:
        return [_touch(self.track, rat.seat, rat.place) for rat in self.rats if rat.out_at is None]

    def _play(self, inputs: Sequence[Input]) -> list[Event]:
        let_go = self._fly_pigeons(inputs) if self.has_rivalry else []
        if let_go or self._is_sky_stale():
            self._renew_sky(let_go)
        events = self._advance_sky()
        for rat in self.rats:
            rat.last_place = rat.place
            if rat.out_at is None:
                self._run(rat, direction(inputs[rat.seat])[0])
        if self.has_rivalry:
            events += self._barge(inputs)
        for actor in self.actors:
            events += actor.act()
        if self.tick in self._spoiling_ticks or self.presence.absent is not self._absent_seen:
            events += self._clear_and_lay_toppings()
        if self.lying and any(bisect_right(self._topping_places, rat.place) % 2 for rat in self.rats):
            events += self._take_toppings()
        danger = self.sky.danger.get(self.tick, ())
        for rat in self.rats:
            is_near_danger = danger or rat.closest is not None
            if is_near_danger and rat.out_at is None and self.tick > rat.safe_until:
                events += self._face(rat, danger)
        if self.effects:
            events += self._bake()
        return events

    def _is_sky_stale(self) -> bool:
        if self.sky.overhead.is_switched and self.switches_on != self._switches_seen:
            return True
        return self.sky.last_tick < min(self.tick + LEAST_SKY_AHEAD, self.last_tick)

    def _renew_sky(self, let_go: Sequence[Dropping]) -> None:
        """Goes on with a sky that begins on this tick, and takes over what is in the air."""
        now, last_tick = self.tick, min(self.tick + SKY_AHEAD, self.last_tick)
        handover = Handover(now, [*self.falling, *let_go], self.shelter_hits)
        self.sky = Sky(self.sky.overhead, stays_by_presence(self.presence, last_tick), last_tick, handover)
        self._switches_seen = set(self.switches_on)
        in_the_air = (each for each in self.sky.droppings if each.born < now)
        self.falling = dict.fromkeys(sorted(in_the_air, key=lambda each: each.born))
        self.marks = {
            mark: None for shown, marks in self.sky.timetable.marks.items() if shown < now for mark in marks
        }

    def _advance_sky(self) -> list[Event]:
        tick, timetable = self.tick, self.sky.timetable
        events: list[Event] = []
        if tick in timetable.announcers:
            events += map(Announced, timetable.announcers[tick])
            self.marks |= dict.fromkeys(timetable.marks[tick])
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
        for mark in timetable.spent_marks.get(tick, ()):
            self.marks.pop(mark, None)
        return events

    def _run(self, rat: Runner, way: int) -> None:
        if self.has_rivalry and rat.is_sliding(self.tick):
            steps = rat.shove * SHOVE_PACE
        elif way:
            rat.facing = way
            is_skating = self.effects and self.has(rat.seat, StreetEffect.SKATES)
            steps = way * pace_on_skates(self.tick) if is_skating else way
        else:
            return
        rat.place = min(max(rat.place + steps, 0), self.track.last)

    def _barge(self, inputs: Sequence[Input]) -> list[Event]:
        """All barges of one tick happen at once, so that no seat goes first."""
        events: list[Event] = []
        shoves: Counter[int] = Counter()
        for barger in self.rats:
            if inputs[barger.seat] in THROWING and barger.out_at is None and self.tick >= barger.acts_from:
                barger.acts_from = self.tick + BARGE_REST
                shoved = within_barge(barger, self.rats, self.track, self.tick)
                for rat in shoved:
                    shoves[rat.seat] += way_shoved(rat, barger)
                events.append(Barged(barger.seat, tuple(rat.seat for rat in shoved)))
        for seat, shove in shoves.items():
            self.rats[seat].barged_at, self.rats[seat].shove = self.tick, sign(shove)
        return events

    def _fly_pigeons(self, inputs: Sequence[Input]) -> list[Dropping]:
        """Moves the fallen rats' pigeons, and returns the droppings that they let go."""
        let_go = []
        for rat in self.rats:
            if rat.out_at is None:
                continue
            x = rat.fly(direction(inputs[rat.seat])[0], self.track)
            if inputs[rat.seat] in THROWING and self.tick >= rat.acts_from:
                rat.acts_from, y = self.tick + PILOT_REST, pilot_y(self.track)
                acceleration = 2 * (self.track.y - y) / PILOT_FALL_SECONDS**2
                number = len(self.sky.visits) + rat.seat
                let_go.append(
                    Dropping(number, self.tick, x, y, 0, 0, acceleration, self.tick, pilot=rat.seat)
                )
        return let_go

    def _clear_and_lay_toppings(self) -> list[Event]:
        now, presence = self.tick, self.presence
        events: list[Event] = []
        self._absent_seen = presence.absent
        for number, (span, _) in list(self.lying.items()):
            if now not in span or not presence.is_there(self.toppings[number].schedule):
                del self.lying[number]
                events.append(Spoiled(number))
        taken = {number for rat in self.rats for number in rat.toppings}
        for number, topping in enumerate(self.toppings):
            schedule = topping.schedule
            if (
                number not in taken
                and presence.is_there(schedule)
                and max(1, presence.since(schedule)) == now
            ):
                places = [topping.places_on(self.track, rat.more_reach) for rat in self.rats]
                self.lying[number] = Lying(topping.ticks_during(presence.next_stay(schedule)), places)
                self._spoiling_ticks.add(self.lying[number].span.stop)
                events.append(Appeared(number))
        self._note_topping_places()
        return events

    def _take_toppings(self) -> list[Took]:
        """Rats that get to a topping on the same tick each have it."""
        takings = [
            Took(rat.seat, number)
            for rat in self.rats
            if rat.out_at is None
            for number, lying in self.lying.items()
            if rat.place in lying.places_by_seat[rat.seat]
        ]
        for took in takings:
            self.rats[took.seat].toppings.append(took.topping)
            self.rats[took.seat].fed_at = self.tick
            self.lying.pop(took.topping, None)
        if takings:
            self._note_topping_places()
        return takings

    def _note_topping_places(self) -> None:
        places = (each for lying in self.lying.values() for each in lying.places_by_seat)
        self._topping_places = joined((each.start, each.stop) for each in places)

    def _face(self, rat: Runner, danger: Edges) -> list[Event]:
        """The rat's hit if it is in the danger, or its near miss if one has just passed."""
        index = bisect_right(danger, rat.place)
        if self.effects and self.has(rat.seat, StreetEffect.UMBRELLA):
            rat.closest = None
            return self._shrug(rat) if index % 2 else []
        if index % 2:
            return [self._hit(rat)]
        to_left = rat.place - danger[index - 1] if index else math.inf
        to_right = danger[index] - 1 - rat.place if index < len(danger) else math.inf
        gap = min(to_left, to_right) * self.track.step
        if gap < NEAR_MISS:
            rat.closest = gap if rat.closest is None else min(gap, rat.closest)
            return []
        closest, rat.closest = rat.closest, None
        if closest is None:
            return []
        rat.near_misses += 1
        return [Dodged(rat.seat, closest)]

    def _shrug(self, rat: Runner) -> list[Event]:
        is_new, rat.shrugged_at = rat.shrugged_at < self.tick - 1, self.tick
        return [Shrugged(rat.seat)] if is_new else []

    def _hit(self, rat: Runner) -> Hit:
        hit = Hit(rat.seat, self.sky.dropping_at(self.tick, rat.place), on_umbrella=rat.umbrellas > 0)
        rat.safe_until, rat.closest, rat.baked_ticks = self.tick + GRACE_TICKS, None, 0
        if hit.on_umbrella:
            rat.umbrellas -= 1
        else:
            self.scores[rat.seat] -= 1
            if not self.scores[rat.seat]:
                rat.out_at, rat.acts_from = self.tick, self.tick + PILOT_REST
        return hit

    def _bake(self) -> Iterator[Baked]:
        for rat in self.rats:
            if self.has(rat.seat, StreetEffect.OVEN) and 0 < self.scores[rat.seat] < self.level.slices:
                rat.baked_ticks += 1
                if rat.baked_ticks == BAKING_TICKS:
                    rat.baked_ticks = 0
                    self.scores[rat.seat] += 1
                    yield Baked(rat.seat)

    def _positions(self) -> list[Sequence[float]]:
        rats = [(self.track.x(rat.place), *rat.toppings) for rat in self.rats]
        pigeons = [(rat.pigeon_x,) for rat in self.rats if rat.pigeon_x is not None]
        return [*rats, *pigeons, *(dropping.place(self.tick) for dropping in self.falling)]

    def _settled(self) -> bool:
        return not any(self.scores) or self.tick >= self.last_tick

    def _winner(self) -> int | None:
        """A lone rat wins by lasting."""
        if self.seats == 1:
            return 1 if self.scores[0] else None
        ranks = [self.rank(seat) for seat in range(self.seats)]
        return ranks.index(max(ranks)) + 1 if ranks.count(max(ranks)) == 1 else None
