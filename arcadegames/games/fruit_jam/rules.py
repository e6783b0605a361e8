"""The rules of FruitJam."""

from collections.abc import Iterator, Sequence

from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event, Round, Setup, ticks
from arcadegames.games.fruit_jam.events import Blocked, Caught, Smashed, WindChanged
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.pieces.thrower import Player
from arcadegames.games.fruit_jam.world.arena import Arena
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.projectiles import REACH, Kind, Projectile
from arcadegames.games.fruit_jam.world.weather import Weather

HELP_PERCENT = 35
"""What each step of a handicap adds to a catch."""
AIMING_TICKS = ticks(2)
"""A player has something to do from this long before a reload ends."""


class FruitRound(Round[Beach]):
    """On each tick the wind may change, the pieces act, the projectiles fly, and catches are scored."""

    def __init__(self, level: Beach, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self.layout = level.layout()
        self.arena = Arena(level, self.layout)
        self.weather = Weather(level, self.seed)
        self.baskets = [Catcher(trait, self.seed) for trait in self.layout.baskets]
        self.caught: list[list[Kind]] = [[] for _ in self.baskets]
        """What each basket has caught."""
        self.actors = level.actors(self)
        self.players = [actor for actor in self.actors if isinstance(actor, Player)]

    def replace_layout(self, layout: Layout) -> None:
        """Changes what stands on the beach, between two ticks. The baskets must stay the same."""
        arena = Arena(self.level, layout)
        arena.take_over(self.arena)
        self.layout, self.arena = layout, arena

    def worth(self, kind: Kind, seat: int) -> int:
        """What a catch scores for this seat."""
        return kind.points + kind.points * HELP_PERCENT * self.setup.help_for(seat) // 100

    def scorer(self, catch: Caught) -> int:
        """The seat that a catch scores for, whoever made the throw."""
        return self.baskets[catch.basket].trait.scorer

    def catches(self, seat: int) -> int:
        """How many catches have scored for this seat."""
        pairs = zip(self.baskets, self.caught, strict=True)
        return sum(len(caught) for basket, caught in pairs if basket.trait.scorer == seat)

    @property
    def is_idle(self) -> bool:
        """Whether nothing is in the air, and no player's reload is about to end."""
        return not self.arena.projectiles and all(
            each.ready_at > self.tick + AIMING_TICKS for each in self.players
        )

    def bodies(self) -> Iterator[Box]:
        """Each projectile, over the whole of its last move. Throwers touch nothing, so they are left out."""
        for projectile in self.arena.projectiles:
            yield Box.around((projectile.was, projectile.at)).grown(REACH)

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        events: list[Event] = []
        if self.level.gust and self.tick % self.weather.spell_ticks == 0:
            events.append(WindChanged(self.weather.gust(self.tick)))
        for actor in self.actors:
            events += actor.act()
        for event in self.arena.step(self.tick, [basket.mouth(self.tick) for basket in self.baskets]):
            events.append(event)
            if isinstance(event, Caught):
                self._score(event)
            elif isinstance(event, Smashed):
                events += self._reward_block(*sorted(event.projectiles, key=lambda each: each.thrown_at))
        return events

    def _score(self, catch: Caught) -> None:
        seat, kind = self.scorer(catch), catch.projectile.kind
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
