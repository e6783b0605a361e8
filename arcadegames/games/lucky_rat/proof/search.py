"""A street's verdict. The solver finds the routes, and the real rules play them."""

from collections.abc import Iterator
from dataclasses import replace

from arcadegames.engine.attempts import bot_win
from arcadegames.engine.budget import Budget
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import TICK, Metric, Setup
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.games.lucky_rat.bots.bot import make_bot
from arcadegames.games.lucky_rat.checks import NO_PERFECT_RUN, SAFE_SPOT, TIGHT_TIMING, UNREACHABLE_TOPPING
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.reaction import (
    FINEST_TIMING_MS,
    REACTION_MS,
    mistimed_loss,
    wary_round,
)
from arcadegames.games.lucky_rat.proof.routes import in_ms, played
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.track import track_of
from arcadegames.games.lucky_rat.world.traits import Drops, Feeds
from arcadegames.levels.checks import BEYOND_REACTION, DEAD_END, UNWINNABLE
from arcadegames.text import as_argument, counted

BEST_SLICES = Metric("best_slices", "Slices kept at best")
MARGIN_MS = Metric("margin_ms", "Room for error, in ms")
STEPS = 4_500_000
BOT_TICKS = 3600


def search(level: Block) -> Verdict:
    budget = Budget(STEPS)
    solution = Solution(level, budget)
    round_ = played(level, solution.route)
    if not round_.winner:
        return _without_a_route(level, solution, round_)
    kept = round_.scores[0]
    slices = str(kept) if solution.best.is_exact or kept == level.slices else f"at least {kept}"
    margin = str(solution.margin_ms) if solution.knows_margin else f"at least {solution.margin_ms}"
    summary = f"the rat can keep {slices} of {level.slices} slices, with {margin} ms to spare"
    findings = [*_on_freedom(level, round_), *_on_hits(level, solution, round_)]
    findings += _on_timing(level, solution, round_, budget)
    # A rat that can sit the level out has nothing to answer.
    wary = round_ if solution.safe_places else wary_round(level, budget)
    if wary.finished and not wary.winner:
        findings.append(_too_sudden(level, wary))
    if round_.toppings:
        toppings = ToppingSearch(level, budget)
        if toppings.is_borne_out():
            summary += f", and can take {counted(len(round_.toppings), 'topping')} unhit"
        else:
            findings += _on_toppings(level, toppings)
    if not wary.finished:
        summary += "; the sky is too thick to tell whether a person has time to react"
    return Verdict(Proof(summary, round_, {BEST_SLICES: kept, MARGIN_MS: solution.margin_ms}), findings)


def _without_a_route(level: Block, solution: Solution, lost: RatRound) -> Verdict:
    """The solver is certain only if it followed every path, and no piece acts in ways that it cannot see."""
    if solution.best.is_exact and not lost.actors:
        message = f"every path loses its last slice by {lost.tick * TICK:.1f} s"
        return Verdict(None, [_at_end_of(lost, level.finding(UNWINNABLE, message, _gap_help(lost)))])
    if won := bot_win(lambda seed: RatRound(level, Setup(seed, 1)), make_bot, 0, BOT_TICKS):
        summary = f"the rat can keep at least {won.scores[0]} of {level.slices} slices"
        return Verdict(Proof(summary, won, {BEST_SLICES: won.scores[0], MARGIN_MS: 0}))
    message = "the search gave up: it could not follow every path, and those that it tried are lost"
    finding = level.finding(UNWINNABLE, message, "shorten the level, or drop less")
    return Verdict(None, [_at_end_of(lost, finding)], gave_up=True)


def _on_freedom(level: Block, round_: RatRound) -> Iterator[Finding]:
    track = round_.track
    if track.last == 0:
        message = f"{level.rat.label} cannot move: the street has no room for its step of {track.step:g} px"
        help_ = "widen the Street, or lower the rat's speed"
        yield level.rat.finding(DEAD_END, message, help_).shown_in(round_, tick=0)


def _on_hits(level: Block, solution: Solution, round_: RatRound) -> Iterator[Finding]:
    if solution.unhit.is_exact and not solution.unhit.gets_through:
        struck = played(level, solution.unhit.route())
        how = "at best" if solution.best.is_exact else "on one"
        message = (
            f"every path is hit by {struck.tick * TICK:.1f} s; "
            f"{how} the rat keeps {round_.scores[0]} of {level.slices} slices"
        )
        yield _at_end_of(struck, level.finding(NO_PERFECT_RUN, message, _gap_help(struck)))
    elif safe := solution.safe_places:
        left, right = _x_in_tiled(level, safe[0]), _x_in_tiled(level, safe[-1])
        where = f"at x={left:.0f}" if left == right else f"between x={left:.0f} and x={right:.0f}"
        help_ = 'send a pigeon over it, narrow the Street, or add "safe-spot" to the map\'s "allow"'
        finding = level.finding(SAFE_SPOT, f"a rat can stand {where} all level and lose nothing", help_)
        x, y = round_.track.point((safe[0] + safe[-1]) / 2)
        yield replace(finding, x=x, y=y)


