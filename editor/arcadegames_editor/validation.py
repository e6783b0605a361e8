"""Checking and proving one map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arcadegames.engine.checks import UNREADABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.judging import proved
from arcadegames.engine.loading import load
from arcadegames.engine.replay import Replay
from arcadegames.games import GAMES


@dataclass(frozen=True)
class ProofReport:
    summary: str
    metrics: Mapping[str, float]
    """By name."""
    replay: Path | None


@dataclass(frozen=True)
class MapReport:
    path: Path
    game: str | None
    findings: Sequence[Finding]
    proof: ProofReport | None


def validate_map(task: tuple[Path, Path | None]) -> MapReport:
    """Takes the map's path, and where to save its proof."""
    path, replay_path = task
    try:
        loaded = load(path, GAMES)
        findings, proof = proved(loaded)
    except Exception as error:  # One map must never stop the others.
        message = f"arcadegames failed on this map: {type(error).__name__}: {error}"
        return MapReport(
            path, None, [Finding(UNREADABLE, message, "please report it as a bug", path, 1)], None
        )
    if loaded.game and proof and replay_path:
        Replay.of(loaded.game, proof.round).save(replay_path)
    report = (
        ProofReport(proof.summary, {m.name: v for m, v in proof.metrics.items()}, replay_path)
        if proof
        else None
    )
    return MapReport(path, loaded.game.name if loaded.game else None, findings, report)
