"""The verdict on a beach: each seat plays a real round alone, and what it finds there is looked into."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import CANNOT_FINISH, HOPELESS_SEAT, LONG_WAIT, UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK, ticks
from arcadegames.engine.verdict import Doubt, Proof, Verdict
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.proof import margins
from arcadegames.games.fruit_jam.proof.causes import why_no_win
from arcadegames.games.fruit_jam.proof.dead_ends import dead_end
from arcadegames.games.fruit_jam.proof.deals import best_solo
from arcadegames.games.fruit_jam.proof.fairness import unfair
from arcadegames.games.fruit_jam.proof.size import too_large
from arcadegames.games.fruit_jam.proof.solo import Solo
from arcadegames.games.fruit_jam.world.projectiles import BEST_CATCH
from arcadegames.games.fruit_jam.world.symmetry import is_mirrored
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.text import counted
from arcadegames.verdicts.judging import LONG_WAIT_SECONDS

STEPS = 4_500_000
STEPS_TO_PLAY, STEPS_FOR_A_MARGIN, STEPS_TO_DRILL = 2_000_000, 500_000, 150_000
"""For each seat."""
STEPS_FOR_A_FURTHER_THROWER, STEPS_FOR_DEAD_ENDS = 800_000, 2_000_000
"""Besides `STEPS`, so that costly rounds cannot starve them."""


def search(level: Beach) -> Verdict:
    layout = level.layout()
    if finding := too_large(level, layout):
        return Verdict(None, [finding])
    if level.throw_cost >= BEST_CATCH:
        message = f"a throw costs {level.throw_cost}, and the best catch scores only {BEST_CATCH}"
        return Verdict(None, [level.finding(UNWINNABLE, message, "lower throw_cost", "throw_cost")])
    rehearsal, budget, is_even = Rehearsal(level, layout), Budget(STEPS), is_mirrored(level, layout)
    practices = [Practice(rehearsal, seat, budget) for seat in range(level.seats)]
    solos = [best_solo(practices[0].limited_to(STEPS_TO_PLAY))]
    if solos[0].has_won or not is_even:
        solos += [best_solo(practice.limited_to(STEPS_TO_PLAY)) for practice in practices[1:]]
    winners = [solo for solo in solos if solo.has_won]
    losers = {solo: why_no_win(solo) for solo in solos if not solo.has_won}
    if not winners:
        return Verdict(None, _unwinnable(losers), gave_up=True)
    best = max(winners, key=lambda solo: min(solo.score, level.target))
    doubts = {solo.seat: replace(doubt, cause=_failure(solo, doubt)) for solo, doubt in losers.items()}
    findings = [*_on_pace(best), *_long_wait(winners), *_on_throws(winners, practices, is_even=is_even)]
    for spot in range(level.seats, level.max_seats):
        findings += _on_further_thrower(Practice(rehearsal, spot, Budget(STEPS_FOR_A_FURTHER_THROWER)), best)
    if not (is_even or losers) and (uneven := unfair(practices)):
        seat, finding = uneven
        findings.append(finding)
        doubts[seat] = Doubt(finding.message, finding.help)
    wins = [solo.round for solo in winners if solo is not best]
    proof = Proof(_summary(best, winners), best.round)
    return Verdict(proof, findings, doubts=doubts, wins=wins, is_even=is_even and not losers)


def _failure(solo: Solo, doubt: Doubt) -> str:
    basket = label_of(solo.practice.basket)
    if solo.round.catches(solo.seat):
        return f"player {solo.seat + 1} found no way to gain from {basket}: {doubt.cause}"
    return f"player {solo.seat + 1} found no way to score in {basket}: {doubt.cause}"


def _on_further_thrower(practice: Practice, won: Solo) -> Iterator[Finding]:
    """An error unless a third or fourth thrower scores. Any seat may be dealt it, so bots cannot tell."""
    solo = Solo(practice, won.round.seed)
    solo.score_once()
    if not solo.round.catches(solo.seat):
        thrower, doubt = practice.level.throwers[practice.spot], why_no_win(solo)
        problem = f"from {thrower.label}, no way was found to score in {label_of(practice.basket)}"
        help_ = f"move the thrower; or {doubt.help}"
        yield thrower.finding(HOPELESS_SEAT, f"{problem}: {doubt.cause}", help_).shown_in(solo.round)


def _unwinnable(losers: dict[Solo, Doubt]) -> list[Finding]:
    """One cause that stops every seat is one finding."""
    is_shared = len(set(losers.values())) == 1
    findings = []
    for solo, doubt in losers.items():
        message = f"{_failure(solo, doubt)}; the search gave up after {solo.aims_in_vain:,} aims"
        if 0 < solo.nearest_miss < math.inf:
            message += f", the best {solo.nearest_miss:.0f} px from the middle of its mouth"
        if is_shared:
            message += "; player 2 fares no better"
        owner = solo.practice.basket.piece or solo.round.level
        findings.append(owner.finding(UNWINNABLE, message, doubt.help).shown_in(solo.round))
    return findings[:1] if is_shared else findings


def _on_throws(winners: Sequence[Solo], practices: Sequence[Practice], *, is_even: bool) -> Iterator[Finding]:
    """The findings about each seat's throws. On a mirrored beach, the first seat stands for all."""
    one_aim, for_dead_ends = None, Budget(STEPS_FOR_DEAD_ENDS)
    for solo in winners[:1] if is_even else winners:
        if not solo.hits:  # It won by luck, with a throw that missed in rehearsal.
            continue
        practice, who = practices[solo.seat], "each player" if is_even else f"player {solo.seat + 1}"
        if too_fine := margins.beyond_reaction(solo, practice.limited_to(STEPS_FOR_A_MARGIN), who):
            yield too_fine
        if stuck := dead_end(solo, Practice(practice.rehearsal, practice.spot, for_dead_ends), who):
            yield stuck
        forgiving = margins.forgiving_aim(solo, practice.limited_to(STEPS_FOR_A_MARGIN))
        aim = forgiving or solo.hits[0].aim
        if not (forgiving or practice.budget.is_spent):
            yield margins.tight_aim(practice, aim, who)
        if not practice.layout.schedules:
            one_aim = one_aim or margins.one_aim_wins(practice.limited_to(STEPS_TO_DRILL), aim, who)
    if one_aim:
        yield one_aim


