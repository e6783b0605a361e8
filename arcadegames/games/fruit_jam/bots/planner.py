"""How a bot chooses its next throw: an aim and a moment that forgive a slip."""

import itertools
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.chance import Chance
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.bots.errands import keys_to_the_basket, pressable, shots_at
from arcadegames.games.fruit_jam.bots.outlook import Outlook
from arcadegames.games.fruit_jam.bots.practice import TURNING_BOTTLE, Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal, Shot, Situation
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import Aim
from arcadegames.games.fruit_jam.world.projectiles import Item

LOW_ARCS = 8
"""It picks among this many of the lowest arcs, which stay on screen and land soon."""
FORGIVING = 3
"""How many powers in a row, and moments in a row, must score for it to trust a throw."""
MOMENT_TICKS = 6
WAITS = range(0, ticks(6), 2 * MOMENT_TICKS)
"""How long it thinks of waiting for a gap."""
ERRAND_WAITS = WAITS[:12:3]
LIKING_FOR_PICKUPS = 0.6
"""How often it goes for a pickup that is there, unless it leads."""
OPENINGS_COMPARED = 6
STEPS_A_TICK = 900
"""How fast it thinks. Thinking is spread over ticks, so that the game does not stall before each throw."""
FIRST_SEARCH_PAUSE = ticks(8)
"""The least time between two searches of every aim. It doubles for as long as they find nothing."""


class Opening(NamedTuple):
    room: int
    """How many powers in a row score, times how many moments."""
    shot: Shot


