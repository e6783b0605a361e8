"""Checking and proving maps, and the packs that they lie in."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.advice import stale_note
from arcadegames.engine.checks import UNLISTED_LEVEL, UNREADABLE
from arcadegames.engine.findings import Finding
from arcadegames.engine.judging import proved
from arcadegames.engine.loading import load
from arcadegames.engine.packs import PACK_FILE, Pack
from arcadegames.engine.replay import Replay
from arcadegames.engine.text import quoted
from arcadegames.engine.workspace import absolute, find_workspace
from arcadegames.games import GAMES
from arcadegames_editor.console import with_progress
from arcadegames_editor.parallel import spread
from arcadegames_editor.selection import Selection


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
    notes: Sequence[Finding | None] = ()
    """About its pack and its workspace. The map may allow them."""


def validate_all(selection: Selection, proofs: Path | None, jobs: int | None) -> Report:
    unlisted = unlisted_notes(selection.packs)
    note_on = functools.cache(stale_note)
    tasks = []
    for path, name in selection.maps.items():
        workspace = find_workspace(path)
        stale = note_on(workspace, relative=not path.is_absolute()) if workspace else None
        tasks.append(Task(path, proofs and proofs / f"{name}.replay", (unlisted.get(absolute(path)), stale)))
    reports = list(with_progress(spread(validate_map, tasks, jobs), len(tasks), "Validating"))
    return Report(reports, {pack.path: pack.findings for pack in selection.packs} | selection.refused)


def validate_map(task: Task) -> MapReport:
    path, replay_path, notes = task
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
    findings += (note for note in notes if note and note.rule not in loaded.allowed)
    return MapReport(path, loaded.game.name if loaded.game else None, findings, report)


def unlisted_notes(packs: Sequence[Pack]) -> dict[Path, Finding]:
    """By absolute path, for each map that a pack leaves out, unless a pack within that one has it."""
    listed = {level for pack in packs for level in pack.levels}
    notes = {}
    for pack in packs:
        for path in (each for each in pack.unlisted if each not in listed):
            message = f"{quoted(path.name)} is not among the pack's levels, so it is not played or packed"
            help_ = f"add it to levels in {(pack.folder / PACK_FILE).as_posix()}"
            notes[absolute(path)] = Finding(UNLISTED_LEVEL, message, help_, path, 1)
    return notes
