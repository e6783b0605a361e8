"""The rules of FruitJam."""

from collections.abc import Sequence
from dataclasses import dataclass

from arcadegames.engine.chance import Chance
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event, Round, Setup, ticks
from arcadegames.games.fruit_jam.aim import Aimer, Sling
from arcadegames.games.fruit_jam.arena import Arena, Caught, Kind, Smashed, Thing, Throw
from arcadegames.games.fruit_jam.baskets import Mover
from arcadegames.games.fruit_jam.level import Beach

TOP_SPIN = 7


@dataclass(frozen=True)
class Threw(Event):
    thing: Thing


@dataclass(frozen=True)
class Blocked(Event):
    """This seat destroyed a bottle that the other threw first."""

    seat: int


class Player(Aimer):
    def __init__(self, level: Beach, seat: int, seed: int) -> None:
        super().__init__(Sling(level, seat))
        self.ready_at = 0
        self.last_thrown: Thing | None = None
        self.was_pressing = False
        self._draws = Chance(seed, "throws")  # The same stream for both seats.
        self.in_hand = self._draw()

    def let_go(self) -> Throw:
        throw, self.in_hand = self.in_hand, self._draw()
        return throw

    def _draw(self) -> Throw:
        return Throw(self._draws.pick(list(Kind)), self._draws.between(-TOP_SPIN, TOP_SPIN))


class FruitRound(Round[Beach]):
    def __init__(self, level: Beach, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self.arena = Arena(level)
        self.players = [Player(level, seat, self.seed) for seat in range(self.seats)]
        self.baskets = [Mover(basket, self.seed) for basket in level.baskets]
        self.caught: list[list[Kind]] = [[] for _ in level.baskets]

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        events: list[Event] = []
        for seat, (player, held) in enumerate(zip(self.players, inputs, strict=True)):
            player.turn(held)
            pressing = Input.THROW in held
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
        velocity = player.sling.velocity(player.aim)
        player.last_thrown = self.arena.launch(player.let_go(), seat, self.tick, player.sling.at, velocity)
        return Threw(player.last_thrown)

    def _score(self, basket: int, kind: Kind) -> None:
        self.scores[1 - basket] += kind.points
        self.caught[basket].append(kind)
        if self.level.baskets[basket].hop:
            self.baskets[basket].hop(self.tick)

    def _reward_block(self, first: Thing, second: Thing) -> list[Event]:
        if first.kind is Kind.BOTTLE and first.seat != second.seat and first.born < second.born:
            self.players[second.seat].ready_at = self.tick
            return [Blocked(second.seat)]
        return []

    def _settled(self) -> bool:
        return max(self.scores) >= self.level.target
