"""`Game`: the rules, bots and search that each game provides."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from arcadegames.engine.bot import Bot, R, Strength
from arcadegames.engine.checks import SHARED_CHECKS, UNWINNABLE
from arcadegames.engine.findings import Check, Severity
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import HANDICAP_STEPS, Metric, Setup
from arcadegames.engine.story import Story
from arcadegames.engine.verdict import Verdict
from arcadegames.levels.level import Level
from arcadegames.text import one_of

L = TypeVar("L", bound=Level)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[L, R]):
    """A game's rules, bots and search. Its manifest adds how it is shown."""

    title: str
    level: type[L]
    round: Callable[[L, Setup], R]
    bot: Callable[[R, int, Strength], Bot[R]]
    """Makes the bot for a seat, of any strength."""
    search: Callable[[L], Verdict]
    """Looks for a win. `prove` checks that win against the rules."""
    tick_cost: Callable[[L], float] = lambda _level: 50
    """Roughly what one bot's share of a tick costs on a level, in the steps of a `Budget`."""
    shield: str = ""
    """The effect under which nothing hurts a player, in a game where something can."""
    proof_metrics: Sequence[Metric] = ()
    round_metrics: Sequence[Metric] = ()
    story: Callable[[R], Story] = lambda _round: Story()

    @property
    def name(self) -> str:
        return self.level.game

    def start(self, level: L, seed: int = 0, seats: int | None = None, handicaps: Sequence[int] = ()) -> R:
        seats = level.seats if seats is None else seats
        if not level.seats <= seats <= level.max_seats:
            offered = one_of(map(str, range(level.seats, level.max_seats + 1)))
            raise ValueError(f"the level has room for {offered} player(s), not {seats}")
        if handicaps and (len(handicaps) != seats or not set(handicaps) <= set(range(HANDICAP_STEPS + 1))):
            raise ValueError(f"each seat's handicap is from 0 to {HANDICAP_STEPS}")
        return self.round(level, Setup(seed, seats, tuple(handicaps) if any(handicaps) else ()))

    def play_again(self, level: L, setup: Setup, history: Iterable[Sequence[Input]]) -> R:
        round_ = self.round(level, setup)
        for inputs in history:
            round_.step(inputs)
        return round_

    def ticks_of(self, played: R) -> Iterator[R]:
        """Plays a round again, and yields the new round after each tick."""
        round_ = self.round(played.level, played.setup)
        for inputs in played.history:
            round_.step(inputs)
            yield round_

    def prove(self, level: L) -> Verdict:
        """The search's verdict, once its proof has been played again on a fresh round, and won."""
        verdict = self.search(level)
        if verdict.proof is None:
            return verdict
        claimed = verdict.proof.round
        fresh = self.play_again(level, claimed.setup, claimed.history)
        if fresh.winner and fresh.result == claimed.result and not claimed.setup.handicaps:
            return verdict
        message = "the search gave up: the rules did not accept the win that it found"
        refusal = level.finding(UNWINNABLE, message, "please report this map as a bug")
        return Verdict(None, [*verdict.findings, refusal], gave_up=True)


AnyGame = Game[Any, Any]


def all_checks(games: Sequence[AnyGame]) -> dict[str, Check]:
    """The shared checks and these games' own, by name, the gravest first."""
    checks = [*SHARED_CHECKS.values(), *(check for game in games for check in game.level.checks)]
    checks.sort(key=lambda check: list(Severity).index(check.severity))
    return {check.name: check for check in checks}
