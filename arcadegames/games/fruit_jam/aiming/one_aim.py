"""How well one aim does when it is thrown on every reload, with no thought."""

import itertools
from collections.abc import Iterable
from dataclasses import replace

from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.aim import Aim, ticks_to_turn
from arcadegames.games.fruit_jam.aiming.rehearsal import Situation
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.baskets import Mover
from arcadegames.games.fruit_jam.things import deal
from arcadegames.games.fruit_jam.weather import gusts

QUICKEST_THROWS = ticks(0.4)
"""Any quicker, and a seat's throws run into each other."""
THROWS, ROUND = 40, 5
HEATS = ((5, 30), (15, 8), (THROWS, 1))
"""The throws that each aim gets, and how many aims go on."""


class Drill:
    """Short rounds of throws at the reload's pace, with each gust in turn, and nobody in the way."""

    def __init__(self, range_: Range, *, is_hasty: bool = False) -> None:
        self.range = range_
        gap = max(ticks(range_.level.reload), QUICKEST_THROWS)
        runs = zip(range(0, THROWS * gap, gap), itertools.cycle(gusts(range_.level)), deal(0))
        self._situations = [Situation(tick, gust, (), throw, is_hasty) for tick, gust, throw in runs]
        self._results: dict[Aim, list[bool]] = {}
        self._places: list[Mover] = []  # Of the basket: for each round, after each number of catches.
        for seed in range(THROWS // ROUND):
            hopper = Mover(range_.basket, seed)
            for _ in range(ROUND):
                self._places.append(Mover(range_.basket, hopped_to=hopper.place))
                if range_.basket.hop:
                    hopper.hop(0)

    def hits(self, aim: Aim, throws: int, most_misses: int = THROWS) -> int:
        """Of the first so many throws. It stops counting once it has missed more than `most_misses`."""
        range_, results = self.range, self._results.setdefault(aim, [])
        start = 1 + ticks_to_turn(range_.sling.first, aim)
        for situation in self._situations[len(results) : throws]:
            if results.count(False) > most_misses or range_.work.is_spent:
                break
            first = len(results) // ROUND * ROUND
            baskets = range_.with_target(self._places[first + sum(results[first:])])
            results.append(
                range_.shoot(aim, situation._replace(tick=start + situation.tick, baskets=baskets)).scores
            )
        return sum(results[:throws])

    def central_aims(self, spread_over: int) -> list[Aim]:
        """Straight at the middle of where the basket moves, in a calm."""
        still = self.range.with_target(Mover(replace(self.range.basket, sway=0)))
        return list(self.range.direct_aims(Situation(baskets=still), spread_over=spread_over))

    def best(self) -> tuple[Aim, float]:
        """The best aim that it finds, and the share of its throws that score."""
        range_, central = self.range, self.central_aims(60)
        for aim in central[:: len(central) // 8 + 1]:
            if self.hits(aim, THROWS, most_misses=0) == THROWS:
                return aim, 1
        aims = [*central]
        for situation in self._situations[:5]:
            aims += (*range_.few_aims(situation, 8), *range_.long_aims(situation))
        aims += (aim for aim in range_.grid() if not range_.work.is_spent and range_.shoot(aim).scores)
        if not any(self.hits(aim, HEATS[0][0]) for aim in aims):
            aims = [shot.aim for shot in range_.search() if shot.scores] or [range_.sling.first]
        for throws, places in HEATS:
            aims = self._ranked(aims, throws)[:places]
        (best,) = aims
        while (better := self._ranked([best, *range_.neighbours(best)], THROWS)[0]) != best:
            best = better
        return best, self.hits(best, THROWS) / THROWS

    def _ranked(self, aims: Iterable[Aim], throws: int) -> list[Aim]:
        return sorted(dict.fromkeys(aims), key=lambda aim: -self.hits(aim, throws))
