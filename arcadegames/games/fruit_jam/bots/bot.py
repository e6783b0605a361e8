"""A FruitJam player: it pictures a throw, is a little off, and corrects its aim from its misses."""

from typing import NamedTuple

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.aim import Aim, ticks_to_turn
from arcadegames.games.fruit_jam.aiming.rehearsal import Rehearsal, Shot, Steps
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.bots.guard import Guard
from arcadegames.games.fruit_jam.bots.lazy import LazyBot
from arcadegames.games.fruit_jam.bots.planner import Planner
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.things import MOST_POINTS, Thing

LONGEST_HESITATION = ticks(0.4)
"""Throws in step, on mirrored aims, would collide for ever."""
TIME_TO_AIM = ticks(0.6)
PATIENCE = ticks(0.4)
"""Where timing counts, it thinks again once it is this late."""
LOOKS_AHEAD = ticks(2)
MISSES_BEFORE_RETHINK = 4
WORK_A_TICK = 900
"""So that thinking never holds up a frame."""
FIRST_REST = ticks(2)
"""After finding no throw at all. It doubles each time."""


class Skill(NamedTuple):
    misjudgement: float
    """Its error on a new target or in a new wind, in steps of force."""
    correction: float
    """The share of that error which one miss removes."""
    wobble: float
    """The error of its hand on every throw, in steps of force."""
    mistiming: float
    """How far it lets go from the moment that it meant, in ticks."""
    blocks: bool


SKILLS = {
    Strength.EASY: Skill(misjudgement=10, correction=0.35, wobble=4.4, mistiming=12, blocks=False),
    Strength.NORMAL: Skill(misjudgement=6, correction=0.55, wobble=2.4, mistiming=6, blocks=False),
    Strength.HARD: Skill(misjudgement=2, correction=0.8, wobble=0.9, mistiming=2, blocks=True),
}


class Plan(NamedTuple):
    aim: Aim
    tick: int
    gust: float = 0
    blocks: bool = False


def make_bot(round_: FruitRound, seat: int, strength: Strength) -> Bot[FruitRound]:
    return LazyBot(round_, seat) if strength is Strength.LAZY else FruitBot(round_, seat, strength)


class FruitBot(Bot[FruitRound]):
    def __init__(
        self, round_: FruitRound, seat: int, strength: Strength, rehearsal: Rehearsal | None = None
    ) -> None:
        super().__init__(round_, seat, strength)
        self.skill = SKILLS[strength]
        self.player = round_.players[seat]
        self.range = Range(round_.level, seat, rehearsal)
        self.planner = Planner(round_, self.range, self.chance)
        self.guard = Guard(round_, self.range, self.reaction) if self.skill.blocks else None
        self.error = self.chance.error(self.skill.misjudgement)
        self.plan: Plan | None = None
        self.thinking: Steps[Shot | None] | None = None
        self.lead, self.rest, self.rest_until = TIME_TO_AIM, FIRST_REST, self.reaction
        self.watching: Thing | None = None
        self.catches = self.misses = self.blocks_at = 0
        self.gust: float = 0

    def choose(self) -> Input:
        player, now = self.player, self.round.tick + 1
        if player.last_thrown and player.last_thrown.born == now - 1 and self.plan:
            self.watching = None if self.plan.blocks else player.last_thrown
            self.plan = None
        if self.watching:
            self._watch(self.watching)
        if self.guard and (block := self.guard.block(now)):
            self.plan, self.thinking = Plan(block.aim, block.tick, blocks=True), None
            self.blocks_at = block.meets_at
        elif self.plan is None and self._is_free(now):
            self._think(now)
        if self.plan is None:
            return Input.NONE
        if player.aim != self.plan.aim:
            return player.sling.keys_toward(player.aim, self.plan.aim)
        if now < max(self.plan.tick, player.ready_at) or player.was_pressing:
            return Input.NONE
        return Input.THROW if self.plan.blocks or self._still_holds(self.plan, now) else Input.NONE

    @property
    def _presses(self) -> bool:
        """A rival who repeats one aim needs no watching, so it throws as fast as it can."""
        return self.guard is not None and self.guard.rival_repeats

    def _is_free(self, now: int) -> bool:
        is_busy = self.watching is not None and (bool(self.range.basket.hop) or not self._presses)
        can_pay = self.round.level.throw_cost < MOST_POINTS
        return can_pay and not is_busy and now >= max(self.rest_until, self.player.ready_at - LOOKS_AHEAD)

    def _still_holds(self, plan: Plan, now: int) -> bool:
        """Whether to let go now. It drops a plan whose wind or moment has passed."""
        has_passed = self.round.level.has_rhythm and now > plan.tick + PATIENCE
        if has_passed or self.round.weather.gust(now) != plan.gust:
            self.plan = None
            return False
        return not (self.guard and (self.guard.expects_bottle(now) or self.guard.is_in_the_way()))

    def _watch(self, thing: Thing) -> None:
        """Follows its throw until the outcome is plain, and learns from it."""
        now, target = self.round.tick, self.round.baskets[1 - self.seat]
        dropped_past = thing.vy > 0 and thing.at.y > target.mouth(now).y + 40
        if thing in self.round.arena.things and not dropped_past and now - thing.born < ticks(6):
            return
        self.watching, self.rest_until = None, now + self.reaction
        catches = len(self.round.caught[1 - self.seat])
        if catches == self.catches:
            self.misses += 1
            self.error *= 1 - self.skill.correction
            if self.misses % MISSES_BEFORE_RETHINK == 0:
                self.planner.forget()
            return
        self.catches, self.misses = catches, 0
        if target.basket.hop:
            self.error = self.chance.error(self.skill.misjudgement)

    def _think(self, now: int) -> None:
        if self.thinking is None:
            hesitation = self.chance.below(
                (LONGEST_HESITATION // 4 if self._presses else LONGEST_HESITATION) + 1
            )
            ready_at = self.blocks_at if now <= self.blocks_at else self.player.ready_at
            self.thinking = self.planner.picture(max(now + self.lead, ready_at) + hesitation)
        work = self.range.work
        enough = work.done + WORK_A_TICK
        try:
            while work.done < enough and not work.is_spent:
                next(self.thinking)
        except StopIteration as stop:
            self.thinking = None
            self._decide(stop.value, now)

    def _decide(self, shot: Shot | None, now: int) -> None:
        round_, skill = self.round, self.skill
        if shot is None or shot.lands_at > round_.last_tick:
            self.rest_until, self.rest = now + self.rest, 2 * self.rest
            if shot is None and round_.scores[self.seat] < round_.scores[1 - self.seat]:  # Nothing to lose.
                self.plan = Plan(self.chance.pick(self.range.grid()), now, round_.weather.gust(now))
            return
        (angle, force), (tick, gust, *_) = shot.aim, shot.situation
        if gust != self.gust:
            self.gust, self.error = gust, self.chance.error(skill.misjudgement)
        aim = self.player.sling.within(
            Aim(angle, force + round(self.error + self.chance.error(skill.wobble)))
        )
        late_by = now + ticks_to_turn(self.player.aim, aim) - tick
        if round_.level.has_rhythm and late_by > 0:
            self.lead += min(late_by, self.lead // 2)
            return
        self.lead, self.rest = max(TIME_TO_AIM, self.lead * 2 // 3), FIRST_REST
        slip = round(self.chance.error(skill.mistiming)) if round_.level.has_rhythm else 0
        self.plan = Plan(aim, tick + slip, gust)
