"""Whether every seat takes a real part, for each number of seats that a level offers.

Hard bots fill the seats for a first look. A seat that falls behind there, or that the game's search doubts,
then plays whole rounds as a hard bot among easy ones.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from arcadegames.engine.bot import Bot, Strength
from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import HOPELESS_SEAT
from arcadegames.engine.findings import Finding
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import TICK, Round, Setup, ticks
from arcadegames.engine.verdict import Doubt, Verdict
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.text import counted

STEPS = 4_000_000
IDLE_TICK_COST = 10
DEALS = 7
WHOLE_ROUNDS_TO_TELL = 3
OPENING_TICKS = ticks(4)
KEEPING_UP = 0.6
"""A seat with less than this share of the best score has fallen behind."""
USUAL_HELP = "give that seat as much to play for as the others have, and as much time to get to it"
CUT_SHORT_HELP = 'play that seat, and if it is sound, add "hopeless-seat" to the map\'s "allow"'

AnyRound = Round[Any]


class SeatReport(NamedTuple):
    findings: list[Finding]
    typical_round: AnyRound
    """One in which every seat was filled and played well."""


def try_seats(game: AnyGame, level: Level, verdict: Verdict, won: AnyRound) -> SeatReport:
    """`won` is the round that proves the level."""
    if level.seats == 1:
        return _try_companions(game, level, verdict, won)
    bots = BotRounds(game, level)
    # Where places are drawn by lot the seats are alike, and the game's search has tried each place.
    counts = [seats for seats in range(level.seats, level.max_seats + 1) if not level.deals_places(seats)]
    first_look = bots.budget.part(STEPS / 16 if verdict.is_even else STEPS / 4)
    typical = bots.play(0, [Strength.HARD] * counts[-1], first_look)
    if verdict.is_even:
        return SeatReport([], typical)
    findings: dict[int, Finding] = {}
    for seats in counts:
        behind = _fallen_behind(typical) if seats == typical.seats else bots.slow_starters(seats)
        for seat in range(seats):
            doubt = verdict.doubts.get(seat)
            if doubt and doubt.empty_round:
                failure = Failure("has nothing to do in most deals", doubt.empty_round)
                findings[seat] = _finding(level, seat, failure, doubt)
            elif seat not in findings and (seat in behind or doubt):
                wins = [each for each in (won, *verdict.wins) if each.winner == seat + 1]
                if played := bots.failure_of(seat, seats, wins):
                    findings[seat] = _finding(level, seat, played, doubt)
    return SeatReport(list(findings.values()), typical)


class Failure(NamedTuple):
    problem: str
    round: AnyRound
    help: str = USUAL_HELP


class BotRounds:
    """Plays rounds of one level within one budget."""

    def __init__(self, game: AnyGame, level: Level) -> None:
        self.game, self.level = game, level
        self.budget = Budget(STEPS)
        self._tick_cost = game.tick_cost(level)

    def play(
        self,
        seed: int,
        strengths: Sequence[Strength],
        budget: Budget,
        until: Callable[[AnyRound], bool] = lambda _round: False,
    ) -> AnyRound:
        round_: AnyRound = self.game.round(self.level, Setup(self.level.seed_of_deal(seed), len(strengths)))
        bots = [self.game.bot(round_, seat, strength) for seat, strength in enumerate(strengths)]
        while not (round_.finished or budget.is_spent or until(round_)):
            round_.step([_paid_choice(bot, budget) for bot in bots])
            budget.spend(IDLE_TICK_COST if round_.is_idle else self._tick_cost * len(bots))
        return round_

    def slow_starters(self, seats: int) -> list[int]:
        """The seats that do not score among hard bots. The round stops as soon as all have."""
        strengths = [Strength.HARD] * seats
        round_ = self.play(0, strengths, self.budget.part(STEPS / 16), lambda each: min(each.scores) > 0)
        return [seat for seat, score in enumerate(round_.scores) if score <= 0]

    def failure_of(self, seat: int, seats: int, wins: Sequence[AnyRound]) -> Failure | None:
        """None once the seat has beaten easy bots, and has scored in at least half of its deals.

        `wins` are rounds that the search won from this seat, for a level that bots do not understand.
        """
        strengths = [Strength.HARD if each == seat else Strength.EASY for each in range(seats)]
        rounds: list[AnyRound] = []
        empty: list[AnyRound] = []
        for seed in range(1, DEALS + 1):
            # Each seat gets a first round of its own, however much the others have used up.
            round_ = self.play(seed, strengths, self.budget if rounds else Budget(STEPS / 8))
            if wins and not rounds and _has_not_begun(round_):
                return None
            rounds.append(round_)
            if round_.scores[seat] <= 0:
                empty.append(round_)
            if any(_leads(each, seat) for each in rounds) and 2 * len(empty) <= len(rounds):
                return None
            if self.budget.is_spent:
                break
        if len(empty) == len(rounds) and any(self._wins_again(win, seat, seats) for win in wins):
            return None
        best = max(rounds, key=lambda each: each.scores[seat] - max(each.scores))
        if sum(each.finished for each in rounds) < WHOLE_ROUNDS_TO_TELL:
            problem = (
                f"may be hopeless, but the search gave up before it could tell: it began "
                f"{counted(len(rounds), 'round')} of a hard bot among easy ones, and could finish "
                f"{sum(each.finished for each in rounds) or 'none'}"
            )
            return Failure(problem, best, CUT_SHORT_HELP)
        if 2 * len(empty) > len(rounds):
            problem = f"has nothing to do: a hard bot scored nothing in {len(empty)} of {len(rounds)} deals"
            return Failure(problem, empty[0])
        return Failure(f"cannot win: a hard bot beat easy ones in none of {len(rounds)} deals", best)

    def _wins_again(self, win: AnyRound, seat: int, seats: int) -> bool:
        """Whether the keys that won that round also beat easy bots."""
        round_ = self.game.round(self.level, Setup(win.seed, seats))
        bots = [self.game.bot(round_, each, Strength.EASY) for each in range(seats)]
        keys = (inputs[seat] for inputs in win.history)
        budget = Budget(STEPS / 4)
        while not (round_.finished or budget.is_spent):
            round_.step(
                [next(keys, Input.NONE) if bot.seat == seat else _paid_choice(bot, budget) for bot in bots]
            )
            budget.spend(self._tick_cost * (seats - 1))
        return _leads(round_, seat) or _has_not_begun(round_)


def _try_companions(game: AnyGame, level: Level, verdict: Verdict, won: AnyRound) -> SeatReport:
    """In a game that one can play alone, the proof stands for every seat that gets a fair start.

    Hard bots play the opening. A seat that falls behind there must do as well as the proof with the proof's
    keys, or else win whole rounds.
    """
    bots, findings = BotRounds(game, level), {}
    for seats in range(2, level.max_seats + 1):
        budget = bots.budget.part(STEPS / 16)
        opening = bots.play(0, [Strength.HARD] * seats, budget, lambda each: each.tick >= OPENING_TICKS)
        behind = [seat for seat in _fallen_behind(opening) if seat not in findings]
        if not behind:
            continue
        following = game.play_again(level, Setup(won.seed, seats), (inputs * seats for inputs in won.history))
        for seat in behind:
            if following.scores[seat] < won.scores[0] and (failure := bots.failure_of(seat, seats, ())):
                findings[seat] = _finding(level, seat, failure, verdict.doubts.get(seat))
    return SeatReport(list(findings.values()), won)


def _paid_choice(bot: Bot[Any], budget: Budget) -> Input:
    before = bot.thinking.spent
    keys = bot.choose()
    budget.spend(bot.thinking.spent - before)
    return keys


def _has_not_begun(round_: AnyRound) -> bool:
    """A round cut short before anyone scored says nothing against a seat that the search won from."""
    return not round_.finished and max(round_.scores) <= 0


def _fallen_behind(round_: AnyRound) -> list[int]:
    best = max(round_.scores)
    return [seat for seat, score in enumerate(round_.scores) if score <= 0 or score < KEEPING_UP * best]


def _leads(round_: AnyRound, seat: int) -> bool:
    """A round that was cut short counts as it stands."""
    rivals = [score for each, score in enumerate(round_.scores) if each != seat]
    return round_.winner == seat + 1 or round_.scores[seat] > max(0, *rivals)


def _finding(level: Level, seat: int, failure: Failure, doubt: Doubt | None) -> Finding:
    round_ = failure.round
    scores = " to ".join(map(str, round_.scores))
    message = (
        f"player {seat + 1} of {round_.seats} {failure.problem}; "
        f"in one, the score was {scores} after {round_.tick * TICK:.1f} s"
    )
    if doubt:
        message += f"; {doubt.cause}"
    owner = level.piece_of(seat) or level
    return owner.finding(HOPELESS_SEAT, message, doubt.help if doubt else failure.help).shown_in(round_)
