"""One seat plays a real round alone: it rehearses each throw, and then makes it with the keys."""

import itertools
import math
from collections import Counter

from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Setup, ticks
from arcadegames.games.fruit_jam.bots.errands import LEAD, keys_to_the_basket, pressable, shots_at
from arcadegames.games.fruit_jam.bots.one_aim import TICKS_BETWEEN_THROWS
from arcadegames.games.fruit_jam.bots.outlook import Outlook
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Shot, Situation
from arcadegames.games.fruit_jam.events import Caught
from arcadegames.games.fruit_jam.proof.chances import all_shots, chances
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import Aim, ticks_to_turn
from arcadegames.games.fruit_jam.world.projectiles import Kind
from arcadegames.levels.timing import NEVER
from arcadegames.wiring.switch import Switch

AIMS_REMEMBERED = 2
SEARCHES_IN_VAIN = {Kind.APPLE: 1, Kind.PEAR: 1, Kind.BOTTLE: 2}
"""After so many in a row, it throws that kind away. A bottle gets a second, since each spins differently."""
SMALL_EFFORT = 0.15
"""The share of the work that a search gets after one that found nothing, or if a switch may help."""
TICKS_TO_AIM = ticks(0.6)
STEPS_TO_REACH_A_SWITCH = 200_000
AIMS_AT_THE_BELL = 40
"""How many it tries for one last catch, once a throw would land too late."""
FAIR_SEARCH = 300
"""With fewer aims tried than this, finding none says little."""
SHAPE_COST = 100
"""In steps of a budget, for putting one shape into a round's arena."""


