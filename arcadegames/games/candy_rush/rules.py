"""The rules of Candy Rush."""

import math
from collections.abc import Iterator, Mapping, Sequence

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event, Metric, Outcome, Setup, ticks
from arcadegames.games.candy_rush.events import (
    Ate,
    Poisoned,
    Released,
    RunOver,
    SentHome,
    Shoved,
    Spilled,
    Tied,
)
from arcadegames.games.candy_rush.level import TIE_BREAK_SECONDS, Mine
from arcadegames.games.candy_rush.pieces.pickup import apply_effects
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE, TOUCH, touches
from arcadegames.games.candy_rush.world.supply import Supply
from arcadegames.games.candy_rush.world.swarm import GOLDEN, FloatingCandy, deal, float_on, launch
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.walker import Walker
from arcadegames.games.candy_rush.world.world import World
from arcadegames.wiring.round import Touch, WiredRound

EDIBLE_SHARE = Metric("edible_share", "Edible on screen")
OPENING_SECONDS = 3
"""How long before a source of candy opens it shows that it will."""
SPILL_STEP = 2
"""The top speed of spilled candy on each axis, in px a tick."""
GOLDEN_WAIT = ticks(1.5)
"""The time between a tie and its candy, in which all can see where to run."""


class CandyRound(WiredRound[Mine]):
    def __init__(self, level: Mine, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self._absent = self.presence.absent
        self.world = level.world(self._absent)
        seated = level.heroes[: self.seats]
        turn = self.seed if level.rotate_pads else 0
        self.heroes = [
            hero.walker(level, self.world, setup.help_for(seat), pad=seated[(seat + turn) % self.seats].at)
            for seat, hero in enumerate(seated)
        ]
        self.edible, dealt = deal(self.world, level.colors, level.candy_speed, self.seed)
        self.supply = Supply(dealt)
        self.candies = list(self.supply.take_due(0, self.presence))
        """Those that are out."""
        self.edible_left = sum(candy.color == self.edible for candy in dealt)
        self.edible_out = sum(candy.color == self.edible for candy in self.candies)
        self.eaten: list[FloatingCandy] = []
        self.is_cleared = False
        self.contenders: Sequence[int] = range(self.seats)
        """The seats that can eat. In a tie-break, only the leaders can."""
        self.golden: FloatingCandy | None = None
        self._ticks_with_edible = 0
        self._coin = Chance(self.seed, "coin")
        self._actors = level.actors(self)

    @property
    def is_idle(self) -> bool:
        return self.edible_out == 0

    def bodies(self) -> Iterator[Box]:
        yield from (hero.box for hero in self.heroes)
        yield from (hazard.box_on(self.tick) for hazard in self.world.hazards)

    def outcome_of(self, event: Event) -> Outcome | None:
        return Outcome(event.at, isinstance(event, SentHome)) if isinstance(event, Ate | SentHome) else None

    def metrics(self) -> Mapping[Metric, float]:
        return {EDIBLE_SHARE: self._ticks_with_edible / max(1, self.tick)}

    def is_due(self, source: Source) -> bool:
        """Whether a timed source is open or about to be, and has candy left."""
        if source.is_gated:
            is_soon = self.presence.comes_in(source.schedule) <= ticks(OPENING_SECONDS)
            return is_soon and bool(self.supply.gated.get(source))
        is_its_time = source.opens_at - OPENING_SECONDS <= self.tick * TICK <= source.empty_at
        return is_its_time and source.interval is not None and self.golden is None

    def change_world(self, world: World) -> None:
        """Carries on among other walls, belts, passages and hazards. What is walled up moves clear."""
        before, self.world = self.world, world
        if world.hero_floor is not before.hero_floor:
            for hero in self.heroes:
                hero.change_floor(world.hero_floor)
        if world.candy_floor is not before.candy_floor:
            for candy in self.candies:
                self._move_clear(candy)

    def _move_clear(self, candy: FloatingCandy) -> None:
        floor = self.world.candy_floor
        candy.move_to(floor, *(floor.nearest(*candy.at) or candy.at))

    def _follow_presence(self) -> None:
        self._absent = self.presence.absent
        self.change_world(self.level.world(self._absent))
        self.edible_left -= sum(candy.color == self.edible for candy in self.supply.take_lost(self.tick))
        if self.edible_left == 0:
            self.is_cleared = True

    def _touches(self) -> list[Touch]:
        return [Touch(hero.seat, hero.box, hero) for hero in self.heroes if self.tick > hero.hidden_until]

    def _play(self, inputs: Sequence[Input]) -> list[Event]:
        tick = self.tick
        events: list[Event] = []
        if self.presence.absent is not self._absent:
            self._follow_presence()
        if self.effects:
            apply_effects(self)
        dashers = []
        for hero in self.heroes:
            hero.move(inputs[hero.seat], tick, events)
            if tick <= hero.dash_until:
                dashers.append(hero)
        if dashers:
            events += self._shove(dashers)
        float_on(self.candies, self.world.candy_floor)
        if near := self._candies_near_heroes():
            events += self._eat_and_poison(near)
        for hazard in self.world.hazards:
            events += self._run_over(hazard.box_on(tick))
        if events and self.level.spill and self.golden is None:
            events += [
                self._spill(each) for each in events if isinstance(each, SentHome) and self.scores[each.seat]
            ]
        for actor in self._actors:
            events += actor.act()
        for candy in self.supply.take_due(tick, self.presence):
            events.append(self._release(candy))
        if self.edible_out:
            self._ticks_with_edible += 1
        if (self.is_cleared or tick >= self.last_tick) and self._needs_tie_break():
            events.append(self._break_tie())
        return events

    def _shove(self, dashers: list[Walker]) -> list[Event]:
        """All dashes land at once, so two heroes who meet head on both fly."""
        hits = []
        for hero in self.heroes:
            can_fly = self.tick > max(hero.safe_until, hero.shoved_until)
            if can_fly and (seats := [dasher.seat for dasher in dashers if dasher.can_shove(hero)]):
                by = self.heroes[self._nearest(seats, hero.at)]
                hits.append((hero, by, by.rush))
        for hero, by, rush in hits:
            by.dash_until = 0
            hero.be_shoved(by.seat, rush, self.tick)
        return [Shoved(hero.seat, hero.at, by.seat) for hero, by, _ in hits]

    def _candies_near_heroes(self) -> dict[FloatingCandy, list[Walker]]:
        """A quick first test, which leaves few pairs for the exact one."""
        near: dict[FloatingCandy, list[Walker]] = {}
        for hero in self.heroes:
            if self.tick > hero.hidden_until:
                (x, y), reach = hero.at, TOUCH + hero.reach
                left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
                for candy in self.candies:
                    if left < candy.x < right and top < candy.y < bottom:
                        near.setdefault(candy, []).append(hero)
        return near

    def _eat_and_poison(self, near: dict[FloatingCandy, list[Walker]]) -> list[Event]:
        """Nobody respawns until all have eaten, so the order of the candies does not matter."""
        events: list[Event] = []
        for candy in sorted((each for each in near if each.color == self.edible), key=self.candies.index):
            if seats := [hero.seat for hero in near[candy] if self._can_eat(hero, candy)]:
                events.append(self._eat(self._nearest(seats, candy.at), candy))
        poisoned = {
            hero.seat
            for candy, heroes in near.items()
            for hero in heroes
            if candy.color != self.edible and self.tick > hero.safe_until and touches(hero.at, *candy.at)
        }
        return events + [self._send_home(self.heroes[seat], Poisoned) for seat in sorted(poisoned)]

    def _can_eat(self, hero: Walker, candy: FloatingCandy) -> bool:
        """A handicap's longer reach does not go through walls."""
        if hero.seat not in self.contenders or not touches(hero.at, *candy.at, hero.reach):
            return False
        return touches(hero.at, *candy.at) or self.world.candy_floor.is_clear(hero.at, candy.at)

    def _nearest(self, seats: list[int], to: Point) -> int:
        """The seat whose hero is nearest to a place. A coin settles a dead heat."""
        gaps = {seat: round(math.dist(self.heroes[seat].at, to), 4) for seat in seats}
        nearest = [seat for seat in seats if gaps[seat] == min(gaps.values())]
        return nearest[0] if len(nearest) == 1 else self._coin.pick(nearest)

    def _eat(self, seat: int, candy: FloatingCandy) -> Event:
        self.scores[seat] += 1
        if not candy.is_spilled:
            self.edible_left -= 1
        self.edible_out -= 1
        if self.edible_left == 0 and candy is not self.golden:
            self.is_cleared = True
        self.candies.remove(candy)
        self.eaten.append(candy)
        return Ate(seat, candy.at, candy.color)

    def _run_over(self, box: Box) -> list[Event]:
        left, top, right, bottom = box
        half = HERO_SIZE / 2
        events = []
        for hero in self.heroes:
            x, y = hero.at
            if (
                left - half < x < right + half
                and top - half < y < bottom + half
                and self.tick > hero.safe_until
            ):
                events.append(self._send_home(hero, RunOver))
        return events

    def _send_home(self, hero: Walker, how: type[SentHome]) -> Event:
        event = how(hero.seat, hero.at, hero.blames(self.tick))
        hero.respawn(self.tick)
        return event

    def _spill(self, mishap: SentHome) -> Event:
        """Scatters candy from where the hero was hit. No round waits for that, or it would drag on."""
        count = min(self.level.spill, self.scores[mishap.seat])
        for _ in range(count):
            vx, vy = (self._coin.between(-SPILL_STEP, SPILL_STEP) for _axis in "xy")
            candy = FloatingCandy(*mishap.at, vx, vy, self.edible, self.tick, self.eaten[-1].source)
            candy.is_spilled = True
            self._move_clear(candy)
            self.candies.append(candy)
        self.scores[mishap.seat] -= count
        self.edible_out += count
        return Spilled(mishap.seat, mishap.at, count)

    def _release(self, candy: FloatingCandy) -> Event:
        if self.world.candy_floor.room_at(*candy.at) is None:  # A wall has come since the deal.
            self._move_clear(candy)
        self.candies.append(candy)
        if candy.color == self.edible:
            self.edible_out += 1
        return Released(candy.at)

    def _needs_tie_break(self) -> bool:
        return self.level.tie_break and self.golden is None and self._winner() is None

    def _break_tie(self) -> Event:
        """The edible candy vanishes, and nothing more comes out but one golden candy."""
        self.contenders = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        source = min(self._coin.shuffled(self._golden_sources()), key=self._head_start)
        born = self.tick + GOLDEN_WAIT
        self.golden = launch(self.world, source, GOLDEN, born, self.level.candy_speed, self._coin)
        self.supply.replace_all_with(self.golden)
        self.candies = [candy for candy in self.candies if candy.color != self.edible]
        self.edible, self.edible_left, self.edible_out = GOLDEN, 1, 0
        self.last_tick = max(self.last_tick, self.tick + ticks(TIE_BREAK_SECONDS))
        return Tied(self.golden.at)

    def _golden_sources(self) -> Sequence[Source]:
        """Any source will do but a gated one that is shut, unless there is no other."""
        sources = self.world.sources
        return [each for each in sources if not each.is_gated or each in self.world.open_sources] or sources

    def _head_start(self, source: Source) -> int:
        """How much nearer to a source one leader is than another, in whole px."""
        gaps = [math.dist(self.heroes[seat].at, self.world.start_of(source)) for seat in self.contenders]
        return round(max(gaps) - min(gaps))

    def _positions(self) -> list[Sequence[float]]:
        candies = [(candy.x, candy.y, candy.color == self.edible) for candy in self.candies]
        return [*(hero.at for hero in self.heroes), *candies]

    def _settled(self) -> bool:
        return self.edible_left == 0
