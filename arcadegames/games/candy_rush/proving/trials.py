"""Bots play a mine for its proof, within a count of steps. A step is about a microsecond's work."""

import itertools
from collections.abc import Sequence

from arcadegames.engine.attempts import bot_win
from arcadegames.engine.bot import Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Event, Setup, ticks
from arcadegames.games.candy_rush.bots.bot import SKILLS, CandyBot
from arcadegames.games.candy_rush.events import Ate, SentHome
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.rules import CandyRound

STEPS, FEWEST_STEPS, STEPS_A_ROOM = 6_000_000, 2_000_000, 22
"""A large floor has used some up already, for each hero's rooms."""
TO_CLEAR, TO_LEAD, TO_WAIT, TO_RETRY = 0.35, 0.25, 0.35, 0.05
"""Their shares: for clearing the mine, for first candies, for sitting out a lead, and for the last resort."""
DEATHS_IN_VAIN = 8
"""A bot's, in a row with nothing eaten, after which the way is taken to be barred in this deal."""
CLOSE_SHAVE = 0.7
"""A round that takes more than this share of the time may not fit on another deal."""
WAY_HOME = ticks(90)
PROVER = SKILLS[Strength.HARD]._replace(glance=5, resolve=45, foresight=12, is_canny=False, spite=0)
"""A hard bot that thinks less often and leaves its rivals alone."""


class Trials:
    def __init__(self, level: Mine, seeds: Sequence[int]) -> None:
        self.level, self._seeds = level, seeds
        self.played: list[CandyRound] = []
        """The tries at clearing the mine. One that got nowhere is left open."""
        self.cleared: list[bool] = []
        """For each deal that two bots had their full chance at."""
        rooms = sum(len(level.ways(hero)) for hero in (level.heroes[0], *level.heroes))
        self._steps = max(FEWEST_STEPS, STEPS - STEPS_A_ROOM * rooms)
        self._steps_left, self._steps_to_lead = 0.0, TO_LEAD * self._steps

    def lead(self, seats: Sequence[int]) -> CandyRound | None:
        """A round in which one of these seats has had the first candy, which wins if all then stand still."""
        self._steps_left = self._steps_to_lead
        for seed, seat in zip(self._seeds, itertools.cycle(seats)):
            if (
                self._steps_left > 0
                and _leader(round_ := self._play(seed, [seat], until_a_lead=True)) == seat
            ):
                self._steps_to_lead = self._steps_left
                return round_
        return None

    def try_to_clear(self, *, alone: bool) -> None:
        """One deal that is cleared with time to spare will do. Else two bots play many, to tell how often."""
        level, self._steps_left = self.level, TO_CLEAR * self._steps
        may_be_barred = not level.candy_speed and level.colors > 1  # By poison that lies still.
        both = range(level.seats)
        for seed, seats in [(self._seeds[0], range(1))] * alone + [(seed, both) for seed in self._seeds]:
            if self._steps_left <= 0:
                return
            self.played.append(round_ := self._play(seed, seats))
            self.cleared += [round_.is_cleared] * (seats == both and self._steps_left > 0)
            is_easy = _is_clean_win(round_) and round_.tick < CLOSE_SHAVE * round_.last_tick
            if is_easy and all(self.cleared) and not may_be_barred:
                return

    def best_win(self) -> CandyRound | None:
        if wins := [each for each in self.played if each.winner]:
            return max(wins, key=_is_clean_win)
        leads = (each for each in self.played if not each.finished and _leader(each) is not None)
        lead = next(leads, None) or self.lead(range(self.level.seats))
        return lead if lead and self._sit_out(lead) else self._last_resort()

    def _play(self, seed: int, seats: Sequence[int], *, until_a_lead: bool = False) -> CandyRound:
        """Bots fill these seats, and the others stand still."""
        round_ = CandyRound(self.level, Setup(seed, max(self.level.seats, seats[-1] + 1)))
        self._steps_left -= 10 * self.level.candy_count
        bots = [CandyBot(round_, seat, Strength.HARD, PROVER) for seat in seats]
        deaths = 0
        while not round_.finished and self._steps_left > 0 and deaths < DEATHS_IN_VAIN * len(bots):
            for event in self._step(round_, bots):
                deaths = (
                    0
                    if isinstance(event, Ate)
                    else deaths + (isinstance(event, SentHome) and event.seat in seats)
                )
            if until_a_lead and _leader(round_) in seats:
                break
        return round_

    def _sit_out(self, round_: CandyRound) -> bool:
        """All leave the field, so that the candies cost nothing, and wait. True if someone then wins."""
        self._steps_left = TO_WAIT * self._steps + self._steps_to_lead
        last_tick_walked = round_.tick + WAY_HOME
        bots = [CandyBot(round_, seat, Strength.HARD, PROVER) for seat in range(round_.seats)]
        for bot in bots:
            bot.errand = bot.hero.spawn
        while not round_.finished and self._steps_left > 0:
            if round_.tick > last_tick_walked:
                bots = []
            self._step(round_, [bot for bot in bots if round_.is_in_field(bot.hero)])
        return round_.winner is not None

    def _last_resort(self) -> CandyRound | None:
        def start(seed: int) -> CandyRound:
            return CandyRound(self.level, Setup(seed, self.level.seats))

        a_candy = 1 + self.level.candy_speed / 200 + 10 / ticks(self.level.time_limit)
        most_ticks = int(
            TO_RETRY * self._steps / (200 + 5 * len(self.level.carts) + a_candy * self.level.candy_count)
        )
        wins = (bot_win(start, CandyBot, seat, most_ticks) for seat in range(self.level.seats))
        return next(filter(None, wins), None)

    def _step(self, round_: CandyRound, bots: Sequence[CandyBot]) -> list[Event]:
        """The candies count for more than they cost here, since a proof is played again."""
        level, inputs = self.level, [Input.NONE] * round_.seats
        level.hero_floor.steps = level.candy_floor.steps = 0
        for bot in bots:
            inputs[bot.seat] = bot.choose()
        events = round_.step(inputs)
        steps = 10 + 5 * len(level.carts) + len(bots) * (12 + len(level.carts) / 2 + len(level.caves) / 10)
        if bots or any(map(round_.is_in_field, round_.heroes)):
            steps += 0.5 * len(round_.candies)
        self._steps_left -= steps + level.hero_floor.steps + 3 * level.candy_floor.steps
        return events


def _leader(round_: CandyRound) -> int | None:
    best = max(round_.scores)
    return round_.scores.index(best) if round_.scores.count(best) == 1 else None


def _is_clean_win(round_: CandyRound) -> bool:
    return round_.is_cleared and round_.winner is not None
