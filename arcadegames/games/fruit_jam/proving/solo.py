"""One seat plays alone, at the reload's pace: it rehearses each throw, and then makes it with the keys."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Setup, ticks
from arcadegames.games.fruit_jam.aim import Aim, ticks_to_turn
from arcadegames.games.fruit_jam.aiming.one_aim import QUICKEST_THROWS
from arcadegames.games.fruit_jam.aiming.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.aiming.work import SHAPE
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.things import deal

DEALS = 32
MOST_THROWS_WEIGHED = 400
SEARCHES_IN_VAIN = 4
"""In a row, after which it stops throwing."""
WAITS = range(0, ticks(8), 20)
"""How long it may wait for a gap."""
WORK_TO_FINISH = 600_000
"""For what is in the air when it stops throwing."""


class Deal(NamedTuple):
    seed: int
    throws: int
    """After so many catches its score is at the target, or else at its highest."""
    score: int


def deals(level: Beach) -> list[Deal]:
    """The first deal and the kindest, as far as they can give a lead."""
    most = min(MOST_THROWS_WEIGHED, 1 + ticks(level.time_limit) // max(ticks(level.reload), QUICKEST_THROWS))

    def weighed(seed: int) -> Deal:
        best = Deal(seed, 0, 0)
        gains = (throw.kind.points - level.throw_cost for throw in itertools.islice(deal(seed), most))
        for throws, score in enumerate(itertools.accumulate(gains), 1):
            if score > best.score:
                best = Deal(seed, throws, min(score, level.target))
            if score >= level.target:
                break
        return best

    kindest = max(map(weighed, range(DEALS)), key=lambda each: (each.score, -each.throws))
    return [each for each in dict.fromkeys((weighed(0), kindest)) if each.score]


class Solo:
    def __init__(self, range_: Range, dealt: Deal, good_aim: Aim) -> None:
        level = range_.level
        self.range, self.work, self._dealt = range_, range_.work, dealt
        self.round = FruitRound(level, Setup(dealt.seed, level.seats))
        self.work.done += 2 * SHAPE * len(self.round.arena.names)
        self.player = self.round.players[range_.seat]
        self._good_aims = [good_aim]
        self._throws = 0
        self._is_too_late = False
        self.out_of_work_at: int | None = None
        self.is_stuck = False

    def play(self) -> None:
        """To the round's end, unless even that takes too much work."""
        round_, in_vain = self.round, 0
        while not round_.finished and not self.work.is_spent and self._is_worth_going_on():
            fits = self.range.fits(self.player.in_hand.kind)
            shot = self._scoring_shot() if fits else None
            in_vain = 0 if shot else in_vain + fits
            self.is_stuck = in_vain == SEARCHES_IN_VAIN
            if self.is_stuck or self.work.is_spent or (self._is_too_late and not shot):
                break
            if shot:
                self._good_aims = list(dict.fromkeys([shot.aim, *self._good_aims]))[:4]
                self._throw(shot.aim, shot.situation.tick)
            else:  # What will not go in is thrown away, to get at the next.
                self._throw(self.player.aim, self._earliest())
            while round_.arena.things and self._must_see_it_land() and self._step(Input.NONE):
                pass
        if self.work.is_spent:
            self.out_of_work_at = self._earliest()
        self.work.allow(WORK_TO_FINISH)
        while self._step(Input.NONE):
            pass

    def _is_worth_going_on(self) -> bool:
        dealt = self._dealt
        if self._earliest() >= self.round.last_tick:
            return False
        is_losing_game = self.round.level.throw_cost > 10 and dealt.score < self.round.level.target
        return not (is_losing_game and self._throws >= dealt.throws)

    def _must_see_it_land(self) -> bool:
        round_ = self.round
        in_the_air = sum(thing.kind.points for thing in round_.arena.things)
        return (
            bool(self.range.basket.hop) or round_.scores[self.range.seat] + in_the_air >= round_.level.target
        )

    def _earliest(self) -> int:
        last = self.player.last_thrown
        return max(self.round.tick + 2, self.player.ready_at, last.born + QUICKEST_THROWS if last else 0)

    def _scoring_shot(self) -> Shot | None:
        """One that can be aimed in time, and lands before the bell."""
        for shot in self._shots():
            if shot.scores and shot.lands_at <= self.round.last_tick:
                return shot
            self._is_too_late |= shot.scores
        return None

    def _shots(self) -> Iterator[Shot]:
        """In order of promise: what scored before, direct throws, and then a whole search."""
        range_, level, earliest = self.range, self.round.level, self._earliest()
        moments = [earliest + wait for wait in WAITS] if level.has_rhythm or level.gust else [earliest]
        moments = [tick for tick in moments if tick < self.round.last_tick]
        if not (range_.basket.hop or range_.basket.sway or level.gust):
            yield from (self._shoot(self._good_aims[0], tick) for tick in moments if not self.work.is_spent)
        for tick in moments:
            situation = self._situation(tick)
            for aim in itertools.chain(
                range_.few_aims(situation, 3), self._good_aims, range_.long_aims(situation)
            ):
                if self.work.is_spent:
                    return
                yield self._shoot(aim, tick)
        if self._is_too_late:
            return
        near = [each for aim in self._good_aims for each in (aim, *range_.neighbours(aim))]
        tick = max(earliest, self._aimed_by(near[0]))
        for shot in range_.search(self._situation(tick), near):
            if shot.scores:
                yield self._shoot(shot.aim, tick, is_hasty=False)

    def _shoot(self, aim: Aim, earliest: int, *, is_hasty: bool = True) -> Shot:
        situation = self._situation(max(earliest, self._aimed_by(aim)))
        return self.range.shoot(aim, situation._replace(is_hasty=is_hasty and self.round.level.has_rhythm))

    def _situation(self, tick: int) -> Situation:
        return Situation(tick, self.round.weather.gust(tick), self.round.baskets, self.player.in_hand)

    def _aimed_by(self, aim: Aim) -> int:
        return self.round.tick + 1 + ticks_to_turn(self.player.aim, aim)

    def _throw(self, aim: Aim, tick: int) -> None:
        player = self.player
        while player.aim != aim or self.round.tick + 1 < tick:
            if not self._step(Input.NONE if player.aim == aim else player.sling.keys_toward(player.aim, aim)):
                return
        self._step(Input.THROW)
        self._throws += 1

    def _step(self, keys: Input) -> bool:
        """False if the round is over, or the work spent."""
        round_ = self.round
        if round_.finished or self.work.is_spent:
            return False
        if round_.arena.things:
            self.work.done += self.range.rehearsal.crowding.cost_of(round_.arena.things)
        round_.step((Input.NONE, keys) if self.range.seat else (keys, Input.NONE))
        return True
