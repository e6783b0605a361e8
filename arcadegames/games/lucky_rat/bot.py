"""A luckyRat player: it dodges what it has had time to notice, and misjudges a little."""

from typing import NamedTuple

from arcadegames.engine.game import Bot, Strength
from arcadegames.engine.geometry import clamp, sign
from arcadegames.engine.inputs import Input, pressing
from arcadegames.games.lucky_rat.pieces import RAT_WIDTH
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.sky import DROPPING_RADIUS, Dropping

MARGIN = 14
"""The px that it likes to keep between itself and a dropping."""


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


class RatBot(Bot[RatRound]):
    def __init__(self, round_: RatRound, seat: int, strength: Strength) -> None:
        super().__init__(round_, seat, strength)
        self.skill = SKILLS.get(strength, SKILLS[Strength.EASY])
        self.track = round_.level.track
        self.goal = round_.place
        self.next_look = self.chance.below(self.reaction)
        self.misjudged: dict[Dropping, float] = {}

    def choose(self) -> Input:
        if self.round.tick >= self.next_look:
            self.next_look += self.reaction
            self._plan()
        return pressing(sign(self.goal - self.round.place), 0)

    def _plan(self) -> None:
        threats, here = self._threats(), self.round.place
        ahead = self.skill.foresight
        runs = range(-ahead, ahead + 1, 3)
        # Keeping to the plan comes first, so that it wins a tie and the rat does not dither.
        goals = dict.fromkeys([self.goal, *(min(max(here + run, 0), self.track.last) for run in runs)])
        goal = min(goals, key=lambda goal: self._cost(goal, threats) - 0.5 * (goal == self.goal))
        if goal not in (self.goal, here):
            goal = round(clamp(goal + self.chance.error(self.skill.overrun), 0, self.track.last))
        self.goal = goal

    def _threats(self) -> list[Threat]:
        now, track = self.round.tick, self.track
        self.misjudged = {d: error for d, error in self.misjudged.items() if d.gone > now}
        threats = []
        for dropping in self.round.falling:
            noticed = now - dropping.born >= self.reaction
            if noticed and dropping.low <= min(now + self.skill.foresight, dropping.gone):
                if dropping not in self.misjudged:
                    self.misjudged[dropping] = self.chance.error(self.skill.blur)
                left, right = sorted(dropping.place(tick).x for tick in (dropping.low, dropping.gone))
                shift, half = self.misjudged[dropping] - track.left, RAT_WIDTH / 2 + DROPPING_RADIUS
                first = max(dropping.low, now + 1, self.round.safe_until + 1)
                if first <= dropping.gone:
                    span = (left + shift - half) / track.step, (right + shift + half) / track.step
                    threats.append(Threat(first - now, dropping.gone - now, *span))
        here = self.round.place
        threats.sort(key=lambda threat: threat.first + abs((threat.left + threat.right) / 2 - here))
        return threats[: self.skill.attention]

    def _cost(self, goal: int, threats: list[Threat]) -> float:
        """Of running straight to a place and stopping there."""
        here, margin = self.round.place, MARGIN / self.track.step
        run = goal - here
        cost = 0.02 * abs(run) + 5 * (2 * goal / (self.track.last or 1) - 1) ** 4  # Corners are traps.
        for first, last, left, right in threats:
            a, b = here + clamp(run, -first, first), here + clamp(run, -last, last)
            gap = max(left - max(a, b), min(a, b) - right)
            if gap < margin:
                cost += 6 * (1 - gap / margin) if gap > 0 else 30 + 300 / (first + 10) - gap * 0.3
        return cost
