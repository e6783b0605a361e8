"""Which hero can touch which candy, wherever the candy may float."""

import bisect
import functools
import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.candy_rush.ground.floor import Floor, Room
from arcadegames.games.candy_rush.ground.routes import entering, explore, open_doors
from arcadegames.games.candy_rush.heroes import TOUCH, touches
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces import HERO_SIZE, Hero, Source
from arcadegames.levels.checks import DEAD_END, UNWINNABLE
from arcadegames.levels.level import Piece
from arcadegames.text import counted

MOST_ROOMS_MEASURED = 30_000
"""Over all the smaller heroes that are tried to measure gaps. Past it, a finding gives no width."""
MOST_POCKETS = 20
MOST_STANDS = 12


class Stand(NamedTuple):
    """A place from which a hero touches a candy."""

    room: Room
    at: Point


class Reach:
    def __init__(self, level: Mine) -> None:
        self.level = level
        rooms = {hero: level.ways(hero).keys() for hero in level.heroes}
        self._alike = {hero: next(first for first in rooms if rooms[first] == rooms[hero]) for hero in rooms}
        """The first hero who can get to the same rooms."""
        self._known: dict[tuple[Hero, Point], list[Stand]] = {}
        self._region_of: dict[Room, Room] = {}
        self._regions: dict[Room, list[Room]] = {}
        self._meetings: dict[tuple[Room, Hero], dict[Room, Stand]] = {}

    def stands(self, hero: Hero, source: Source) -> list[Stand]:
        """The best places at which to meet its candy; none if the hero can never touch it."""
        key = self._alike[hero], self.level.start(source)
        if key not in self._known:
            self._known[key] = self._stands_at(*key) or self._stands_later(self._alike[hero], source)
        return self._known[key]

    def is_within(self, candy: Point) -> bool:
        """Whether one of the heroes who always play can touch a candy that is just here."""
        always = dict.fromkeys(self._alike[hero] for hero in self.level.heroes[: self.level.seats])
        return any(self._stands_at(hero, candy) for hero in always)

    def pocket(self, source: Source) -> Room | None:
        """One room that stands for all those that this source's candy can float to."""
        floor = self.level.candy_floor
        first = floor.room_at(*self.level.start(source))
        if first and first not in self._region_of:
            self._region_of[first], rooms = first, [first]
            for room in rooms:
                for other, *_ in floor.doors(room):
                    if other not in self._region_of:
                        self._region_of[other] = first
                        rooms.append(other)
            self._regions[first] = rooms
        return first and self._region_of[first]

    def _stands_at(self, hero: Hero, candy: Point) -> list[Stand]:
        rooms = self._rooms_near(hero, Box(*candy, *candy))
        stands = [Stand(room, at) for room in rooms if touches(at := room.box.nearest(*candy), *candy)]
        return sorted(stands, key=lambda stand: math.dist(stand.at, candy))[:MOST_STANDS]

    def _rooms_near(self, hero: Hero, box: Box) -> Iterator[Room]:
        ways, floor, (left, top, right, bottom) = (
            self.level.ways(hero),
            self.level.hero_floor,
            box.grown(TOUCH),
        )
        for room in floor.rooms_in(box.grown(TOUCH)):
            floor.steps += 1
            a, b, c, d = room.edges
            if a < right and left < c and b < bottom and top < d and room in ways:
                yield room

    def _stands_later(self, hero: Hero, source: Source) -> list[Stand]:
        start = self.level.start(source)
        room = self.level.candy_floor.room_at(*start)
        if not (room and (self.level.candy_speed or room.drift) and (pocket := self.pocket(source))):
            return []
        if (pocket, hero) not in self._meetings:
            self._meetings[pocket, hero] = self._nearest_meetings(hero, self._regions[pocket])
        stand = self._meetings[pocket, hero].get(room)
        return [stand] if stand else []

    def _nearest_meetings(self, hero: Hero, rooms: list[Room]) -> dict[Room, Stand]:
        """For each of these rooms, where the hero meets a candy that floats out of it by the fewest doors."""
        blocks = {room.cell for room in self.level.ways(hero)}
        blocks = {(column + a, row + b) for column, row in blocks for a in (-1, 0, 1) for b in (-1, 0, 1)}
        found: dict[Room, Stand] = {}
        for room, box in ((room, room.box) for room in rooms if room.cell in blocks):
            for other in self._rooms_near(hero, box):
                at = other.box.nearest(*box.centre)
                if touches(at, *box.nearest(*at)):
                    found[room] = Stand(other, at)
                    break
        queue = deque(found)
        while queue:
            room = queue.popleft()
            for other, *_ in self.level.candy_floor.doors(room):
                if other not in found:
                    found[other] = found[room]
                    queue.append(other)
        return found


