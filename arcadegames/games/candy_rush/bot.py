"""A Candy Rush player: it sees the candy a moment late, picks a race that it can win, and dodges poison."""

import math
from collections import deque
from typing import NamedTuple

from arcadegames.engine.game import Bot, Strength
from arcadegames.engine.geometry import Box, Point, clamp, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.routes import Waypoint, walking
from arcadegames.games.candy_rush.rules import TOUCH, CandyRound, FloatingCandy

Heading = tuple[int, int]
HEADINGS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
CANDIES_WEIGHED = 4
MOST_NOTICED = 48
POISON_SEEN = 220
"""How far off, in px, it still minds poison."""
LOYALTY = 60
"""A new candy must be this many px nearer than the one being chased."""
LOST_RACE = 500
"""How much farther, in px, a candy seems when the rival will get there first."""
WAITING_DISTANCE = 150
PATIENCE = ticks(6)
"""After this long spent dodging with nothing eaten, it takes a chance."""


class Skill(NamedTuple):
    glance: int
    """Ticks between two looks at the screen."""
    lead: float
    """How much of a candy's coming movement it allows for."""
    foresight: int
    """Ticks ahead in which it sees poison coming."""
    blur: float
    """Its error in judging a poison's place, in px."""
    reads_rival: bool


SKILLS = {
    Strength.EASY: Skill(glance=12, lead=0.2, foresight=13, blur=11, reads_rival=False),
    Strength.NORMAL: Skill(glance=8, lead=0.6, foresight=15, blur=7, reads_rival=True),
    Strength.HARD: Skill(glance=3, lead=1.0, foresight=16, blur=1, reads_rival=True),
}


class Sighting(NamedTuple):
    candy: FloatingCandy
    x: float
    y: float
    vx: float
    vy: float


