"""Whether surviving takes finer timing than a person has. Each fault rests on a round that was lost."""

from collections.abc import Sequence

from arcadegames.engine.budget import Budget
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.routes import played, steps_for
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.sweep import Outlook, Sweep
from arcadegames.games.lucky_rat.proof.trials import Trail, Trials
from arcadegames.games.lucky_rat.rules import RatRound

FINEST_TIMING_MS = 50
SLIP = steps_for(FINEST_TIMING_MS)
STEPS = 1_500_000


def mistimed_solution(level: Block, solution: Solution, budget: Budget) -> RatRound | None:
    """A round that is lost by running a little too far, if every way to survive needs finer timing."""
    if solution.margin_ms >= FINEST_TIMING_MS or not solution.knows_margin:
        return None
    sky = solution.sky
    # Holding a key against the street's end takes no timing, so here a rat may overrun the ends.
    outlook = Outlook.of(sky)._replace(places=range(-SLIP, sky.track.last + SLIP + 1))
    sweep = Sweep(outlook, budget.part(STEPS), hits_allowed=level.slices - 1, room=SLIP)
    if sweep.gets_through or not sweep.is_exact:
        return None
    if played(level, [sky.track.start] * len(solution.route)).winner:
        return None
    return _loss_off_route(level, solution.route)


def mistimed_trial(level: Block, trials: Trials) -> RatRound | None:
    """A round that is lost by running a little too far, if every round that was won is so fragile."""
    lost = None
    for trail in (Trail.of(round_) for round_ in trials.rounds if round_.winner):
        if trail.room >= SLIP or not (lost := _loss_off_route(level, trail.route)):
            return None
    return lost


def _loss_off_route(level: Block, route: Sequence[int]) -> RatRound | None:
    rounds = (played(level, [place + error for place in route]) for error in (SLIP, -SLIP))
    return next((round_ for round_ in rounds if not round_.winner), None)
