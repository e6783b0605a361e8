"""Which candy a hero can touch, wherever the candy may float. This guides the search and explains it."""

import math
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.geometry import Box, Point
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.world.floor import Room
from arcadegames.games.candy_rush.world.routes import Way, flood
from arcadegames.games.candy_rush.world.sizes import TOUCH, touches
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.games.candy_rush.world.walker import Walker
from arcadegames.games.candy_rush.world.world import World
from arcadegames.levels.level import Piece


class Stand(NamedTuple):
    """A place from which a hero touches a candy."""

    room: Room
    at: Point


class Reach:
    """What a hero can touch from some rooms of its floor."""

    def __init__(self, world: World, rooms: Collection[Room]) -> None:
        self.world, self.rooms = world, rooms
        self._meetings: dict[Room, Stand | None] = {}

    def stands_at_start(self, source: Source) -> list[Stand]:
        """The places from which to touch a source's candy as it appears, the nearest first."""
        start = self.world.start_of(source)
        stands = [Stand(room, room.box.nearest(*start)) for room in self._rooms_near(Box(*start, *start))]
        touching = (stand for stand in stands if touches(stand.at, *start))
        return sorted(touching, key=lambda stand: math.dist(stand.at, start))

    def stand_for(self, source: Source, candy_speed: float) -> Stand | None:
        """The best place at which to meet a source's candy, if there is any."""
        if stands := self.stands_at_start(source):
            return stands[0]
        room = self.world.candy_floor.room_at(*self.world.start_of(source))
        if room is None or not (candy_speed or room.patch.drift):
            return None
        if room not in self._meetings:
            self._find_meetings(pocket_of(self.world, source))
        return self._meetings[room]

    def stands(self, candy_speed: float) -> dict[Source, Stand]:
        """The best place for each source whose candy can be touched at all."""
        stands = {source: self.stand_for(source, candy_speed) for source in self.world.open_sources}
        return {source: stand for source, stand in stands.items() if stand}

    def _rooms_near(self, box: Box) -> Iterator[Room]:
        near = box.grown(TOUCH)
        rooms = self.world.hero_floor.rooms_near(near)
        return (room for room in rooms if room in self.rooms and near.overlaps(room.box))

    def _find_meetings(self, pocket: list[Room]) -> None:
        """Notes for each of a pocket's rooms where a hero meets its candy, after the fewest doors."""
        self._meetings |= {room: self._meeting_in(room) for room in pocket}
        queue = deque(room for room in pocket if self._meetings[room])
        while queue:
            room = queue.popleft()
            for other, _ in self.world.candy_floor.doors(room):
                if self._meetings[other] is None:
                    self._meetings[other] = self._meetings[room]
                    queue.append(other)

    def _meeting_in(self, candy_room: Room) -> Stand | None:
        box = candy_room.box
        for room in self._rooms_near(box):
            at = room.box.nearest(*box.centre)
            if touches(at, *box.nearest(*at)):
                return Stand(room, at)
        return None


def pocket_of(world: World, source: Source) -> list[Room]:
    """The rooms of the candy's floor that a source's candy can float to."""
    floor = world.candy_floor
    first = floor.room_at(*world.start_of(source))
    return flood([first] if first else [], lambda room: (other for other, _ in floor.doors(room)))


@dataclass(frozen=True, eq=False)
class Seat:
    """A hero as the search sees it before any round."""

    piece: Piece
    label: str
    hero: Walker
    ways: Mapping[Room, Way]
    stands: Mapping[Source, Stand]
    """For the sources whose candy it can touch."""
    candy_met_at_start: int
    """How many candies it can touch where they appear, without waiting for them to float to it."""

    @property
    def number(self) -> int:
        return self.hero.seat

    @property
    def candy_count(self) -> int:
        return sum(source.count for source in self.stands)

    def ticks_to(self, stand: Stand) -> float:
        """Roughly how long it walks to a place."""
        return self.ways[stand.room].distance_to(stand.at, self.hero.step) / self.hero.step


def seats_of(level: Mine, world: World) -> list[Seat]:
    seats: list[Seat] = []
    for piece in level.heroes:
        hero = piece.walker(level, world)
        ways = hero.ways()
        if alike := next((seat for seat in seats if seat.ways.keys() == ways.keys()), None):
            stands, at_start = alike.stands, alike.candy_met_at_start
        else:
            reach = Reach(world, ways)
            stands = reach.stands(level.candy_speed)
            at_start = sum(source.count for source in stands if reach.stands_at_start(source))
        seats.append(Seat(piece, piece.seat_label, hero, ways, stands, at_start))
    return seats