class Planner:
    def __init__(self, round_: FruitRound, seat: int, chance: Chance, budget: Budget) -> None:
        self._round, self._seat, self._chance = round_, seat, chance
        self._budget = budget
        self._steps_allowed = 0.0
        self.practice = Practice(Rehearsal(round_.level, round_.layout), round_.spots[seat], budget)
        self._favourites: dict[float, Aim] = {}  # The last good aim in each gust.
        self._angle: int | None = None
        self._thoughts: Iterator[Shot] | None = None
        self._openings: list[Opening] = []
        self._next_search, self._search_pause = 0, FIRST_SEARCH_PAUSE

    @property
    def is_thinking(self) -> bool:
        return self._thoughts is not None

    def start(self, earliest: int) -> None:
        """Starts to think of a throw on this tick or a later one."""
        self._thoughts, self._openings = self._try_aims(earliest), []
        self._steps_allowed = self._budget.spent

    def stop(self) -> None:
        self._thoughts = None

    def think(self) -> Shot | None:
        """Does one tick's thinking. When that ends the thinking, it gives the best throw found, if any."""
        self._steps_allowed += STEPS_A_TICK
        while self._thoughts and self._budget.spent < self._steps_allowed:
            if next(self._thoughts, None) is None:
                self.stop()
        if self.is_thinking or not self._openings:
            return None
        shot = max(self._openings, key=lambda opening: opening.room).shot
        if not shot.situation.goal:
            self._favourites[shot.situation.gust], self._angle = shot.aim, shot.aim.angle
        self._next_search, self._search_pause = 0, FIRST_SEARCH_PAUSE
        return shot

    def change_arc(self) -> None:
        """Makes it choose its next arc afresh, and not stay near the last."""
        self._angle = None

    def _try_aims(self, earliest: int) -> Iterator[Shot]:
        """Collects openings, and pauses after each shot. It stops at the first idea that gives any."""
        enough_room = FORGIVING**2 if self._round.layout.needs_timing else FORGIVING
        for shots in self._ideas(earliest):
            for shot in shots:
                if shot.scores:
                    opening = yield from self._widened(shot, earliest)
                    self._openings.append(opening)
                    if opening.room >= enough_room or len(self._openings) == OPENINGS_COMPARED:
                        return
                yield shot
            if self._openings:
                return

    def _ideas(self, earliest: int) -> Iterator[Iterator[Shot]]:
        """In this order: a pickup, a switch that opens the basket, the basket, any switch, and every aim."""
        round_, practice, switches = self._round, self.practice, pressable(self._round)
        moments = [self._situation(earliest + wait) for wait in ERRAND_WAITS]
        pickups = [each.piece for each in round_.pickups if each.can_be_taken]
        if pickups and round_.leader != self._seat and self._chance.between(0, 1) < LIKING_FOR_PICKUPS:
            yield shots_at(practice, self._chance.pick(pickups), moments)
        for switch in keys_to_the_basket(practice, switches, self._situation(earliest)):
            yield shots_at(practice, switch, moments)
        yield self._likely_shots(earliest)
        if not round_.lids_until():
            still_off = (switch for switch in switches if switch.id not in round_.switches_on)
            for switch in self._chance.shuffled(still_off):
                yield shots_at(practice, switch, moments)
            yield self._whole_search(earliest)

    def _likely_shots(self, earliest: int) -> Iterator[Shot]:
        needs_timing = self._round.layout.needs_timing
        for wait in WAITS if needs_timing else (0,):
            situation = self._situation(earliest + wait)._replace(must_be_prompt=needs_timing)
            yield from self.practice.shots(self._likely_aims(situation), situation)

    def _whole_search(self, earliest: int) -> Iterator[Shot]:
        """It breaks off when the flag tells of another wind, in which a likely aim may do."""
        round_, situation = self._round, self._situation(earliest)
        if round_.tick < self._next_search or self.practice.needs_another_gust(situation):
            return
        for shot in self.practice.search(situation):
            self._next_search = round_.tick + self._search_pause
            if round_.weather.forecast(round_.tick, max(earliest, round_.tick)) != situation.gust:
                break
            yield shot
        self._search_pause *= 2

    def _situation(self, tick: int) -> Situation:
        """A bot sees what it holds, but not how that will spin."""
        round_, kind = self._round, self._round.players[self._seat].in_hand.kind
        item = Item(kind, TURNING_BOTTLE.spin) if self.practice.fits(kind) else self.practice.test_item
        gust = round_.weather.forecast(round_.tick, tick)
        return Situation(tick, gust, round_.baskets, item, outlook=Outlook.of(round_))

    def _likely_aims(self, situation: Situation) -> list[Aim]:
        """Aims like its last good throw; or, at first and after a run of misses, arcs picked at random."""
        practice, angle = self.practice, self._angle
        aims = self._chance.shuffled(itertools.islice(practice.direct_aims(situation, samples=60), LOW_ARCS))
        favourite = self._favourites.get(situation.gust)
        known = [favourite] if favourite else []
        if angle is None:
            banks = self._chance.shuffled(practice.bank_aims(situation))
            return [*aims[:2], *known, *banks[:2]]
        similar = sorted(aims, key=lambda aim: abs(aim.angle - angle))[:1]
        if practice.basket.hop or practice.basket.sway:
            return [*similar, *known, *aims[:1]]
        return [*known, *similar, *aims[:1]]

    def _widened(self, shot: Shot, earliest: int) -> Generator[Shot, None, Opening]:
        """The middle of the powers, and then of the moments, that score round a scoring shot."""
        practice, (angle, power), situation = self.practice, shot.aim, shot.situation

        def harder(steps: int) -> Shot:
            return practice.shoot(practice.sling.clamped(Aim(angle, power + steps)), situation)

        powers = yield from _scoring_run(shot, harder)
        best = powers[len(powers) // 2]
        if not self._round.layout.needs_timing:
            return Opening(len(powers), best)

        def later(steps: int) -> Shot:
            return practice.shoot(best.aim, situation._replace(tick=situation.tick + steps * MOMENT_TICKS))

        moments = yield from _scoring_run(best, later)
        middle = moments[len(moments) // 2]
        room = min(len(powers), FORGIVING) * min(len(moments), FORGIVING)
        return Opening(room, middle if middle.situation.tick >= earliest else best)


def _scoring_run(shot: Shot, varied: Callable[[int], Shot]) -> Generator[Shot, None, list[Shot]]:
    """The shots in a row that score on both sides of this one. `varied` gives the one so many steps away."""
    run = {0: shot}
    for direction in (1, -1):
        for distance in range(1, FORGIVING + 1):
            neighbour = varied(direction * distance)
            yield neighbour
            if not neighbour.scores:
                break
            run[direction * distance] = neighbour
    return [run[steps] for steps in sorted(run)]
