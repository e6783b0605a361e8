"""Whether a person could survive a street.

The solver knows the whole sky and never slips, which is true of no person. Each fault here rests on a
round that was lost under the real rules.
"""

from collections import defaultdict
from collections.abc import Iterator

from arcadegames.engine.budget import Budget
from arcadegames.engine.round import Setup, ticks
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.reach import Gate
from arcadegames.games.lucky_rat.proof.routes import played, step_towards, steps_for
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.sweep import Outlook, Sweep
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.sky import Sky, sky_of
from arcadegames.games.lucky_rat.world.track import Edges, Run, joined, runs_of
from arcadegames.games.lucky_rat.world.traits import Shelters

FINEST_TIMING_MS, REACTION_MS = 50, 250
REACTION_TICKS = steps_for(REACTION_MS)
HAZARD_FORESIGHT = ticks(3)
"""How far ahead a person can tell where a piece that hurts will be."""
TICKS_BETWEEN_PLANS = 20
SHELTERS_TRIED = 3
STEPS = 1_500_000
STEPS_A_TICK = 5
"""What it costs to plan one tick of a route, or to note where one dropping is on one tick."""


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
    rounds = (played(level, [place + error for place in solution.route]) for error in (room, -room))
    return next((round_ for round_ in rounds if not round_.winner), None)


def wary_round(level: Block, budget: Budget) -> RatRound:
    """The best round of a `WaryRat`, over the places where a person might choose to wait.

    The round is unfinished if the budget ran out before one was won.
    """
    budget, losses = budget.part(STEPS), []
    for home in dict.fromkeys(_homes(level)):
        round_ = WaryRat(level, home, budget).play()
        if round_.winner or not round_.finished:
            return round_
        losses.append(round_)
    return max(losses, key=lambda round_: round_.tick)


def _homes(level: Block) -> Iterator[int]:
    sky = sky_of(level)
    track = sky.track
    yield track.last // 2
    yield track.start
    if calm := _longest_calm_stretch(sky):
        yield calm[len(calm) // 2]
    for shelter in level.traits(Shelters)[:SHELTERS_TRIED]:
        yield round((shelter.box.centre.x - track.left) / track.step)


def _longest_calm_stretch(sky: Sky) -> range:
    """The most places in a row on which no dropping lands too soon for a rat to step aside."""
    sudden = (each for each in sky.threats if each.low - each.first_seen < 2 * REACTION_TICKS)
    struck = joined(each.places_hit(each.gone, sky.track) for each in sudden)
    return max((range(*run) for run in runs_of(sky.track.outside(struck))), key=len, default=range(0))


class WaryRat:
    """A rat that makes no mistake, but knows only of what has been in sight for a person's reaction time.

    It keeps as near to its home as is safe.
    """

    def __init__(self, level: Block, home: int, budget: Budget) -> None:
        self._round, self._home, self._budget = RatRound(level, Setup(0, 1)), home, budget
        self._unnoticed = sorted(self._round.sky.threats, key=lambda each: -each.first_seen)
        self._known: dict[int, Edges] = {}
        """The danger to come that it knows of, by tick."""
        self._hazards_known_until = 0
        self._route: dict[int, int] = {}
        """The place that it means to be in, by tick."""

    def play(self) -> RatRound:
        round_ = self._round
        while not (round_.finished or self._budget.is_spent):
            news = self._notice()
            for tick, runs in news.items():
                self._known[tick] = joined([*runs_of(self._known.get(tick, ())), *runs])
            is_due = round_.tick % TICKS_BETWEEN_PLANS == 0 or round_.tick + 1 not in self._route
            if is_due or self._upsets_route(news):
                self._plan()
            step_towards(round_, self._route[round_.tick + 1])
        return round_

    def _notice(self) -> dict[int, list[Run]]:
        """The danger that it learns of on this tick, by the tick of the danger."""
        now, sky = self._round.tick, self._round.sky
        news: defaultdict[int, list[Run]] = defaultdict(list)
        unnoticed = self._unnoticed
        while unnoticed and unnoticed[-1].first_seen + REACTION_TICKS <= now and not self._budget.is_spent:
            dropping = unnoticed.pop()
            for tick in range(max(dropping.low, now + 1), min(dropping.gone, sky.last_tick) + 1):
                news[tick].append(dropping.places_hit(tick, sky.track))
                self._budget.spend(STEPS_A_TICK)
        while sky.hazards and self._hazards_known_until < min(now + HAZARD_FORESIGHT, sky.last_tick):
            self._hazards_known_until += 1
            news[self._hazards_known_until] += sky.hazard_runs(self._hazards_known_until)
        return news

    def _upsets_route(self, news: dict[int, list[Run]]) -> bool:
        for tick, runs in news.items():
            if tick not in self._route or any(start <= self._route[tick] < stop for start, stop in runs):
                return True
        return False

    def _plan(self) -> None:
        round_, now, rat = self._round, self._round.tick, self._round.rats[0]
        coming = sorted(tick for tick in self._known if tick > max(now, rat.safe_until))
        self._known = {tick: self._known[tick] for tick in coming}
        last_tick = max(coming, default=now) + TICKS_BETWEEN_PLANS
        outlook = Outlook(self._known, round_.track.places, Gate(now, rat.place, rat.place), last_tick)
        sweep = Sweep(outlook, self._budget)
        if not sweep.gets_through:
            sweep = Sweep(outlook, self._budget, hits_allowed=round_.scores[0] - 1)
        self._route = dict(enumerate(sweep.route(self._home), start=now))
        self._budget.spend(STEPS_A_TICK * len(self._route))
