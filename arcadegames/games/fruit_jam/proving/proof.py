"""Shows that a beach can be won: each seat has a scoring aim, and wins a round in which it plays alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.fruit_jam.aim import Aim
from arcadegames.games.fruit_jam.aiming.rehearsal import Rehearsal
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.aiming.work import Work
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.outlines import shape_count
from arcadegames.games.fruit_jam.proving import coverage
from arcadegames.games.fruit_jam.proving.causes import Failure, failure
from arcadegames.games.fruit_jam.proving.last_resort import bots_win
from arcadegames.games.fruit_jam.proving.solo import Solo, deals
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.symmetry import seats_are_alike
from arcadegames.games.fruit_jam.things import MOST_POINTS, Kind
from arcadegames.levels.checks import CANNOT_FINISH, TOO_LARGE, UNWINNABLE
from arcadegames.text import counted

MOST_SHAPES, MOST_CORNERS = 10_000, 200_000
WORK_TO_PLAY = 900_000
"""For each seat."""


class Attempt(NamedTuple):
    round: FruitRound
    may_finish: bool = False
    """It was cut short for work, at a pace that would reach the target."""
    is_stuck: bool = False


def search(level: Beach) -> Verdict:
    if finding := too_large(level):
        return Verdict(None, [finding])
    if level.throw_cost >= MOST_POINTS:
        message = f"a throw costs {level.throw_cost}, and the best catch scores only {MOST_POINTS}"
        return Verdict(None, [level.finding(UNWINNABLE, message, "lower throw_cost", "throw_cost")])
    rehearsal = Rehearsal(level, Work())
    ranges = [Range(level, seat, rehearsal) for seat in range(level.seats)]
    alike = seats_are_alike(level)  # Then what holds for one seat holds for the other.
    seats = ranges[:1] if alike else ranges
    found = [coverage.scoring(range_) for range_ in seats]
    attempts = [
        _alone(range_, each.aim) if each.aim else None for range_, each in zip(seats, found, strict=True)
    ]
    for range_ in seats:
        if not _is_won(attempts[range_.seat], range_.seat):
            won = bots_win(range_) if range_.fits(Kind.BOTTLE) else None
            if won is None:
                return _refusal(ranges, found, attempts[range_.seat], range_.seat)
            attempts[range_.seat] = Attempt(won)
    findings = [*_advice(seats, found), *(() if alike else coverage.unfair(ranges))]
    best = min(filter(None, attempts), key=lambda each: (each.round.timed_out, not each.may_finish))
    return _proved(best, findings)


def too_large(level: Beach) -> Finding | None:
    """Such a level can still be played, and its replays opened."""
    outlines = [*level.solid_shapes, *(outline for each in level.obstacles for outline in each.outlines)]
    corners = sum(len(outline.points) for outline in outlines)
    if corners > MOST_CORNERS:
        message = f"the map's solid shapes have {corners:,} corners, past the limit of {MOST_CORNERS:,}"
        return level.finding(TOO_LARGE, message, "use fewer shapes, or simpler ones")
    shapes = len(level.solids) + sum(map(shape_count, outlines))
    if shapes > MOST_SHAPES:
        message = f"the map has {shapes:,} solid shapes, past the limit of {MOST_SHAPES:,}"
        return level.finding(TOO_LARGE, message, "use fewer; a line or a concave shape counts once a corner")
    return None


def _is_won(attempt: Attempt | None, seat: int) -> bool:
    return attempt is not None and attempt.round.winner == seat + 1


def _alone(range_: Range, aim: Aim) -> Attempt | None:
    """The best of its rounds."""
    level, seat, attempts = range_.level, range_.seat, []
    limit = range_.work.done + WORK_TO_PLAY
    for dealt in deals(level):
        range_.work.allow(limit - range_.work.done)
        solo = Solo(range_, dealt, aim)
        solo.play()
        round_, cut_at = solo.round, solo.out_of_work_at
        may_finish = cut_at is not None and round_.scores[seat] * round_.last_tick >= level.target * cut_at
        attempts.append(Attempt(round_, may_finish, solo.is_stuck))
        if cut_at is not None or not round_.timed_out:
            break
    return max(attempts, key=lambda each: (each.round.finished, each.round.scores[seat]), default=None)


def _refusal(
    ranges: Sequence[Range], found: Sequence[coverage.Scoring], attempt: Attempt | None, seat: int
) -> Verdict:
    level, gave_up = ranges[0].level, all(range_.fits(Kind.BOTTLE) for range_ in ranges)
    if len(found) == 1:
        ranges[1].tried = ranges[0].tried
    both = zip(ranges, (found[0], found[-1]), strict=True)
    if failures := [failure(range_, each.nearest) for range_, each in both if each.aim is None]:
        return Verdict(None, _merged(failures), gave_up)
    score, catches = (attempt.round.scores[seat], len(attempt.round.caught[1 - seat])) if attempt else (0, 0)
    message = (
        f"the search gave up: player {seat + 1} got to {score} of {level.target}, "
        f"with {counted(catches, 'catch', 'catches')}"
    )
    is_stuck = attempt is not None and attempt.is_stuck
    help_ = "widen the basket, or clear the way" if is_stuck else "raise time_limit, or lower throw_cost"
    return Verdict(None, [level.finding(UNWINNABLE, message, help_)], gave_up)


def _merged(failures: list[Failure]) -> list[Finding]:
    """One cause that stops both seats is one finding."""
    if len(failures) == 2 and failures[0].cause == failures[1].cause:
        first = failures[0].finding
        return [replace(first, message=f"{first.message}; player 2 fares no better")]
    return [each.finding for each in failures]


def _advice(seats: Sequence[Range], found: Sequence[coverage.Scoring]) -> Iterator[Finding]:
    one_aim = None
    for range_, (aim, is_forgiving, _) in zip(seats, found, strict=True):
        who = "each player" if len(seats) == 1 else f"player {range_.seat + 1}"
        if aim:
            if not is_forgiving:
                yield coverage.tight_aim(range_, aim, who)
            yield from coverage.dead_hops(range_, aim, who)
            one_aim = one_aim or coverage.one_aim_wins(range_, aim, who)
    if one_aim:
        yield one_aim


def _proved(attempt: Attempt, findings: list[Finding]) -> Verdict:
    round_, level, winner = attempt.round, attempt.round.level, attempt.round.winner or 1
    score, catches = round_.scores[winner - 1], counted(len(round_.caught[2 - winner]), "catch", "catches")
    how = f"reaches {level.target} with {catches} in {round_.tick * TICK:.1f} s"
    if attempt.may_finish and round_.timed_out:
        how = f"gets to {score} with {catches}, on course for {level.target}, and leads when time is up"
    elif round_.timed_out:
        how = f"does not reach {level.target}, but leads when time is up, with {catches}"
        message = (
            f"the best round found gets to {score} of {level.target} in the {level.time_limit:g} s allowed"
        )
        help_ = "lower target, reload or throw_cost, or raise time_limit"
        help_ = "it ran out of ways to score: lower the hop, or clear the way" if attempt.is_stuck else help_
        findings = [*findings, level.finding(CANNOT_FINISH, message, help_, "target")]
    return Verdict(Proof(f"both seats can score; player {winner} {how}", round_), findings)
