"""A FruitJam player: it pictures a throw, is a little off, and corrects its aim from its misses."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.engine.game import Bot, Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.aim import Aim, Arc, ticks_to_turn
from arcadegames.games.fruit_jam.arena import Kind, Thing
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.shots import PLAIN_APPLE, Range

LONGEST_HESITATION = ticks(0.4)
"""Throws in step, on mirrored aims, would collide for ever."""
TIME_TO_AIM = ticks(0.6)
MISSES_BEFORE_RETHINK = 4
LOWEST_ARCS = 12
"""It picks among these, which stay on screen and land soon."""
FORGIVING = 3
"""How many forces in a row must score for it to trust an aim."""
DIRECT_TRIES = 30
"""After this many throws pictured in vain it is hunting for a bounce, and pictures three a tick."""


class Skill(NamedTuple):
    misjudgement: float
    """Its error on a new target, in steps of force."""
    correction: float
    """The share of that error which one miss removes."""
    wobble: float
    """The error of its hand on every throw, in steps of force."""
    blocks: bool


SKILLS = {
    Strength.EASY: Skill(misjudgement=10, correction=0.35, wobble=4.4, blocks=False),
    Strength.NORMAL: Skill(misjudgement=6, correction=0.55, wobble=2.4, blocks=False),
    Strength.HARD: Skill(misjudgement=2, correction=0.8, wobble=0.9, blocks=True),
}


class Plan(NamedTuple):
    aim: Aim
    tick: int
    blocks: bool = False


class FruitBot(Bot[FruitRound]):
    def __init__(self, round_: FruitRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.skill = SKILLS.get(strength, SKILLS[Strength.EASY])
        self.player = round_.players[seat]
        self.range = Range(round_.level, seat, round_.baskets)
        self.error = self.chance.error(self.skill.misjudgement)
        self.plan: Plan | None = None
        self.pictured: Iterator[Aim | None] | None = None
        self.throw_at = 0
        self.rest_until = self.reaction
        self.watching: Thing | None = None
        self.catches = self.misses = self.tries = 0
        self.favourite: Aim | None = None
        self.bottle_weighed: Thing | None = None

    def choose(self) -> Input:
        now = self.round.tick + 1
        if self.player.last_thrown and self.player.last_thrown.born == now - 1 and self.plan:
            self.watching = None if self.plan.blocks else self.player.last_thrown
            self.plan = None
        if self.watching:
            self._watch(self.watching)
        if self.skill.blocks:
            self._weigh_block(now)
        if self.plan is None and self.watching is None and now >= self.rest_until:
            self._picture_throw(now)
        if self.plan is None:
            return Input.NONE
        if self.player.aim != self.plan.aim:
            return self.player.sling.keys_toward(self.player.aim, self.plan.aim)
        due = now >= max(self.plan.tick, self.player.ready_at) and not self.player.was_pressing
        return Input.THROW if due else Input.NONE

    def _watch(self, thing: Thing) -> None:
        """Follows its throw until the outcome is plain, and learns from it."""
        now, target = self.round.tick, self.range.target
        dropped_past = thing.vy > 0 and thing.at.y > target.mouth(now).y + 40
        if thing in self.round.arena.things and not dropped_past and now - thing.born < ticks(6):
            return
        self.watching, self.rest_until = None, now + self.reaction
        catches = len(self.round.caught[1 - self.seat])
        if catches == self.catches:
            self.misses += 1
            self.error *= 1 - self.skill.correction
            return
        self.catches, self.misses = catches, 0
        if target.basket.hop:
            self.error = self.chance.error(self.skill.misjudgement)

    def _picture_throw(self, now: int) -> None:
        """Few throws a tick, so that thinking never holds up a frame."""
        if self.pictured is None:
            hesitation = self.chance.below(LONGEST_HESITATION + 1)
            self.throw_at = max(now + TIME_TO_AIM, self.player.ready_at) + hesitation
            self.pictured = self._picture(self._ideas())
            self.tries = 0
        self.tries += 1
        aim = next(filter(None, itertools.islice(self.pictured, 1 if self.tries < DIRECT_TRIES else 3)), None)
        if aim is None:
            return
        self.pictured, self.favourite = None, aim
        angle, force = aim
        force += round(self.error + self.chance.error(self.skill.wobble))
        self.plan = Plan(self.player.sling.within(Aim(angle, force)), self.throw_at)

    def _picture(self, ideas: list[Aim]) -> Iterator[Aim | None]:
        """None for each throw pictured, and at last an aim: one that forgives a slip, if there is any."""
        best: list[Aim] = []
        for shot in self.range.search(PLAIN_APPLE, self.throw_at, ideas):
            yield None
            scoring = [shot.aim] * shot.scores
            for step in (1, -1) if shot.scores else ():
                for distance in range(1, FORGIVING + 1):
                    aim = self.player.sling.within(Aim(shot.aim.angle, shot.aim.force + step * distance))
                    if not self.range.shoot(aim, PLAIN_APPLE, self.throw_at).scores:
                        break
                    scoring.append(aim)
                    yield None
            best = max(best, scoring, key=len)
            if len(best) >= FORGIVING or (best and best[0] == self.favourite):
                break
        yield sorted(best)[len(best) // 2] if best else self.chance.pick(self.range.grid())

    def _ideas(self) -> list[Aim]:
        """Aims like the last good one; or, at first and after a run of misses, an arc of its own choosing."""
        aims = self.range.direct_aims(self.throw_at)
        if self.favourite and (self.misses + 1) % (MISSES_BEFORE_RETHINK + 1):
            angle = self.favourite.angle
            near = sorted(aims, key=lambda aim: abs(aim.angle - angle))[:3]
            moves = self.range.target.basket.hop or self.range.target.basket.sway
            return [*near, self.favourite] if moves else [self.favourite]
        return [*self.chance.shuffled(aims[:LOWEST_ARCS]), *filter(None, [self.favourite])]

    def _weigh_block(self, now: int) -> None:
        """Once for each bottle, when it has had time to see where that is going."""
        bottle = self.round.players[1 - self.seat].last_thrown
        if not bottle or bottle.kind is not Kind.BOTTLE or bottle is self.bottle_weighed:
            return
        if now - bottle.born < self.reaction:
            return
        self.bottle_weighed = bottle
        level, basket = self.round.level, self.round.baskets[self.seat]
        arc = Arc(*bottle.at, bottle.vx, bottle.vy, level.wind, level.gravity)
        seconds = arc.falls_to(basket.mouth(now + 90).y)
        if not seconds or bottle not in self.round.arena.things:
            return
        lands_off = abs(arc.at(seconds).x - basket.mouth(now + ticks(seconds)).x)
        if lands_off < basket.basket.box.width / 2 and (plan := self._interception(arc, now, ticks(seconds))):
            self.plan, self.pictured, self.watching = plan, None, None

    def _interception(self, bottle: Arc, now: int, lands_in: int) -> Plan | None:
        """The soonest throw that can be aimed in time and meets the bottle before it lands."""
        sling = self.player.sling
        for wait in range(max(1, self.player.ready_at - now), lands_in - 12, 4):
            for flight in range(10, lands_in - wait - 3, 4):
                aim = sling.through(bottle.at((wait + flight) * TICK), flight * TICK)
                if aim == sling.within(aim) and ticks_to_turn(self.player.aim, aim) < wait:
                    return Plan(aim, now + wait, blocks=True)
        return None
