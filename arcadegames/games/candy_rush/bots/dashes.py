"""When a dash is of use to a bot: against a belt, for a candy, or at a rival."""

import math

from arcadegames.engine.geometry import Point, sign
from arcadegames.games.candy_rush.bots.dangers import UNITS, Dangers
from arcadegames.games.candy_rush.bots.eyes import Glance, later
from arcadegames.games.candy_rush.bots.navigator import Navigator
from arcadegames.games.candy_rush.world.routes import CRAWL, DASH_TICKS, walking
from arcadegames.games.candy_rush.world.walker import SHOVE_LENGTH, SHOVE_REACH, Heading, Walker

SLANT = 0.41
"""A direction is a diagonal one if its lesser part is over this share of its greater."""
RACE_LENGTH = 250
"""In px. Nearer than this to a candy, it pays to shove a rival who is ahead."""
SETBACK = 60
"""In px. A shove must leave that rival this much further from the candy."""


def must_dash(hero: Walker, heading: Heading) -> bool:
    """Whether the hero is heading up a belt on which walking gets it next to nowhere."""
    drift = hero.room.patch.drift
    return drift is not None and -(drift[0] * heading[0] + drift[1] * heading[1]) > (1 - CRAWL) * hero.step


def can_sprint(navigator: Navigator, heading: Heading, dangers: Dangers) -> bool:
    """Whether its way runs on for a good part of a dash, with nothing harmful on it."""
    hero, waypoint, (dx, dy) = navigator.hero, navigator.waypoint, UNITS[heading]
    if waypoint is None:
        return False
    along = (waypoint.at.x - hero.at.x) * dx + (waypoint.at.y - hero.at.y) * dy
    return along > 0.3 * DASH_TICKS * hero.dash_step and _is_free(navigator, heading, dangers, DASH_TICKS)


def shove_heading(
    navigator: Navigator, seen: Glance, tick: int, dangers: Dangers, candy: Point | None
) -> Heading | None:
    """A dash that would knock a rival into harm, or away from a candy that both are after."""
    here = navigator.hero.at
    for rival, mover in seen.rivals:
        gap = math.dist(later(mover, tick - seen.tick), here)
        lasting = max(1, math.ceil((gap - SHOVE_REACH) / navigator.hero.dash_step))
        if lasting > DASH_TICKS - 2 or tick + lasting <= max(rival.safe_until, rival.shoved_until):
            continue
        there = later(mover, tick - seen.tick + lasting)
        offset = Point(there.x - here.x, there.y - here.y)
        dead_zone = SLANT * max(abs(offset.x), abs(offset.y))
        heading = sign(offset.x, dead_zone), sign(offset.y, dead_zone)
        dx, dy = UNITS[heading]
        if heading == (0, 0) or abs(offset.x * dy - offset.y * dx) > 0.7 * SHOVE_REACH:
            continue
        flung_to = Point(there.x + dx * SHOVE_LENGTH, there.y + dy * SHOVE_LENGTH)
        wins_race = candy is not None and _wins_race(candy, here, there, flung_to)
        is_worth_it = wins_race or dangers.lies_along(offset, heading, SHOVE_LENGTH, lasting + 6)
        if is_worth_it and _is_free(navigator, heading, dangers, lasting):
            return heading
    return None


def _wins_race(candy: Point, here: Point, rival: Point, flung_to: Point) -> bool:
    rivals_way = walking(rival, candy)
    return rivals_way < walking(here, candy) < RACE_LENGTH and walking(flung_to, candy) > rivals_way + SETBACK


def _is_free(navigator: Navigator, heading: Heading, dangers: Dangers, lasting: int) -> bool:
    (dx, dy), here, step = UNITS[heading], navigator.hero.at, navigator.hero.dash_step
    end = Point(here.x + dx * step * lasting, here.y + dy * step * lasting)
    return navigator.is_open(here, end) and not dangers.danger(heading, step, lasting + 1)
