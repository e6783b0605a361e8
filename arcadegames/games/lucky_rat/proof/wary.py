"""A rat that makes no slip, and plans only with what it has had time to see. It plays the real rules."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Setup, ticks
from arcadegames.games.lucky_rat.bots.errands import Errands
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pickup import StreetEffect
from arcadegames.games.lucky_rat.proof.reach import Gate
from arcadegames.games.lucky_rat.proof.routes import step_towards
from arcadegames.games.lucky_rat.proof.sight import BlindSpots
from arcadegames.games.lucky_rat.proof.sweep import Outlook, Sweep
from arcadegames.games.lucky_rat.rules import RatRound, pace_on_skates
from arcadegames.games.lucky_rat.world.track import Edges, Run, joined, runs_of
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.switch import Switch

HAZARD_FORESIGHT = ticks(3)
"""How far ahead a person can tell where a piece that hurts will be."""
TICKS_BETWEEN_PLANS = 20
STEPS_A_TICK = 5
"""What it costs to plan one tick of a route, or to note where one dropping is on one tick."""
STEPS_OF_RULES = 20
"""What a tick of the rules costs under an empty sky."""
STEPS_A_DROPPING = 25
"""What it costs the rules to put one dropping into a new sky, or the rat to look for one that is hidden."""


class Temper(NamedTuple):
    """How a wary rat plays."""

    home: int
    """Where it waits while it has no errand."""
    reaction: int
    """The ticks for which it must have seen a dropping. If negative, it knows of one before it falls."""
    room: int = 0
    """The places that it keeps between itself and any danger, where it can."""
    runs_errands: bool = False
    presses_switches: bool = False
    wants_every_switch: bool = False
    blind_spots: BlindSpots | None = None
    """Without them, it sees even what is hidden."""
    saves: Mapping[Box, int] = {}
    """The boxes of the pickups and switches that it leaves alone, each until a tick."""


class WaryRat:
    def __init__(self, level: Block, temper: Temper, budget: Budget) -> None:
        self._round, self._temper, self._budget = RatRound(level, Setup(0, 1)), temper, budget
        self._errands = Errands(self._round, 0, max(0, temper.reaction), self._minds)
        if temper.wants_every_switch:
            self._errands.want_every_switch()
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
            if is_due or round_.tick in self._temper.saves.values() or self._upsets_route(news):
                self._plan()
            step_towards(round_, self._route.get(round_.tick + 1, self._temper.home))
            self._budget.spend(STEPS_OF_RULES + len(round_.falling) // 4)
        return round_

    def _look_afresh(self) -> None:
        self._sky = self._round.sky
        self._unnoticed = sorted((each.first_seen, number) for number, each in enumerate(self._sky.threats))
        """A heap of the tick on which each threat may next be seen, with its place among the sky's."""
        self._known: dict[int, Edges] = {}
        """The danger to come that it knows of, by tick."""
        self._hazards_known_until = self._round.tick
        if self._round.tick:
            self._budget.spend(STEPS_A_DROPPING * (len(self._sky.droppings) + len(self._sky.visits)))

    def _notice(self) -> dict[int, list[Run]]:
        """The danger that it learns of on this tick, by the tick of the danger."""
        now, sky, unnoticed = self._round.tick, self._sky, self._unnoticed
        news: defaultdict[int, list[Run]] = defaultdict(list)
        seen_by, blind_spots = now - self._temper.reaction, self._temper.blind_spots
        while unnoticed and unnoticed[0][0] <= seen_by and not self._budget.is_spent:
            seen, number = heapq.heappop(unnoticed)
            dropping = sky.threats[number]
            if (
                blind_spots
                and seen < dropping.gone
                and blind_spots.hide_dropping(dropping, seen, self._round)
            ):
                heapq.heappush(unnoticed, (seen + 1, number))
                self._budget.spend(STEPS_A_DROPPING)
                continue
            for tick in range(max(dropping.low, now + 1), min(dropping.gone, self._round.last_tick) + 1):
                news[tick].append(dropping.places_hit(tick, sky.track))
                self._budget.spend(STEPS_A_TICK)
        while sky.hazards and self._hazards_known_until < min(now + HAZARD_FORESIGHT, sky.last_tick):
            self._hazards_known_until += 1
            news[self._hazards_known_until] += sky.hazard_runs(self._hazards_known_until)
        return news

    def _minds(self, piece: Switch | BasePickup) -> bool:
        """Whether it has had time to see a piece, and is not saving it."""
        round_, temper = self._round, self._temper
        came = round_.presence.since(piece.schedule)
        if came and round_.tick < came + temper.reaction:
            return False
        is_hidden = temper.blind_spots and temper.blind_spots.hide_piece(piece, round_)
        return not is_hidden and round_.tick >= temper.saves.get(piece.box, 0)

    def _saved(self) -> list[range]:
        """The places of what it is saving, with what it needs first at the front."""
        round_, saves = self._round, self._temper.saves
        boxes = sorted((box for box in saves if saves[box] > round_.tick), key=saves.__getitem__)
        return [places for box in boxes if (places := range(*round_.track.touching(box)))]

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
        ahead = range(now + 1, max(self._known, default=now) + TICKS_BETWEEN_PLANS + 1)
        # A sweep's rat runs one place a tick, so on skates its clock runs fast.
        skates = round_.effects.get((0, StreetEffect.SKATES), ())
        paces = (pace_on_skates(tick) if tick in skates else 1 for tick in ahead)
        clock = dict(zip(ahead, itertools.accumulate(paces), strict=True))
        danger = {clock[tick]: edges for tick, edges in self._known.items() if tick > safe_until}
        outlook = Outlook(danger, self._between_traps(), Gate(0, rat.place, rat.place), clock[ahead[-1]])
        route = self._best_sweep(outlook).route(self._goal())
        self._route = {tick: route[step] for tick, step in clock.items() if step < len(route)}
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
        return Sweep(outlook, self._budget, hits_allowed=self._round.scores[0] - 1)

    def _between_traps(self) -> range:
        """The places that it can get to without pressing a switch that does harm, or using what it saves."""
        here, traps = self._round.rats[0].place, [*filter(None, self._errands.traps()), *self._saved()]
        start = max((trap.stop for trap in traps if trap.stop <= here), default=0)
        stop = min((trap.start for trap in traps if trap.start > here), default=self._round.track.last + 1)
        return range(start, stop)

    def _goal(self) -> int:
        temper, errands = self._temper, self._errands
        errand = errands.most_urgent(with_switches=temper.presses_switches) if temper.runs_errands else None
        if not errand and (saved := self._saved()):
            errand = errands.just_outside(saved[0])
        if not errand:
            return temper.home
        # Going a little way in makes sure of touching it.
        depth = min(2, (len(errand) - 1) // 2)
        return min(max(self._round.rats[0].place, errand[depth]), errand[-1 - depth])
