"""Where a bot wants to be: at a candy whose race it can win, or near where candy will come."""

import math
from collections.abc import Sequence

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.bots.eyes import Glance, Mover, later
from arcadegames.games.candy_rush.bots.navigator import Choice, Navigator
from arcadegames.games.candy_rush.bots.skills import Skill
from arcadegames.games.candy_rush.bots.stops import Stop, Stops
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.floor import NOWHERE, Room
from arcadegames.games.candy_rush.world.routes import walking
from arcadegames.games.candy_rush.world.sizes import TOUCH
from arcadegames.games.candy_rush.world.swarm import FloatingCandy
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.world import rooms_touching
from arcadegames.levels.timing import NEVER
from arcadegames.levels.traits import Blocks

CANDIES_WEIGHED = 4
LOYALTY = 40
"""A new candy must be this many px nearer than the one being chased."""
LOST_RACE = 80
"""How much farther, in px, a candy seems when a rival will get there first."""
LEAD_TICKS = 22
"""It allows for a candy's drift over this long at most. Further ahead, it has too often bounced."""
WAITING_DISTANCE = 150
GATES_WEIGHED = 8


class Goals:
    """Picks the places that a navigator steers to."""

    def __init__(self, round_: CandyRound, navigator: Navigator) -> None:
        self.round, self.navigator, self.hero = round_, navigator, navigator.hero
        self.target: FloatingCandy | Stop | None = None
        self._stops = Stops(round_, self.hero)
        self.outlets: list[Point] = []
        """Places near it where candy comes out, and where poison may come too suddenly to dodge."""
        self._timed_blocks = round_.level.timed_traits(Blocks)
        self._next_choice = 0
        self._seen_edible: set[FloatingCandy] = set()

    def start_afresh(self) -> None:
        self._next_choice = 0
        self.navigator.forget()

    def follow(self, seen: Glance, skill: Skill, *, is_walking: bool) -> None:
        """Keeps to its candy, and now and then asks whether another is better."""
        tick, edible = self.round.tick, self._edible(seen)
        candy = self.target if isinstance(self.target, FloatingCandy) else None
        is_stale = candy not in edible if candy else not self._seen_edible.issuperset(edible)
        if tick >= self._next_choice or is_stale or (self.target and self.navigator.goal is None):
            self._next_choice, self._seen_edible = tick + skill.choose_every, set(edible)
            self._choose(edible, seen, skill, is_walking=is_walking)
        elif candy and (place := self._meeting_place(edible[candy], tick - seen.tick, skill)):
            self.navigator.aim(place)

    def _edible(self, seen: Glance) -> dict[FloatingCandy, Mover]:
        """The edible candies that it saw, less those gone from under its nose, which it notices at once."""
        if self.hero.seat not in self.round.contenders:
            return {}
        here, near = self.hero.at, 4 * TOUCH + self.hero.reach
        return {
            candy: mover
            for candy, mover in seen.edible.items()
            if walking(here, mover[:2]) >= near or candy in self.round.candies
        }

    def _choose(
        self, edible: dict[FloatingCandy, Mover], seen: Glance, skill: Skill, *, is_walking: bool
    ) -> None:
        here = self.hero.at
        if skill.is_canny:
            self.outlets = [at for at in self._open_outlets()[:2] if walking(here, at) < WAITING_DISTANCE]
        choices: dict[FloatingCandy | Stop, Choice] = {}
        out_of_reach = []
        for candy in sorted(edible, key=lambda candy: walking(here, edible[candy][:2])):
            # The way to its target may lead away from it, and must not make it turn back.
            is_weighed = len(choices) < CANDIES_WEIGHED or candy is self.target
            if is_weighed and (
                place := self._meeting_place(edible[candy], self.round.tick - seen.tick, skill)
            ):
                dislike = -LOYALTY if candy is self.target else 0
                if skill.is_canny and len(edible) > 1 and self._is_lost(place, seen):
                    dislike += LOST_RACE
                choices[candy] = Choice(place, dislike)
            elif is_weighed:
                out_of_reach.append(Point(*edible[candy][:2]))
        is_locked_out = bool(out_of_reach) or self._has_shut_source()
        for stop, choice in self._stops.wanted(has_candy=bool(choices), is_locked_out=is_locked_out):
            if self._can_touch(stop.piece.box) and (place := self._stand_near(choice.at)):
                choices[stop] = Choice(place, choice.dislike - (LOYALTY if stop is self.target else 0))
        places = list(choices.values())
        if not places:
            places = list(map(Choice, self._waiting_places(out_of_reach, is_walking=is_walking)))
        keeps_waiting = places and not choices and not self.target
        if self.target not in choices and not keeps_waiting:
            self.target = None
            self.navigator.forget()
        if places and (picked := self.navigator.pick(places)) is not None and choices:
            self.target = list(choices)[picked]

    def _has_shut_source(self) -> bool:
        world = self.round.world
        holding = (source for source in world.sources if self._holds_more(source))
        return bool(self.round.switches) and any(
            source not in world.open_sources or not self._stand_near(world.start_of(source))
            for source in holding
        )

    def _holds_more(self, source: Source) -> bool:
        if source.is_gated:
            return bool(self.round.supply.gated.get(source))
        return self.round.is_due(source)

    def _is_lost(self, place: Point, seen: Glance) -> bool:
        """Whether a rival will get to a place well before it."""
        own_ticks = walking(self.hero.at, place) / self.hero.step
        return any(walking(mover[:2], place) / rival.step < 0.75 * own_ticks for rival, mover in seen.rivals)

    def _meeting_place(self, candy: Mover, age: int, skill: Skill) -> Point | None:
        """Where to stand to touch a candy that was seen `age` ticks ago, allowing for its drift."""
        floor, here = self.round.world.candy_floor, self.hero.at
        was, now, (dx, dy) = candy[:2], later(candy, age), candy[2:]
        drift = self.hero.room.patch.drift
        if drift and (floor.room_at(*now) or NOWHERE).patch.drift == drift:  # They ride together.
            dx, dy = dx - drift[0], dy - drift[1]
        gap = walking(here, now) + 1e-9
        closing_speed = self.hero.step - (dx * (now.x - here.x) + dy * (now.y - here.y)) / gap
        ticks_away = min(max(0, gap - TOUCH) / max(closing_speed, 0.1), LEAD_TICKS)
        for x, y in (later((*now, dx, dy), ticks_away * skill.lead), now, was):
            # It never expects a candy beyond a wall, or it would set off round that wall and turn back.
            at = floor.bounds.nearest(x, y)
            if self._can_stand_in(self.hero.floor.room_at(*at)) and floor.is_clear(was, at):
                return at
        return self._stand_near(at)

    def _can_stand_in(self, room: Room | None) -> bool:
        return room is not None and room in self.navigator.ways and not room.patch.exit

    def _can_touch(self, box: Box) -> bool:
        return any(map(self._can_stand_in, rooms_touching(self.hero.floor, box)))

    def _stand_near(self, at: Point) -> Point | None:
        rooms = self.hero.floor.rooms_near(Box.centred(*at, 4 * TOUCH, 4 * TOUCH))
        places = [room.box.nearest(*at) for room in rooms if self._can_stand_in(room)]
        return min(places, key=lambda place: math.dist(place, at), default=None)

    def _waiting_places(self, out_of_reach: Sequence[Point], *, is_walking: bool) -> list[Point]:
        """With nothing to eat, it waits near where candy will come out, though not on the very spot."""
        if self.round.golden:
            outlets = [self.round.golden.at]
        else:
            outlets = self._open_outlets()
            near_enough = WAITING_DISTANCE if is_walking else 1.5 * WAITING_DISTANCE
            if outlets and walking(self.hero.at, outlets[0]) < near_enough:
                return []
        places = [place for outlet in outlets[:CANDIES_WEIGHED] if (place := self._stand_near(outlet))]
        if places or not (out_of_reach or outlets):
            return places
        return self._beside_a_gate()

    def _beside_a_gate(self) -> list[Point]:
        """Locked out, it waits by the walls that the clock will take away."""
        presence = self.round.presence
        there = (block for block in self._timed_blocks if presence.is_there(block.schedule))
        gates = [block.box for block in there if presence.next_stay(block.schedule).stop < NEVER]
        return [place for gate in gates[:GATES_WEIGHED] if (place := self._stand_near(gate.centre))]

    def _open_outlets(self) -> list[Point]:
        """Where candy is coming out or about to, the nearest first."""
        world = self.round.world
        outlets = (world.start_of(source) for source in world.sources if self.round.is_due(source))
        return sorted(outlets, key=lambda outlet: walking(self.hero.at, outlet))
