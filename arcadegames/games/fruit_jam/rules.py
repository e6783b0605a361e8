"""The rules of FruitJam."""

from collections.abc import Iterator, Sequence

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event, Outcome, Setup, ticks
from arcadegames.games.fruit_jam.events import Blocked, Caught, Smashed, WindChanged
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.pickup import BeachEffect
from arcadegames.games.fruit_jam.pieces.thrower import Player
from arcadegames.games.fruit_jam.world.arena import Arena
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.projectiles import Kind, Projectile
from arcadegames.games.fruit_jam.world.weather import Weather
from arcadegames.wiring.round import Touch, WiredRound

HELP_PERCENT = 35
"""What each step of a handicap adds to a catch."""
AIMING_TICKS = ticks(2)
"""A player has something to do from this long before a reload ends."""


class FruitRound(WiredRound[Beach]):
    """On each tick the wind may change, the pieces act, the projectiles fly, and catches are scored."""

    def __init__(self, level: Beach, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self.spots = list(range(self.seats))
        """For each seat, the place of its thrower among the level's."""
        if level.deals_places(self.seats):
            self.spots = Chance(self.seed, "spots").shuffled(self.spots)
        self.layout = level.layout()
        self.arena = Arena(level, self.layout, self.seats)
        self.weather = Weather(level, self.seed)
        self.baskets = [Catcher(trait, self.seed) for trait in self.layout.baskets]
        self.caught: list[list[Kind]] = [[] for _ in self.baskets]
        """What each basket has caught."""
        self.actors = level.actors(self)
        players = (actor for actor in self.actors if isinstance(actor, Player))
        self.players = sorted(players, key=lambda player: player.seat)
        self._scorers: dict[Projectile, int] = {}
        self._catches = [0] * self.seats
        self._flown: list[Projectile] = []  # On this tick, with those that it put an end to.

    def worth(self, kind: Kind, seat: int) -> int:
        """What a catch scores for this seat."""
        return kind.points + kind.points * HELP_PERCENT * self.setup.help_for(seat) // 100

    def scorer(self, catch: Caught) -> int:
        """The seat that a catch scored for."""
        return self._scorers[catch.projectile]

    def catches(self, seat: int) -> int:
        """How many catches have scored for this seat."""
        return self._catches[seat]

    def lids_until(self) -> dict[int, int]:
        """For each side whose basket has a lid, the tick on which that comes off."""
        lids = [
            (span.stop, seat) for (seat, effect), span in self.effects.items() if effect == BeachEffect.LID
        ]
        return {self.players[seat].sling.side: until for until, seat in sorted(lids)}

    def outcome_of(self, event: Event) -> Outcome | None:
        return Outcome(event.projectile.at, is_hit=False) if isinstance(event, Caught) else None

    @property
    def is_idle(self) -> bool:
        """Whether nothing is in the air, and no player's reload is about to end."""
        return not self.arena.projectiles and all(
            each.ready_at > self.tick + AIMING_TICKS for each in self.players
        )

    def bodies(self) -> Iterator[Box]:
        """Each projectile, over the whole of its last move. Throwers touch nothing, so they are left out."""
        for projectile in self.arena.projectiles:
            yield projectile.last_move.grown(projectile.kind.half_length)

    def _touches(self) -> Iterator[Touch]:
        """A projectile touches all that it has passed on this tick, so that a fast one skips nothing."""
        return (Touch(each.seat, each.last_move, each) for each in self._flown)

    def _play(self, inputs: Sequence[Input]) -> list[Event]:
        events: list[Event] = []
        for schedule in self.presence.absent ^ self.arena.absent:
            self.arena.set_there(schedule, schedule not in self.presence.absent)
        if self.pickups:
            self.arena.set_lids(self.lids_until())
        if self.level.gust and self.tick % self.weather.spell_ticks == 0:
            events.append(WindChanged(self.weather.gust(self.tick)))
        for actor in self.actors:
            events += actor.act()
        self._flown = self.arena.projectiles[:]
        for event in self.arena.step(self.tick, [basket.mouth(self.tick) for basket in self.baskets]):
            events.append(event)
            if isinstance(event, Caught):
                self._score(event)
            elif isinstance(event, Smashed):
                events += self._reward_block(*sorted(event.projectiles, key=lambda each: each.thrown_at))
        return events

    def _score(self, catch: Caught) -> None:
        """A throw into the thrower's own basket scores for whoever trails on the other side."""
        side, seat, kind = self.baskets[catch.basket].trait.side, catch.projectile.seat, catch.projectile.kind
        if self.players[seat].sling.side == side:
            rivals = (player.seat for player in self.players if player.sling.side != side)
            seat = min(rivals, key=lambda rival: (self.scores[rival], self.spots[rival]))
        self._scorers[catch.projectile] = seat
        self._catches[seat] += 1
        self.scores[seat] += self.worth(kind, seat)
        self.caught[catch.basket].append(kind)
        self.baskets[catch.basket].hop(self.tick)

    def _reward_block(self, first: Projectile, second: Projectile) -> list[Event]:
        """Whoever destroys a bottle that a rival threw first is reloaded at once."""
        if first.kind is Kind.BOTTLE and first.seat != second.seat and first.thrown_at < second.thrown_at:
            self.players[second.seat].ready_at = self.tick
            return [Blocked(second.seat, second)]
        return []

    def _positions(self) -> list[Sequence[float]]:
        aims = [player.sling.velocity(player.aim) for player in self.players]
        mouths = [basket.mouth(self.tick) for basket in self.baskets]
        return [*aims, *mouths, *(projectile.at for projectile in self.arena.projectiles)]

    def _settled(self) -> bool:
        return max(self.scores) >= self.level.target
