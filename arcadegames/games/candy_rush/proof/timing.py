"""Harm that no person could avoid: a hit as the round starts, or too brief a gap between hazards."""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadegames.engine.bot import Strength
from arcadegames.engine.checks import BEYOND_REACTION
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.candy_rush.bots.bot import CandyBot
from arcadegames.games.candy_rush.events import Ate, Poisoned, RunOver, SentHome
from arcadegames.games.candy_rush.proof.reach import Seat
from arcadegames.games.candy_rush.proof.table import Table
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.floor import Floor
from arcadegames.games.candy_rush.world.routes import explore
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE, TOUCH
from arcadegames.games.candy_rush.world.walker import DASH_PACE
from arcadegames.games.candy_rush.world.world import hit_box
from arcadegames.levels.timing import next_stay
from arcadegames.levels.traits import Hurts

REACTION_TICKS = ticks(0.25)
FINEST_TIMING = ticks(0.05)
OPENINGS_PLAYED = 7
CROSSINGS_PLAYED = 3
WAIT_TICKS = ticks(20)
"""How long a hero may wait in all for gaps between hazards."""
STEPS_A_HIT_BOX = 6


class Walk(NamedTuple):
    """A hero's way to its first candy, were nothing to hurt it."""

    keys: list[Input]
    places: list[Point]
    """Where it is before each of the keys, and after the last."""


def beyond_reaction(table: Table, seats: Sequence[Seat]) -> Iterator[Finding]:
    yield from _hit_at_the_start(table, seats)
    for seat in seats:
        if _hazards(table) and seat.stands and (finding := _tight_crossing(table, seat)):
            yield finding
            return


def _hit_at_the_start(table: Table, seats: Sequence[Seat]) -> Iterator[Finding]:
    """A finding for each hero who, in most deals, is sent home before anybody could have moved."""
    hits: defaultdict[int, list[tuple[CandyRound, int, SentHome]]] = defaultdict(list)
    for deal in range(OPENINGS_PLAYED):
        if table.budget.is_spent:
            break
        round_ = table.start(deal, seats[-1].number)
        for _ in range(REACTION_TICKS - 1):
            table.step(round_)
        for tick, event in round_.log:
            if isinstance(event, SentHome):
                hits[event.seat].append((round_, tick, event))
    for seat in seats:
        if 2 * len(hits[seat.number]) > OPENINGS_PLAYED:
            round_, tick, event = hits[seat.number][0]
            what, cause = ("poisoned", "candy") if isinstance(event, Poisoned) else ("hit", "what hits it")
            message = (
                f"{seat.label} is {what} {tick * TICK * 1000:.0f} ms after the start, "
                f"before anyone could react, in {len(hits[seat.number])} of {OPENINGS_PLAYED} deals"
            )
            finding = seat.piece.finding(BEYOND_REACTION, message, f"start it further from {cause}")
            yield finding.shown_in(round_, tick=tick, at=event.at)


def _tight_crossing(table: Table, seat: Seat) -> Finding | None:
    """A finding if the way to the candy can be timed, but only to within less than 50 ms."""
    walk = _unharmed_walk(table, seat)
    if walk is None or _schedule(table, walk.places, FINEST_TIMING):
        return None
    if seat.hero.dash_step and _schedule(table, walk.places[::DASH_PACE], FINEST_TIMING):
        return None
    schedule = _schedule(table, walk.places, 1)
    if schedule is None or _has_safe_way(table, seat) or _bots_get_by(table, seat):
        return None
    keys = [walk.keys[at] if to > at else Input.NONE for at, to in itertools.pairwise(schedule)]
    for late in range(1, FINEST_TIMING):
        round_ = table.start(0, seat.number)
        for held in [Input.NONE] * late + keys:
            for event in table.press(round_, {seat.number: held}):
                if isinstance(event, RunOver) and event.seat == seat.number:
                    return _too_tight(round_, seat, event.at, late)
    return None


def _hazards(table: Table) -> list[Hurts]:
    """Those that are always there, and those that come and go by the clock alone."""
    timed = table.level.timed_traits(Hurts)
    by_clock = (each for each in timed if not any(timing.switches for timing in each.schedule))
    return list(dict.fromkeys([*table.world.hazards, *by_clock]))


