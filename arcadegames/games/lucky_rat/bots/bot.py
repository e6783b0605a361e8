"""The skilled rats. Each dodges what it has had time to notice, and misjudges a little."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import clamp, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.bots.errands import Errands, steps_to
from arcadegames.games.lucky_rat.bots.lazy import LazyBot
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.dropping import Strip
from arcadegames.games.lucky_rat.world.runner import SHOVE_PACE, SHOVE_TICKS, way_shoved, within_barge
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS
from arcadegames.games.lucky_rat.world.track import RAT_WIDTH

T = TypeVar("T")

CLEARANCE = 14
"""The px that a bot likes to keep between itself and a dropping."""
SAMPLE_SIZE = 60
"""Of more droppings than this, a bot takes in an even sample. That keeps a thick sky quick to judge."""
MARK_FORESIGHT = ticks(2.5)
"""How far ahead a bot minds an announced drop, and so how far it will run from one."""
TRAP_COST = 15
"""Pressing a switch that does harm is about half as bad as a hit."""
STRIDE = 3
"""A bot weighs places this many steps apart, and a moving hazard's places this many ticks apart."""


class Skill(NamedTuple):
    foresight: int
    """How many ticks before a dropping is down the bot starts to mind it."""
    attention: int
    """How many droppings it can mind at once."""
    blur: float
    """Its error in judging where a dropping lands, in px."""
    overrun: float
    """Its error in letting go of a key, in ticks."""


SKILLS = {
    Strength.EASY: Skill(foresight=42, attention=3, blur=16, overrun=2.5),
    Strength.NORMAL: Skill(foresight=48, attention=5, blur=10, overrun=1.6),
    Strength.HARD: Skill(foresight=66, attention=12, blur=3, overrun=0.4),
}


class Threat(NamedTuple):
    """Between these ticks from now, a rat is hit anywhere between these places."""

    first: int
    last: int
    left: float
    right: float


def make_bot(round_: RatRound, seat: int, strength: Strength) -> Bot[RatRound]:
    return (LazyBot if strength is Strength.LAZY else RatBot)(round_, seat, strength)


