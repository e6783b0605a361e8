"""A Candy Rush player: it sees things a moment late, picks a race that it can win, dodges, and shoves."""

import math
from typing import NamedTuple

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import Box, Point, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.bots.eyes import Eyes, Glance, Mover, later
from arcadegames.games.candy_rush.bots.hazards import UNITS, Hazards
from arcadegames.games.candy_rush.bots.navigator import Choice, Heading, Navigator
from arcadegames.games.candy_rush.candies import FloatingCandy, place_of
from arcadegames.games.candy_rush.ground.routes import walking
from arcadegames.games.candy_rush.heroes import DASH_TICKS, SHOVE_LENGTH, SHOVE_REACH, TOUCH
from arcadegames.games.candy_rush.rules import CandyRound

CANDIES_WEIGHED = 4
LOYALTY = 40
"""A new candy must be this many px nearer than the one being chased."""
LOST_RACE = 80
"""How much farther, in px, a candy seems when a rival will get there first."""
LONGEST_LEAD = 22
"""In ticks. Further ahead than this, a candy has too often bounced."""
STEADY = 25
"""How much more of its way, in px, must be free before it breaks off a dodge."""
WAITING_DISTANCE = 150
PATIENCE = ticks(6)
"""After this long spent dodging with nothing eaten, it takes a chance."""
LESSON = 3
"""Sent home this often with nothing eaten, it looks harder, or a round would drag on amid the poison."""


class Skill(NamedTuple):
    glance: int
    """Ticks between two looks at the screen."""
    resolve: int
    """Ticks between two choices of a candy."""
    lead: float
    """How much of a candy's coming movement it allows for."""
    foresight: int
    """Ticks ahead in which it sees poison coming; 0 if it does not care."""
    blur: float
    """Its error in judging a poison's place, in px."""
    is_canny: bool
    """It gives up a lost race, and keeps out of a cave's mouth."""
    chewing: int
    """Ticks for which it stands and enjoys a candy."""
    haste: float
    """The share of its chances to dash for a candy that it takes."""
    spite: float
    """The same, of its chances to shove."""

    def chastened(self) -> "Skill":
        return self._replace(glance=min(self.glance, 4), blur=0)


SKILLS = {
    Strength.EASY: Skill(
        14, 56, lead=0.2, foresight=13, blur=12, is_canny=False, chewing=60, haste=0.02, spite=0.1
    ),
    Strength.NORMAL: Skill(
        8, 24, lead=0.6, foresight=14, blur=7, is_canny=True, chewing=14, haste=0.1, spite=0.5
    ),
    Strength.HARD: Skill(2, 8, lead=1, foresight=10, blur=0, is_canny=True, chewing=0, haste=1, spite=1),
    Strength.LAZY: Skill(2, 8, lead=0, foresight=0, blur=0, is_canny=False, chewing=0, haste=1, spite=0),
}


