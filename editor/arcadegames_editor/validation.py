"""Checking and proving maps, and the packs that they lie in."""

import functools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.checks import UNLISTED_LEVEL, UNREADABLE
from arcadegames.engine.findings import Finding
from arcadegames.games import GAMES
from arcadegames.levels.advice import stale_note
from arcadegames.levels.game import AnyGame
from arcadegames.levels.level import Level
from arcadegames.levels.loading import load
from arcadegames.levels.replay_file import Replay
from arcadegames.levels.workspace import find_workspace
from arcadegames.packs import PACK_FILE, Pack, find_pack, read_pack
from arcadegames.text import as_argument, quoted
from arcadegames.tiled import absolute
from arcadegames.verdicts.judging import proved
from arcadegames_editor.parallel import spread
from arcadegames_editor.selection import Selection


@dataclass(frozen=True)
class ProofReport:
    summary: str
    metrics: Mapping[str, float]
    """By name."""
    allowed_errors: Sequence[str]
    replay: Path | None


@dataclass(frozen=True)
class MapReport:
    path: Path
    game: str | None
    findings: Sequence[Finding]
    proof: ProofReport | None


@dataclass(frozen=True)
class Report:
    maps: Sequence[MapReport]
    packs: Mapping[Path, Sequence[Finding]]
    """What is wrong with each pack itself, by its folder or zip."""

    @property
    def findings(self) -> list[Finding]:
        """A fault in a shared tileset is told once, however many maps use it."""
        lists = [*self.packs.values(), *(each.findings for each in self.maps)]
        return list(dict.fromkeys(finding for findings in lists for finding in findings))


class Task(NamedTuple):
    path: Path
    replay_path: Path | None = None
    """Where to save its proof."""
    notes: Sequence[Finding] = ()
    """About its pack and its workspace. The map may allow them."""


def validate_all(selection: Selection, proofs: Path | None, jobs: int | None) -> Report:
    tasks = list(_tasks(selection.maps, proofs))
    reports = spread("Validating", validate_map, tasks, jobs)
    return Report(reports, {pack.path: pack.findings for pack in selection.packs} | selection.refused)


def validate_map(task: Task) -> MapReport:
    path, replay_path, notes = task
    try:
        loaded = load(path, GAMES)
        findings, proof = proved(loaded)
    except Exception as error:  # One map must never stop the others.
        return MapReport(path, None, [bug_met(path, error)], None)
    if loaded.game and proof and replay_path:
        Replay.of(loaded.game, proof.round).save(replay_path)
    if loaded.game and loaded.level and replay_path:
        findings = list(_saving_failures(findings, loaded.game, loaded.level, replay_path))
    report = None
    if proof:
        metrics = {metric.name: value for metric, value in proof.metrics.items()}
        report = ProofReport(proof.summary, metrics, proof.allowed_errors, replay_path)
    findings += (note for note in notes if note.rule not in loaded.allowed)
    return MapReport(path, loaded.game.name if loaded.game else None, findings, report)


def bug_met(path: Path, error: Exception) -> Finding:
    message = f"arcadegames failed on this map: {type(error).__name__}: {error}"
    return Finding(UNREADABLE, message, "please report it as a bug", path, 1)


def _saving_failures(
    findings: Sequence[Finding], game: AnyGame, level: Level, proof_path: Path
) -> Iterator[Finding]:
    """Saves the round that shows each finding, as in `first.dead-end.replay`, and points to it."""
    counts: Counter[str] = Counter()
    for finding in findings:
        if finding.failure is None:
            yield finding
            continue
        counts[finding.rule] += 1
        name = finding.rule if counts[finding.rule] == 1 else f"{finding.rule}-{counts[finding.rule]}"
        path = proof_path.with_suffix(f".{name}.replay")
        Replay.on_level(game, level, finding.failure).save(path)
        yield replace(
            finding, replay=path, help=f"{finding.help}; watch it: arcadegames replay {as_argument(path)}"
        )


def unlisted_note(path: Path, pack: Pack) -> Finding:
    message = (
        f"{quoted(path.name)} is not among the levels of {quoted(pack.title)}, so it is not played or packed"
    )
    return Finding(UNLISTED_LEVEL, message, f"add it to levels in {PACK_FILE}", path, 1)


def _tasks(maps: Mapping[Path, str], proofs: Path | None) -> Iterator[Task]:
    """A pack or a workspace is read once, however many of the maps lie in it."""
    pack_in, note_on = functools.cache(read_pack), functools.cache(stale_note)
    for path, name in maps.items():
        notes = []
        if (folder := find_pack(path)) and absolute(path) in pack_in(folder).unlisted:
            notes.append(unlisted_note(path, pack_in(folder)))
        workspace = find_workspace(path)
        if workspace and (stale := note_on(workspace, relative=not path.is_absolute())):
            notes.append(stale)
        yield Task(path, proofs and proofs / f"{name}.replay", notes)
