"""A rat that makes no slip, and plans only with what it has had time to see. It plays the real rules."""

from collections import defaultdict
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.round import Setup, ticks
from arcadegames.games.lucky_rat.bots.errands import Errands
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.reach import Gate
from arcadegames.games.lucky_rat.proof.routes import step_towards
from arcadegames.games.lucky_rat.proof.sweep import Outlook, Sweep
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.track import Edges, Run, joined, runs_of

HAZARD_FORESIGHT = ticks(3)
"""How far ahead a person can tell where a piece that hurts will be."""
TICKS_BETWEEN_PLANS = 20
STEPS_A_TICK = 5
"""What it costs to plan one tick of a route, or to note where one dropping is on one tick."""
STEPS_A_DROPPING = 25
"""What it costs the rules to put one dropping into a new sky."""


class Temper(NamedTuple):
    """How a wary rat plays."""

    home: int
    """Where it waits while it has no errand."""
    reaction: int
    """The ticks for which it must have seen a dropping. If negative, it knows of one before it falls."""
    runs_errands: bool = False
    presses_switches: bool = False
    room: int = 0
    """The places that it keeps between itself and any danger, where it can."""


class WaryRat:
    def __init__(self, level: Block, temper: Temper, budget: Budget) -> None:
        self._round, self._temper, self._budget = RatRound(level, Setup(0, 1)), temper, budget
        self._errands = Errands(self._round, 0, max(0, temper.reaction))
        self._route: dict[int, int] = {}
        """The place that it means to be in, by tick."""
        self._look_afresh()

    def play(self) -> RatRound:
        """Its round, which is unfinished if the budget runs out."""
        round_ = self._round
        while not (round_.finished or self._budget.is_spent):
            if round_.sky is not self._sky:
                self._look_afresh()
            news = self._notice()
            for tick, runs in news.items():
                self._known[tick] = joined([*runs_of(self._known.get(tick, ())), *runs])
            is_due = round_.tick % TICKS_BETWEEN_PLANS == 0 or round_.tick + 1 not in self._route
            if is_due or self._upsets_route(news):
                self._plan()
            step_towards(round_, self._route[round_.tick + 1])
        return round_

    def _look_afresh(self) -> None:
        self._sky = self._round.sky
        self._unnoticed = sorted(self._sky.threats, key=lambda each: -each.first_seen)
        self._known: dict[int, Edges] = {}
        """The danger to come that it knows of, by tick."""
        self._hazards_known_until = self._round.tick
        if self._round.tick:
            self._budget.spend(STEPS_A_DROPPING * (len(self._sky.droppings) + len(self._sky.visits)))

    def _notice(self) -> dict[int, list[Run]]:
        """The danger that it learns of on this tick, by the tick of the danger."""
        now, sky, unnoticed = self._round.tick, self._sky, self._unnoticed
        news: defaultdict[int, list[Run]] = defaultdict(list)
        seen_by = now - self._temper.reaction
        while unnoticed and unnoticed[-1].first_seen <= seen_by and not self._budget.is_spent:
            dropping = unnoticed.pop()
            for tick in range(max(dropping.low, now + 1), min(dropping.gone, self._round.last_tick) + 1):
                news[tick].append(dropping.places_hit(tick, sky.track))
                self._budget.spend(STEPS_A_TICK)
        while sky.hazards and self._hazards_known_until < min(now + HAZARD_FORESIGHT, sky.last_tick):
            self._hazards_known_until += 1
            news[self._hazards_known_until] += sky.hazard_runs(self._hazards_known_until)
        return news

    def _upsets_route(self, news: dict[int, list[Run]]) -> bool:
        room = self._temper.room
        for tick, runs in news.items():
            place = self._route.get(tick)
            if place is None or any(start - room <= place < stop + room for start, stop in runs):
                return True
        return False

    def _plan(self) -> None:
        round_, now, rat = self._round, self._round.tick, self._round.rats[0]
        self._known = {tick: self._known[tick] for tick in sorted(self._known) if tick > now}
        safe_until = round_.cannot_be_hurt_until(rat)
        danger = {tick: edges for tick, edges in self._known.items() if tick > safe_until}
        last_tick = max(self._known, default=now) + TICKS_BETWEEN_PLANS
        outlook = Outlook(danger, self._between_traps(), Gate(now, rat.place, rat.place), last_tick)
        self._route = dict(enumerate(self._best_sweep(outlook).route(self._goal()), start=now))
        self._budget.spend(STEPS_A_TICK * len(self._route))

    def _best_sweep(self, outlook: Outlook) -> Sweep:
        """It gives up its room before it risks a trap, and that before it takes a hit."""
        anywhere = outlook._replace(places=self._round.track.places)
        options = [(outlook, self._temper.room)]
        if self._temper.room:
            options.append((outlook, 0))
        if outlook.places != anywhere.places:
            options.append((anywhere, 0))
        for option, room in options:
            sweep = Sweep(option, self._budget, room=room)
            if sweep.gets_through:
                return sweep
        return Sweep(anywhere, self._budget, hits_allowed=self._round.scores[0] - 1)

    def _between_traps(self) -> range:
        """The places that it can get to without pressing a switch that does harm."""
        here, traps = self._round.rats[0].place, [trap for trap in self._errands.traps() if trap]
        start = max((trap.stop for trap in traps if trap.stop <= here), default=0)
        stop = min((trap.start for trap in traps if trap.start > here), default=self._round.track.last + 1)
        return range(start, stop)

    def _goal(self) -> int:
        temper = self._temper
        errand = (
            self._errands.most_urgent(with_switches=temper.presses_switches) if temper.runs_errands else None
        )
        if not errand:
            return temper.home
        # Going a little way in makes sure of touching it.
        depth = min(2, (len(errand) - 1) // 2)
        return min(max(self._round.rats[0].place, errand[depth]), errand[-1 - depth])
