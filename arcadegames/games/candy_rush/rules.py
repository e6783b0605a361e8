"""The rules of Candy Rush."""

import math
from collections.abc import Mapping, Sequence

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Event, Metric, Round, Setup, ticks
from arcadegames.games.candy_rush.candies import GOLDEN, FloatingCandy, Swarm, deal, launched, place_of
from arcadegames.games.candy_rush.events import (
    Ate,
    Opened,
    Poisoned,
    Released,
    RunOver,
    SentHome,
    Shoved,
    Tied,
)
from arcadegames.games.candy_rush.heroes import SHOVE_REACH, TOUCH, Walker, touches
from arcadegames.games.candy_rush.level import TIE_BREAK_SECONDS, Mine
from arcadegames.games.candy_rush.pieces import CRASH, HERO_SIZE, Cave, Source

EDIBLE_SHARE = Metric("edible_share", "Edible on screen")
OPENING_SECONDS = 3
"""How long before a cave opens it shows that it will."""
GOLDEN_WAIT = ticks(1.5)
"""Between a tie and its candy, so that all can see where to run."""


class CandyRound(Round[Mine]):
    def __init__(self, level: Mine, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self.heroes = [Walker.at_home(level, seat, setup.help_for(seat)) for seat in range(self.seats)]
        self.edible, dealt = deal(level, self.seed)
        self.edible_left = sum(candy.color == self.edible for candy in dealt)
        self.is_cleared = False
        self.contenders: Sequence[int] = range(self.seats)
        """The seats that can eat. In a tie-break, only the leaders can."""
        self.golden: FloatingCandy | None = None
        self._swarm = Swarm(level.candy_floor, dealt)
        self._edible_out = sum(candy.color == self.edible for candy in self.candies)
        self._ticks_with_edible = 0
        self._coin = Chance(self.seed, "coin")
        self._field = level.field
        self._openings: dict[int, list[Event]] = {}
        for cave in level.caves:
            self._openings.setdefault(ticks(cave.enter_at), []).append(Opened(cave.at))

    @property
    def candies(self) -> list[FloatingCandy]:
        """Those that are out."""
        return self._swarm.on(self.tick)

    def metrics(self) -> Mapping[Metric, float]:
        return {EDIBLE_SHARE: self._ticks_with_edible / max(1, self.tick)}

    def is_due(self, cave: Cave) -> bool:
        """It is open or about to be, and has candy left."""
        seconds = self.tick * TICK - cave.enter_at
        return self.golden is None and -OPENING_SECONDS <= seconds <= cave.count * cave.interval

    def is_in_field(self, hero: Walker) -> bool:
        """Near enough to it to touch a candy."""
        (x, y), (left, top, right, bottom), reach = hero.at, self._field, HERO_SIZE / 2 + hero.reach + 0.01
        return left - reach < x < right + reach and top - reach < y < bottom + reach

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        tick = self.tick
        events: list[Event] = []
        released = self._swarm.born.get(tick, ())
        dashers = []
        for hero in self.heroes:
            hero.move(inputs[hero.seat], tick, events)
            if tick <= hero.dash_until:
                dashers.append(hero)
        if dashers:
            events += self._shove(dashers)
        if near := self._near_candies():
            events += self._resolve(near)
        for cart in self.level.carts:
            x, y = cart.place(tick)
            for hero in self.heroes:
                if (
                    -CRASH < hero.at.x - x < CRASH
                    and -CRASH < hero.at.y - y < CRASH
                    and tick > hero.safe_until
                ):
                    events.append(self._send_home(hero, RunOver))
        events += self._openings.get(tick, ())
        for candy in released:
            self._edible_out += candy.color == self.edible
            events.append(Released(place_of(candy)))
        self._ticks_with_edible += self._edible_out > 0
        if (self.is_cleared or tick >= self.last_tick) and self._needs_tie_break():
            events.append(self._break_tie())
        return events

    def _shove(self, dashers: list[Walker]) -> list[Event]:
        """All dashes land at once, so two heroes who meet head on both fly."""
        hits = []
        for hero in self.heroes:
            can_fly = self.tick > max(hero.safe_until, hero.shoved_until)
            if can_fly and (seats := [each.seat for each in dashers if _lands(each, hero)]):
                by = self.heroes[self._nearest(seats, hero.at)]
                hits.append((hero, by, by.rush))
        for hero, by, rush in hits:
            by.dash_until = 0
            hero.shove(by.seat, rush, self.tick)
        return [Shoved(hero.seat, hero.at, by.seat) for hero, by, _ in hits]

    def _near_candies(self) -> dict[FloatingCandy, list[Walker]]:
        near: dict[FloatingCandy, list[Walker]] = {}
        for hero in self.heroes:
            if self.tick > hero.hidden_until and self.is_in_field(hero):
                (x, y), reach = hero.at, TOUCH + hero.reach
                left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
                for candy in self._swarm.on(self.tick):
                    if left < candy.x < right and top < candy.y < bottom and candy.born < self.tick:
                        near.setdefault(candy, []).append(hero)
        return near

    def _resolve(self, near: dict[FloatingCandy, list[Walker]]) -> list[Event]:
        """Nobody respawns until all have eaten, so the order of the candies does not matter."""
        events: list[Event] = []
        poisoned: set[int] = set()
        for candy in sorted((each for each in near if each.color == self.edible), key=self.candies.index):
            if seats := [hero.seat for hero in near[candy] if self._can_eat(hero, candy)]:
                events.append(self._eat(self._nearest(seats, place_of(candy)), candy))
        for candy, heroes in near.items():
            for hero in heroes:
                if candy.color != self.edible and self.tick > hero.safe_until:
                    poisoned.update([hero.seat] if touches(hero.at, candy.x, candy.y) else ())
        return events + [self._send_home(self.heroes[seat], Poisoned) for seat in sorted(poisoned)]

    def _can_eat(self, hero: Walker, candy: FloatingCandy) -> bool:
        """A handicap's longer reach does not go through walls."""
        if hero.seat not in self.contenders or not touches(hero.at, candy.x, candy.y, hero.reach):
            return False
        return touches(hero.at, candy.x, candy.y) or self.level.candy_floor.is_clear(hero.at, place_of(candy))

    def _nearest(self, seats: list[int], to: Point) -> int:
        gaps = {seat: round(math.dist(self.heroes[seat].at, to), 4) for seat in seats}
        nearest = [seat for seat in seats if gaps[seat] == min(gaps.values())]
        return nearest[0] if len(nearest) == 1 else self._coin.pick(nearest)

    def _eat(self, seat: int, candy: FloatingCandy) -> Event:
        self.scores[seat] += 1
        self.edible_left -= 1
        self._edible_out -= 1
        self.is_cleared |= self.edible_left == 0 and candy is not self.golden
        self.candies.remove(candy)
        return Ate(seat, place_of(candy), candy.color)

    def _send_home(self, hero: Walker, how: type[SentHome]) -> Event:
        event = how(hero.seat, hero.at, hero.blames(self.tick))
        hero.respawn(self.tick)
        return event

    def _needs_tie_break(self) -> bool:
        return self.level.tie_break and self.golden is None and self._winner() is None

    def _break_tie(self) -> Event:
        level = self.level
        self.contenders = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        source = min(self._coin.shuffled(level.sources), key=self._head_start)
        self.golden = launched(level, source, GOLDEN, self.tick + GOLDEN_WAIT, self._coin)
        self._swarm.close(self.tick, self.edible)
        self._swarm.born[self.golden.born].append(self.golden)
        self._openings.clear()
        self.edible, self.edible_left, self._edible_out = GOLDEN, 1, 0
        self.last_tick = max(self.last_tick, self.tick + ticks(TIE_BREAK_SECONDS))
        return Tied(place_of(self.golden))

    def _head_start(self, source: Source) -> int:
        """How much nearer to it one leader is than another, in whole px."""
        gaps = [math.dist(self.heroes[seat].at, self.level.start(source)) for seat in self.contenders]
        return round(max(gaps) - min(gaps))

    def _positions(self) -> list[Sequence[float]]:
        candies = [(candy.x, candy.y, candy.color == self.edible) for candy in self.candies]
        return [*(hero.at for hero in self.heroes), *candies]

    def _settled(self) -> bool:
        return self.edible_left == 0


def _lands(dasher: Walker, rival: Walker) -> bool:
    """The rival is within reach, and was not behind."""
    if dasher is rival or math.dist(dasher.at, rival.at) >= SHOVE_REACH:
        return False
    (x, y), (dx, dy) = dasher.was, dasher.rush
    return (rival.was.x - x) * dx + (rival.was.y - y) * dy > -0.01
