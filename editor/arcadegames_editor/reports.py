"""The three forms of `validate`'s output."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from arcadegames.engine.findings import Finding, Severity
from arcadegames.engine.text import counted, printable
from arcadegames_editor.console import say, say_findings
from arcadegames_editor.validation import MapReport


def _findings(reports: Sequence[MapReport]) -> list[Finding]:
    """A fault in a shared tileset is told once, however many maps use it."""
    return list(dict.fromkeys(finding for report in reports for finding in report.findings))


def _summary(reports: Sequence[MapReport]) -> str:
    counts = Counter(finding.severity for finding in _findings(reports))
    parts = [f"{sum(report.proof is not None for report in reports)} proved winnable"]
    parts += (counted(counts[severity], severity) for severity in Severity if counts[severity])
    return f"{counted(len(reports), 'map')}: {', '.join(parts)}"


def _text(reports: Sequence[MapReport]) -> None:
    say_findings(_findings(reports))
    say(_summary(reports))


def _github(reports: Sequence[MapReport]) -> None:
    for finding in _findings(reports):
        file = _escaped(_path(finding.file) or "").replace(":", "%3A").replace(",", "%2C")
        text = f"{_escaped(finding.message)}%0Ahelp: {_escaped(finding.help)}"
        say(f"::{finding.severity} file={file},line={finding.line},title={finding.rule}::{text}")
    say(_summary(reports))


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _json(reports: Sequence[MapReport]) -> None:
    maps = [
        {
            "path": _path(report.path),
            "game": report.game,
            "findings": [
                {"rule": f.rule, "severity": f.severity} | vars(f) | {"file": _path(f.file)}
                for f in report.findings
            ],
            "proof": report.proof and vars(report.proof) | {"replay": _path(report.proof.replay)},
        }
        for report in reports
    ]
    say(json.dumps({"version": 1, "maps": maps}, indent=2))


def _path(path: Path | None) -> str | None:
    return path.as_posix() if path else None


FORMATS: dict[str, Callable[[Sequence[MapReport]], None]] = {"text": _text, "json": _json, "github": _github}