def _long_wait(winners: Sequence[Solo]) -> Iterator[Finding]:
    """A note if all seats had to wait for a chance through the same long stretch."""
    start = max(solo.longest_wait.start for solo in winners)
    end = min(solo.longest_wait.stop for solo in winners)
    if end - start >= ticks(LONG_WAIT_SECONDS):
        round_ = winners[0].round
        message = f"no throw was found that scores between {start * TICK:.1f} s and {end * TICK:.1f} s"
        help_ = "speed up what is in the way, or lower gust_every if the basket is in reach only in a gust"
        yield round_.level.finding(LONG_WAIT, message, help_).shown_in(round_, tick=start)


def _on_pace(solo: Solo) -> Iterator[Finding]:
    """A note if the best round fell short of the target, unless it was cut short at a good enough pace."""
    round_, level = solo.round, solo.round.level
    keeps_pace = solo.score * round_.last_tick >= level.target * solo.last_catch
    if round_.timed_out and not (solo.was_cut_short and keeps_pace):
        message = f"the best round found gets to {solo.score} of {level.target}"
        message += f" in the {level.time_limit:g} s allowed"
        help_ = "lower target, reload or throw_cost, or raise time_limit"
        if solo.is_stuck:
            help_ = "it ran out of ways to score: keep the basket in reach, and a way to it open"
        yield level.finding(CANNOT_FINISH, message, help_, "target").shown_in(round_)


def _summary(best: Solo, winners: Sequence[Solo]) -> str:
    round_, target = best.round, best.round.level.target
    catches = counted(round_.catches(best.seat), "catch", "catches")
    how = f"reaches {target} with {catches} in {round_.tick * TICK:.1f} s"
    if round_.timed_out:
        how = f"does not reach {target}, but leads when time is up, with {catches}"
    summary = f"player {best.seat + 1} {how}"
    return f"both seats can score; {summary}" if len(winners) == round_.seats else summary