def cut_off(reach: Reach) -> Iterator[Finding]:
    """A finding for each walled-in hero, and for each pocket of candy that the first two cannot touch."""
    level, help_ = reach.level, f"open a way at least {HERO_SIZE} px wide, or move it"
    sources, gaps = level.sources, _Gaps(level)
    free = [hero for hero in level.heroes if any(reach.stands(hero, source) for source in sources)]
    # If nobody reaches anything, the fault is the candy's unless the heroes are parted as well.
    first_room = next(iter(level.ways(level.heroes[0])))
    if not free and all(first_room in level.ways(hero) for hero in level.heroes):
        free = list(level.heroes)
    for hero in level.heroes:
        if hero not in free:
            message = f"{hero.seat_label} is walled in: it cannot reach {sources[0].label} or any other candy"
            yield hero.finding(UNWINNABLE, message + gaps.cause(hero, sources[0]), help_)
    always = [hero for hero in level.heroes[: level.seats] if hero in free]
    pockets: dict[Room | None, list[Source]] = {}
    for source in sources:
        if always and not any(reach.stands(hero, source) for hero in always):
            pockets.setdefault(reach.pocket(source), []).append(source)
    who = " and ".join(hero.seat_label for hero in always)
    for first, *others in list(pockets.values())[:MOST_POCKETS]:
        more = f", as {'is' if len(others) == 1 else 'are'} {counted(len(others), 'other')} near it"
        message = f"{first.label} is cut off from {who}{more if others else ''}"
        yield first.finding(UNWINNABLE, message + gaps.cause(always[0], first), help_)


class _Gaps:
    """Measures the way to a candy by trying smaller heroes."""

    def __init__(self, level: Mine) -> None:
        self.level, self._rooms_left = level, MOST_ROOMS_MEASURED
        self._explored = functools.cache(self._explore)

    def cause(self, hero: Hero, source: Source) -> str:
        def stops(size: int) -> bool:
            (floor, rooms), start = self._explored(hero, size), self.level.start(source)
            near = floor.rooms_in(Box(*start, *start).grown(size))
            return not any(room.box.grown(size / 2).holds(*start) for room in near if room in rooms)

        if len(self.level.blocks) > MOST_ROOMS_MEASURED / 10:
            return ""
        widest = 0 if stops(1) else bisect.bisect(range(1, HERO_SIZE + 1), False, key=stops)
        is_known = 0 < widest < HERO_SIZE and self._rooms_left > 0
        return f"; the way narrows to {widest} px, and a hero is {HERO_SIZE}" if is_known else ""

    def _explore(self, hero: Hero, size: int) -> tuple[Floor, set[Room]]:
        level, rooms = self.level, set()
        floor = Floor(level.box, level.blocks, size, level.hero_floor.patches)
        for _, way in explore(floor, level.spawn(hero), hero.speed * TICK):
            self._rooms_left -= 1
            if self._rooms_left < 0:
                break
            rooms.add(way.room)
        return floor, rooms


def dead_ends(reach: Reach) -> Iterator[Finding]:
    """Tunnels and conveyors that leave a hero where it can get to no candy."""
    level, floor = reach.level, reach.level.hero_floor
    both_ways = {(tunnel.to, tunnel.at) for tunnel in level.tunnels}
    one_way = [tunnel for tunnel in level.tunnels if tunnel.to and (tunnel.at, tunnel.to) not in both_ways]
    slowest = min(level.heroes, key=lambda hero: hero.speed)
    fast = [belt for belt in level.conveyors if belt.speed >= slowest.speed]
    if not (one_way or fast):
        return
    trapped: set[Room] = set()
    for hero in level.heroes:
        leading_to: dict[Room, list[Room]] = {room: [] for room in level.ways(hero)}
        for room in leading_to:
            for other, *_ in open_doors(floor, room, hero.speed * TICK):
                leading_to[entering(floor, room, other)].append(room)
        fed = [stand.room for source in level.sources for stand in reach.stands(hero, source)]
        for room in fed:
            fed += leading_to.pop(room, ())
        trapped.update(leading_to)
    ends: list[tuple[Piece, Point]] = [(tunnel, tunnel.to or tunnel.at) for tunnel in one_way]
    for belt in fast:
        (x, y), (dx, dy) = belt.box.centre, belt.heading
        ends.append(
            (belt, floor.nearest(x + dx * belt.box.width / 2, y + dy * belt.box.height / 2) or Point(x, y))
        )
    for piece, end in ends:
        if floor.room_at(*end) in trapped:
            message = f"{piece.label} takes a hero to where it can get to no candy"
            yield piece.finding(DEAD_END, message, "give it a way out from there")