class Solo:
    """It presses switches and waits for a gap or a gust if it must, and throws away what cannot score."""

    def __init__(self, practice: Practice, seed: int) -> None:
        self.practice = practice
        self.round = FruitRound(practice.level, Setup(seed, max(practice.level.seats, practice.spot + 1)))
        self.seat = self.round.spots.index(practice.spot)
        practice.budget.spend(SHAPE_COST * len(self.round.arena.trait_of))
        self.hits: list[Shot] = []
        """The rehearsals of the throws that should score."""
        self.longest_wait = range(0)
        """The ticks for which it was ready to throw, but had to wait for a chance."""
        self.aims_in_vain = 0
        """How many aims it has tried since it last found one that scores."""
        self.in_vain_since = 0
        """The tick on which it tried the first of those."""
        self.nearest_miss = math.inf
        """How near the best of those came to the middle of the mouth, in px."""
        self.was_too_late = False
        """Whether one of those would have scored after the end of the round."""
        self._player = self.round.players[self.seat]
        self._best_miss = self._player.aim
        self._searches_in_vain: Counter[Kind] = Counter()
        self._throws_at: Counter[int] = Counter()  # By switch, since the last throw that was meant to score.

    @property
    def score(self) -> int:
        return self.round.scores[self.seat]

    @property
    def has_won(self) -> bool:
        return self.round.winner == self.seat + 1 and self.score > 0

    @property
    def is_stuck(self) -> bool:
        """Whether it has searched in vain with every kind of item."""
        return not any(map(self._is_worth_a_search, Kind))

    @property
    def last_catch(self) -> int:
        """The tick of the round's latest catch, or 0."""
        return max((tick for tick, event in self.round.log if isinstance(event, Caught)), default=0)

    @property
    def has_searched_fairly(self) -> bool:
        return self.aims_in_vain >= FAIR_SEARCH

    @property
    def was_cut_short(self) -> bool:
        """Whether the budget ran out while it was still finding throws."""
        return self.practice.budget.is_spent and not self._searches_in_vain

    def situation(self, tick: int) -> Situation:
        return Situation(
            tick,
            self.round.weather.gust(tick),
            self.round.baskets,
            self._player.in_hand,
            outlook=Outlook.of(self.round),
        )

    def throw_next(self) -> bool:
        """Throws what it holds. Returns False, and does not throw, if there is no use in going on."""
        round_, budget = self.round, self.practice.budget
        if round_.finished or budget.is_spent or self.is_stuck or self._earliest() >= round_.last_tick:
            return False
        once_aimed = self.situation(self._earliest() + TICKS_TO_AIM)
        if any(map(self.press, keys_to_the_basket(self.practice, self._switches_to_try(), once_aimed))):
            return True
        if shot := self._scoring_shot():
            self._throws_at.clear()
            self.longest_wait = max(self.longest_wait, range(self._earliest(), shot.situation.tick), key=len)
        elif any(map(self.press, self._switches_to_try())):
            return True
        elif self._next_change < round_.last_tick:
            self.wait_until(self._next_change)
            return True
        elif self.was_too_late or budget.is_spent or 0 < self.score <= round_.level.throw_cost:
            return False
        else:
            shot = self._once_aimed(self.practice.shoot(self._best_miss, self.situation(self._earliest())))
        if shot.scores:
            self.hits.append(shot)
        self._throw(shot.aim, shot.situation.tick)
        in_the_air = sum(projectile.kind.points for projectile in round_.arena.projectiles)
        if self.practice.basket.hop or self.score + in_the_air >= round_.level.target:
            self.let_throws_land()
        return True

    def press(self, switch: Switch) -> bool:
        """Throws at a switch and waits for the hit. Returns False if it finds no way, or has tried enough."""
        round_, practice = self.round, self.practice.limited_to(STEPS_TO_REACH_A_SWITCH)
        if switch not in self._switches_to_try():
            return False
        situations = chances(practice, round_.weather, self.situation(self._earliest()))
        every_aim = practice.search(situations[0]._replace(goal=switch)) if situations else ()
        shots = itertools.chain(shots_at(practice, switch, situations), every_aim)
        aimed = (self._once_aimed(shot) for shot in shots if shot.scores)
        shot = next((each for each in aimed if each.scores), None)
        self._throws_at[switch.id] += 1 if shot else 2 * switch.presses
        if shot is None or round_.finished:
            return False
        self._throw(shot.aim, shot.situation.tick)
        self.wait_until(shot.lands_at + 1)
        self._searches_in_vain.clear()
        return True

    def score_once(self) -> None:
        """Throws until it has one more catch, or there is no use in going on."""
        catches = self.round.catches(self.seat)
        self._throws_at.clear()
        while self.round.catches(self.seat) == catches and self.throw_next():
            self.let_throws_land()

    def wait_until(self, tick: int) -> None:
        while self.round.tick < tick and not self.round.finished:
            self._step(Input.NONE)

    def let_throws_land(self) -> None:
        while self.round.arena.projectiles and not self.round.finished:
            self._step(Input.NONE)

    def finish(self) -> None:
        """Lets its throws land, and waits for the end of the round if it then has a lead to keep."""
        self.let_throws_land()
        if self.score > 0:
            self.wait_until(self.round.last_tick)

    @property
    def _next_change(self) -> int:
        """The next tick on which a switch has gone off by itself, or one that is worth a try is near."""
        round_ = self.round
        coming = self._switches_to_try(within=round_.last_tick - round_.tick)
        near = (round_.presence.next_stay(switch.schedule).start - LEAD for switch in coming)
        gone_off = (switch.off_at + 1 for switch in round_.switches.values())
        return min((tick for tick in (*near, *gone_off) if tick > round_.tick), default=NEVER)

    def _switches_to_try(self, within: int = LEAD) -> list[Switch]:
        """Those that it has not yet worked twice in vain, the least tried first."""
        untried = (
            each for each in pressable(self.round, within) if self._throws_at[each.id] < 2 * each.presses
        )
        return sorted(untried, key=lambda each: self._throws_at[each.id])

    def _is_worth_a_search(self, kind: Kind) -> bool:
        """A pear is larger than an apple, so it is given up with the apple."""
        if kind is Kind.PEAR and not self._is_worth_a_search(Kind.APPLE):
            return False
        may_fit = kind is Kind.BOTTLE or self.practice.fits(kind)
        return may_fit and self._searches_in_vain[kind] < SEARCHES_IN_VAIN[kind]

    def _scoring_shot(self) -> Shot | None:
        """A shot with the item in hand that can be aimed in time, and lands before the round ends."""
        practice, round_, item = self.practice, self.round, self._player.in_hand
        if not self._is_worth_a_search(item.kind):
            return None
        situations = chances(practice, round_.weather, self.situation(self._earliest()))
        may_need_a_switch = bool(self._switches_to_try()) or self._next_change < round_.last_tick
        effort = SMALL_EFFORT if self._searches_in_vain or may_need_a_switch else 1
        known = list({hit.aim: hit for hit in reversed(self.hits)}.values())[:AIMS_REMEMBERED]
        if not self.aims_in_vain:
            self.in_vain_since = round_.tick
        for rehearsed in all_shots(practice, situations, known, effort):
            shot = self._once_aimed(rehearsed) if rehearsed.scores else rehearsed
            if shot.scores and shot.lands_at <= round_.last_tick:
                self._searches_in_vain.clear()
                self.aims_in_vain, self.nearest_miss, self.was_too_late = 0, math.inf, False
                return shot
            self.aims_in_vain += 1
            self.was_too_late |= shot.scores
            if self.was_too_late and self.hits and self.aims_in_vain > AIMS_AT_THE_BELL:
                break
            if (miss := practice.miss(shot)) < self.nearest_miss:
                self.nearest_miss, self._best_miss = miss, shot.aim
        if not (practice.budget.is_spent or may_need_a_switch):
            self._searches_in_vain[item.kind] += 1
        return None

    def _once_aimed(self, shot: Shot) -> Shot:
        """The same shot, or a later one if the keys cannot reach its aim by its tick."""
        tick = self.round.tick + 1 + ticks_to_turn(self._player.aim, shot.aim)
        if tick <= shot.situation.tick:
            return shot
        return self.practice.shoot(
            shot.aim, shot.situation._replace(tick=tick, gust=self.round.weather.gust(tick))
        )

    def _earliest(self) -> int:
        """The first tick on which it can throw again."""
        last = self._player.last_thrown
        clear_at = last.thrown_at + TICKS_BETWEEN_THROWS if last else 0
        return max(self.round.tick + 2, self._player.ready_at, clear_at)

    def _throw(self, aim: Aim, tick: int) -> None:
        player = self._player
        while not self.round.finished and (player.aim != aim or self.round.tick + 1 < tick):
            self._step(player.sling.keys_toward(player.aim, aim))
        self._step(Input.THROW)

    def _step(self, keys: Input) -> None:
        """Each tick is paid for twice, since a round that is won is played again."""
        for projectile in self.round.arena.projectiles:
            self.practice.budget.spend(2 * self.practice.rehearsal.surroundings.tick_cost(projectile.at))
        self.round.step([keys if seat == self.seat else Input.NONE for seat in range(self.round.seats)])