def _on_timing(level: Block, solution: Solution, round_: RatRound, budget: Budget) -> Iterator[Finding]:
    if lost := mistimed_loss(level, solution, budget):
        message = (
            f"surviving takes timing finer than {FINEST_TIMING_MS} ms: a rat that misses the best route "
            f"by that much loses its last slice at {lost.tick * TICK:.1f} s "
            f"near x={_x_in_tiled(level, lost.rats[0].place):.0f}"
        )
        help_ = f"widen the gap there, or raise slices; {_preview_help(level)}"
        yield _at_end_of(lost, level.finding(BEYOND_REACTION, message, help_))
    elif solution.margin_ms < FINEST_TIMING_MS and (tick := solution.tightest_tick):
        place = solution.route[tick]
        message = (
            f"the best route has only {solution.margin_ms} ms to spare, "
            f"at {tick * TICK:.1f} s near x={_x_in_tiled(level, place):.0f}"
        )
        finding = level.finding(TIGHT_TIMING, message, f"widen the gap there; {_preview_help(level)}")
        yield finding.shown_in(round_, tick=tick, at=round_.track.point(place))


def _too_sudden(level: Block, lost: RatRound) -> Finding:
    """Blames the dropping that gave the wary rat the least notice."""
    message = (
        f"a rat that answers all it sees in {REACTION_MS} ms loses its last slice at {lost.tick * TICK:.1f} s"
    )
    hits = [(tick, hit.dropping) for tick, hit in lost.log if isinstance(hit, Hit) and hit.dropping]
    if not hits:
        return _at_end_of(lost, level.finding(BEYOND_REACTION, message, "leave it a way past what hurts"))
    tick, dropping = min(hits, key=lambda hit: hit[0] - hit[1].first_seen)
    piece, notice_ms = level.traits(Drops)[dropping.dropper].piece, in_ms(tick - dropping.first_seen)
    assert piece
    at = round(dropping.place(tick).x), lost.track.y
    message += (
        f": at {tick * TICK:.1f} s, {piece.label}'s dropping hits {notice_ms} ms after it can first be seen"
    )
    help_ = "move it higher, or lower its drop_speed or drop_acceleration"
    if notice_ms > REACTION_MS:
        message += ", which is too soon to run clear"
        help_ = f"leave a gap nearer to x={level.in_tiled(*at).x:.0f}; or {help_}"
    if not dropping.is_announced:
        help_ += ", or turn on big so that it marks where it will drop"
    return piece.finding(BEYOND_REACTION, message, help_).shown_in(lost, tick=tick, at=at)


def _on_toppings(level: Block, toppings: ToppingSearch) -> Iterator[Finding]:
    problem = "no path takes every topping without a hit"
    if toppings.untouchable:
        yield from (_untouchable(level, topping) for topping in toppings.untouchable)
    elif toppings.gave_up or toppings.route:
        message = "the search gave up on the toppings: too many lie on the street at once to try every order"
        yield level.finding(UNREACHABLE_TOPPING, message, "spread their enter_at, or lower their stay")
    elif toppings.missed and (piece := toppings.missed.piece):
        gone_at = (toppings.tick + 1) * TICK
        message = f"{problem}: {piece.label} is gone at {gone_at:.1f} s, before the last can get to it"
        yield piece.finding(UNREACHABLE_TOPPING, message, f"raise its stay; {_preview_help(level)}")
    else:
        message = f"{problem}: the last is hit at {toppings.tick * TICK:.1f} s"
        yield level.finding(UNREACHABLE_TOPPING, message, f"leave a way out; {_preview_help(level)}")


def _untouchable(level: Block, topping: Feeds) -> Finding:
    piece = topping.piece
    assert piece
    if topping.places_on(track_of(level)):
        message = f"{piece.label} appears at {topping.enter_at:g} s, after the level's {level.duration:g} s"
        return piece.finding(UNREACHABLE_TOPPING, message, "lower enter_at", "enter_at")
    left, y = level.in_tiled(level.street.left, level.rat.at.y)
    help_ = f"move it to y={y:g}, between x={left:g} and x={left + level.street.width:g}"
    return piece.finding(UNREACHABLE_TOPPING, f"{piece.label} lies where no rat can touch it", help_)


def _at_end_of(round_: RatRound, finding: Finding) -> Finding:
    return finding.shown_in(round_, at=round_.track.point(round_.rats[0].place))


def _x_in_tiled(level: Block, place: int) -> float:
    return level.in_tiled(*track_of(level).point(place)).x


def _gap_help(struck: RatRound) -> str:
    x = _x_in_tiled(struck.level, struck.rats[0].place)
    return f"the last gap closes near x={x:.0f}; {_preview_help(struck.level)}"


def _preview_help(level: Block) -> str:
    return f"see it with: arcadegames preview {as_argument(level.origin.path) if level.origin else 'MAP'}"
