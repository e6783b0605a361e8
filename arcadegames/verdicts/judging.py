"""A map's whole verdict: its checks, its game's search, and what all games are held to in play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from arcadegames.engine.checks import LONG_WAIT
from arcadegames.engine.findings import Finding, errors
from arcadegames.engine.round import TICK, Round, ticks
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.levels.loading import Loaded, as_tiled_shows, in_order
from arcadegames.verdicts.own_win import with_own_win
from arcadegames.verdicts.seats import try_seats
from arcadegames.verdicts.unseen import find_unseen

LONG_WAIT_SECONDS = 15


def proved(loaded: Loaded) -> tuple[list[Finding], Proof | None]:
    """Every finding that the map does not allow, and the proof unless one of those is an error."""
    if loaded.game is None or loaded.level is None:
        return list(loaded.findings), None
    verdict = judge(loaded.game, loaded.level)
    found = [each for each in verdict.findings if each.rule not in loaded.allowed]
    findings = in_order([*loaded.findings, *as_tiled_shows(found, loaded.map)])
    if verdict.proof is None or errors(findings):
        return findings, None
    allowed = sorted({each.rule for each in errors([*loaded.silenced, *verdict.findings])})
    if not allowed:
        return findings, verdict.proof
    summary = f"{verdict.proof.summary}; but the map allows {', '.join(allowed)}"
    return findings, replace(verdict.proof, summary=summary, allowed_errors=tuple(allowed))


def judge(game: AnyGame, level: Level) -> Verdict:
    """The search's verdict, and for a level that can be won, all that more rounds and its picture show."""
    verdict = game.prove(level)
    if level.origin:
        verdict = with_own_win(verdict, game, level, level.origin.path)
    if verdict.proof is None:
        return verdict
    on_seats, typical = try_seats(game, level, verdict, verdict.proof.round)
    findings = [*verdict.findings, *on_seats, *find_unseen(game, typical), *_long_wait(game, typical)]
    return replace(verdict, findings=findings)


def _long_wait(game: AnyGame, played: Round[Any]) -> Iterator[Finding]:
    longest, last_busy = range(0), 0
    for round_ in game.ticks_of(played):
        if not round_.is_idle:
            last_busy = round_.tick
        elif round_.tick - last_busy > len(longest):
            longest = range(last_busy, round_.tick)
    if len(longest) >= ticks(LONG_WAIT_SECONDS):
        message = f"there is nothing to do from {longest.start * TICK:.1f} s to {longest.stop * TICK:.1f} s"
        help_ = "shorten the wait, such as an enter_at or a reload, or add something for that time"
        yield played.level.finding(LONG_WAIT, message, help_).shown_in(played, tick=longest.start)
