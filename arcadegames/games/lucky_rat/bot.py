"""luckyRat's players. A skilled one dodges what it has had time to notice, and misjudges a little."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.geometry import clamp, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.level import GRACE_TICKS, Block
from arcadegames.games.lucky_rat.pieces import RAT_WIDTH
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.sky import Strip
from arcadegames.games.lucky_rat.track import runs_of

MARGIN = 14
"""The px that it likes to keep between itself and a dropping."""
MOST_SEEN = 60
"""Of a thicker sky it takes in an even sample, which bounds the cost of a tick."""
LONGEST_RUN = ticks(2.5)
"""How far it looks for shelter from an announced volley."""
MOST_STANDS = 400
"""The lazy bot tries every place on an ordinary street, and an even sample of a longer one."""


class Skill(NamedTuple):
    foresight: int
    """How many ticks before a dropping is down it starts to mind it."""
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
    """In ticks from now, and places on the track."""

    first: int
    last: int
    left: float
    right: float


def make_bot(round_: RatRound, seat: int, strength: Strength) -> Bot[RatRound]:
    return (LazyBot if strength is Strength.LAZY else RatBot)(round_, seat, strength)


class RatBot(Bot[RatRound]):
    def __init__(self, round_: RatRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.skill, self.rat, self.track = SKILLS[strength], round_.rats[seat], round_.level.track
        self.goal = self.rat.place
        self.next_look = self.chance.below(self.reaction)
        self.misjudged: dict[Strip, float] = {}

    def choose(self) -> Input:
        if self.round.tick >= self.next_look and self.rat.out_at is None:
            self.next_look += self.reaction
            self._plan()
        return pressing(sign(self.goal - self.rat.place), 0)

    def _plan(self) -> None:
        here, marks, prize = self.rat.place, self._marks(), self._prize()
        self.misjudged = {
            strip: error for strip, error in self.misjudged.items() if strip.gone > self.round.tick
        }
        threats = self._threats(self._falling()) + self._threats(marks)
        ahead = LONGEST_RUN if marks else self.skill.foresight
        runs = range(-ahead, ahead + 1, 3)
        # Keeping to the plan comes first, so that it wins a tie and the rat does not dither.
        goals = dict.fromkeys([self.goal, *(min(max(here + run, 0), self.track.last) for run in runs)])
        goal = min(goals, key=lambda goal: self._cost(goal, threats, prize) - 0.5 * (goal == self.goal))
        if goal not in (self.goal, here):
            goal = round(clamp(goal + self.chance.error(self.skill.overrun), 0, self.track.last))
        self.goal = goal

    def _falling(self) -> list[Strip]:
        """Where the droppings that it has noticed will land, but for those of an announced volley."""
        now, level, low = self.round.tick, self.round.level, attrgetter("low")
        threats = level.sky.threats
        first = bisect_left(threats, now - GRACE_TICKS, key=low)
        stop = bisect_right(threats, now + self.skill.foresight, key=low)
        return [
            Strip.of(each)
            for each in threats[first : stop : 1 + (stop - first) // MOST_SEEN]
            if each.gone > now >= each.born + self.reaction and not level.pigeons[each.pigeon].big
        ]

    def _marks(self) -> list[Strip]:
        now, marks = self.round.tick, self.round.marks
        seen = marks[:: 1 + len(marks) // MOST_SEEN]
        return [
            strip for since, strip in seen if now - since >= self.reaction and strip.low - now <= LONGEST_RUN
        ]

    def _threats(self, strips: Sequence[Strip]) -> list[Threat]:
        now, track, threats = self.round.tick, self.track, []
        for strip in strips:
            if strip not in self.misjudged:
                self.misjudged[strip] = self.chance.error(self.skill.blur)
            shift, first = (
                self.misjudged[strip] - track.left,
                max(strip.low, now + 1, self.rat.safe_until + 1),
            )
            if first <= strip.gone:
                left, right = strip.left + shift - RAT_WIDTH / 2, strip.right + shift + RAT_WIDTH / 2
                threats.append(Threat(first - now, strip.gone - now, left / track.step, right / track.step))
        here = self.rat.place
        threats.sort(key=lambda threat: threat.first + abs((threat.left + threat.right) / 2 - here))
        return threats[: self.skill.attention]

    def _prize(self) -> range | None:
        """The places of the topping to run for: of those that it can get to, the first to go."""
        now, here, level, prizes = self.round.tick, self.rat.place, self.round.level, []
        for index, by_seat in self.round.lying.items():
            span, places = level.ticks_of(level.toppings[index]), by_seat[self.seat]
            if places and now - span.start >= self.reaction and _steps_to(places, here) < span.stop - now:
                prizes.append((span.stop, _steps_to(places, here), index))
        return self.round.lying[min(prizes)[2]][self.seat] if prizes else None

    def _cost(self, goal: int, threats: list[Threat], prize: range | None) -> float:
        """Of running straight to a place and stopping there."""
        here, margin = self.rat.place, MARGIN / self.track.step
        run = goal - here
        cost = 0.02 * abs(run)
        if not prize:
            cost += 5 * (2 * goal / (self.track.last or 1) - 1) ** 4  # Corners are traps.
        elif max(here, goal) < prize[0] or min(here, goal) > prize[-1]:
            cost += 3 + 0.15 * _steps_to(prize, goal)
        for first, last, left, right in threats:
            if run >= 0:  # Where it is as the threat begins and as it ends, from left to right.
                a, b = here + (run if run < first else first), here + (run if run < last else last)
            else:
                a, b = here + (run if -run < last else -last), here + (run if -run < first else -first)
            gap = left - b if left - b > a - right else a - right
            if gap < margin:
                cost += 6 * (1 - gap / margin) if gap > 0 else 30 + 300 / (first + 10) - gap * 0.3
        return cost


class LazyBot(Bot[RatRound]):
    """Runs straight to the best place to stand, which it knows as one who has learnt the street would."""

    def __init__(self, round_: RatRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.goal = best_stand(round_.level)

    def choose(self) -> Input:
        return pressing(sign(self.goal - self.round.rats[self.seat].place), 0)


def best_stand(level: Block) -> int:
    """The place with the fewest hits, those on the way there included; then the one with most toppings."""
    start, last = level.track.start, level.track.last
    stride = 1 + last // MOST_STANDS
    goals = range(start % stride, last + 1, stride)
    hits, safe_until = [0] * len(goals), [0] * len(goals)
    for tick, edges in level.danger.items():
        for first, stop in runs_of(edges):
            if stop <= start - tick or first > start + tick:
                continue
            # All who are still on their way are in one place, `tick` steps from the start.
            leftmost = bisect_left(goals, first) if first > start - tick else 0
            beyond = bisect_left(goals, stop) if stop <= start + tick else len(goals)
            for index in range(leftmost, beyond):
                if tick > safe_until[index]:
                    hits[index] += 1
                    safe_until[index] = tick + GRACE_TICKS
    prizes = [level.places_of(topping) for topping in level.toppings]

    def rank(index: int) -> tuple[int, int, int]:
        return hits[index], -sum(goals[index] in places for places in prizes), abs(goals[index] - start)

    return goals[min(range(len(goals)), key=rank)]


def _steps_to(places: range, place: int) -> int:
    return max(places[0] - place, place - places[-1], 0)
