"""The skilled rats. Each dodges what it has had time to notice, and misjudges a little."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import clamp, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.bots.lazy import LazyBot
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.dropping import Strip
from arcadegames.games.lucky_rat.world.sky import GRACE_TICKS
from arcadegames.games.lucky_rat.world.track import RAT_WIDTH

T = TypeVar("T")

CLEARANCE = 14
"""The px that a bot likes to keep between itself and a dropping."""
SAMPLE_SIZE = 60
"""Of more droppings than this, a bot takes in an even sample. That keeps a thick sky quick to judge."""
MARK_FORESIGHT = ticks(2.5)
"""How far ahead a bot minds an announced drop, and so how far it will run from one."""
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
        self.goal = self.rat.place
        self.next_look = self.chance.below(self.reaction)
        self.misjudged: dict[Strip, float] = {}
        """By how many px it is wrong about each landing that it has noticed."""

    def choose(self) -> Input:
        if self.round.tick >= self.next_look and self.rat.out_at is None:
            self.next_look += self.reaction
            self.goal = self._best_goal()
        return pressing(sign(self.goal - self.rat.place), 0)

    def _best_goal(self) -> int:
        now, here, last = self.round.tick, self.rat.place, self.round.track.last
        self.misjudged = {strip: error for strip, error in self.misjudged.items() if strip.gone > now}
        marked, topping = self._marked(), self._topping()
        threats = [*self._minded(self._falling()), *self._minded(marked), *self._hazards()]
        farthest = MARK_FORESIGHT if marked else self.skill.foresight
        goals = {self.goal: -0.5}  # Keeping to the plan is a little cheaper, so the rat does not dither.
        for run in range(-farthest, farthest + 1, STRIDE):
            goals.setdefault(min(max(here + run, 0), last), 0)
        goal = min(goals, key=lambda goal: self._cost(goal, threats, topping) + goals[goal])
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
            for mark in _sample(self.round.marks)
            if mark.shown + self.reaction <= now and mark.strip.low - now <= MARK_FORESIGHT
        ]

    def _minded(self, strips: Sequence[Strip]) -> list[Threat]:
        """The soonest and nearest of these landings, as the bot judges them."""
        now, track, threats = self.round.tick, self.round.track, []
        for strip in strips:
            if strip not in self.misjudged:
                self.misjudged[strip] = self.chance.error(self.skill.blur)
            first = max(strip.low, now + 1, self.rat.safe_until + 1)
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

    def _topping(self) -> range | None:
        """The places of the topping to run for: of those that the bot can get to, the first to go."""
        round_, options = self.round, []
        for number, places_by_seat in round_.lying.items():
            span, places = round_.toppings[number].ticks_until(round_.last_tick), places_by_seat[self.seat]
            if places and span.start + self.reaction <= round_.tick:
                steps = _steps_to(places, self.rat.place)
                if round_.tick + steps < span.stop:
                    options.append((span.stop, steps, number))
        if not options:
            return None
        _, _, number = min(options)
        return round_.lying[number][self.seat]

    def _cost(self, goal: int, threats: list[Threat], topping: range | None) -> float:
        """How bad it would be to run straight to a place and stop there."""
        here, track = self.rat.place, self.round.track
        clearance, distance = CLEARANCE / track.step, abs(goal - here)
        cost = 0.02 * distance
        if not topping:
            cost += 5 * (2 * goal / (track.last or 1) - 1) ** 4  # Corners are traps.
        elif max(here, goal) < topping[0] or min(here, goal) > topping[-1]:
            cost += 3 + 0.15 * _steps_to(topping, goal)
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


def _steps_to(places: range, place: int) -> int:
    return max(places[0] - place, place - places[-1], 0)
