"""A FruitJam player: it plans a throw, is a little off, and corrects its aim from its misses."""

from typing import NamedTuple

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import ticks
from arcadegames.games.fruit_jam.bots.guard import Guard
from arcadegames.games.fruit_jam.bots.lazy import LazyBot
from arcadegames.games.fruit_jam.bots.planner import Planner
from arcadegames.games.fruit_jam.bots.rehearsal import Shot
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import Aim, ticks_to_turn
from arcadegames.games.fruit_jam.world.projectiles import BEST_CATCH, Projectile

HESITATION = ticks(0.4)
"""It delays each throw by up to this much, since throws in step on mirrored aims would collide for ever."""
TIME_TO_AIM = ticks(0.6)
PATIENCE = ticks(0.4)
"""Where timing counts, it thinks again once it is this late."""
THINKS_AHEAD = ticks(2)
"""It starts to think this long before its reload ends."""
WATCH_TICKS = ticks(6)
"""It follows a throw for no longer than this."""
MISSES_BEFORE_NEW_ARC = 4
FIRST_REST, FULL_REST = ticks(2), ticks(16)
"""After finding no throw at all it rests, for twice as long each time."""


class Skill(NamedTuple):
    misjudgement: float
    """Its error on a new target or in a new wind, in steps of power."""
    correction: float
    """The share of that error which one miss removes."""
    wobble: float
    """The error of its hand on every throw, in steps of power."""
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
    is_block: bool = False


def make_bot(round_: FruitRound, seat: int, strength: Strength) -> Bot[FruitRound]:
    return LazyBot(round_, seat) if strength is Strength.LAZY else FruitBot(round_, seat, strength)