def _unharmed_walk(table: Table, seat: Seat) -> Walk | None:
    goal = min(seat.stands.values(), key=seat.ticks_to)
    round_ = table.start(0, seat.number)
    bot = CandyBot(round_, seat.number, Strength.LAZY)
    bot.errand, places = goal.at, [bot.hero.at]
    bot.hero.safe_until = round_.last_tick
    while math.dist(bot.hero.at, goal.at) > TOUCH:
        if not table.can_play(round_) or round_.tick > WAIT_TICKS + 2 * seat.ticks_to(goal):
            return None
        table.step(round_, [bot])
        places.append(bot.hero.at)
    return Walk([inputs[seat.number] for inputs in round_.history], places)


def _schedule(table: Table, places: Sequence[Point], window: int) -> list[int] | None:
    """For each tick, the index of the place to be at, for a hero who goes on or waits and is never hit.

    The schedule holds if it is followed on time, or late by any number of ticks under `window`.
    """

    hazards = _hazards(table)

    @functools.cache
    def hit_boxes(tick: int) -> list[Box]:
        table.budget.spend(STEPS_A_HIT_BOX * len(hazards))
        return [hit_box(hazard, tick) for hazard in hazards if tick in next_stay(hazard.schedule, tick)]

    def is_hit(place: int, tick: int) -> bool:
        table.budget.spend(window * (1 + len(hazards) / 8))
        x, y = places[place]
        boxes = (box for late in range(window) for box in hit_boxes(tick + late))
        return any(left < x < right and top < y < bottom for left, top, right, bottom in boxes)

    schedule = [0]
    tried: set[tuple[int, int]] = set()
    while schedule and schedule[-1] < len(places) - 1:
        if table.budget.is_spent:
            return None
        place, tick = schedule[-1], len(schedule)
        for onward in (place + 1, place):
            if (onward, tick) not in tried and tick - onward <= WAIT_TICKS:
                tried.add((onward, tick))
                if not is_hit(onward, tick):
                    schedule.append(onward)
                    break
        else:
            schedule.pop()
    return schedule or None


def _has_safe_way(table: Table, seat: Seat) -> bool:
    """Whether the hero can get to where some candy starts, and never cross a hazard's course."""
    world = table.world
    swept = {hazard.box_on(tick) for hazard in _hazards(table) for tick in range(0, WAIT_TICKS, 3)}
    floor = Floor(world.box, (*world.walls, *swept), HERO_SIZE, seat.hero.floor.patches)
    starts = [world.start_of(source) for source in world.sources]
    goals = {floor.room_at(*start) for start in starts}
    return any(way.room in goals for _, way in explore(floor, seat.hero.spawn, seat.hero.gait))


def _bots_get_by(table: Table, seat: Seat) -> bool:
    """Whether a bot with a person's reactions mostly gets a first candy without being run over."""

    def gets_by(deal: int) -> bool:
        round_ = table.start(deal, seat.number)
        bot = CandyBot(round_, seat.number, Strength.NORMAL)
        while table.can_play(round_) and round_.tick < WAIT_TICKS:
            for event in table.step(round_, [bot]):
                if isinstance(event, Ate | RunOver) and event.seat == seat.number:
                    return isinstance(event, Ate)
        return False

    return 2 * sum(map(gets_by, range(CROSSINGS_PLAYED))) > CROSSINGS_PLAYED


def _too_tight(round_: CandyRound, seat: Seat, at: Point, late: int) -> Finding:
    hazard = min(round_.world.hazards, key=lambda each: math.dist(each.box_on(round_.tick).nearest(*at), at))
    piece = hazard.piece or seat.piece
    x, y = round_.level.in_tiled(*at)
    message = (
        f"player {seat.number + 1} gets past {piece.label} unhurt only with timing finer than 50 ms: "
        f"{late * TICK * 1000:.0f} ms late, it is hit at ({x:.0f}, {y:.0f}) at {round_.tick * TICK:.1f} s"
    )
    help_ = "slow it down, leave longer gaps, or open another way to the candy"
    return piece.finding(BEYOND_REACTION, message, help_).shown_in(round_, at=at)
