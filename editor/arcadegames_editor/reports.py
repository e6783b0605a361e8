"""The three forms of `validate`'s output."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from arcadegames.engine.checks import CANNOT_FINISH
from arcadegames.engine.findings import Finding, Severity
from arcadegames.engine.text import counted, printable
from arcadegames.games import GAMES
from arcadegames_editor.console import say, say_findings, say_json, say_verbatim
from arcadegames_editor.validation import MapReport, ProofReport


def _findings(reports: Sequence[MapReport]) -> list[Finding]:
    """A fault in a shared tileset is told once, however many maps use it."""
    return list(dict.fromkeys(finding for report in reports for finding in report.findings))


def _summary(reports: Sequence[MapReport]) -> str:
    counts = Counter(finding.severity for finding in _findings(reports))
    parts = [f"{sum(report.proof is not None for report in reports)} proved winnable"]
    if on_time := sum(any(each.check is CANNOT_FINISH for each in report.findings) for report in reports):
        parts[0] += f" ({on_time} cannot be finished in the time)"
    parts += (counted(counts[severity], severity) for severity in Severity if counts[severity])
    return f"{counted(len(reports), 'map')}: {', '.join(parts)}"


def _text(reports: Sequence[MapReport]) -> None:
    say_findings(_findings(reports))
    say(_summary(reports))


def _github(reports: Sequence[MapReport]) -> None:
    for finding in _findings(reports):
        file = _escaped(_path(finding.file) or "").replace(":", "%3A").replace(",", "%2C")
        text = f"{_escaped(finding.message)}%0Ahelp: {_escaped(finding.help)}"
        level = "notice" if finding.severity is Severity.NOTE else finding.severity
        say_verbatim(f"::{level} file={file},line={finding.line},title={finding.rule}::{text}")
    say(_summary(reports))


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _json(reports: Sequence[MapReport]) -> None:
    maps = [
        {
            "path": _path(report.path),
            "game": report.game,
            "findings": [
                _finding_json(each) for each in report.findings if each.severity is not Severity.NOTE
            ],
            "notes": [_finding_json(each) for each in report.findings if each.severity is Severity.NOTE],
            "proof": report.proof and _proof_json(report.proof),
        }
        for report in reports
    ]
    say_json({"version": 1, "maps": maps})


def _finding_json(finding: Finding) -> dict[str, object]:
    names = "rule", "severity", "message", "help", "file", "line", "object_id", "x", "y"
    return {name: getattr(finding, name) for name in names} | {"file": _path(finding.file)}


def _proof_json(proof: ProofReport) -> dict[str, object]:
    """Every game's metrics are there, and those of another game are null."""
    metrics = {each.name: proof.metrics.get(each.name) for game in GAMES for each in game.proof_metrics}
    return {"summary": proof.summary, **metrics, "replay": _path(proof.replay)}


def _path(path: Path | None) -> str | None:
    return path.as_posix() if path else None


FORMATS: dict[str, Callable[[Sequence[MapReport]], None]] = {"text": _text, "json": _json, "github": _github}
