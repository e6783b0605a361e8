"""A street's verdict. The solver finds the routes, and the real rules play them."""

from arcadegames.engine.bot import Strength
from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK, Metric, Setup
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.lucky_rat.bots.bot import make_bot
from arcadegames.games.lucky_rat.checks import UNREACHABLE_TOPPING
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof import findings as say
from arcadegames.games.lucky_rat.proof.reaction import (
    FINEST_TIMING_MS,
    wary_round,
)
from arcadegames.games.lucky_rat.proof.routes import in_ms, played
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.switched import (
    Trail,
    Trials,
    can_be_changed,
    is_perfect,
    is_unhit,
    lazy_round,
    prospects_of,
)
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.text import counted
from arcadegames.wiring.prospects import Prospects

BEST_SLICES = Metric("best_slices", "Slices kept at best")
MARGIN_MS = Metric("margin_ms", "Room for error, in ms")
STEPS = 3_500_000
BOT_TICKS = 3600
REACTION_UNTRIED = "; the sky is too thick to tell whether a person has time to react"


def search(level: Block) -> Verdict:
    prospects = prospects_of(level)
    judge = _by_trials if can_be_changed(level, prospects) else _by_solver
    return judge(level, prospects, Budget(STEPS))


def _by_solver(level: Block, prospects: Prospects, budget: Budget) -> Verdict:
    solution = Solution(level, budget)
    round_ = played(level, solution.route)
    if not round_.winner:
        # The solver is certain only if it followed every path, and no piece acts in ways that it cannot see.
        if not solution.best.is_exact or round_.actors:
            return _by_bots(level, round_)
        message = f"every path loses its last slice by {round_.tick * TICK:.1f} s"
        finding = level.finding(
            UNWINNABLE, message + say.stuck_switch(level, prospects), say.gap_help(round_)
        )
        return Verdict(None, [say.at_end_of(round_, finding)])
    kept = round_.scores[0]
    summary = _summary(
        level,
        kept,
        solution.margin_ms,
        knows_slices=solution.best.is_exact,
        knows_margin=solution.knows_margin,
    )
    findings = [*say.on_freedom(level, round_), *say.on_hits(level, solution, round_)]
    findings += say.on_timing(level, solution, round_, budget)
    # A rat that can sit the level out has nothing to answer.
    wary = round_ if solution.safe_places else wary_round(level, budget)
    if wary.finished and not wary.winner:
        findings.append(say.too_sudden(level, wary))
    if out_of_reach := _untouchable_toppings(level, prospects):
        findings += out_of_reach
    elif round_.toppings:
        toppings = ToppingSearch(level, budget)
        if toppings.is_borne_out():
            summary += _on_every_topping(round_)
        else:
            findings += say.on_toppings(level, toppings)
    if not wary.finished:
        summary += REACTION_UNTRIED
    return Verdict(Proof(summary, round_, {BEST_SLICES: kept, MARGIN_MS: solution.margin_ms}), findings)


def _by_trials(level: Block, prospects: Prospects, budget: Budget) -> Verdict:
    trials = Trials(level, budget)
    best = trials.best
    if not best.winner:
        return _by_bots(level, best)
    kept, margin_ms = best.scores[0], in_ms(Trail.of(best).room)
    summary = _summary(level, kept, margin_ms, knows_slices=False, knows_margin=False)
    findings = list(say.on_freedom(level, best))
    lazy = lazy_round(level)
    if is_unhit(lazy):
        findings.append(say.safe_spot(level, range(lazy.rats[0].place, lazy.rats[0].place + 1)))
    elif not (trials.best_in_time.winner or trials.gave_up):
        findings.append(say.too_sudden(level, trials.best_in_time))
    elif margin_ms < FINEST_TIMING_MS and (lost := trials.mistimed_loss()):
        findings.append(say.too_fine(level, lost))
    if out_of_reach := _untouchable_toppings(level, prospects):
        findings += out_of_reach
    elif best.toppings and is_perfect(best):
        summary += _on_every_topping(best)
    elif best.toppings:
        message = (
            f"the search gave up on the toppings: none of {len(trials.rounds)} rounds took them all unhit"
        )
        findings.append(
            level.finding(UNREACHABLE_TOPPING, message, "raise their stay, or thin the sky round them")
        )
    if trials.gave_up and not trials.best_in_time.winner:
        summary += REACTION_UNTRIED
    return Verdict(Proof(summary, best, {BEST_SLICES: kept, MARGIN_MS: margin_ms}), findings)


def _by_bots(level: Block, lost: RatRound) -> Verdict:
    """The last resort, where a win was neither found nor ruled out."""
    round_ = RatRound(level, Setup(0, 1))
    bot = make_bot(round_, 0, Strength.HARD)
    while not round_.finished and round_.tick < BOT_TICKS:
        round_.step([bot.choose()])
    if round_.winner:
        summary = f"the rat can keep at least {round_.scores[0]} of {level.slices} slices"
        return Verdict(Proof(summary, round_, {BEST_SLICES: round_.scores[0], MARGIN_MS: 0}))
    return Verdict(None, [say.gave_up(level, lost)], gave_up=True)


def _summary(level: Block, kept: int, margin_ms: int, *, knows_slices: bool, knows_margin: bool) -> str:
    slices = str(kept) if knows_slices or kept == level.slices else f"at least {kept}"
    margin = str(margin_ms) if knows_margin else f"at least {margin_ms}"
    return f"the rat can keep {slices} of {level.slices} slices, with {margin} ms to spare"


def _on_every_topping(round_: RatRound) -> str:
    return f", and can take {counted(len(round_.toppings), 'topping')} unhit"


def _untouchable_toppings(level: Block, prospects: Prospects) -> list[Finding]:
    return [finding for each in level.traits(Feeds) if (finding := say.untouchable(level, each, prospects))]
