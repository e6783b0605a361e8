"""A street's verdict, from what the solver finds."""

from collections.abc import Iterator, Sequence

from arcadegames.engine.attempts import bot_win
from arcadegames.engine.findings import Finding
from arcadegames.engine.inputs import pressing
from arcadegames.engine.round import TICK, Metric, Setup
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.lucky_rat.bot import make_bot
from arcadegames.games.lucky_rat.checks import NO_PERFECT_RUN, SAFE_SPOT, TIGHT_TIMING, UNREACHABLE_TOPPING
from arcadegames.games.lucky_rat.harvest import Harvest
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces import Topping
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.solver import Moment, Solution
from arcadegames.levels.checks import UNWINNABLE
from arcadegames.text import counted

BEST_SLICES = Metric("best_slices", "Slices kept at best")
MARGIN_MS = Metric("margin_ms", "Room for error, in ms")
TIGHT_MS = 50
MOST_BOT_TICKS = 3600


def played(level: Block, route: Sequence[int]) -> RatRound:
    """The route as the rules play it."""
    round_ = RatRound(level, Setup(0, 1))
    for place in route[1:]:
        round_.step([pressing(place - round_.rats[0].place, 0)])
    return round_


def search(level: Block) -> Verdict:
    solution = Solution(level)
    if not solution.route:
        return _without_a_route(level, solution)
    round_, findings = played(level, solution.route), list(_on_route(level, solution))
    kept, at_least = round_.scores[0], "at least "
    summary = (
        f"the rat can keep {'' if solution.best.is_exact or kept == level.slices else at_least}"
        f"{kept} of {level.slices} slices, "
        f"with {'' if solution.knows_margin else at_least}{solution.margin_ms} ms to spare"
    )
    if level.toppings:
        harvest = Harvest(level)
        gathered = played(level, harvest.route)
        if len(gathered.rats[0].toppings) == len(level.toppings) and gathered.scores == [level.slices]:
            summary += f", and can take {counted(len(level.toppings), 'topping')} unhit"
        else:
            findings += _on_toppings(level, harvest)
    return Verdict(Proof(summary, round_, {BEST_SLICES: kept, MARGIN_MS: solution.margin_ms}), findings)


def _without_a_route(level: Block, solution: Solution) -> Verdict:
    if solution.best.is_exact:
        last = solution.best.last_stands[level.slices - 1]
        message = f"every path loses its last slice by {last.tick * TICK:.1f} s"
        return Verdict(None, [level.finding(UNWINNABLE, message, _gap_help(level, last))])
    if won := bot_win(lambda seed: RatRound(level, Setup(seed, 1)), make_bot, 0, MOST_BOT_TICKS):
        summary = f"the rat can keep at least {won.scores[0]} of {level.slices} slices"
        return Verdict(Proof(summary, won, {BEST_SLICES: won.scores[0], MARGIN_MS: 0}))
    message = "the search gave up: there are too many paths to follow, and those that it kept are lost"
    help_ = "shorten the level, or drop less"
    return Verdict(None, [level.finding(UNWINNABLE, message, help_)], gave_up=True)


def _on_route(level: Block, solution: Solution) -> Iterator[Finding]:
    if solution.unhit.is_exact and not solution.unhit.ending:
        last, how = solution.unhit.last_stands[0], "at best" if solution.best.is_exact else "on one"
        message = (
            f"every path is hit by {last.tick * TICK:.1f} s; "
            f"{how} the rat keeps {solution.best_slices} of {level.slices} slices"
        )
        yield level.finding(NO_PERFECT_RUN, message, _gap_help(level, last))
    elif span := solution.safe_span():
        left, right = (level.in_tiled(x, 0).x for x in span)
        where = f"at x={left:.0f}" if left == right else f"between x={left:.0f} and x={right:.0f}"
        help_ = 'send a pigeon over it, narrow the Street, or add "safe-spot" to the map\'s "allow"'
        yield level.finding(SAFE_SPOT, f"a rat can stand {where} all level and lose nothing", help_)
    if solution.margin_ms < TIGHT_MS and (tightest := solution.tightest):
        message = (
            f"the best route has only {solution.margin_ms} ms to spare, "
            f"at {tightest.tick * TICK:.1f} s near x={_x(level, tightest):.0f}"
        )
        yield level.finding(TIGHT_TIMING, message, f"widen the gap there; {_preview_help(level)}")


def _on_toppings(level: Block, harvest: Harvest) -> Iterator[Finding]:
    impossible = [each for each in level.toppings if not (level.ticks_of(each) and level.places_of(each))]
    if impossible:
        yield from (_never_taken(level, topping) for topping in impossible)
    elif harvest.gave_up:
        message = "the search gave up on the toppings: too many lie on the street at once to try every order"
        yield level.finding(UNREACHABLE_TOPPING, message, "spread their enter_at, or lower their stay")
    elif topping := harvest.missed:
        message = (
            f"no path takes every topping without a hit: {topping.label} is gone at "
            f"{(harvest.tick + 1) * TICK:.1f} s, before the last can get to it"
        )
        yield topping.finding(UNREACHABLE_TOPPING, message, f"raise its stay; {_preview_help(level)}")
    else:
        message = f"no path takes every topping without a hit: the last is hit at {harvest.tick * TICK:.1f} s"
        yield level.finding(UNREACHABLE_TOPPING, message, f"leave a way out; {_preview_help(level)}")


def _never_taken(level: Block, topping: Topping) -> Finding:
    if not level.ticks_of(topping):
        message = f"{topping.label} appears at {topping.enter_at:g} s, after the level's {level.duration:g} s"
        return topping.finding(UNREACHABLE_TOPPING, message, "lower enter_at", "enter_at")
    (left, y), (right, _) = (level.in_tiled(x, level.rat.at.y) for x in level.street[::2])
    help_ = f"move it to y={y:g}, between x={left:g} and x={right:g}"
    return topping.finding(UNREACHABLE_TOPPING, f"{topping.label} lies where no rat can touch it", help_)


def _x(level: Block, moment: Moment) -> float:
    return level.in_tiled(level.track.x(moment.place), 0).x


def _gap_help(level: Block, moment: Moment) -> str:
    return f"the last gap closes near x={_x(level, moment):.0f}; {_preview_help(level)}"


def _preview_help(level: Block) -> str:
    return f"see it with: arcadegames preview {level.origin.path if level.origin else 'MAP'}"