class FruitBot(Bot[FruitRound]):
    def __init__(self, round_: FruitRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self._skill = SKILLS[strength]
        self._player = round_.players[seat]
        self._planner = Planner(round_, seat, self.chance, self.thinking)
        self._target = round_.baskets[self._planner.practice.basket_index]
        self._guard = Guard(round_, seat, self._planner, self.reaction) if self._skill.blocks else None
        self._plan: Plan | None = None
        self._watched: Projectile | None = None  # Its own throw, until it sees the outcome.
        self._power_error = self.chance.error(self._skill.misjudgement)
        self._gust_judged: float = 0  # The gust for which that error holds.
        self._time_to_aim = TIME_TO_AIM
        self._rest, self._rest_until = FIRST_REST, self.reaction
        self._catches = self._misses = self._block_lands_at = 0

    def choose(self) -> Input:
        player, now = self._player, self.round.tick + 1
        if self._plan and player.last_thrown and player.last_thrown.thrown_at == now - 1:
            self._watched = None if self._plan.is_block else player.last_thrown
            self._plan = None
        if self._watched:
            self._watch(self._watched)
        if self._guard and (block := self._guard.watch(now)):
            self._planner.stop()
            self._plan, self._block_lands_at = Plan(block.aim, block.tick, is_block=True), block.meets_at
        elif self._plan is None and self._is_free_to_think(now):
            self._think(now)
        return self._keys_for(self._plan, now) if self._plan else Input.NONE

    def _keys_for(self, plan: Plan, now: int) -> Input:
        """It drops a plan whose wind or moment has passed."""
        player, guard = self._player, self._guard
        if player.aim != plan.aim:
            return player.sling.keys_toward(player.aim, plan.aim)
        if now < max(plan.tick, player.ready_at) or player.was_pressing:
            return Input.NONE
        if plan.is_block:
            return Input.THROW
        is_late = self.round.layout.needs_timing and now > plan.tick + PATIENCE
        if is_late or self.round.weather.gust(now) != plan.gust:
            self._plan = None
            return Input.NONE
        return Input.NONE if guard and (guard.expects_bottle(now) or guard.would_collide()) else Input.THROW

    @property
    def _is_hurrying(self) -> bool:
        """Against a rival who repeats one aim, it throws as fast as it can."""
        return self._guard is not None and self._guard.rival_repeats

    @property
    def _can_fire_rapidly(self) -> bool:
        """With a quick reload, it does not wait to see where its last throw lands."""
        return self._player.is_rapid and not self._target.trait.hop

    def _is_free_to_think(self, now: int) -> bool:
        if self.round.level.throw_cost >= BEST_CATCH:
            return False
        if self._watched and self._can_fire_rapidly:
            return now >= self._player.ready_at - TIME_TO_AIM
        if self._watched and (self._target.trait.hop or self.round.switches or not self._is_hurrying):
            return False
        return now >= max(self._rest_until, self._player.ready_at - THINKS_AHEAD)

    def _watch(self, thrown: Projectile) -> None:
        """Follows its throw until the outcome is plain, and learns from it."""
        now = self.round.tick
        has_dropped_past = thrown.vy > 0 and thrown.at.y > self._target.mouth(now).y + 40
        is_flying = thrown in self.round.arena.projectiles and now - thrown.thrown_at < WATCH_TICKS
        if is_flying and not has_dropped_past:
            return
        self._watched, self._rest_until = None, now + self.reaction
        catches = self.round.catches(self.seat)
        if catches == self._catches:
            self._misses += 1
            self._power_error *= 1 - self._skill.correction
            if self._misses % MISSES_BEFORE_NEW_ARC == 0:
                self._planner.change_arc()
        else:
            self._catches, self._misses = catches, 0
            if self._target.trait.hop:
                self._power_error = self.chance.error(self._skill.misjudgement)

    def _think(self, now: int) -> None:
        if not self._planner.is_thinking:
            hesitation = self.chance.below((HESITATION // 4 if self._is_hurrying else HESITATION) + 1)
            ready_at = self._block_lands_at if now <= self._block_lands_at else self._player.ready_at
            self._planner.start(max(now + self._time_to_aim, ready_at) + hesitation)
        shot = self._planner.think()
        if self._planner.is_thinking:
            return
        if shot and shot.lands_at <= self.round.last_tick:
            self._plan_for(shot, now)
            return
        self._take_a_rest(now)
        is_trailing = self.round.scores[self.seat] < max(self.round.scores)
        if shot is None and is_trailing and not self.round.lids_until():  # It has nothing to lose.
            any_aim = self.chance.pick(self._planner.practice.grid())
            self._plan = Plan(any_aim, now, self.round.weather.gust(now))

    def _take_a_rest(self, now: int) -> None:
        """It looks again soon where things come and go, and whenever the wind changes."""
        self._rest_until = now + self._rest
        self._rest = min(2 * self._rest, FULL_REST)
        if self.round.layout.schedules or self.round.pickups:
            self._rest_until = min(self._rest_until, now + FIRST_REST)
        if self.round.level.gust:
            self._rest_until = min(self._rest_until, self.round.weather.next_spell(now))

    def _plan_for(self, shot: Shot, now: int) -> None:
        """Plans the rehearsed throw as well as its skill allows, if there is time to aim it."""
        skill, needs_timing = self._skill, self.round.layout.needs_timing
        tick, gust = shot.situation.tick, shot.situation.gust
        if gust != self._gust_judged:
            self._gust_judged, self._power_error = gust, self.chance.error(skill.misjudgement)
        power = shot.aim.power + round(self._power_error + self.chance.error(skill.wobble))
        aim = self._player.sling.clamped(Aim(shot.aim.angle, power))
        late_by = now + ticks_to_turn(self._player.aim, aim) - tick
        if needs_timing and late_by > 0:
            self._time_to_aim += min(late_by, self._time_to_aim // 2)
            return
        self._time_to_aim, self._rest = max(TIME_TO_AIM, self._time_to_aim * 2 // 3), FIRST_REST
        slip = round(self.chance.error(skill.mistiming)) if needs_timing else 0
        self._plan = Plan(aim, tick + slip, gust)
