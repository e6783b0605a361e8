"""The designer's own win: a replay beside the map, which is the proof where the search gives up."""

from dataclasses import replace
from pathlib import Path

from arcadegames.engine.checks import STALE_REPLAY, UNWINNABLE
from arcadegames.engine.round import TICK
from arcadegames.engine.verdict import Proof, Verdict
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.levels.replay_file import ReplayError, read_replay
from arcadegames.text import as_argument
from arcadegames.tiled import is_file


def own_win_path(map_path: Path) -> Path:
    return map_path.with_suffix(".replay")


def with_own_win(verdict: Verdict, game: AnyGame, level: Level, map_path: Path) -> Verdict:
    path, findings = own_win_path(map_path), list(verdict.findings)
    how = f"arcadegames play {as_argument(map_path)} --record {as_argument(path)}"
    own = _own_win(path, game, level) if is_file(path) else None
    if isinstance(own, Proof) and verdict.gave_up:
        return Verdict(
            own, [each for each in findings if each.check is not UNWINNABLE], doubts=verdict.doubts
        )
    if verdict.gave_up:
        more = f"; or, if it can be won, record a win as its proof: {how}"
        findings = [replace(f, help=f.help + more) if f.check is UNWINNABLE else f for f in findings]
    if isinstance(own, str):
        findings.append(
            level.finding(STALE_REPLAY, f"{path.name} {own}", f"delete it, or record it again: {how}")
        )
    return replace(verdict, findings=findings)


def _own_win(path: Path, game: AnyGame, level: Level) -> Proof | str:
    """The proof, or else why the replay is none."""
    try:
        replay = read_replay(path, [game])
    except ReplayError as error:
        return f"proves nothing, since {error}"
    if replace(replay.level, title=level.title, rules_version=level.rules_version) != level:
        return "is stale: the level has changed since it was recorded"
    if replay.setup.handicaps:
        return "proves nothing, since it was played with a handicap"
    round_ = game.play_again(level, replay.setup, replay.inputs)
    if not round_.winner:
        return "is stale: the rules have changed since" if replay.result.winner else "is not a won round"
    how = "leads when time is up" if round_.timed_out else f"wins in {round_.tick * TICK:.1f} s"
    return Proof(f"player {round_.winner} {how} in {path.name}", round_)
