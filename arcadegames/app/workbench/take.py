"""A take is one way in which a round goes. Rounds are deterministic, so its inputs are all that is kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.inputs import Input
from arcadegames.engine.recording import Recording, record
from arcadegames.engine.round import Setup
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.levels.timing import NEVER
from arcadegames.wiring.round import WiredRound

AnyRound = WiredRound[Any]


@dataclass(frozen=True)
class Take:
    level: Level
    setup: Setup
    strengths: Sequence[Strength]
    """Of the bot that plays each seat when the inputs run out."""
    inputs: Sequence[tuple[Input, ...]] = ()
    is_shielded: bool = False

    def start(self) -> AnyRound:
        game = game_of(self.level)
        round_: AnyRound = game.round(self.level, self.setup)
        if self.is_shielded and game.shield:
            for seat in range(round_.seats):
                round_.give(seat, game.shield, NEVER)
        return round_

    def bot(self, round_: AnyRound, seat: int) -> Bot[Any]:
        return game_of(self.level).bot(round_, seat, self.strengths[seat])

    def following(self, recording: Recording) -> "Take":
        return replace(self, setup=recording.setup, inputs=recording.inputs)

    def on_level(self, level: Level) -> "Take":
        """The same inputs on an edited level. They are dropped if its game or its seats differ."""
        seats = level.seats_for(self.setup.seats)
        if level.game == self.level.game and seats == self.setup.seats:
            return replace(self, level=level)
        return replace(self, level=level, setup=replace(self.setup, seats=seats), inputs=())


class Lookahead:
    """Plays a take on a round of its own, out of sight. Where the inputs run out, bots carry on."""

    def __init__(self, take: Take, before: Recording | None = None, kept_until: int = 0) -> None:
        """`before` is how the take went before a save.

        Once the round goes otherwise, its inputs are blind. From the tick `kept_until` on, bots replace them.
        """
        self._take, self._before, self._kept_until = take, before, kept_until
        self.round = take.start()
        self._bots: list[Bot[Any]] = []

    @property
    def take(self) -> Take:
        """With what the bots have added so far, and without any inputs after the round's end."""
        if self._bots or self.round.finished:
            return replace(self._take, inputs=self.round.history)
        return self._take

    @property
    def differs_in(self) -> int | None:
        """The first second in which the round goes otherwise than before."""
        return self._before.first_second_that_differs(self.round) if self._before else None

    def play_to(self, tick: int) -> bool:
        """False if the round ends sooner than both this tick and its time limit."""
        round_ = self.round
        while round_.tick < tick and not round_.finished:
            round_.step(self._next_inputs())
        return round_.tick >= min(tick, round_.last_tick)

    def _next_inputs(self) -> Sequence[Input]:
        round_, inputs = self.round, self._take.inputs
        if not self._bots:
            if round_.tick < len(inputs) and (round_.tick < self._kept_until or not self.differs_in):
                return inputs[round_.tick]
            self._bots = [self._take.bot(round_, seat) for seat in range(round_.seats)]
        return [bot.choose() for bot in self._bots]


def lasting_until(take: Take, tick: int) -> Take:
    """A take that bots, or else the search, play up to this tick; failing that, the longest one."""
    longest = replace(take, inputs=())
    for candidate in _other_takes(take):
        ahead = Lookahead(candidate)
        if ahead.play_to(tick):
            return ahead.take
        longest = max(longest, ahead.take, key=lambda each: len(each.inputs))
    return longest


def _other_takes(take: Take) -> Iterator[Take]:
    """Good bots survive longest, and poor ones take longest over a duel."""
    yield replace(take, inputs=())
    verdict = game_of(take.level).search(take.level)
    if verdict.proof:
        yield take.following(record(verdict.proof.round))
    yield from (take.following(finding.failure) for finding in verdict.findings if finding.failure)
    yield replace(take, inputs=(), strengths=[Strength.EASY] * len(take.strengths))
