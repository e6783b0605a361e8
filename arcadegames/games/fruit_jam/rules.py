"""The rules of FruitJam."""

from collections.abc import Sequence
from dataclasses import dataclass

from arcadegames.engine.inputs import THROWING, Input
from arcadegames.engine.round import Event, Round, Setup, ticks
from arcadegames.games.fruit_jam.aim import Aimer, Sling
from arcadegames.games.fruit_jam.arena import Arena
from arcadegames.games.fruit_jam.baskets import Mover
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.things import Caught, Kind, Smashed, Thing, Throw, deal
from arcadegames.games.fruit_jam.weather import Weather

HELP_PERCENT = 35
"""What each step of a handicap adds to a catch."""


@dataclass(frozen=True)
class Threw(Event):
    thing: Thing


@dataclass(frozen=True)
class Blocked(Event):
    """This seat destroyed a bottle that the other threw first."""

    seat: int
    thing: Thing
    """What it threw at the bottle."""


@dataclass(frozen=True)
class WindChanged(Event):
    gust: float


class Player(Aimer):
    def __init__(self, level: Beach, seat: int, seed: int) -> None:
        super().__init__(Sling(level, seat))
        self.ready_at = 0
        self.last_thrown: Thing | None = None
        self.was_pressing = False
        self._deal = deal(seed)
        self.in_hand, self.up_next = next(self._deal), next(self._deal)

    def let_go(self) -> Throw:
        throw, self.in_hand, self.up_next = self.in_hand, self.up_next, next(self._deal)
        return throw


class FruitRound(Round[Beach]):
    def __init__(self, level: Beach, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self.arena = Arena(level)
        self.weather = Weather(level, self.seed)
        self.players = [Player(level, seat, self.seed) for seat in range(self.seats)]
        self.baskets = [Mover(basket, self.seed) for basket in level.baskets]
        self.caught: list[list[Kind]] = [[] for _ in level.baskets]

    def worth(self, kind: Kind, seat: int) -> int:
        """What a catch scores for this seat."""
        return kind.points + kind.points * HELP_PERCENT * self.setup.help_for(seat) // 100

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        events: list[Event] = []
        if self.level.gust and self.tick % self.weather.spell == 0:
            events.append(WindChanged(self.weather.gust(self.tick)))
        for seat, player in enumerate(self.players):
            player.turn(held := inputs[seat])
            pressing = held in THROWING
            if pressing and not player.was_pressing and self.tick >= player.ready_at:
                events.append(self._throw(seat, player))
            player.was_pressing = pressing
        for event in self.arena.step(self.tick, [basket.mouth(self.tick) for basket in self.baskets]):
            events.append(event)
            if isinstance(event, Caught):
                self._score(event.basket, event.thing.kind)
            elif isinstance(event, Smashed):
                events += self._reward_block(*sorted(event.things, key=lambda thing: thing.born))
        return events

    def _throw(self, seat: int, player: Player) -> Event:
        self.scores[seat] -= self.level.throw_cost
        player.ready_at = self.tick + ticks(self.level.reload)
        at, velocity, gust = player.sling.at, player.sling.velocity(player.aim), self.weather.gust(self.tick)
        player.last_thrown = self.arena.launch(player.let_go(), seat, self.tick, at, velocity, gust)
        return Threw(player.last_thrown)

    def _score(self, basket: int, kind: Kind) -> None:
        self.scores[1 - basket] += self.worth(kind, 1 - basket)
        self.caught[basket].append(kind)
        if self.level.baskets[basket].hop:
            self.baskets[basket].hop(self.tick)

    def _reward_block(self, first: Thing, second: Thing) -> list[Event]:
        if first.kind is Kind.BOTTLE and first.seat != second.seat and first.born < second.born:
            self.players[second.seat].ready_at = self.tick
            return [Blocked(second.seat, second)]
        return []

    def _positions(self) -> list[Sequence[float]]:
        aims = [player.sling.velocity(player.aim) for player in self.players]
        mouths = [basket.mouth(self.tick) for basket in self.baskets]
        return [*aims, *mouths, *(thing.at for thing in self.arena.things)]

    def _settled(self) -> bool:
        return max(self.scores) >= self.level.target