class CandyBot(Bot[CandyRound]):
    def __init__(self, round_: CandyRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.skill = SKILLS.get(strength, SKILLS[Strength.EASY])
        self.hero, self.rival = round_.heroes[seat], round_.heroes[1 - seat]
        self.floor, self.routes = round_.level.hero_floor, round_.level.routes
        self.caves = [self.floor.nearest(*round_.level.start(cave)) for cave in round_.level.caves]
        self.glances: deque[tuple[int, list[Sighting]]] = deque()
        self.next_glance = self.chance.below(self.skill.glance)
        self.target: FloatingCandy | None = None
        self.goal: Point | None = None
        self.waypoint: Waypoint | None = None
        self.heading: Heading = (0, 0)
        self.dodging = False
        self.dodged = 0

    def choose(self) -> Input:
        if self.round.tick >= self.next_glance:
            self.next_glance += self.skill.glance
            self._think()
        elif not self.dodging:
            self.heading = self._steer()
        return pressing(*self.heading)

    def _think(self) -> None:
        seen = self._look()
        self.goal = self._pick_candy(seen) or self._waiting_place()
        self.waypoint = None
        wanted = self._steer()
        heading = self._dodge(wanted, seen) if self.dodged % (2 * PATIENCE) < PATIENCE else wanted
        self.dodging, self.heading = heading != wanted, heading
        if self.target and (self.dodging or self.dodged % (2 * PATIENCE) >= PATIENCE):
            self.dodged += self.skill.glance

    def _look(self) -> list[Sighting]:
        """Where the candies should be by now, judging by what has had time to sink in."""
        now = self.round.tick
        self.glances.append((now, [Sighting(c, c.x, c.y, c.vx, c.vy) for c in self._noticed()]))
        while len(self.glances) > 1 and self.glances[1][0] <= now - self.reaction:
            self.glances.popleft()
        then, sightings = self.glances[0]
        age = now - then
        if age < self.reaction:
            return []
        x0, y0 = self.hero.at
        return [
            Sighting(candy, *self._drifted(x, y, vx * age, vy * age), vx, vy)
            if candy.color == self.round.edible
            else Sighting(candy, x + vx * age, y + vy * age, vx, vy)
            for candy, x, y, vx, vy in sightings
            if candy.color == self.round.edible or (abs(x - x0) < POISON_SEEN and abs(y - y0) < POISON_SEEN)
        ]

    def _noticed(self) -> list[FloatingCandy]:
        """In a crowded mine, only the nearest edible candies and the nearest poison."""
        candies, (x, y) = self.round.candies, self.hero.at
        if len(candies) <= MOST_NOTICED:
            return candies
        good, (left, top, right, bottom) = self.round.edible, Box(x, y, x, y).grown(POISON_SEEN)
        edible = [candy for candy in candies if candy.color == good]
        poison = [c for c in candies if left < c.x < right and top < c.y < bottom and c.color != good]
        for kind in (edible, poison):
            kind.sort(key=lambda candy: abs(candy.x - x) + abs(candy.y - y))
        return edible[: MOST_NOTICED // 4] + poison[: MOST_NOTICED // 4]

    def _drifted(self, x: float, y: float, dx: float, dy: float) -> Point:
        """It never expects a candy beyond a wall, or it would set off round that wall and turn back."""
        floor = self.round.level.candy_floor
        for share in (1, 0.5):
            at = floor.bounds.nearest(x + dx * share, y + dy * share)
            if floor.is_clear(Box.around(((x, y), at))):
                return at
        return Point(x, y)

    def _pick_candy(self, seen: list[Sighting]) -> Point | None:
        here = self.hero.at
        edible = [s for s in seen if s.candy.color == self.round.edible]
        edible.sort(key=lambda s: walking(here, (s.x, s.y)))
        best, goal, chosen = math.inf, None, None
        for rank, sighting in enumerate(edible):
            if rank >= CANDIES_WEIGHED and chosen and sighting.candy is not self.target:
                continue  # The way to its target may lead away from it, and must not make it turn back.
            if (
                walking(here, (sighting.x, sighting.y)) < 4 * TOUCH
                and sighting.candy not in self.round.candies
            ):
                self.dodged = 0
                continue  # Nobody needs time to notice a candy going from under their nose.
            place = self._meeting_place(sighting)
            cost = self.routes.estimate(here, place) if place else math.inf
            if place and self.skill.reads_rival and len(edible) > 1:
                rival_ticks = self.routes.estimate(self.rival.at, place) / self.rival.step
                cost += LOST_RACE * (rival_ticks < 0.75 * cost / self.hero.step)
            cost -= LOYALTY * (sighting.candy is self.target)
            if cost < best:
                best, goal, chosen = cost, place, sighting.candy
        self.target = chosen
        return goal

    def _meeting_place(self, sighting: Sighting) -> Point | None:
        """Where to stand to touch the candy, allowing for its drift while on the way."""
        _, x, y, vx, vy = sighting
        away = min(walking(self.hero.at, (x, y)) / self.hero.step, 60) * self.skill.lead
        reachable = self.routes.to(self.hero.spawn)
        for at in (self._drifted(x, y, vx * away, vy * away), Point(x, y)):
            if self.floor.room_at(*at) in reachable:
                return at
        rooms = self.floor.rooms_in(Box.centred(*at, 4 * TOUCH, 4 * TOUCH))
        places = [room.nearest(*at) for room in rooms if room in reachable]
        return min(places, key=lambda place: math.dist(place, at), default=None)

    def _waiting_place(self) -> Point | None:
        """With nothing to eat, it waits near a cave, though not in its mouth."""
        here = self.hero.at
        cave = min(filter(None, self.caves), key=lambda cave: walking(here, cave), default=None)
        slack = 1 if self.heading != (0, 0) else 1.5
        return cave if cave and self.routes.estimate(here, cave) > WAITING_DISTANCE * slack else None

    def _steer(self) -> Heading:
        if self.goal is None:
            return 0, 0
        if self.waypoint is None or self.hero.at == self.hero.spawn or self._has_passed(self.waypoint):
            # A step may be longer than a tight corner's rooms, so it steers for the first door beyond them.
            doors = self.routes.waypoints(self.hero.at, self.goal)
            self.waypoint = next((door for door in doors if not self._is_at(door.at)), None)
            if self.waypoint is None:
                return 0, 0
        across, down = self.waypoint.at.x - self.hero.at.x, self.waypoint.at.y - self.hero.at.y
        close = self.hero.step / 2
        # Starting a turn takes more than ending one, or it would zigzag after a drifting candy.
        loose = clamp(max(abs(across), abs(down)) / 4, close, max(close, 14))
        dx = sign(across, close if sign(across) == self.heading[0] else loose)
        dy = sign(down, close if sign(down) == self.heading[1] else loose)
        return dx, dy

    def _is_at(self, place: Point) -> bool:
        return max(abs(place.x - self.hero.at.x), abs(place.y - self.hero.at.y)) <= self.hero.step / 2

    def _has_passed(self, waypoint: Waypoint) -> bool:
        (x, y), (dx, dy), _ = waypoint
        return self._is_at(waypoint.at) or (x - self.hero.at.x) * dx + (y - self.hero.at.y) * dy < 0

    def _dodge(self, wanted: Heading, seen: list[Sighting]) -> Heading:
        if self.round.tick + self.skill.glance < self.hero.safe_until:
            return wanted
        (x0, y0), blur = self.hero.at, self.skill.blur
        reach = self.skill.foresight * self.hero.step + 3 * TOUCH
        poison = [
            (x - x0 + self.chance.error(blur), y - y0 + self.chance.error(blur), vx, vy)
            for candy, x, y, vx, vy in seen
            if candy.color != self.round.edible and abs(x - x0) < reach and abs(y - y0) < reach
        ]
        if not poison or not self._danger(wanted, poison):
            return wanted

        def cost(heading: Heading) -> float:
            return (
                self._danger(heading, poison) - _alike(heading, wanted) - 0.6 * _alike(heading, self.heading)
            )

        return min((heading for heading in HEADINGS if not self._blocked(heading)), key=cost)

    def _blocked(self, heading: Heading) -> bool:
        dx, dy = heading
        x, y = self.floor.push(*self.hero.at, dx * 16, dy * 16)
        return abs(x - self.hero.at.x) + abs(y - self.hero.at.y) < 12 * (abs(dx) + abs(dy))

    def _danger(self, heading: Heading, poison: list[tuple[float, float, float, float]]) -> float:
        """Grows as the nearest pass gets closer and sooner."""
        step = self.hero.step / (math.hypot(*heading) or 1)
        danger = 0.0
        for x, y, vx, vy in poison:
            dx, dy = vx - heading[0] * step, vy - heading[1] * step
            when = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 1, self.skill.foresight)
            danger += max(0, 1.45 * TOUCH - math.hypot(x + dx * when, y + dy * when)) * 12 / (when + 8)
        return danger


def _alike(a: Heading, b: Heading) -> float:
    """The cosine between two headings; 0 if either stands still."""
    return (a[0] * b[0] + a[1] * b[1]) / (math.hypot(*a) * math.hypot(*b) or 1)
