"""A street's verdict. The solver finds the routes, and the real rules play them."""

from dataclasses import replace

from arcadegames.engine.bot import Strength, play_out
from arcadegames.engine.budget import Budget
from arcadegames.engine.checks import UNWINNABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK, Metric, Setup
from arcadegames.engine.verdict import Doubt, Proof, Verdict
from arcadegames.games.lucky_rat.bots.bot import make_bot
from arcadegames.games.lucky_rat.checks import UNREACHABLE_TOPPING
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof import findings as say
from arcadegames.games.lucky_rat.proof.routes import in_ms, played
from arcadegames.games.lucky_rat.proof.slips import mistimed_trial
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.proof.trials import (
    Trail,
    Trials,
    can_be_changed,
    is_perfect,
    is_unhit,
    prospects_of,
)
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.traits import Feeds
from arcadegames.text import counted
from arcadegames.wiring.prospects import Prospects

BEST_SLICES = Metric("best_slices", "Slices kept at best")
MARGIN_MS = Metric("margin_ms", "Room for error, in ms")
STEPS, REACTION_STEPS = 3_500_000, 1_500_000
BOT_TICKS = 3600
REACTION_UNTRIED = "; the sky is too thick to tell whether a person has time to react"
RIVALS_START_APART = Doubt(
    "with rivalry, rats start to either side of the Rat's spot",
    "leave time to run to safety from each start, or turn off rivalry",
)


def search(level: Block) -> Verdict:
    prospects = prospects_of(level)
    judge = _by_trials if can_be_changed(level, prospects) else _by_solver
    doubts = dict.fromkeys(range(level.max_seats), RIVALS_START_APART) if level.rivalry else {}
    return replace(judge(level, prospects, Budget(STEPS)), doubts=doubts)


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
    findings = [*say.on_layout(level, round_), *say.on_hits(level, solution, round_)]
    findings += say.on_timing(level, solution, round_, budget)
    # A rat that can sit the level out has nothing to answer.
    trials = None if solution.safe_places else Trials(level, budget.part(REACTION_STEPS), is_solved=True)
    if trials and (surprise := say.surprise(level, trials)):
        findings.append(surprise)
    if out_of_reach := _untouchable_toppings(level, prospects):
        findings += out_of_reach
    elif round_.toppings:
        toppings = ToppingSearch(level, budget)
        if toppings.is_borne_out():
            summary += _on_every_topping(round_)
        else:
            findings += say.on_toppings(level, toppings)
    if trials and trials.gave_up:
        summary += REACTION_UNTRIED
    return Verdict(Proof(summary, round_, {BEST_SLICES: kept, MARGIN_MS: solution.margin_ms}), findings)


def _by_trials(level: Block, prospects: Prospects, budget: Budget) -> Verdict:
    trials = Trials(level, budget)
    best = trials.best
    if not best.winner:
        return _by_bots(level, best)
    kept, margin_ms = best.scores[0], in_ms(Trail.of(best).room)
    summary = _summary(level, kept, margin_ms, knows_slices=False, knows_margin=False)
    findings = list(say.on_layout(level, best))
    lazy = RatRound(level, Setup(0, 1))
    play_out(lazy, [make_bot(lazy, 0, Strength.LAZY)])
    if is_unhit(lazy):
        findings.append(say.safe_spot(level, range(lazy.rats[0].place, lazy.rats[0].place + 1)))
    elif surprise := say.surprise(level, trials):
        findings.append(surprise)
    elif lost := mistimed_trial(level, trials):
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
    if trials.gave_up:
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
