"""How well one aim does when it is thrown on every reload, with no thought."""

import itertools
from collections.abc import Iterable
from dataclasses import replace

from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Situation
from arcadegames.games.fruit_jam.world.aim import Aim, ticks_to_turn
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.projectiles import deal
from arcadegames.games.fruit_jam.world.weather import gusts

TICKS_BETWEEN_THROWS = ticks(0.4)
"""Any quicker, and a seat's throws run into each other."""
THROWS, THROWS_A_ROUND = 40, 5
HEATS = ((5, 30), (15, 8), (THROWS, 1))
"""For each heat of the contest between aims: the throws that each aim gets, and how many aims go on."""


class Drill:
    """Short rounds of throws at the reload's pace, with each gust in turn, and nobody in the way."""

    def __init__(self, practice: Practice, *, must_be_prompt: bool = False) -> None:
        self._practice = practice
        gap = max(ticks(practice.level.reload), TICKS_BETWEEN_THROWS)
        throws = zip(range(0, THROWS * gap, gap), itertools.cycle(gusts(practice.level)), deal(0))
        self._situations = [Situation(tick, gust, (), item, must_be_prompt) for tick, gust, item in throws]
        self._results: dict[Aim, list[bool]] = {}
        self._targets: list[Catcher] = []  # For each round, the basket after each number of catches.
        for seed in range(THROWS // THROWS_A_ROUND):
            basket = Catcher(practice.basket, seed)
            for _ in range(THROWS_A_ROUND):
                self._targets.append(Catcher(practice.basket, hopped_to=basket.place))
                basket.hop(0)

    def hits(self, aim: Aim, throws: int, misses_allowed: int = THROWS) -> int:
        """How many of the aim's first `throws` score. It stops counting after too many misses."""
        practice, results = self._practice, self._results.setdefault(aim, [])
        aimed_at = 1 + ticks_to_turn(practice.sling.first_aim, aim)
        for situation in self._situations[len(results) : throws]:
            if results.count(False) > misses_allowed or practice.budget.is_spent:
                break
            round_start = len(results) - len(results) % THROWS_A_ROUND
            baskets = practice.baskets_with(self._targets[round_start + sum(results[round_start:])])
            shot = practice.shoot(aim, situation._replace(tick=aimed_at + situation.tick, baskets=baskets))
            results.append(shot.scores)
        return sum(results[:throws])

    def central_aims(self, samples: int) -> list[Aim]:
        """Aims straight at the middle of where the basket moves, in a calm."""
        baskets = self._practice.baskets_with(Catcher(replace(self._practice.basket, sway=0)))
        return list(self._practice.direct_aims(Situation(baskets=baskets), samples=samples))

    def best(self) -> tuple[Aim, float]:
        """The best aim that it finds, and the share of that aim's throws that score."""
        practice, central = self._practice, self.central_aims(60)
        for aim in central[:: len(central) // 8 + 1]:
            if self.hits(aim, THROWS, misses_allowed=0) == THROWS:
                return aim, 1
        aims = [*central]
        for situation in self._situations[:THROWS_A_ROUND]:
            aims += (*practice.few_aims(situation, 8), *practice.bank_aims(situation))
        aims += (shot.aim for shot in practice.shots(practice.grid()) if shot.scores)
        if not any(self.hits(aim, THROWS_A_ROUND) for aim in aims):
            aims = [shot.aim for shot in practice.search() if shot.scores] or [practice.sling.first_aim]
        for throws, places in HEATS:
            aims = self._ranked(aims, throws)[:places]
        (best,) = aims
        while (better := self._ranked([best, *practice.neighbours(best)], THROWS)[0]) != best:
            best = better
        return best, self.hits(best, THROWS) / THROWS

    def _ranked(self, aims: Iterable[Aim], throws: int) -> list[Aim]:
        return sorted(dict.fromkeys(aims), key=lambda aim: -self.hits(aim, throws))
