"""The three forms of `validate`'s output."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from arcadegames.engine.checks import CANNOT_FINISH
from arcadegames.engine.findings import Finding, Severity
from arcadegames.games import GAMES
from arcadegames.text import counted, printable
from arcadegames_editor.console import say, say_findings, say_json, say_verbatim
from arcadegames_editor.validation import ProofReport, Report

FINDING_FIELDS = (
    "rule",
    "severity",
    "message",
    "help",
    "file",
    "line",
    "object_id",
    "x",
    "y",
    "second",
    "replay",
)


def _summary(report: Report) -> str:
    counts = Counter(finding.severity for finding in report.findings)
    parts = [f"{sum(each.proof is not None for each in report.maps)} proved winnable"]
    if on_time := sum(any(found.check is CANNOT_FINISH for found in each.findings) for each in report.maps):
        parts[0] += f" ({on_time} cannot be finished in the time)"
    allowed = Counter(name for each in report.maps if each.proof for name in each.proof.allowed_errors)
    for name, count in sorted(allowed.items()):
        parts[0] += f" ({count} with {name} allowed)"
    parts += (counted(counts[severity], severity) for severity in Severity if counts[severity])
    return f"{counted(len(report.maps), 'map')}: {', '.join(parts)}"


def _text(report: Report) -> None:
    say_findings(report.findings)
    say(_summary(report))


def _github(report: Report) -> None:
    """GitHub shows ten annotations a step and the rest in the log, which has only their messages."""
    for finding in report.findings:
        file = _escaped(_path(finding.file) or "")
        text = f"{file}:{finding.line}: {_escaped(finding.message)}%0Ahelp: {_escaped(finding.help)}"
        level = "notice" if finding.severity is Severity.NOTE else finding.severity
        file = file.replace(":", "%3A").replace(",", "%2C")
        say_verbatim(f"::{level} file={file},line={finding.line},title={finding.rule}::{text}")
    say(_summary(report))


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _json(report: Report) -> None:
    maps = [
        {
            "path": _path(each.path),
            "game": each.game,
            **findings_json(each.findings),
            "proof": each.proof and _proof_json(each.proof),
        }
        for each in report.maps
    ]
    packs = [{"path": _path(path), **findings_json(findings)} for path, findings in report.packs.items()]
    say_json({"version": 1, "maps": maps, "packs": packs})


def findings_json(findings: Sequence[Finding], fields: Sequence[str] = FINDING_FIELDS) -> dict[str, object]:
    lists: dict[str, list[object]] = {"findings": [], "notes": []}
    for each in findings:
        values = {name: _as_json(getattr(each, name)) for name in fields}
        lists["notes" if each.severity is Severity.NOTE else "findings"].append(values)
    return dict(lists)


def _as_json(value: object) -> object:
    return _path(value) if isinstance(value, Path) else value


def metrics_json(metrics: Mapping[str, float]) -> dict[str, float | None]:
    """Every game's are there, and those of another game are null."""
    return {each.name: metrics.get(each.name) for game in GAMES for each in game.proof_metrics}


def _proof_json(proof: ProofReport) -> dict[str, object]:
    return {
        "summary": proof.summary,
        **metrics_json(proof.metrics),
        "allowed": proof.allowed_errors,
        "replay": _path(proof.replay),
    }


def _path(path: Path | None) -> str | None:
    return path.as_posix() if path else None


FORMATS: dict[str, Callable[[Report], None]] = {"text": _text, "json": _json, "github": _github}
