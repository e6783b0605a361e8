"""What a Candy Rush map holds."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE, INSIDE_WALL, TOO_LARGE
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.checks import CHECKS
from arcadegames.games.candy_rush.pieces.base import ASSETS, MinePiece
from arcadegames.games.candy_rush.pieces.candy import Candy
from arcadegames.games.candy_rush.pieces.candy_field import CandyField
from arcadegames.games.candy_rush.pieces.cart import Cart, check_rails
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.pieces.conveyor import Conveyor
from arcadegames.games.candy_rush.pieces.hero import Hero
from arcadegames.games.candy_rush.pieces.indicator import Indicator
from arcadegames.games.candy_rush.pieces.pickup import Pickup
from arcadegames.games.candy_rush.pieces.tunnel import Tunnel
from arcadegames.games.candy_rush.pieces.wall import Wall
from arcadegames.games.candy_rush.world.floor import TOP_SPEED
from arcadegames.games.candy_rush.world.sizes import CANDY_SIZE
from arcadegames.games.candy_rush.world.swarm import COLORS
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.world import World, rooms_touching
from arcadegames.levels.declare import objects, prop, slots, tiled_class
from arcadegames.levels.level import Level, Piece, T, length_prop
from arcadegames.levels.timing import Schedule
from arcadegames.levels.traits import Trait
from arcadegames.tiled import Stamp
from arcadegames.wiring.presence import Presence
from arcadegames.wiring.switch import Switch

TIE_BREAK_SECONDS = 20


@tiled_class
class Mine(Level):
    game = "candy-rush"
    seats = 2
    assets = ASSETS
    checks = CHECKS
    telling_sprites = "candies", "candies-large"
    solid_sprite = "wall"

    colors: int = prop(COLORS, "How many of the six colours a deal uses.", within=(1, COLORS))
    candy_speed: float = prop(120.0, "A candy's top speed on each axis.", within=(0, TOP_SPEED), unit="px/s")
    time_limit: float = length_prop(300.0, "When it is up, the higher score wins.")
    dash: bool = prop(False, "The action key dashes, and a dash shoves a rival.")
    tie_break: bool = prop(False, f"A tie is settled by one golden candy, with {TIE_BREAK_SECONDS} s for it.")
    spill: int = prop(
        0, "A hero who is sent home drops this many candies, for anyone to take.", within=(0, 10)
    )
    rotate_pads: bool = prop(
        False, "Each deal moves the players on by one Hero's spot, so none has the best."
    )

    heroes: tuple[Hero, ...] = objects()
    candies: tuple[Candy, ...] = objects(at_least=1, or_else=("caves",))
    caves: tuple[Cave, ...] = objects()
    fields: tuple[CandyField, ...] = objects(at_most=1)
    indicators: tuple[Indicator, ...] = objects(at_most=1)
    walls: tuple[Wall, ...] = objects()
    carts: tuple[Cart, ...] = objects()
    conveyors: tuple[Conveyor, ...] = objects()
    tunnels: tuple[Tunnel, ...] = objects()
    switches: tuple[Switch, ...] = objects()
    pickups: tuple[Pickup, ...] = objects()

    @property
    def field(self) -> Box:
        top_three_quarters = self.box._replace(bottom=self.height * 0.75)
        return self.fields[0].box.shared_with(self.box) if self.fields else top_three_quarters

    @property
    def indicator(self) -> Indicator:
        return (
            self.indicators[0] if self.indicators else Indicator(at=Point(self.width / 2, self.height - 44))
        )

    def world(self, absent: frozenset[Schedule] | None = None) -> World:
        """The world without the pieces of these schedules; by default, as a round starts with it."""
        return _world(self, id(self), absent)

    def world_of(self, is_there: Callable[[Trait], bool]) -> World:
        traits = _traits(self, id(self))
        sources = [trait for trait in traits if isinstance(trait, Source)]
        return World(self.box, self.field, ticks(self.time_limit), sources, list(filter(is_there, traits)))

    def timed_traits(self, kind: type[T]) -> list[T]:
        return [trait for trait in _traits(self, id(self)) if trait.schedule and isinstance(trait, kind)]

    def seed_of_deal(self, number: int) -> int:
        """With `rotate_pads`, a multiple of 12 leaves two, three or four heroes where the map has them."""
        return 12 * number if self.rotate_pads else number

    def own_pieces(self) -> list[MinePiece]:
        """The pieces of the classes that only a mine has."""
        return [piece for piece in self.pieces() if isinstance(piece, MinePiece)]

    def still_pieces(self) -> list[Wall]:
        return [wall for wall in self.walls if wall.draw]

    def still_pictures(self) -> Iterator[Stamp]:
        if not any(self._check_counts()):
            for piece in sorted(self.own_pieces(), key=lambda piece: piece.paint_order):
                owner = () if piece.stays_painted else piece.schedule
                yield from (replace(each, owner=owner) for each in piece.still_pictures(self))

    def picture_of(self, piece: Piece) -> Stamp | None:
        return piece.picture(self) if isinstance(piece, MinePiece) else super().picture_of(piece)

    def check(self) -> Iterator[Finding]:
        if too_many := next(self._check_counts(), None):
            yield too_many
            return
        world = self.world()
        if world.candy_count > limits.CANDIES:
            message = f"the level has {world.candy_count:,} candies, past the limit of {limits.CANDIES:,}"
            yield self.finding(TOO_LARGE, message, "remove some, or lower a Cave's count")
        latest = limits.ROUND_SECONDS - TIE_BREAK_SECONDS
        if self.tie_break and self.time_limit > latest:
            reason = f"since no round lasts over {limits.ROUND_SECONDS} s"
            message = f"time_limit leaves no time for a tie-break, {reason}"
            yield self.finding(BAD_VALUE, message, f"lower it to {latest} s", "time_limit")
        if not world.has_room_for_candy:
            help_ = f"leave a candy at least {CANDY_SIZE}×{CANDY_SIZE} px that is free of walls"
            owner = self.fields[0] if self.fields else self
            yield owner.finding(BAD_VALUE, "the candy field has no room for a candy", help_)
        for piece in self.own_pieces():
            yield from piece.check_place(self, world)
        yield from self._check_buried()
        yield from super().check()

    def _check_buried(self) -> Iterator[Finding]:
        """The switches and pickups that no hero could touch, even with every timed wall gone."""
        touched: list[Switch | Pickup] = [*(each for each in self.switches if each.presses), *self.pickups]
        if touched:
            floor = self.world_of(lambda trait: not trait.schedule).hero_floor
            for piece in touched:
                if not any(rooms_touching(floor, piece.box)):
                    help_ = "move it to where a hero can touch it"
                    yield piece.finding(INSIDE_WALL, f"{piece.label} is stuck in a wall", help_)

    def _check_counts(self) -> Iterator[Finding]:
        """Whether there is too much of some class to look at the level any further."""
        for slot in slots(type(self)):
            pieces, limit = getattr(self, slot.name), getattr(slot.piece, "limit", None)
            if limit is not None and len(pieces) > limit:
                message = f"the level has {len(pieces):,} {slot.piece.__name__}s, past the limit of {limit}"
                yield pieces[limit].finding(TOO_LARGE, message, "remove some")
        yield from check_rails(self.carts)


# These go by a level's identity too, since equal levels may come from different maps and wear different art.
@functools.lru_cache(maxsize=2)
def _traits(level: Mine, _identity: int) -> list[Trait]:
    return level.traits(Trait)


@functools.lru_cache(maxsize=16)
def _world(level: Mine, _identity: int, absent: frozenset[Schedule] | None) -> World:
    if absent is None:
        return level.world(Presence(level, set()).absent)
    return level.world_of(lambda trait: trait.schedule not in absent)