class RatBot(Bot[RatRound]):
    """Once in each reaction time it picks a place, and runs straight there."""

    def __init__(self, round_: RatRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.skill, self.rat = SKILLS[strength], round_.rats[seat]
        self.errands = Errands(round_, seat, self.reaction)
        self.goal = self.rat.place
        self.next_look = round_.tick + self.chance.below(self.reaction)
        self.misjudged: dict[Strip, float] = {}
        """By how many px it is wrong about each landing that it has noticed."""

    def choose(self) -> Input:
        if self.rat.pigeon_x is not None:
            return self._fly(self.rat.pigeon_x)
        barges = False
        if self.round.tick >= self.next_look and self.rat.out_at is None:
            self.next_look += self.reaction
            now, marked, errand = self.round.tick, self._marked(), self.errands.most_urgent()
            self.misjudged = {strip: error for strip, error in self.misjudged.items() if strip.gone > now}
            threats = [*self._minded(self._falling()), *self._minded(marked), *self._hazards()]
            self.goal = self._best_goal(MARK_FORESIGHT if marked else self.skill.foresight, threats, errand)
            barges = self.round.has_rivalry and self._is_barge_worthwhile(threats, errand)
        held = pressing(sign(self.goal - self.rat.place), 0)
        return held | Input.THROW if barges else held

    def _best_goal(self, farthest: int, threats: list[Threat], errand: range | None) -> int:
        here, last = self.rat.place, self.round.track.last
        costs = {self.goal: -0.5}  # Keeping to the plan is a little cheaper, so the rat does not dither.
        for run in range(-farthest, farthest + 1, STRIDE):
            costs.setdefault(min(max(here + run, 0), last), 0)
        for trap in self.errands.traps():
            for goal in costs:
                if here not in trap and _crosses(here, goal, trap):
                    costs[goal] += TRAP_COST
        goal = min(costs, key=lambda goal: self._cost(goal, threats, errand) + costs[goal])
        if goal in (self.goal, here):
            return goal
        return round(clamp(goal + self.chance.error(self.skill.overrun), 0, last))

    def _falling(self) -> list[Strip]:
        """Where the droppings that it has noticed will land. Announced ones it knows by their marks."""
        now, threats = self.round.tick, self.round.sky.threats
        start = bisect_left(threats, now - GRACE_TICKS, key=attrgetter("low"))
        stop = bisect_right(threats, now + self.skill.foresight, key=attrgetter("low"))
        return [
            each.strip
            for each in _sample(threats[start:stop])
            if each.born + self.reaction <= now < each.gone and not each.is_announced
        ]

    def _marked(self) -> list[Strip]:
        now = self.round.tick
        return [
            mark.strip
            for mark in _sample(list(self.round.marks))
            if mark.shown + self.reaction <= now and mark.strip.low - now <= MARK_FORESIGHT
        ]

    def _minded(self, strips: Sequence[Strip]) -> list[Threat]:
        """The soonest and nearest of these landings, as the bot judges them."""
        now, track, threats = self.round.tick, self.round.track, []
        for strip in strips:
            if strip not in self.misjudged:
                self.misjudged[strip] = self.chance.error(self.skill.blur)
            first = max(strip.low, now + 1, self.round.cannot_be_hurt_until(self.rat) + 1)
            if first <= strip.gone:
                shift = self.misjudged[strip] - track.left
                left, right = strip.left + shift - RAT_WIDTH / 2, strip.right + shift + RAT_WIDTH / 2
                threats.append(Threat(first - now, strip.gone - now, left / track.step, right / track.step))
        here = self.rat.place
        threats.sort(key=lambda threat: threat.first + abs((threat.left + threat.right) / 2 - here))
        return threats[: self.skill.attention]

    def _hazards(self) -> Iterator[Threat]:
        """Where the pieces that hurt will be."""
        sky = self.round.sky
        for ahead in range(1, self.skill.foresight, STRIDE) if sky.hazards else ():
            for start, stop in sky.hazard_runs(self.round.tick + ahead):
                if start < stop:
                    yield Threat(ahead, ahead + STRIDE, start - 1, stop)

    def _is_barge_worthwhile(self, threats: list[Threat], errand: range | None) -> bool:
        """Whether a barge would shove a rival under a dropping, or away from what the bot is running for."""
        round_, here = self.round, self.rat.place
        soon = [threat for threat in threats if threat.first < self.skill.foresight / 2]
        for rival in within_barge(self.rat, round_.rats, round_.track, round_.tick):
            lands = rival.place + way_shoved(rival, self.rat) * SHOVE_TICKS * SHOVE_PACE
            if any(threat.left < lands < threat.right for threat in soon):
                return True
            if errand and steps_to(errand, lands) > steps_to(errand, here):
                return True
        return False

    def _fly(self, x: float) -> Input:
        """A fallen bot hunts the rat that leads, and drops when it thinks that it is overhead."""
        round_ = self.round
        if round_.tick >= self.next_look:
            self.next_look = round_.tick + self.reaction
            prey = round_.rats[max(range(round_.seats), key=round_.rank)]
            self.goal = round(prey.place + self.chance.error(self.skill.blur) / round_.track.step)
        way = sign(round_.track.x(self.goal) - x, dead_zone=RAT_WIDTH / 4)
        return pressing(way, 0) if way else Input.THROW

    def _cost(self, goal: int, threats: list[Threat], errand: range | None) -> float:
        """How bad it would be to run straight to a place and stop there."""
        here, track = self.rat.place, self.round.track
        clearance, distance = CLEARANCE / track.step, abs(goal - here)
        cost = 0.02 * distance
        if not errand:
            cost += 5 * (2 * goal / (track.last or 1) - 1) ** 4  # Corners are traps.
        elif not _crosses(here, goal, errand):
            cost += 3 + 0.15 * steps_to(errand, goal)
        for first, last, left, right in threats:
            # The stretch that the rat covers while the threat lasts.
            steps_by_first = distance if distance < first else first
            steps_by_last = distance if distance < last else last
            if goal >= here:
                leftmost, rightmost = here + steps_by_first, here + steps_by_last
            else:
                leftmost, rightmost = here - steps_by_last, here - steps_by_first
            gap = max(left - rightmost, leftmost - right)
            if gap <= 0:
                cost += 30 + 300 / (first + 10) - gap * 0.3
            elif gap < clearance:
                cost += 6 * (1 - gap / clearance)
        return cost


def _sample(items: Sequence[T]) -> Sequence[T]:
    return items[:: 1 + len(items) // SAMPLE_SIZE]


def _crosses(here: int, goal: int, places: range) -> bool:
    """Whether a run touches any of these places."""
    return bool(places) and max(here, goal) >= places[0] and min(here, goal) <= places[-1]