class CandyBot(Bot[CandyRound]):
    def __init__(self, round_: CandyRound, seat: int, strength: Strength, skill: Skill | None = None) -> None:
        super().__init__(round_, seat, strength)
        self.skill, self.hero = skill or SKILLS[strength], round_.heroes[seat]
        self._usual_skill, self._mishaps = self.skill, 0
        level = round_.level
        self.reachable = level.ways(level.heroes[seat])
        poison_seen = 220 + (SHOVE_LENGTH / 2 if level.dash and self.skill.spite else 0)
        self.eyes = Eyes(round_, self.hero, self.reaction, poison_seen if self.skill.foresight else 0)
        self.navigator = Navigator(self.hero, self.reachable)
        self.errand: Point | None = None
        """Where to go instead of playing."""
        self._next_glance, self._next_choice = self.chance.below(self.skill.glance), 0
        self._safe_until = 0
        self._target: FloatingCandy | None = None
        self._seen_edible: set[FloatingCandy] = set()
        self._mouths: list[Point] = []
        """Of the caves near it, which may let out poison too suddenly to dodge."""
        self._score = self._chewing_until = 0
        self._heading: Heading = (0, 0)
        self._dodging, self._dodged = False, 0

    def choose(self) -> Input:
        if self._safe_until != self.hero.safe_until:  # It has been sent home, or through a tunnel.
            self._safe_until, self._next_choice = self.hero.safe_until, 0
            self.navigator.forget()
            self._mishaps += self.hero.at == self.hero.spawn
            if self._mishaps == LESSON:
                self.skill = self.skill.chastened()
        if self._score != self.round.scores[self.seat]:
            self._score, self._dodged = self.round.scores[self.seat], 0
            self.skill, self._mishaps = self._usual_skill, 0
            self._chewing_until = self.round.tick + self.skill.chewing
        if self.round.tick >= self._next_glance:
            self._next_glance += self.skill.glance
            if self._think():
                return pressing(*self._heading) | Input.THROW
        elif not self._dodging:
            self._heading = self.navigator.steer(self._heading)
        return pressing(*self._heading)

    def _think(self) -> bool:
        """Sets the heading, and says whether to dash."""
        seen, skill = self.eyes.look(), self.skill
        if self.round.tick < self._chewing_until:
            self._next_choice = 0
            self.navigator.forget()
        else:
            self._follow(seen)
        if self._dodging:
            self.navigator.look_again()
        wanted, hazards = self.navigator.steer(self._heading), self._hazards(seen)
        is_careful = self._dodged % (2 * PATIENCE) < PATIENCE
        is_safe = self.round.tick + skill.glance < self.hero.safe_until
        heading = (
            hazards.dodge(wanted, self._heading, self.navigator.left + STEADY * self._dodging)
            if is_careful and not is_safe
            else wanted
        )
        self._dodging, self._heading = heading != wanted, heading
        if self._target and (self._dodging or not is_careful):
            self._dodged += skill.glance
        if self.round.tick + 1 < self.hero.dash_from or self.errand:
            return False
        if (aim := self._shove(seen, hazards)) and self.chance.between(0, 1) < skill.spite:
            self._heading, self._dodging = aim, True
            return True
        return not self._dodging and self._can_sprint(hazards) and self.chance.between(0, 1) < skill.haste

    def _follow(self, seen: Glance) -> None:
        """Keeps to its candy, and now and then asks whether another is better."""
        tick, here, age = self.round.tick, self.hero.at, self.round.tick - seen.tick
        edible = dict(seen.edible) if self.seat in self.round.contenders and not self.errand else {}
        for candy, mover in list(edible.items()):
            # Nobody needs time to notice a candy going from under their nose.
            if walking(here, mover[:2]) < 4 * TOUCH + self.hero.reach and candy not in self.round.candies:
                del edible[candy]
        is_stale = self._target not in edible if self._target else not self._seen_edible >= set(edible)
        if tick >= self._next_choice or is_stale or (self._target and self.navigator.is_idle):
            self._next_choice, self._seen_edible = tick + self.skill.resolve, set(edible)
            self._choose(edible, seen)
        elif self._target and (place := self._meeting_place(edible[self._target], age)):
            self.navigator.aim(place)

    def _choose(self, edible: dict[FloatingCandy, Mover], seen: Glance) -> None:
        here = self.hero.at
        choices: dict[FloatingCandy, Choice] = {}
        if self.skill.is_canny:
            self._mouths = [at for at in self._open_caves()[:2] if walking(here, at) < WAITING_DISTANCE]
        for candy in sorted(edible, key=lambda candy: walking(here, edible[candy][:2])):
            # The way to its target may lead away from it, and must not make it turn back.
            is_weighed = len(choices) < CANDIES_WEIGHED or candy is self._target
            if is_weighed and (place := self._meeting_place(edible[candy], self.round.tick - seen.tick)):
                dislike = LOST_RACE * (len(edible) > 1 and self._is_lost(place, seen))
                choices[candy] = Choice(place, dislike - LOYALTY * (candy is self._target))
        places = list(choices.values()) or list(map(Choice, self._waiting_places()))
        is_waiting_still = places and not choices and not self._target
        if self._target not in choices and not is_waiting_still:
            self._target = None
            self.navigator.forget()
        if places and (picked := self.navigator.pick(places)) is not None and choices:
            self._target = list(choices)[picked]

    def _is_lost(self, place: Point, seen: Glance) -> bool:
        mine = 0.75 * walking(self.hero.at, place) / self.hero.step
        return self.skill.is_canny and any(
            walking(mover[:2], place) / rival.step < mine for rival, mover in seen.rivals
        )

    def _meeting_place(self, candy: Mover, age: int) -> Point | None:
        """Where to stand to touch the candy, allowing for its drift while on the way."""
        floor, was, now, here = self.round.level.candy_floor, candy[:2], later(candy, age), self.hero.at
        room = self.hero.room.drift and floor.room_at(*now)
        drift = (
            room.drift if room and room.drift and room.drift == self.hero.room.drift else (0, 0)
        )  # They ride together.
        dx, dy, gap = candy[2] - drift[0], candy[3] - drift[1], walking(here, now) + 1e-9
        closing = self.hero.step - (dx * (now.x - here.x) + dy * (now.y - here.y)) / gap
        away = min(max(0, gap - TOUCH) / max(closing, 0.1), LONGEST_LEAD) * self.skill.lead
        for x, y in (later((*now, dx, dy), away), now, was):
            # It never expects a candy beyond a wall, or it would set off round that wall and turn back.
            at = floor.bounds.nearest(x, y)
            if self._can_stand(at) and floor.is_clear(was, at):
                return at
        return self._stand_near(at)

    def _can_stand(self, at: Point) -> bool:
        room = self.hero.floor.room_at(*at)
        return room is not None and room in self.reachable and not room.exit

    def _stand_near(self, at: Point) -> Point | None:
        rooms = self.hero.floor.rooms_in(Box(*at, *at).grown(2 * TOUCH))
        places = [room.box.nearest(*at) for room in rooms if room in self.reachable and not room.exit]
        return min(places, key=lambda place: math.dist(place, at), default=None)

    def _waiting_places(self) -> list[Point]:
        """With nothing to eat, it waits near a cave that is open or about to be, though not in its mouth."""
        round_, here = self.round, self.hero.at
        if self.errand:
            return [self.errand]
        if round_.golden:
            return list(filter(None, [self._stand_near(place_of(round_.golden))]))
        starts = self._open_caves()
        slack = 1 if self._heading != (0, 0) else 1.5
        if starts and walking(here, starts[0]) < WAITING_DISTANCE * slack:
            return []
        return list(filter(None, map(self._stand_near, starts[:CANDIES_WEIGHED])))

    def _open_caves(self) -> list[Point]:
        """Where their candy appears, the nearest first."""
        level, here = self.round.level, self.hero.at
        starts = (level.start(cave) for cave in level.caves if self.round.is_due(cave))
        return sorted(starts, key=lambda start: walking(here, start))

    def _hazards(self, seen: Glance) -> Hazards:
        (x0, y0), age, blur = self.hero.at, self.round.tick - seen.tick, self.skill.blur
        if blur:
            x0, y0 = x0 + self.chance.error(blur), y0 + self.chance.error(blur)
        poison = [(x + dx * age - x0, y + dy * age - y0, dx, dy) for x, y, dx, dy in seen.poison]
        poison += [(x - x0, y - y0, 0, 0) for x, y in self._mouths]
        hazards = Hazards(self.hero, self.skill.foresight, poison)
        if self.skill.foresight and self.round.level.carts:
            hazards.mind(self.round.level.carts, self.round.tick + self.chance.error(blur / 3))
        return hazards

    def _can_sprint(self, hazards: Hazards) -> bool:
        """Its way runs on for a good part of a dash, with nothing harmful on it."""
        waypoint, (dx, dy), (x, y) = self.navigator.waypoint, UNITS[self._heading], self.hero.at
        if not (waypoint and self._target and (dx or dy)):
            return False
        along = (waypoint.at.x - x) * dx + (waypoint.at.y - y) * dy
        is_worth = along > 0.3 * DASH_TICKS * self.hero.dash_step
        return is_worth and self._is_dash_free(self._heading, hazards, DASH_TICKS)

    def _is_dash_free(self, heading: Heading, hazards: Hazards, lasting: int) -> bool:
        (dx, dy), (x, y), step = UNITS[heading], self.hero.at, self.hero.dash_step
        end = Point(x + dx * step * lasting, y + dy * step * lasting)
        return self.navigator.is_open(self.hero.at, end) and not hazards.danger(heading, step, lasting + 1)

    def _shove(self, seen: Glance, hazards: Hazards) -> Heading | None:
        """A dash that would knock a rival into harm, or away from a candy that both are after."""
        (x0, y0), tick, step = self.hero.at, self.round.tick, self.hero.dash_step
        goal = self.navigator.goal if self._target else None
        for rival, mover in seen.rivals if self.skill.spite else ():
            gap = math.dist(later(mover, tick - seen.tick), (x0, y0))
            lasting = max(1, math.ceil((gap - SHOVE_REACH) / step))
            if lasting > DASH_TICKS - 2 or tick + lasting <= max(rival.safe_until, rival.shoved_until):
                continue
            x, y = later(mover, tick - seen.tick + lasting)
            at, slant = Point(x - x0, y - y0), 0.41 * max(abs(x - x0), abs(y - y0))
            aim = sign(at.x, slant), sign(at.y, slant)
            dx, dy = UNITS[aim]
            if aim == (0, 0) or abs(at.x * dy - at.y * dx) > 0.7 * SHOVE_REACH:
                continue
            is_ahead = goal is not None and walking((x, y), goal) < walking((x0, y0), goal) < 250
            beyond = x + dx * SHOVE_LENGTH, y + dy * SHOVE_LENGTH
            loses_race = is_ahead and goal and walking(beyond, goal) > walking((x, y), goal) + 60
            if (loses_race or hazards.lies_along(at, aim, SHOVE_LENGTH, lasting + 6)) and self._is_dash_free(
                aim, hazards, lasting
            ):
                return aim
        return None
