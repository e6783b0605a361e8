"""Whether a person could survive a street.

The solver knows the whole sky and never slips, which is true of no person. Each fault here rests on a
round that was lost under the real rules.
"""

from collections.abc import Sequence

from arcadegames.engine.budget import Budget
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.routes import played, steps_for
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.sweep import Outlook, Sweep
from arcadegames.games.lucky_rat.proof.wary import Temper, WaryRat
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.sky import Sky, sky_of
from arcadegames.games.lucky_rat.world.track import joined, runs_of
from arcadegames.games.lucky_rat.world.traits import Shelters

FINEST_TIMING_MS, REACTION_MS = 50, 250
REACTION_TICKS = steps_for(REACTION_MS)
SHELTERS_TRIED = 3
STEPS = 1_500_000


def mistimed_loss(level: Block, solution: Solution, budget: Budget) -> RatRound | None:
    """A round that is lost by running a little too far, if every way to survive needs finer timing."""
    if solution.margin_ms >= FINEST_TIMING_MS or not solution.knows_margin:
        return None
    sky, room = solution.sky, steps_for(FINEST_TIMING_MS)
    # Holding a key against the street's end takes no timing, so here a rat may overrun the ends.
    outlook = Outlook.of(sky)._replace(places=range(-room, sky.track.last + room + 1))
    sweep = Sweep(outlook, budget.part(STEPS), hits_allowed=level.slices - 1, room=room)
    if sweep.gets_through or not sweep.is_exact:
        return None
    if played(level, [sky.track.start] * len(solution.route)).winner:
        return None
    return loss_off_route(level, solution.route)


def loss_off_route(level: Block, route: Sequence[int]) -> RatRound | None:
    """A round that is lost by missing this route by the finest timing, to one side or the other."""
    room = steps_for(FINEST_TIMING_MS)
    rounds = (played(level, [place + error for place in route]) for error in (room, -room))
    return next((round_ for round_ in rounds if not round_.winner), None)


def wary_round(level: Block, budget: Budget) -> RatRound:
    """The best round of a rat with a person's reaction time, over the places where one might choose to wait.

    The round is unfinished if the budget ran out before one was won.
    """
    budget, losses = budget.part(STEPS), []
    for home in homes(level):
        round_ = WaryRat(level, Temper(home, REACTION_TICKS), budget).play()
        if round_.winner or not round_.finished:
            return round_
        losses.append(round_)
    return max(losses, key=lambda round_: round_.tick)


def homes(level: Block) -> list[int]:
    """Where a person might wait: in the middle, at the start, away from sudden droppings, or in shelter."""
    sky = sky_of(level)
    track = sky.track
    places = [track.last // 2, track.start]
    if calm := _longest_calm_stretch(sky):
        places.append(calm[len(calm) // 2])
    for shelter in level.traits(Shelters)[:SHELTERS_TRIED]:
        places.append(round((shelter.box.centre.x - track.left) / track.step))
    return list(dict.fromkeys(places))


def _longest_calm_stretch(sky: Sky) -> range:
    """The most places in a row on which no dropping lands too soon for a rat to step aside."""
    sudden = (each for each in sky.threats if each.low - each.first_seen < 2 * REACTION_TICKS)
    struck = joined(each.places_hit(each.gone, sky.track) for each in sudden)
    return max((range(*run) for run in runs_of(sky.track.outside(struck))), key=len, default=range(0))
