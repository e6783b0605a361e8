"""What a Candy Rush map holds."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush import machine_checks
from arcadegames.games.candy_rush.checks import CHECKS, OUTSIDE_FIELD, SPAWN_IN_FIELD
from arcadegames.games.candy_rush.ground.floor import Floor, Patch, Room
from arcadegames.games.candy_rush.ground.routes import Way, explore
from arcadegames.games.candy_rush.hero_checks import check_looks
from arcadegames.games.candy_rush.looks import furnishing
from arcadegames.games.candy_rush.pieces import (
    ASSETS,
    CANDY_SIZE,
    COLORS,
    HERO_SIZE,
    MOST_CANDIES,
    TOP_SPEED,
    Candy,
    CandyField,
    Cart,
    Cave,
    Conveyor,
    Hero,
    Indicator,
    Source,
    Tunnel,
    Wall,
)
from arcadegames.levels.checks import BAD_VALUE, INSIDE_WALL, TOO_LARGE
from arcadegames.levels.declare import objects, prop, tiled_class
from arcadegames.levels.level import Level, Piece, length_prop
from arcadegames.limits import ROUND_SECONDS
from arcadegames.tiled import Stamp

TIE_BREAK_SECONDS = 20


@tiled_class
class Mine(Level):
    game = "candy-rush"
    seats = 2
    assets = ASSETS
    checks = CHECKS
    solid_sprite = "wall"

    colors: int = prop(COLORS, "How many of the six colours a deal uses.", within=(1, COLORS))
    candy_speed: float = prop(120.0, "A candy's top speed on each axis.", within=(0, TOP_SPEED), unit="px/s")
    time_limit: float = length_prop(300.0, "When it is up, the higher score wins.")
    dash: bool = prop(False, "The action key dashes, and a dash shoves a rival.")
    tie_break: bool = prop(False, f"A tie is settled by one golden candy, with {TIE_BREAK_SECONDS} s for it.")

    heroes: tuple[Hero, ...] = objects()
    candies: tuple[Candy, ...] = objects(at_least=1, or_else=("caves",))
    caves: tuple[Cave, ...] = objects()
    fields: tuple[CandyField, ...] = objects(at_most=1)
    indicators: tuple[Indicator, ...] = objects(at_most=1)
    walls: tuple[Wall, ...] = objects()
    carts: tuple[Cart, ...] = objects()
    conveyors: tuple[Conveyor, ...] = objects()
    tunnels: tuple[Tunnel, ...] = objects()

    @property
    def field(self) -> Box:
        top_three_quarters = self.box._replace(bottom=self.height * 0.75)
        return self.fields[0].box.shared_with(self.box) if self.fields else top_three_quarters

    @property
    def indicator(self) -> Point:
        return self.indicators[0].at if self.indicators else Point(self.width / 2, self.height - 44)

    @property
    def blocks(self) -> tuple[Box, ...]:
        return (*self.solids, *(wall.box for wall in self.walls))

    @property
    def sources(self) -> Sequence[Source]:
        return (*self.candies, *self.caves)

    @property
    def candy_count(self) -> int:
        return len(self.candies) + sum(cave.count for cave in self.caves)

    @cached_property
    def hero_floor(self) -> Floor:
        mouths = [Patch(tunnel.mouth, exit=tunnel.to) for tunnel in self.tunnels if tunnel.to]
        return Floor(self.box, self.blocks, HERO_SIZE, [*self.candy_floor.patches, *mouths])

    @cached_property
    def candy_floor(self) -> Floor:
        return Floor(self.field, self.blocks, CANDY_SIZE, [Patch(b.box, b.drift) for b in self.conveyors])

    @cached_property
    def _starts(self) -> dict[Point, Point]:
        return {source.at: self.candy_floor.nearest(*source.at) or source.at for source in self.sources}

    @cached_property
    def _ways(self) -> dict[Hero, dict[Room, Way]]:
        return {}

    def spawn(self, hero: Hero) -> Point:
        return self.hero_floor.bounds.nearest(*hero.at)

    def start(self, source: Source) -> Point:
        """Where a candy from here appears."""
        return self._starts[source.at]

    def ways(self, hero: Hero) -> dict[Room, Way]:
        """To every room that the hero can get to from its spawn, the nearest first."""
        if hero not in self._ways:
            found = explore(self.hero_floor, self.spawn(hero), hero.speed * TICK)
            self._ways[hero] = {way.room: way for _, way in found}
        return self._ways[hero]

    def still_pieces(self) -> list[Wall]:
        return [wall for wall in self.walls if wall.draw]

    def still_pictures(self) -> Iterable[Stamp]:
        if any(machine_checks.too_many(self.carts, self.conveyors, self.tunnels)):
            return ()
        return furnishing.stamps(self.box, self.fields, self.conveyors, self.carts, self.tunnels, self.caves)

    def picture_of(self, piece: Piece) -> Stamp | None:
        return furnishing.actor(piece)

    def check(self) -> Iterator[Finding]:
        if self.candy_count > MOST_CANDIES:
            message = f"the level has {self.candy_count:,} candies, past the limit of {MOST_CANDIES:,}"
            yield self.finding(TOO_LARGE, message, "remove some, or lower a Cave's count")
        if too_many := list(machine_checks.too_many(self.carts, self.conveyors, self.tunnels)):
            yield from too_many
            return
        for hero in self.heroes:
            yield from self._check_hero(hero)
        yield from check_looks(self.heroes)
        yield from machine_checks.check_carts(self.carts, self.heroes)
        yield from machine_checks.check_conveyors(self.conveyors)
        yield from machine_checks.check_tunnels(self.tunnels, self.hero_floor)
        yield from self._check_times()
        if self.candy_floor.nearest(*self.field.centre) is None:
            help_ = f"leave a candy at least {CANDY_SIZE}×{CANDY_SIZE} px that is free of walls"
            owner = self.fields[0] if self.fields else self
            yield owner.finding(BAD_VALUE, "the candy field has no room for a candy", help_)
        else:
            yield from self._check_candies()

    def _check_hero(self, hero: Hero) -> Iterator[Finding]:
        if self.hero_floor.room_at(*self.spawn(hero)) is None:
            help_ = f"move it clear: a hero is a {HERO_SIZE} px square round its spot"
            yield hero.finding(INSIDE_WALL, f"{hero.label} is stuck in a wall", help_)
        elif self.field.grown(-1).holds(*hero.at) and self.colors > 1:
            message = f"{hero.label} spawns inside the candy field, where poison can reach it"
            yield hero.finding(
                SPAWN_IN_FIELD, message, "move it out, or draw a CandyField that leaves it out"
            )

    def _check_times(self) -> Iterator[Finding]:
        latest = ROUND_SECONDS - TIE_BREAK_SECONDS
        if self.tie_break and self.time_limit > latest:
            message = (
                f"time_limit leaves no time for a tie-break, since no round lasts over {ROUND_SECONDS} s"
            )
            yield self.finding(BAD_VALUE, message, f"lower it to {latest} s", "time_limit")
        for cave in self.caves:
            if cave.enter_at >= self.time_limit:
                message = (
                    f"{cave.label} opens at {cave.enter_at:g} s, and time is up at {self.time_limit:g} s"
                )
                yield cave.finding(BAD_VALUE, message, "lower its enter_at, or raise time_limit", "enter_at")

    def _check_candies(self) -> Iterator[Finding]:
        solid, field = Floor(self.box.grown(1), self.blocks, 1e-3), self.field
        for candy in self.candies:
            if self.start(candy) == candy.at:
                continue
            if solid.room_at(*candy.at) is None:
                help_ = "move it clear, or make it a Cave, which may sit in the rock"
                yield candy.finding(INSIDE_WALL, f"{candy.label} is stuck in a wall", help_)
            elif not field.holds(*candy.at) and len(self.fields) < 2:
                x, y = self.in_tiled(*self.start(candy))
                message = f"{candy.label} is outside the candy field, so it starts at ({x:.0f}, {y:.0f})"
                yield candy.finding(OUTSIDE_FIELD, message, "move it in, or draw a CandyField that covers it")
